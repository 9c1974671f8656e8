"""What every screen owes to the keyboard and to a screen reader. Each check yields its faults."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QScrollBar,
    QWidget,
)

from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.screens.review.decisions import DecisionList
from cardak.ui.screens.scorebook.entry import EntrySheet
from cardak.ui.views.pieces import PieceView

WORKED = (QAbstractButton, QAbstractSlider, QAbstractItemView, QLineEdit, QPlainTextEdit)
#: These are worked with the keys of what they belong to, or are only looked at.
BY_OTHER_KEYS = (QScrollBar, QHeaderView, PieceView, DecisionList)
NO_ROLE = (QAccessible.Role.NoRole, QAccessible.Role.Client)


def interface(widget):
    return QAccessible.queryAccessibleInterface(widget)


def name(widget):
    return interface(widget).text(QAccessible.Text.Name)


def called(widget):
    return f"{type(widget).__name__} {name(widget)!r}"


def on_keypad(widget):
    """A real table's deal is typed, and its keypad only does the same for the mouse."""
    return isinstance(widget, QAbstractButton) and isinstance(widget.window().stack.top, EntrySheet)


def controls(top):
    for widget in top.findChildren(QWidget):
        by_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        worked = isinstance(widget, WORKED) and not isinstance(widget, BY_OTHER_KEYS)
        if (
            (by_tab or (worked and not on_keypad(widget)))
            and widget.isVisible()
            and widget.isEnabled()
        ):
            yield widget.focusProxy() or widget


def nameless(top):
    told = [one for one in top.findChildren(PaintedWidget) if one.isVisible() and name(one)]
    views = [one for one in top.findChildren(PieceView) if one.isVisible() and one.spots]
    for widget in {top, *controls(top), *told, *views}:
        if not name(widget).strip():
            yield f"{called(widget)} has no name"
        if interface(widget).role() in NO_ROLE:
            yield f"{called(widget)} has no role"


def tab_round(me):
    """Presses Tab until it comes round. Gives each stop, and whether it showed the focus."""
    stops = {}
    me.keys("Tab")
    while (widget := QApplication.focusWidget()) and widget not in stops:
        focused = widget.grab().toImage()
        me.keys("Tab")
        if QApplication.focusWidget() is widget:
            widget.clearFocus()
        stops[widget] = focused != widget.grab().toImage()
        if not QApplication.focusWidget():
            widget.setFocus()
    return stops


def keyboard_faults(me):
    stack = me.window.stack
    top, first = stack if stack.side and not stack.sheets else me.top, QApplication.focusWidget()
    if not top.isAncestorOf(first):
        yield "nothing on it has the keyboard"
        return
    stops = tab_round(me)
    for widget, shown in stops.items():
        if not top.isAncestorOf(widget):
            yield f"Tab leaves it for {called(widget)}"
        elif not shown:
            yield f"{called(widget)} does not show the focus"
    for widget in controls(top):
        group = widget.group() if isinstance(widget, QAbstractButton) else None
        if not stops.keys() & set(group.buttons() if group else [widget]):
            yield f"Tab does not reach {called(widget)}"
    first.setFocus()
