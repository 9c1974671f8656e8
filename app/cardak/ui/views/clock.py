"""The face of a move clock. It only shows the time, which the host keeps."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.session.clock import Clock, Time
from cardak.ui.art.brush import LEFT, WHITE, rounded, write
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, HEAVY, NIGHT, TEAL, faded, font, px

_WARNING_S = 10
_WHOLE_TURN = 360 * 16


class ClockFace(PaintedWidget):
    role = "clock"
    #: The move's own time is up, and the bank has begun to run.
    banked = Signal()
    nearly_out = Signal()

    def __init__(self, parent: QWidget, now: Callable[[], float]) -> None:
        super().__init__(parent)
        self._now, self._last = now, Time.fresh(0, 0)
        self.clock = Clock(self._last, now)
        #: The name of the player, if it is not the one at the screen.
        self._whose = ""
        self.hide()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        self._wake()

    def set_time(self, time: Time | None, running: bool, whose: str = "") -> None:
        """Follows a clock that is kept elsewhere. Without one, the face is hidden."""
        self._whose = whose
        self.setVisible(time is not None)
        self._last = time or self._last
        self.clock = Clock(self._last, self._now)
        self.clock.run(running and time is not None)
        self._wake()

    def tick(self) -> None:
        last, self._last = self._last, self.clock.time
        if 0 < self._last.left <= _WARNING_S < last.left:
            self.nearly_out.emit()
        elif self._last.move_left <= 0 < min(last.move_left, self._last.left):
            self.banked.emit()
        self._wake()

    def draw(self, painter: QPainter) -> None:
        time, whole = self.clock.time, QRectF(self.rect())
        on_bank = time.move_left <= 0
        seconds = time.bank_left if on_bank else time.move_left
        share = seconds / max(1, time.full_bank if on_bank else time.limit)
        colour = CORAL if time.left <= _WARNING_S else GOLD if on_bank else TEAL
        rounded(painter, whole, whole.height() / 2, faded(NIGHT, 0.85))
        dial = QRectF(px(8), px(8), whole.height() - px(16), whole.height() - px(16))
        rounded(painter, dial, dial.width() / 2, None, faded(WHITE, 0.15), px(6))
        painter.setPen(QPen(colour, px(6), c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(dial, _WHOLE_TURN // 4, round(_WHOLE_TURN * share))
        write(painter, dial, str(math.ceil(seconds)), font(21, HEAVY), colour.lighter(120))
        words = whole.adjusted(dial.right() + px(14), 0, -px(16), 0)
        if self._whose:
            write(painter, words.translated(0, -px(11)), self._whose, font(18, HEAVY), CREAM, LEFT)
            write(
                painter, words.translated(0, px(11)), self._bank_text(), font(16, BOLD), CREAM, LEFT
            )
        else:
            write(painter, words, self._bank_text(), font(18, BOLD), CREAM, LEFT)

    def _bank_text(self) -> str:
        time = self.clock.time
        if time.move_left <= 0:
            return tr("Time bank")
        return tr("+ bank {seconds} s", seconds=math.ceil(time.bank_left))

    def _wake(self) -> None:
        """Sleeps until the next whole second, which is when anything can change."""
        self.setAccessibleName(self._whose or tr("Clock"))
        left = math.ceil(self.clock.time.left)
        self.setAccessibleDescription(tr("{seconds} s left", seconds=left))
        self._timer.stop()
        if self.clock.running and self._last.left > 0:
            time = self.clock.time
            self._timer.start(math.ceil((time.move_left or time.bank_left) % 1 * 1000) + 1)
        self.redraw()
