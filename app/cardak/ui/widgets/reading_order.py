"""The order in which a screen is read, for Tab and for the screen as text."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, Protocol, cast

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLayout, QWidget

from cardak.ui.theme import px
from cardak.ui.widgets.labels import FittedText

if TYPE_CHECKING:
    from PySide6.QtWidgets import QListView, QTableView


class Readable(Protocol):
    """A widget that has more to tell than its name and description."""

    def read_out(self) -> list[str]: ...


def children_in_order(parent: QWidget) -> list[QWidget]:
    """Lists the visible children: those of the layout in order, the others row by row."""
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    shown = [one for one in parent.findChildren(QWidget, options=direct) if not one.isHidden()]
    shown.sort(key=lambda one: (one.geometry().center().y() // max(1, px(24)), one.x()))
    laid = [one for one in _laid_out(parent.layout()) if one in shown]
    return [*laid, *(one for one in shown if one not in laid and not one.isWindow())]


def tab_stops(parent: QWidget) -> Iterator[QWidget]:
    """Lists the widgets that Tab visits, with the focused one even if it is now disabled."""
    for widget in children_in_order(parent):
        by_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        if (widget.hasFocus() or (by_tab and widget.isEnabled())) and not widget.focusProxy():
            yield widget
        yield from tab_stops(widget)


def focus_next(parent: QWidget, *, forward: bool) -> None:
    """Moves the focus to the next stop within `parent`, going round."""
    stops, now = list(tab_stops(parent)), QApplication.focusWidget()
    if stops:
        at = stops.index(now) if now in stops else -1 if forward else 0
        reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
        stops[(at + (1 if forward else -1)) % len(stops)].setFocus(reason)


def title_of(screen: QWidget) -> str:
    """Returns the text of the first of a widget's largest labels."""
    labels: list[QWidget] = [*screen.findChildren(QLabel), *screen.findChildren(FittedText)]
    labels.sort(key=lambda label: -label.font().pixelSize())
    return next((line for label in labels for line in lines_of(label)), "")


def lines_of(widget: QWidget) -> list[str]:
    """Returns all that a widget shows as text, without buttons, which Tab finds."""
    # Not `isinstance`, which is slow for a protocol, and the launch comes by here.
    if hasattr(widget, "read_out"):
        return cast(Readable, widget).read_out()
    if isinstance(widget, QAbstractButton):
        return [widget.text()] if widget.isChecked() and widget.focusPolicy().value else []
    if isinstance(widget, QLabel):
        text = widget.accessibleName() or widget.text()
        return [text.replace("\n", ", ")] if text else []
    # By name, since merely loading these classes is slow too.
    if widget.inherits("QTableView"):
        return list(_rows(cast("QTableView", widget)))
    if widget.inherits("QListView"):
        model = cast("QListView", widget).model()
        items = (model.index(row, 0) for row in range(model.rowCount()))
        return [widget.accessibleName(), *map(_item_text, items)]
    own = ": ".join(filter(None, (widget.accessibleName(), widget.accessibleDescription())))
    inner = [line for child in children_in_order(widget) for line in lines_of(child)]
    # A label is often followed by what it labels, under the same name.
    inner = [one for one, after in pairwise([*inner, ""]) if not after.startswith(f"{one}:")]
    return inner or ([own] if own else [])


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    # By the children, since PySide would take a layout's items for its own and free them twice.
    if layout is None or (parent := layout.parentWidget()) is None:
        return
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    parts: list[QWidget | QLayout] = [
        *parent.findChildren(QWidget, options=direct),
        *layout.findChildren(QLayout, options=direct),
    ]
    for part in sorted((one for one in parts if layout.indexOf(one) >= 0), key=layout.indexOf):
        yield from _laid_out(part) if isinstance(part, QLayout) else [part]


def _item_text(index: QModelIndex) -> str:
    roles = Qt.ItemDataRole
    text = str(index.data(roles.AccessibleTextRole) or index.data() or "")
    tip = index.data(roles.ToolTipRole)
    return f"{text} ({tip})" if tip and tip not in text else text


def _rows(view: "QTableView") -> Iterator[str]:
    """Returns an item view's visible rows as text, each cell with its heading."""
    model = view.model()
    last = view.rowAt(view.viewport().height() - 1)
    for row in range(max(0, view.rowAt(0)), model.rowCount() if last < 0 else last + 1):
        cells = []
        for column in range(model.columnCount()):
            text = _item_text(model.index(row, column))
            title = model.headerData(column, Qt.Orientation.Horizontal)
            if text:
                untitled = isinstance(title, str) and title not in text
                cells.append(f"{title}: {text}" if untitled else text)
        title = model.headerData(row, Qt.Orientation.Vertical)
        yield "; ".join([title, *cells] if isinstance(title, str) and title else cells)
