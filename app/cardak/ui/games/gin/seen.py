"""The optional panel of the discards so far, and of the cards that opponents are known to hold."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.engine.gin.rules import MOST_TURNS
from cardak.engine.gin.table import GinPublicState
from cardak.present.display import Mark
from cardak.present.language import tr
from cardak.present.people import Person
from cardak.ui.art.brush import LEFT, WHITE, grown, write
from cardak.ui.art.cards import TALL
from cardak.ui.art.furniture import paint_inlay
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.models.pieces import Cell, PieceModel
from cardak.ui.table.cards import Cards
from cardak.ui.theme import BOLD, CREAM, faded, font, px
from cardak.ui.views.accessible_list import Group
from cardak.ui.views.fan import INDEX
from cardak.ui.views.pieces import PieceView
from cardak.ui.views.piles import CAPTION

_MARGIN, _TITLE, _FACE = 14, 28, 30
_WIDEST = 37


class SeenView(PieceView):
    """Shows the discards in its first row, and an opponent's known cards in each further one."""

    def __init__(self, parent: QWidget, cards: Cards, opponents: Sequence[Person]) -> None:
        super().__init__(PieceModel(MOST_TURNS + 1), parent)
        self._cards, self._opponents = cards, opponents
        self.setAccessibleName(tr("Seen cards"))
        self.setToolTip(tr("A dimmed card has been taken or shuffled into a new stock."))

    def show_table(self, table: GinPublicState, seats: Sequence[int]) -> None:
        """Shows the discards and the known cards of these opponents' `seats`."""
        thrown = [table.upcard, *(one.card for one in table.discards)]
        latest = {card: place for place, card in enumerate(thrown)}
        on_pile = {latest[card] for card in table.pile}
        discards = [
            self._cards.piece(card, Mark.NONE if place in on_pile else Mark.SPENT)
            for place, card in enumerate(thrown)
        ]
        known = ([self._cards.piece(card) for card in table.seats[seat].known] for seat in seats)
        self.grid.set_rows([discards, *known])

    def arrange(self) -> dict[Cell, QRectF]:
        rooms = [
            self._discards_room(),
            *(r.adjusted(px(_FACE + 4), 0, 0, 0) for r in self._lanes()),
        ]
        return {
            (row, column): rect
            for row, room in enumerate(rooms[: self.grid.rowCount()])
            for column, rect in enumerate(_spread(self.grid.length(row), room))
        }

    def groups(self) -> list[Group]:
        known = (f"{tr('Known cards')} ({person.name})" for person in self._opponents)
        labels = [tr("Discards so far"), *known][: self.grid.rowCount()]
        return [
            Group(label, [(row, column) for column in range(self.grid.length(row))])
            for row, label in enumerate(labels)
        ]

    def paint_under(self, painter: QPainter) -> None:
        paint_inlay(painter, grown(QRectF(self.rect()), -1))
        discards, lanes = self._discards_room(), self._lanes()
        for title, below in ((tr("Discards so far"), discards), (tr("Known cards"), lanes[0])):
            line = QRectF(discards.left(), below.top() - px(_TITLE), discards.width(), px(_TITLE))
            write(painter, line, title, font(16, BOLD), CAPTION, LEFT)
        rule = QRectF(discards.left(), lanes[0].top() - px(_TITLE), discards.width(), 1)
        painter.fillRect(rule, faded(WHITE, 0.08))
        for row, (person, lane) in enumerate(zip(self._opponents, lanes, strict=True), 1):
            face = QRectF(lane.left(), lane.center().y() - px(_FACE) // 2, px(_FACE), px(_FACE))
            paint_portrait(painter, face, person.portrait, CREAM)
            if not self.grid.piece((row, 0)):
                room = lane.adjusted(px(_FACE + 6), 0, 0, 0)
                write(painter, room, tr("none yet"), font(15), CAPTION, LEFT)

    def _discards_room(self) -> QRectF:
        room = QRectF(self.rect()).adjusted(px(_MARGIN), px(_TITLE + 3), -px(_MARGIN), 0)
        room.setBottom(self._lanes()[0].top() - px(_TITLE + 3))
        return room

    def _lanes(self) -> list[QRectF]:
        """A place for each opponent, as wide as their share of the known cards asks."""
        rows = range(1, len(self._opponents) + 1)
        counts = [self.grid.length(row) if row < self.grid.rowCount() else 0 for row in rows]
        shares = [4 + max(count, 1) for count in counts]
        unit, height = (self.width() - 2 * px(_MARGIN)) / sum(shares), px(_WIDEST * TALL + 3)
        top = self.height() - height - px(7)
        return [
            QRectF(px(_MARGIN) + round(unit * sum(shares[:n])), top, unit * share - px(6), height)
            for n, share in enumerate(shares)
        ]


def _spread(count: int, room: QRectF) -> list[QRectF]:
    """Lines of cards, as large as the room allows with every index in sight."""
    for width in range(px(_WIDEST), 0, -1):
        step = round(width * TALL) + px(2)
        lines = max(1, int(room.height() // step))
        across = max(ceil(count / lines), int(room.width() // (width + 1)), 1)
        pitch = min(width + 1, (room.width() - width) / max(1, across - 1))
        if pitch >= width * INDEX:
            corners = ((n % across * pitch, n // across * step) for n in range(count))
            card = QRectF(room.left(), room.top(), width, round(width * TALL))
            return [card.translated(round(x), y) for x, y in corners]
    return [QRectF()] * count
