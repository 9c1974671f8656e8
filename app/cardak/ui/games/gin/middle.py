"""The middle of the table: the stock, the discard pile and the knock area."""

from PySide6.QtWidgets import QWidget

from cardak.engine.cards import DECK
from cardak.present.gin import display
from cardak.present.gin.legal_moves import LegalMoves
from cardak.ui.models.pieces import PieceModel
from cardak.ui.table.cards import Cards, card_size
from cardak.ui.views.piles import PileView


class Middle:
    def __init__(self, table: QWidget, cards: Cards, width: float) -> None:
        self._cards = cards
        self.stock, self.pile, self.knock = (
            PileView(PieceModel(len(DECK)), card_size(width), table) for _ in range(3)
        )
        self.stock.counted = True

    def show(self, legal: LegalMoves, in_shuffle: int) -> None:
        """So many cards of the stock are `in_shuffle`, and lie elsewhere for now."""
        make, public = self._cards.make, legal.view.table
        self.stock.show_pile(display.stock(legal, in_shuffle), make)
        self.pile.show_pile(display.discards(legal), make)
        self.knock.show_pile(display.knock_area(public, may_knock=legal.may_knock), make)

    def fill_stock(self, count: int) -> None:
        self.stock.grid.set_rows([[self._cards.hidden(n) for n in range(count)]])
