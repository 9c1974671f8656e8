"""The cards that the player has not seen yet, by rank and suit."""

from collections.abc import Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardak.engine.cards import DECK, RANKS, SUITS, Card
from cardak.present.cards import card_name, rank_sign
from cardak.present.language import tr_n
from cardak.ui.art.brush import grown, rounded, write
from cardak.ui.art.cards import suit_ink, suit_path
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED, faded, font, px


class UnseenPanel(PaintedWidget):
    def __init__(self, four_colours: bool) -> None:
        super().__init__()
        self._four_colours = four_colours
        self.cards: frozenset[Card] = frozenset()

    def show_cards(self, cards: Collection[Card]) -> None:
        if frozenset(cards) != self.cards:
            self.cards = frozenset(cards)
            self.setAccessibleName(tr_n("%n unseen card", "%n unseen cards", len(cards)))
            self.setAccessibleDescription(", ".join(map(card_name, sorted(cards))))
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        """A line for each rank, from the ace down, with how many of it are left."""
        across = (self.width() - px(36)) / len(SUITS)
        down = min(px(60), (self.height() - px(44)) / len(RANKS))
        for card in DECK:
            left, top = (len(SUITS) - 1 - card.suit) * across, (len(RANKS) - 1 - card.rank) * down
            self._paint_card(painter, grown(QRectF(left, top, across, down), -px(3)), card)
        for line, rank in enumerate(reversed(range(len(RANKS)))):
            count = sum(card.rank == rank for card in self.cards)
            place = QRectF(self.width() - px(34), line * down, px(34), down)
            write(painter, place, str(count), font(22, HEAVY), GOLD if count else MUTED)
        foot = QRectF(0, len(RANKS) * down, self.width(), px(44))
        write(painter, foot, self.accessibleName(), font(20, BOLD), MUTED)

    def _paint_card(self, painter: QPainter, rect: QRectF, card: Card) -> None:
        if card in self.cards:
            ink = suit_ink(card.suit, self._four_colours)
            rounded(painter, rect, px(8), CREAM)
        else:
            ink = faded(CREAM, 0.22)
            rounded(painter, rect, px(8), None, faded(CREAM, 0.14))
        index = rect.adjusted(px(1), 0, -rect.width() * 0.44, 0)
        write(painter, index, rank_sign(card.rank), font(24, HEAVY), ink)
        pip = QRectF(index.right(), rect.center().y() - px(11), px(22), px(22))
        painter.fillPath(suit_path(card.suit, pip), ink)
