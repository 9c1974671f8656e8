"""The window's central widget: one screen, its side panel, and the modal sheets over it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QRect, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget
from shiboken6 import isValid

from cardak.ui.art.paint_cache import PaintCache, PaintedWidget
from cardak.ui.theme import SIDE_WIDTH, px, scale
from cardak.ui.widgets.accessible_roles import install_roles
from cardak.ui.widgets.reading_order import focus_next, title_of
from cardak.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from cardak.ui.widgets.side_panel import SidePanel


class Screen(PaintedWidget):
    """A screen with scenery behind it, which is painted once for each size."""

    role = "pane"
    #: The light of every screen that has none of its own. The window takes it from the settings.
    usual_light = "dusk"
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
    side_panel: "SidePanel | None" = None
    #: Whether the game waits for the player's move. `turn_changed` tells when that may change.
    awaits_move = False
    turn_changed = Signal()

    def __init__(self, light: str | None = None) -> None:
        super().__init__()
        self.light = light or self.usual_light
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
        both = self.side_panel and self.side_panel.page and self.parentWidget()
        focus_next(both or self, forward=next)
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
        # A launch that finds its pictures on disk does without these painters.
        from cardak.ui.art.scenery import paint_scenery

        paint_scenery(painter, QSizeF(self.size()), self.light)


class ScreenStack(QWidget):
    #: The screen was replaced, or a sheet came or went.
    changed = Signal()
    #: A screen that was replaced has been deleted.
    screen_deleted = Signal()
    #: The screen has begun or ceased to wait for the player's move.
    turn_changed = Signal()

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

    @property
    def side(self) -> "SidePanel | None":
        """The screen's side panel, while it is open."""
        side = self.current.side_panel if self.current else None
        return side if side and side.page else None

    def show_screen(self, make: Callable[[], Screen]) -> None:
        """Replaces the screen. `make` is kept, to build it anew in another language or look."""
        spare = PaintCache(self)
        if self.current:
            install_roles()
            self.current.layer.hand_over(spare)
        page, typing = self.side.page if self.side else None, self._typing()
        self.clear()
        self._make = make
        self.current = make()
        if not self.current.accessibleName():
            self.current.setAccessibleName(title_of(self.current))
        spare.hand_over(self.current.layer)
        self.current.turn_changed.connect(self.turn_changed)
        if side := self.current.side_panel:
            side.setParent(self)
            if page and page in side.pages:
                side.open(page, focus=False)
            side.turned.connect(self._make_room)
            side.turned.connect(self._keep_focus)
        self._make_room()
        self._show(self.current)
        self.current.lower()
        if typing and self.side and page and self.side.page == page:
            self.side.pages[page].setFocus()
        self._settle()

    def clear(self) -> None:
        old, self.current = self.current, None
        if old:
            old.leave()
            old.destroyed.connect(self.screen_deleted)
            for widget in filter(None, (old, old.side_panel)):
                widget.hide()
                widget.deleteLater()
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
        self._make_room()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab, in the side panel. It leads on to the screen, unless a sheet covers that."""
        focus_next(self.side if self.side and self.sheets else self, forward=next)
        return True

    def _room(self) -> QRect:
        return self.rect().adjusted(0, 0, -px(SIDE_WIDTH) if self.side else 0, 0)

    def _make_room(self) -> None:
        scale.fit(self.size(), SIDE_WIDTH if self.side else 0)
        for widget in (self.current, *self.sheets):
            if widget:
                widget.setGeometry(self._room())
        if side := self.current.side_panel if self.current else None:
            side.setGeometry(self._room().width(), 0, px(SIDE_WIDTH), self.height())
            if side.has_keyboard and not side.page and self.top:
                self.top.take_focus()
            side.setVisible(bool(side.page))

    def _typing(self) -> QLineEdit | None:
        """The side panel's line of text, if it has the keyboard."""
        focus, side = self.window().focusWidget(), self.side
        inside = side and side.has_keyboard
        return focus if inside and isinstance(focus, QLineEdit) else None

    def _show(self, widget: QWidget) -> None:
        widget.setParent(self)
        widget.setGeometry(self._room())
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
        if self.side and self.side.has_keyboard:
            # A sheet cuts off no typing, but a question takes the keyboard from an empty line.
            line, sheet = self._typing(), self.sheets[-1] if self.sheets else None
            if sheet is None or (line and (line.text() or not sheet.asks)):
                return
        if top and not (focus and top.isAncestorOf(focus) and not focus.isHidden()):
            top.take_focus()

    def _settle(self) -> None:
        if self.current is None:
            return
        self.current.set_covered(any(sheet.covers for sheet in self.sheets))
        self._keep_focus()
        self.changed.emit()
