"""A switch, a slider, a text field and a progress bar, in the colours of the buttons."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QLineEdit, QSizePolicy, QWidget

from cardak.ui.art.brush import BLACK, LEFT, RIGHT, grown, painting, rounded, text_width, write
from cardak.ui.art.brush import paint_ring as paint_ring
from cardak.ui.theme import BOLD, CREAM, DUSK, GOLD, MUTED, faded, font, px, scale
from cardak.ui.widgets.buttons import Pressable
from cardak.ui.widgets.numbers import percent

_HEIGHT = 48
_TRACK = 62
_FIELD = """
QLineEdit {{ background: #12142a; color: #fbf3df; border: {edge}px solid #4a4e72;
    border-radius: {radius}px; padding: 0 {pad}px; placeholder-text-color: #a5a3ad;
    selection-background-color: #f2b84b; selection-color: #2e2012; }}
QLineEdit:focus {{ border-color: #21efe2; }}
"""


def paint_knob(painter: QPainter, centre: QPointF, colour: QColor) -> QRectF:
    knob = grown(QRectF(centre, centre), px(12))
    rounded(painter, knob.translated(0, px(2)), px(12), faded(BLACK, 0.3))
    rounded(painter, knob, px(12), colour)
    return knob


class Switch(Pressable):
    """A toggle with its label to the left. The whole line can be clicked."""

    def __init__(self, text: str, on: bool) -> None:
        super().__init__(text)
        self.setCheckable(True)
        self.setChecked(on)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(self.text(), font(19, BOLD))) + px(_TRACK + 20), px(_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(round(self.sizeHint().width() * 0.8), px(_HEIGHT))

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, on = QRectF(self.rect()), self.isChecked()
        track = QRectF(whole.right() - px(_TRACK + 4), 0, px(_TRACK), px(32))
        track.moveTop(whole.center().y() - track.height() / 2)
        fill = (GOLD if on else DUSK).lighter(112 if self.underMouse() else 100)
        with painting(self) as painter:
            label = whole.adjusted(0, 0, -px(_TRACK + 14), 0)
            write(painter, label, self.text(), font(19, BOLD), CREAM, LEFT)
            rounded(painter, track, px(16), fill, faded(CREAM, 0.5 if on else 0.25))
            across = track.right() - px(16) if on else track.left() + px(16)
            knob = CREAM if on else MUTED.darker(125)
            paint_knob(painter, QPointF(across, track.center().y()), knob)
            if self.ringed:
                paint_ring(painter, track, px(17))


class Slider(QAbstractSlider):
    """A slider from 0 to 100 per cent, in steps of five."""

    def __init__(self, name: str, value: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setRange(0, 100)
        self.setSingleStep(5)
        self.setPageStep(20)
        self.setValue(value)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        scale.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(px(240), px(_HEIGHT))

    def groove(self) -> QRectF:
        return QRectF(px(17), self.height() / 2 - px(4), self.width() - px(100), px(8))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - self.groove().left()) / self.groove().width()
            self.setValue(round(share * self.maximum() / self.singleStep()) * self.singleStep())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        groove, share = self.groove(), self.value() / self.maximum()
        with painting(self) as painter:
            paint_bar(painter, groove, share, GOLD)
            centre = QPointF(groove.left() + groove.width() * share, groove.center().y())
            knob = paint_knob(painter, centre, CREAM)
            if self.hasFocus():
                paint_ring(painter, knob, px(14))
            figure = QRectF(self.rect()).adjusted(groove.right() + px(16), 0, -px(4), 0)
            write(painter, figure, percent(share), font(18, BOLD), MUTED, RIGHT)


class Field(QLineEdit):
    """A one-line text field, with `name` as its placeholder."""

    def __init__(self, name: str, text: str = "", *, width: float = 0) -> None:
        super().__init__(text)
        self._width = width
        self.setAccessibleName(name)
        self.setPlaceholderText(name)
        scale.follow(self._rescale)

    def _rescale(self) -> None:
        self.setStyleSheet(_FIELD.format(edge=max(1, px(2)), radius=px(12), pad=px(12)))
        self.setFont(font(19, BOLD))
        self.setFixedHeight(px(_HEIGHT))
        if self._width:
            self.setFixedWidth(px(self._width))


class Meter(QWidget):
    """A bar that is filled to a share from 0 to 1."""

    role = "progress bar"

    def __init__(self, share: float = 0, colour: QColor = GOLD) -> None:
        super().__init__()
        self._colour = colour
        self.set_share(share)
        scale.follow(self._rescale)

    def set_share(self, share: float) -> None:
        self._share = share
        self.setAccessibleName(percent(min(1, share)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_bar(painter, grown(QRectF(self.rect()), -0.5), self._share, self._colour)

    def _rescale(self) -> None:
        self.setFixedHeight(px(10))


def paint_bar(painter: QPainter, rect: QRectF, share: float, colour: QColor) -> None:
    radius = rect.height() / 2
    rounded(painter, rect, radius, DUSK.lighter(120), faded(CREAM, 0.12))
    if share > 0:
        filled = QRectF(rect)
        filled.setWidth(max(rect.height(), rect.width() * min(1, share)))
        rounded(painter, filled, radius, colour)
