"""Simulated time for the window, so that no test depends on the speed of the machine.

Animations, pauses and fading notes stand still until `TIME.advance`, which `Person.wait` calls.
Timers of no length, and those that poll a thread or a socket, stay real.
"""

import shiboken6
from PySide6.QtCore import QElapsedTimer, QTimer
from PySide6.QtWidgets import QWidget


class SimulatedTime:
    def __init__(self):
        self.ms = 0
        self._due = {}

    def install(self, monkeypatch):
        """Takes over Qt's timers until the patch is undone."""
        self.ms, self._due = 0, {}
        real_start, real_stop, real_is_active = QTimer.start, QTimer.stop, QTimer.isActive

        def start(timer, *interval):
            stop(timer)
            if interval:
                timer.setInterval(*interval)
            if _is_simulated(timer):
                self._due[timer] = self.ms + timer.interval()
            else:
                real_start(timer)

        def stop(timer):
            self._due.pop(timer, None)
            real_stop(timer)

        monkeypatch.setattr(QTimer, "start", start)
        monkeypatch.setattr(QTimer, "stop", stop)
        monkeypatch.setattr(QTimer, "isActive", lambda one: one in self._due or real_is_active(one))
        monkeypatch.setattr(QElapsedTimer, "elapsed", lambda _: self.ms)

    def seconds(self):
        return self.ms / 1000

    def advance(self, ms):
        """Lets this much time pass, and fires the timers that fall due, in order."""
        end = self.ms + ms
        while self._due and self._due[timer := min(self._due, key=self._due.get)] <= end:
            self.ms = self._due.pop(timer)
            if shiboken6.isValid(timer):
                if not timer.isSingleShot():
                    self._due[timer] = self.ms + timer.interval()
                timer.timeout.emit()
        self.ms = end


def _is_simulated(timer):
    owner = timer.parent()
    delays = timer.isSingleShot() and type(owner).__module__.startswith("cardak.ui.")
    return timer.interval() > 0 and (delays or isinstance(owner, QWidget))


TIME = SimulatedTime()
