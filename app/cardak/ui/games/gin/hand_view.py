"""The view of the player's own cards, with what discarding one would leave written on it."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from cardak.engine.cards import Card
from cardak.present.display import Bracket
from cardak.present.gin.prompts import DeadwoodTag
from cardak.present.language import tr
from cardak.ui.art.brush import grown, rounded, write
from cardak.ui.art.stage import polygon
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, INK, NIGHT, faded, font, px
from cardak.ui.views.fan import FanView
from cardak.ui.views.pieces import Parts
from cardak.ui.widgets.keys import by_finger


class HandView(FanView):
    """The cards lie evenly, so that none shifts under the pointer when a meld forms."""

    HEAD, GAP = 20, 0

    #: The mouse has moved over the view, or has left it.
    pointed = Signal()

    def __init__(self, table: QWidget, width: float) -> None:
        super().__init__(table, width)
        #: Where the mouse is on the table, while it is over the view.
        self.pointer: QPointF | None = None
        self.tag: DeadwoodTag | None = None
        self.setAccessibleName(tr("Your hand"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)

    def set_tag(self, tag: DeadwoodTag | None) -> None:
        if tag != self.tag:
            self.tag = tag
            self.redraw()

    def slot_near(self, point: QPointF, count: int) -> int | None:
        """The nearest of so many slots to a point of the table, if that is in the hand."""
        if not grown(QRectF(self.geometry()), px(10)).contains(point):
            return None
        slots, x = self.slots(count), point.x() - self.x()
        return min(range(count), key=lambda slot: abs(slots[slot].center().x() - x))

    def meld_at(self, point: QPointF) -> Bracket | None:
        """The stretch of a meld whose cards or mark lie at a point of the table."""
        point = point - QPointF(self.pos())
        melds = (bracket for bracket in self.brackets if bracket.tint)
        return next(
            (m for m in melds if self.beneath(m).adjusted(0, -self.height(), 0, 0).contains(point)),
            None,
        )

    def at_cursor(self) -> Card | None:
        piece = self.grid.piece(self.cursor_cell)
        return piece.what if piece and self.shows_cursor else None

    def pointed_at(self) -> Card | None:
        """The card under the mouse, or else under the keyboard's cursor."""
        cell = None if self.pointer is None else self.cell_at(self.pointer)
        piece = self.grid.piece(cell) if cell else None
        return piece.what if piece else self.at_cursor()

    def decorations(self) -> Parts:
        parts = super().decorations()
        parts["arrows"] = QRectF(0, 0, self.width(), px(self.HEAD)), self._arrows()
        if self.tag and (cell := self.cell_of(self.tag.card)):
            parts["tag"] = self.cells[cell], self.tag
        return parts

    def _arrows(self) -> list[QRectF]:
        """The cards that the picked one can be put beside."""
        picked = self._picked()
        return [rect for cell, rect in self.cells.items() if picked and cell not in picked]

    def paint_over(self, painter: QPainter) -> None:
        for rect in self._arrows():
            _paint_arrow(painter, rect)
        if self.tag and self.tag.card not in self.away and (cell := self.cell_of(self.tag.card)):
            in_sight = QRectF(self.cells[cell])
            if following := self.cells.get((0, cell[1] + 1)):
                in_sight.setRight(min(in_sight.right(), following.left()))
            _paint_tag(painter, in_sight, self.tag)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # A finger never leaves the view as a mouse does, so it would point at its card for ever.
        self.pointer = None if by_finger(event) else event.position() + QPointF(self.pos())
        if not event.buttons():
            self.pointed.emit()
        event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointer = None
        self.pointed.emit()


def _paint_arrow(painter: QPainter, card: QRectF) -> None:
    x, y, half = card.center().x(), card.top() - px(4), px(11)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(CREAM, 0.7))
    painter.drawPolygon(polygon([(x - half, y - half), (x + half, y - half), (x, y)]))


def _paint_tag(painter: QPainter, card: QRectF, tag: DeadwoodTag) -> None:
    plate = QRectF(card.left() + px(6), card.bottom() - px(68), card.width() - px(12), px(54))
    ink = INK if tag.golden else CREAM
    rounded(painter, plate, px(10), GOLD if tag.golden else faded(NIGHT, 0.94), faded(ink, 0.5))
    write(
        painter,
        plate.adjusted(px(3), px(3), -px(3), -px(30)),
        tr("Leaves", "deadwood after a discard"),
        font(15, BOLD),
        ink,
    )
    write(painter, plate.adjusted(0, px(20), 0, -px(2)), str(tag.deadwood), font(26, HEAVY), ink)
