"""What a screen adds to the menu bar, with the keys."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget


def command(
    screen: QWidget,
    text: str,
    keys: Sequence[str],
    run: Callable[[], object],
    button: QWidget | None = None,
) -> QAction:
    """An entry of the Table menu. Its button's tooltip names the first of its keys."""
    action = QAction(text, screen)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: run())
    if button:
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        button.setToolTip(f"{text} ({key})")
    return action
