"""The middle of the table: the stock, the discard pile and the knock area."""

from PySide6.QtWidgets import QWidget

from cardak.engine.cards import DECK
from cardak.engine.gin.moves import Step
from cardak.present.gin.legal_moves import LegalMoves
from cardak.present.language import tr
from cardak.ui.models.pieces import Mark, PieceModel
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
        public, cards = legal.view.table, self._cards
        self.fill_stock(public.stock - in_shuffle)
        may_draw = legal.allows(Step.DRAW)
        self.stock.set_caption(tr("Draw") if may_draw else tr("Stock"), lit=may_draw)
        last = public.discards[-1] if public.discards else None
        fresh = last.card if last and last.seat != legal.view.seat else None
        pile = [cards.piece(c, Mark.FRESH if c == fresh else Mark.NONE) for c in public.pile]
        self.pile.grid.set_rows([pile])
        if legal.allows(Step.TAKE):
            self.pile.set_caption(tr("Take it"), lit=True)
        elif legal.discarding:
            self.pile.set_caption(tr("Discard here"), lit=True)
        else:
            self.pile.set_caption(tr("Discard pile"))
        on_launch = public.knock.card if public.knock else None
        self.knock.grid.set_rows(
            [[] if on_launch is None else [cards.piece(on_launch, Mark.FRESH)]]
        )
        caption = tr("Knock here") if legal.may_knock else tr("Knock area")
        self.knock.set_caption(caption, lit=legal.may_knock)

    def fill_stock(self, count: int) -> None:
        self.stock.grid.set_rows([[self._cards.hidden(n) for n in range(count)]])
