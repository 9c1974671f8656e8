"""The timer that wakes a host's loop."""

import math

from PySide6.QtCore import QObject, Qt, QTimer


class Alarm(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.rang = self._timer.timeout

    def set(self, seconds: float | None) -> None:
        """Rings once after so many seconds, or never."""
        if seconds is None:
            self._timer.stop()
        else:
            self._timer.start(math.ceil(seconds * 1000))
