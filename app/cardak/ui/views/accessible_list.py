"""A view of pieces as a screen reader meets it: a list with an item for each piece.

Qt has an interface only for its own kinds of item view, so this is ours. It is made of the names
of the pieces, and a hidden piece has no name but "hidden", so it tells no more than the picture.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, cast

from PySide6.QtCore import QObject, QRect, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleInterface, QAccessibleObject, QWindow
from PySide6.QtWidgets import QAbstractItemView, QAccessibleWidget, QWidget
from shiboken6 import isValid

from cardak.present.display import Mark
from cardak.present.language import tr
from cardak.ui.art.tiles import TileFace
from cardak.ui.models.pieces import Cell, Piece, PieceModel
from cardak.ui.widgets.accessibility import notify


class Group(NamedTuple):
    """Cells that belong together, such as a meld or a box."""

    label: str
    cells: Sequence[Cell]


def piece_words(piece: Piece | None) -> str:
    """A piece's name, with whatever is marked on it."""
    if piece is None:
        return tr("empty slot")
    marks = {
        Mark.FRESH: tr("new", "a marked piece"),
        Mark.HINTED: tr("advised", "a marked piece"),
        Mark.SPENT: tr("gone", "a marked piece"),
        Mark.SWAP: tr("can be swapped for an okey"),
    }
    notes = [word for mark, word in marks.items() if mark in piece.mark]
    if isinstance(piece.face, TileFace):
        notes += [tr("fits a meld")] * piece.face.dot
        notes += [(piece.tip or "").rstrip(".")] * bool(piece.face.stands_for)
    return f"{piece.name} ({', '.join(notes)})" if notes else piece.name


def group_words(view: "AccessibleView", group: Group) -> str:
    pieces = filter(None, map(view.grid.piece, group.cells))
    names = []
    for words, run in groupby(pieces, piece_words):
        alike = list(run)
        hidden = len(alike) > 1 and words == alike[0].name and alike[0].what is None
        names += [f"{words} × {len(alike)}"] if hidden else [words] * len(alike)
    return ": ".join(filter(None, (group.label, ", ".join(names))))


class AccessibleItems(QObject):
    """Keeps a view's accessible items, and reports the cursor's moves to a screen reader."""

    def __init__(self, view: "AccessibleView") -> None:
        super().__init__(view)
        self.view = view
        self._items: list[_Item] = []
        self._entries: list[tuple[Cell, str]] | None = None
        self._told: tuple[int, str] | None = None
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._tell)

    @property
    def entries(self) -> list[tuple[Cell, str]]:
        """The cell of each item, and the label of its group."""
        if self._entries is None:
            groups = self.view.groups()
            self._entries = [(cell, group.label) for group in groups for cell in group.cells]
        return self._entries

    @property
    def current(self) -> int:
        """The item that has the keyboard, or -1."""
        cells = [cell for cell, _ in self.entries]
        on = self.view.hasFocus() and self.view.shows_cursor and self.view.cursor_cell in cells
        return cells.index(self.view.cursor_cell) if on else -1

    def item(self, number: int) -> QAccessibleInterface | None:
        if not 0 <= number < len(self.entries):
            return None
        self._items += [_Item(self, n) for n in range(len(self._items), number + 1)]
        return QAccessible.queryAccessibleInterface(self._items[number])

    def follow(self) -> None:
        """Rebuilds the items. Call it whenever the view has changed."""
        self._entries = None
        if self.view.hasFocus():
            self._soon.start()
        else:
            self._told = None

    def _tell(self) -> None:
        number, told = self.current, self._told
        if self.item(number):
            self._told = number, piece_words(self.view.grid.piece(self.view.cursor_cell))
            if self._told != told:
                stayed, events = told and told[0] == number, QAccessible.Event
                notify(self._items[number], events.NameChanged if stayed else events.Focus)


