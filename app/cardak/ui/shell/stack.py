"""The window's central widget: one screen, and the modal sheets that lie over it."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtCore import QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from cardak.ui.art.paint_cache import PaintCache, PaintedWidget
from cardak.ui.art.scenery import paint_scenery
from cardak.ui.theme import scale
from cardak.ui.widgets.accessible_roles import install_roles
from cardak.ui.widgets.reading_order import focus_next, title_of
from cardak.ui.widgets.sheet import Sheet


class Screen(PaintedWidget):
    """A screen with scenery behind it, which is painted once for each size."""

    role = "pane"
    #: The game that is being played on this screen, if any.
    game_name: str | None = None
    #: The rules that it is played by, which the rule book marks.
    table_rules: object = None
    #: Whether help opens at its page on the review.
    is_review = False
    #: Whether it is a table at which nothing counts.
    is_practice = False
    #: The game with friends that this screen belongs to, if any.
    multiplayer: object = None

    def __init__(self, light: str = "dusk") -> None:
        super().__init__()
        self.light = light
        #: Where Escape leads from this screen, if anywhere.
        self.on_escape: Callable[[], object] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def lay_out(self, width: float, height: float) -> None:
        """Places the children. The size is in units, and at least 1440×900."""

    def commands(self) -> list[QAction]:
        """What the screen adds to the menu bar."""
        return []

    def own_keys(self) -> list[tuple[str, str]]:
        """The keys that are not those of a command, each with what it does."""
        return []

    def set_covered(self, covered: bool) -> None:
        """Called when the screen is shown, and when a sheet comes or goes."""
        for action in self.commands():
            action.setEnabled(not covered)

    def take_focus(self) -> None:
        self.setFocus()

    def leave(self) -> None:
        """Called just before the screen is replaced."""

    def focusNextPrevChild(self, next: bool) -> bool:
        focus_next(self, forward=next)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.on_escape:
            self.on_escape()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()
        self.lay_out(self.width() / scale.unit, self.height() / scale.unit)

    def draw(self, painter: QPainter) -> None:
        paint_scenery(painter, QSizeF(self.size()), self.light)


class ScreenStack(QWidget):
    #: The screen was replaced, or a sheet came or went.
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.current: Screen | None = None
        self.sheets: list[Sheet] = []
        self._make: Callable[[], Screen] | None = None
        #: For each sheet, what had the keyboard before it.
        self._openers: dict[Sheet, QWidget | None] = {}
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._watch_focus)

    @property
    def top(self) -> Screen | Sheet | None:
        """What has the keyboard: the last sheet, or else the screen."""
        return self.sheets[-1] if self.sheets else self.current

    def show_screen(self, make: Callable[[], Screen]) -> None:
        """Replaces the screen. `make` is kept, to build it anew in another language or look."""
        spare = PaintCache(self)
        if self.current:
            install_roles()
            self.current.layer.hand_over(spare)
        self.clear()
        self._make = make
        self.current = make()
        if not self.current.accessibleName():
            self.current.setAccessibleName(title_of(self.current))
        spare.hand_over(self.current.layer)
        self._show(self.current)
        self.current.lower()
        self._settle()

    def clear(self) -> None:
        old, self.current = self.current, None
        if old:
            old.leave()
            old.hide()
            old.deleteLater()
        for sheet in [sheet for sheet in self.sheets if not sheet.sticky]:
            sheet.dismiss()

    def rebuild(self) -> None:
        if self._make:
            self.show_screen(self._make)

    def way_back(self) -> Callable[[], None]:
        """Returns a function that shows the current screen again later."""
        assert self._make is not None
        return partial(self.show_screen, self._make)

    def open(self, sheet: Sheet, *, beneath_sticky: bool = False) -> None:
        sticky = next((other for other in self.sheets if other.sticky), None)
        sheet.closed.connect(partial(self._forget, sheet))
        self._openers[sheet] = self.window().focusWidget()
        self._show(sheet)
        if sticky and beneath_sticky:
            self.sheets.insert(self.sheets.index(sticky), sheet)
            sheet.stackUnder(sticky)
        else:
            self.sheets.append(sheet)
        self._settle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale.fit(self.size())
        for widget in (self.current, *self.sheets):
            if widget:
                widget.setGeometry(self.rect())

    def _show(self, widget: QWidget) -> None:
        widget.setParent(self)
        widget.setGeometry(self.rect())
        widget.show()

    def _forget(self, sheet: Sheet) -> None:
        self.sheets.remove(sheet)
        opener, top = self._openers.pop(sheet), self.top
        if opener and isValid(opener) and top and top.isAncestorOf(opener) and opener.isVisible():
            opener.setFocus()
        self._settle()

    def _watch_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new is None or not new.isVisible():
            QTimer.singleShot(0, self, self._keep_focus)

    def _keep_focus(self) -> None:
        """Gives the focus to the top screen or sheet, if the focused widget has gone."""
        focus, top = self.window().focusWidget(), self.top
        if top and not (focus and top.isAncestorOf(focus) and not focus.isHidden()):
            top.take_focus()

    def _settle(self) -> None:
        if self.current is None:
            return
        self.current.set_covered(bool(self.sheets))
        self._keep_focus()
        self.changed.emit()
