"""Celebrates a moment over a screen or a sheet: a ribbon, confetti, a sound and an announcement."""

import math
import random
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from cardak.present.moments import MOMENT_MS, Moment
from cardak.ui.art.brush import stamp
from cardak.ui.art.festive import LOOKS, Flight, confetto, ribbon
from cardak.ui.theme import px, scale
from cardak.ui.widgets.accessibility import announce, sentences

_FRAME_MS = 16
#: The shares of its time in which the ribbon unrolls, and in which everything fades.
_UNROLL, _FADE = 0.13, 0.12
#: The angles at which each piece of confetti is painted beforehand.
_ANGLES = 8
_Type = QEvent.Type
_SKIPPING = {
    _Type.MouseButtonPress,
    _Type.TouchBegin,
    _Type.KeyPress,
    _Type.ShortcutOverride,
    _Type.Resize,
}


class _Confetto(NamedTuple):
    """Its start and speed are in units from the ribbon's middle, over the whole celebration."""

    pictures: list[QImage]
    start: QPointF
    speed: QPointF
    fall: float
    delay: float
    spin: float

    def at(self, share: float) -> tuple[QPointF, QImage]:
        time = max(0, share - self.delay)
        sway = QPointF(14 * math.sin(self.spin * time), self.fall * time**2)
        picture = self.pictures[int(self.spin * time * 2) % _ANGLES]
        return self.start + self.speed * (1 - math.exp(-4 * time)) + sway, picture


class Celebration(QWidget):
    """It takes no input from what lies beneath, but any click or key ends it.

    With a `tempo` of 0 nothing moves: the ribbon stands there for its time. `height` is where its
    middle is, as a share of the parent's height.
    """

    def __init__(self, parent: QWidget, moment: Moment, tempo: float, height: float) -> None:
        super().__init__(parent)
        self.moment, self.moving = moment, tempo > 0
        self._lasts = MOMENT_MS * max(tempo, 0.7) if self.moving else MOMENT_MS
        self._share = 0.0 if self.moving else 0.5
        self._ribbon = ribbon(moment, self.devicePixelRatioF())
        self._middle = QPointF(parent.width() / 2, parent.height() * height)
        self._place = QRectF(QPointF(), self._ribbon.deviceIndependentSize())
        self._place.moveCenter(self._middle)
        self._frame = QRegion(self._place.toAlignedRect().adjusted(-1, -1, 1, 1))
        self._confetti: list[_Confetto] = []
        self._flying: list[tuple[QPointF, QImage]] = []
        self._painted = QRegion()
        self._clock = QElapsedTimer()
        self._clock.start()
        self._began = self._clock.elapsed()
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)
        self._timer.start(_FRAME_MS if self.moving else MOMENT_MS)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(parent.rect())
        # Without a mask, showing it would repaint the whole window.
        self.setMask(self._frame)
        # The window sees every click and key before any widget does.
        if window := self.window().windowHandle():
            window.installEventFilter(self)
        self.show()
        announce(self, sentences(moment.title, moment.detail))

    def end(self) -> None:
        self._timer.stop()
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in _SKIPPING or not self._timer.isActive():
            return False
        escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if not (escape and kind == _Type.ShortcutOverride):
            self.end()
        # Escape would go on to close what the celebration lies on.
        return self.moving and escape and kind == _Type.KeyPress

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setOpacity(min(1, (1 - self._share) / _FADE))
        for corner, picture in self._flying:
            stamp(painter, corner, picture)
        if self._share < _UNROLL:
            rolled = self._place.width() / 2 * (1 - self._share / _UNROLL) ** 3
            painter.setClipRect(self._place.adjusted(rolled, 0, -rolled, 0))
        stamp(painter, self._place.topLeft(), self._ribbon)
        painter.end()

    def _advance(self) -> None:
        before, self._share = self._share, (self._clock.elapsed() - self._began) / self._lasts
        if self._share >= 1 or not self.moving:
            self.end()
            return
        # The ribbon, the confetti and a repaint of the whole window each get a frame of their own.
        if self._confetti and not self.mask().isEmpty():
            self.clearMask()
        elif self.moment.own and not self._confetti:
            self._confetti = self._make_confetti()
        self._flying, region = [], QRegion()
        for piece in (one for one in self._confetti if one.delay < self._share):
            point, picture = piece.at(self._share)
            side = round(picture.deviceIndependentSize().width())
            corner = (self._middle + point * scale.unit - QPointF(side, side) / 2).toPoint()
            self._flying.append((corner.toPointF(), picture))
            region += QRect(corner.x() - 1, corner.y() - 1, side + 2, side + 2)
        changing = before < _UNROLL or self._share > 1 - _FADE
        self.update(region + self._painted + (self._frame if changing else QRegion()))
        self._painted = region

    def _make_confetti(self) -> list[_Confetto]:
        look, chance = LOOKS[self.moment.occasion], random.Random(self.moment.occasion)
        ratio = self.devicePixelRatioF()
        kinds = [
            [
                confetto(
                    look.confetti[n % len(look.confetti)],
                    look.colours[n % len(look.colours)],
                    px(26 + 4 * n),
                    angle * 360 / _ANGLES,
                    ratio,
                )
                for angle in range(_ANGLES)
            ]
            for n in range(4)
        ]
        return [_thrown(look.flight, kinds[n % len(kinds)], chance) for n in range(look.pieces)]


def _thrown(flight: Flight, pictures: list[QImage], chance: random.Random) -> _Confetto:
    across, force, delay = chance.uniform(-1, 1), chance.uniform(0.55, 1), chance.uniform(0, 0.3)
    turn, way = across * math.pi, math.copysign(1, across)
    start, speed, fall, delay = {
        Flight.BURST: ((0, 0), (560 * math.sin(turn), 300 * math.cos(turn)), 90, delay / 3),
        Flight.FOUNTAIN: ((200 * across, 0), (360 * across, -420), 560, delay),
        Flight.SIDEWAYS: ((160 * way, 0), (470 * way, 320 * across - 160 * way), 0, delay),
        Flight.RISING: ((480 * across, 260 * force), (0, -220), -330 * force, delay),
        Flight.RAIN: ((600 * across, -150), (50 * across, 200), 620 * force, delay * 1.3),
    }[flight]
    spin = chance.uniform(6, 14)
    return _Confetto(pictures, QPointF(*start), QPointF(*speed) * force, fall, delay, spin)