class ListInterface(QAccessibleWidget):
    """A view's accessible interface. It is an empty list while the view is being destroyed."""

    def __init__(self, view: "AccessibleView") -> None:
        super().__init__(view, QAccessible.Role.List)

    @property
    def _reader_items(self) -> AccessibleItems | None:
        view = self.object()
        return (
            cast("AccessibleView", view).reader_items
            if hasattr(view, "cursor_cell") and isValid(view)
            else None
        )

    def childCount(self) -> int:
        return len(self._reader_items.entries) if self._reader_items else 0

    def child(self, index: int) -> QAccessibleInterface:
        return cast(QAccessibleInterface, self._reader_items and self._reader_items.item(index))

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        item = child.object()
        return (
            item.number
            if isinstance(item, _Item) and item.reader_items is self._reader_items
            else -1
        )

    def focusChild(self) -> QAccessibleInterface:
        return self.child(self._reader_items.current if self._reader_items else -1)

    def childAt(self, x: int, y: int) -> QAccessibleInterface:
        numbers = reversed(range(self.childCount()))
        return self.child(next((n for n in numbers if self.child(n).rect().contains(x, y)), -1))

    def text(self, t: QAccessible.Text) -> str:
        if self._reader_items and t == QAccessible.Text.Name:
            return self._reader_items.view.accessibleName() or "; ".join(
                self._reader_items.view.read_out()
            )
        return super().text(t)


class _ItemInterface(QAccessibleObject):
    @property
    def _item(self) -> "_Item | None":
        item = self.object()
        alive = isinstance(item, _Item) and isValid(item) and isValid(item.reader_items.view)
        return cast(_Item, item) if alive else None

    @property
    def _entry(self) -> "tuple[AccessibleView, Cell, str] | None":
        if (item := self._item) and item.number < len(item.reader_items.entries):
            return item.reader_items.view, *item.reader_items.entries[item.number]
        return None

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.ListItem

    def text(self, t: QAccessible.Text) -> str:
        if not self._entry:
            return ""
        view, cell, label = self._entry
        piece = view.grid.piece(cell)
        if t == QAccessible.Text.Description:
            return ". ".join(filter(None, (label, piece.tip if piece else None)))
        return piece_words(piece) if t == QAccessible.Text.Name else ""

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        if self._item and self._entry:
            view, cell, _ = self._entry
            state.invisible = not view.isVisible()
            state.focusable = state.selectable = view.focusPolicy() != Qt.FocusPolicy.NoFocus
            state.focused = self._item.reader_items.current == self._item.number
            state.selected = view.selectionModel().isSelected(view.grid.index(*cell))
        else:
            state.invisible = True
        return state

    def rect(self) -> QRect:
        if not self._entry:
            return QRect()
        view, cell, _ = self._entry
        rect = view.visualRect(view.grid.index(*cell))
        return QRect(view.mapToGlobal(rect.topLeft()), rect.size())

    def parent(self) -> QAccessibleInterface:
        view = self._item and QAccessible.queryAccessibleInterface(self._item.reader_items.view)
        return cast(QAccessibleInterface, view)

    def window(self) -> QWindow:
        return cast(QWindow, self._item and self._item.reader_items.view.window().windowHandle())

    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> QAccessibleInterface:
        return cast(QAccessibleInterface, None)

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1


class _Item(QObject):
    """Stands for a place in the list. Qt frees its interface together with it."""

    interface = _ItemInterface

    def __init__(self, reader_items: AccessibleItems, number: int) -> None:
        super().__init__(reader_items)
        self.reader_items, self.number = reader_items, number


class AccessibleView(QAbstractItemView):
    """The base of `PieceView`: its model and cursor, and what a screen reader is told of them."""

    interface = ListInterface

    def __init__(self, model: PieceModel, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._reader_items: AccessibleItems | None = None
        self.grid = model
        self.shows_cursor = False
        #: Not Qt's current index, which wanders off while a row is away between two deals.
        self.cursor_cell: Cell = (0, 0)

    def groups(self) -> list[Group]:
        """Groups the cells for a screen reader, in reading order."""
        return [
            Group("", [cell for cell, _ in row])
            for _, row in groupby(self.grid.pieces(), lambda placed: placed[0][0])
        ]

    def read_out(self) -> list[str]:
        told = [words for group in self.groups() if (words := group_words(self, group))]
        name = self.accessibleName()
        if name and len(told) == 1:
            return [f"{name}: {told[0]}"]
        return [f"{name}:", *told] if name and told else told

    @property
    def reader_items(self) -> AccessibleItems:
        """The accessible items, made when a screen reader first asks."""
        self._reader_items = self._reader_items or AccessibleItems(self)
        return self._reader_items
