"""What a screen reader is told as it happens. While none is running, this does nothing."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
)
from PySide6.QtWidgets import QWidget

#: By window, what is about to be announced.
_waiting: dict[QWidget, list[str]] = {}


def listening() -> bool:
    return QAccessible.isActive()


def announce(source: QWidget, text: str) -> None:
    """Has a reader say this. All that one move brings is said as one, so none cuts another off."""
    if not text or not listening():
        return
    window = source.window()
    if window not in _waiting:
        _waiting[window] = []
        QTimer.singleShot(0, window, lambda: _speak(window))
    if text not in _waiting[window][-1:]:
        _waiting[window].append(text)


def notify(source: QObject, change: QAccessible.Event) -> None:
    QAccessible.updateAccessibility(QAccessibleEvent(source, change))


def sentences(*parts: str) -> str:
    """Parts that a voice should pause between.

    >>> sentences("Cavit knocks.", "", "Total 5", "Your turn!")
    'Cavit knocks. Total 5. Your turn!'
    """
    return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts if part)


def _speak(window: QWidget) -> None:
    text = sentences(*_waiting.pop(window))
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))
