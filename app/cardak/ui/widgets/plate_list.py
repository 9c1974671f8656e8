"""A scrolling list view whose items are rounded plates, for the rules editor."""

from PySide6.QtCore import QAbstractItemModel, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QListView, QStyle, QStyleOptionViewItem

from cardak.ui.art.brush import WHITE, rounded
from cardak.ui.art.stage import polygon
from cardak.ui.theme import GOLD, faded, px
from cardak.ui.widgets.controls import paint_ring

_STYLE = """
QListView {{ background: transparent; outline: none; }}
QScrollBar:vertical {{ background: #12142a; width: {bar}px; border-radius: {knob}px; }}
QScrollBar::handle:vertical {{ background: #7b7fa8; border-radius: {knob}px; min-height: 30px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


class PlateList(QListView):
    def __init__(self, model: QAbstractItemModel, name: str) -> None:
        super().__init__()
        model.setParent(self)
        self.setModel(model)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (style := _STYLE.format(bar=px(12), knob=px(12) // 2 - 1)) != self.styleSheet():
            self.setStyleSheet(style)
        super().resizeEvent(event)
        # Qt lays a list out again only when its height changes, but the words wrap by its width.
        self.scheduleDelayedItemsLayout()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(px(30))


def paint_plate(painter: QPainter, rect: QRectF, option: QStyleOptionViewItem, lit: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    light = 0.04 if option.state & QStyle.StateFlag.State_MouseOver else 0
    if lit:
        rounded(painter, rect, px(14), faded(GOLD, 0.12 + light), faded(GOLD, 0.6))
    else:
        rounded(painter, rect, px(14), faded(WHITE, 0.05 + light), faded(WHITE, 0.08))
    if option.state & QStyle.StateFlag.State_HasFocus:
        paint_ring(painter, rect, px(15))


def paint_diamond(painter: QPainter, centre: QPointF, reach: float, colour: QColor) -> None:
    """Paints the diamond that marks a value other than the default."""
    corners = ((0, -1), (0.8, 0), (0, 1), (-0.8, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(
        polygon((centre.x() + x * reach, centre.y() + y * reach) for x, y in corners)
    )
