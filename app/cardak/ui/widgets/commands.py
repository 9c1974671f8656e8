"""Menu actions that a screen adds, with their shortcuts."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

#: The Latin letter on each key of a Russian keyboard.
_SAME_KEY = dict(zip("ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "QWERTYUIOPASDFGHJKLZXCVBNM", strict=True))


def run_by_key_position(event: QKeyEvent, actions: Sequence[QAction]) -> bool:
    """Runs a letter's shortcut on a non-Latin keyboard layout, and says whether it did."""
    letter = _SAME_KEY.get(event.text().upper())
    if not letter or event.isAutoRepeat() or event.modifiers() != Qt.KeyboardModifier.NoModifier:
        return False
    for action in actions:
        if action.isEnabled() and QKeySequence(letter) in action.shortcuts():
            action.trigger()
            return True
    return False


def menu_action(
    parent: QWidget, text: str, keys: Sequence[str], run: Callable[[], object]
) -> QAction:
    """Makes an action that stays in its menu. With no role, macOS guesses one from the text."""
    action = QAction(parent, text=text)
    action.setMenuRole(QAction.MenuRole.NoRole)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: run())
    return action


def command(
    screen: QWidget,
    text: str,
    keys: Sequence[str],
    run: Callable[[], object],
    button: QWidget | None = None,
) -> QAction:
    """Makes an action of the Table menu, and names its first key in its button's tooltip."""
    action = menu_action(screen, text, keys, run)
    if button:
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        button.setToolTip(f"{text} ({key})")
    return action
