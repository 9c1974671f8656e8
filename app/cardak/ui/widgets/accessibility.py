"""Sends announcements to a screen reader, if one is running."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QWidget

#: By window, what is about to be announced.
_waiting: dict[QWidget, list[str]] = {}


def listening() -> bool:
    return QAccessible.isActive()


def announce(source: QWidget, text: str) -> None:
    """Queues text for a screen reader. Texts of one event are joined, so none is cut off."""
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
    """Joins parts with full stops, so that a screen reader pauses between them.

    >>> sentences("Cavit knocks.", "", "Total 5", "Your turn!")
    'Cavit knocks. Total 5. Your turn!'
    """
    return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts if part)


def _speak(window: QWidget) -> None:
    text = sentences(*_waiting.pop(window))
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))
