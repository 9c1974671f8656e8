"""Helpers for key events, and whether the player is using keys, a mouse or a finger."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget


def is_enter(event: QKeyEvent) -> bool:
    """Whether this is either Enter key, auto-repeat included."""
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def is_new_enter(event: QKeyEvent) -> bool:
    """Whether Enter was just pressed. A held key must not answer one sheet after another."""
    return is_enter(event) and not event.isAutoRepeat()


def key_name(keys: str) -> str:
    """Names a key as the menus do, in the player's language and their system's signs."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def is_modifier(event: QKeyEvent) -> bool:
    """Whether this is a modifier key, which may also be held down during a drag."""
    return event.key() in (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


def by_finger(event: QMouseEvent) -> bool:
    """Whether Qt synthesized this mouse event from a touch."""
    return event.deviceType().name == "TouchScreen"


class _Keyboard:
    #: True from a key until the next click or touch. Buttons show their focus only meanwhile.
    in_use = False

    def set_in_use(self, in_use: bool) -> None:
        if in_use != self.in_use:
            self.in_use = in_use
            if focus := QApplication.focusWidget():
                QWidget.update(focus)


keyboard = _Keyboard()
