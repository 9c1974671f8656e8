"""The cards that the player has not seen yet, by rank and suit."""

from collections.abc import Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.engine.cards import DECK, RANKS, SUITS, Card
from cardak.present.cards import card_name, rank_sign
from cardak.present.language import tr_n
from cardak.ui.art.brush import grown, rounded, write
from cardak.ui.art.cards import suit_ink, suit_path
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.theme import CREAM, HEAVY, INK, faded, font, px


class UnseenPanel(PaintedWidget):
    def __init__(self, parent: QWidget, four_colours: bool) -> None:
        super().__init__(parent)
        self._four_colours = four_colours
        self.cards: frozenset[Card] = frozenset()

    def show_cards(self, cards: Collection[Card]) -> None:
        if frozenset(cards) != self.cards:
            self.cards = frozenset(cards)
            self.setAccessibleName(tr_n("%n unseen card", "%n unseen cards", len(cards)))
            self.setAccessibleDescription(", ".join(map(card_name, sorted(cards))))
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        rounded(painter, QRectF(self.rect()), px(12), CREAM)
        inner = grown(QRectF(self.rect()), -px(6))
        across, down = inner.width() / len(RANKS), inner.height() / (len(SUITS) + 1)

        def cell(rank: int, row: int) -> QRectF:
            left = inner.left() + (len(RANKS) - 1 - rank) * across
            return QRectF(left, inner.top() + row * down, across, down)

        for rank in range(len(RANKS)):
            write(painter, cell(rank, 0), rank_sign(rank), font(16, HEAVY), INK)
        for card in DECK:
            middle = cell(card.rank, len(SUITS) - card.suit).center()
            square = grown(QRectF(middle, middle), min(across, down) * 0.38)
            if card in self.cards:
                painter.fillPath(
                    suit_path(card.suit, square), suit_ink(card.suit, self._four_colours)
                )
            else:
                rounded(painter, grown(QRectF(middle, middle), px(2)), px(2), faded(INK, 0.25))
