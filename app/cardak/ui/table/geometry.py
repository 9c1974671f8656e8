"""Laying a table out in the window, in units."""

from PySide6.QtWidgets import QWidget

from cardak.ui.theme import box

_WIDEST, _TALLEST = 1840, 1040


def room_for_table(width: float, height: float) -> tuple[float, float, float]:
    """The table's left and right edges and the foot of its screen, however odd the window."""
    left = max(0, width - _WIDEST) / 2 + 20
    return left, width - left, min(height, (height + _TALLEST) / 2)


def put(widget: QWidget, left: float, top: float, width: float, height: float) -> None:
    """Places a widget, in units."""
    widget.setGeometry(box(left, top, width, height).toRect())
