"""The main window: its geometry, its input devices, quitting, and applying changed settings."""

import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow

from cardak.present.language import tr
from cardak.ui.shell.language import use_language
from cardak.ui.shell.menus import MenuBar
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.stack import Screen
from cardak.ui.theme import FULL_SIZE
from cardak.ui.widgets.keys import by_finger, is_modifier, keyboard
from cardak.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from cardak.ui.widgets.touch import TouchScroller

SMALLEST = QSize(1024, 640)
_LEAST, _FRAME = QSize(720, 440), QSize(16, 40)

#: A change to one of these builds the screen anew.
_LOOKS = {
    "language",
    "teal_dots",
    "table_talk",
    "cloth",
    "back",
    "tiles",
    "tile_set",
    "view",
    "place_drawn",
    "large_pieces",
    "four_colours",
    "profile",
}
_SOUNDS = {"sound", "ambience", "volume"}


class Window(QMainWindow):
    #: The name of a file that was dragged into the window.
    dropped = Signal(str)

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.navigator, self.context, self.stack = navigator, navigator.context, navigator.stack
        Screen.usual_light = self.context.settings.view
        self._menus = MenuBar(navigator, self.close)
        self.setWindowTitle("Çardak")
        self._fingers: TouchScroller | None = None
        self._watched = self._touching = self._unsaved = self._awaited = False
        self._disk_sheet: Sheet | None = None
        keyboard.set_in_use(False)
        self.setAcceptDrops(True)
        self.setCentralWidget(self.stack)
        self.setMenuBar(self._menus)
        self._restore_place()
        self.context.settings_changed.connect(self._apply)
        self.context.save_queue.trouble_changed.connect(self._show_disk_trouble)
        self.stack.changed.connect(self._follow_turn)
        self.stack.turn_changed.connect(self._follow_turn)

    def start_sound(self) -> None:
        settings = self.context.settings
        self.context.sounds.configure(
            effects=settings.sound, ambience=settings.ambience, volume=settings.volume
        )

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._watched:
            self._watched = True
            # The native window sees each key and press first, and little else.
            self.windowHandle().installEventFilter(self)
            self.windowHandle().screenChanged.connect(self._fit_screen)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange:
            self._show_title()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            if event.type() == QEvent.Type.MouseButtonPress:
                keyboard.set_in_use(False)
                self._touching = by_finger(event)
            return self._touching and by_finger(event) and self._touch(event)
        if isinstance(event, QKeyEvent) and not is_modifier(event):
            keyboard.set_in_use(True)
        return False

    def _touch(self, event: QMouseEvent) -> bool:
        from cardak.ui.widgets.touch import TouchScroller

        self._fingers = self._fingers or TouchScroller(self)
        return self._fingers.take(event, glides=bool(self.context.tempo))

    def _fit_screen(self) -> None:
        self.setMinimumSize(smallest_in(self.screen().availableGeometry().size()))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if len(urls) == 1 and urls[0].isLocalFile():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dropped.emit(event.mimeData().urls()[0].toLocalFile())

    def closeEvent(self, event: QCloseEvent) -> None:
        try:
            self._put_away()
            if self.context.save_all():
                self.context.close()
            else:
                self._ask_before_quitting()
                event.ignore()
        except Exception as error:
            # An exception that leaves this event crashes PySide, and would go unlogged.
            sys.excepthook(type(error), error, error.__traceback__)

    def _put_away(self) -> None:
        self.stack.clear()
        self.navigator.leave_friends()
        place = self.normalGeometry()
        self.context.settings_changed.disconnect(self._apply)
        self.context.change_settings(
            window=(place.x(), place.y(), place.width(), place.height()),
            maximized=self.isMaximized(),
            full_screen=self.isFullScreen(),
        )
        self.context.settings_changed.connect(self._apply)

    def _ask_before_quitting(self) -> None:
        from cardak.ui.shell.unsaved import quit_question

        self._mark_unsaved(True)
        self.navigator.show_home()
        if self._disk_sheet in self.stack.sheets:
            self._disk_sheet.dismiss()
        self._disk_sheet = quit_question(self.navigator, self.close, self._quit_anyway)
        self.stack.open(self._disk_sheet)

    def _quit_anyway(self) -> None:
        self.context.save_queue.queue.discard()
        self.close()

    def _restore_place(self) -> None:
        settings = self.context.settings
        rooms = [screen.availableGeometry() for screen in QGuiApplication.screens()]
        self.setGeometry(place_on(rooms, QRect(*settings.window) if settings.window else None))
        self._fit_screen()
        if settings.full_screen:
            self.setWindowState(Qt.WindowState.WindowFullScreen)
        elif settings.maximized:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _apply(self, changed: frozenset[str]) -> None:
        settings = self.context.settings
        if "language" in changed:
            use_language(settings.language)
            self._menus.rebuild()
            self._mark_unsaved(self._unsaved)
        if changed & _LOOKS:
            Screen.usual_light = settings.view
            self.stack.rebuild()
        if changed & _SOUNDS:
            self.start_sound()
        if "full_screen" in changed:
            state = self.windowState() & ~Qt.WindowState.WindowFullScreen
            self.setWindowState(
                state | Qt.WindowState.WindowFullScreen if settings.full_screen else state
            )

    def _show_disk_trouble(self, cause: str) -> None:
        from cardak.ui.shell.notices import disk_notice

        if cause and not self._unsaved and self._disk_sheet not in self.stack.sheets:
            self._disk_sheet = disk_notice(cause)
            self.stack.open(self._disk_sheet)
        self._mark_unsaved(bool(cause))

    def _follow_turn(self) -> None:
        """Has the taskbar call the player when their turn comes behind other windows."""
        screen = self.stack.current
        before, self._awaited = self._awaited, bool(screen and screen.awaits_move)
        if self._awaited and not before and not self.isActiveWindow():
            QApplication.alert(self)
        self._show_title()

    def _show_title(self) -> None:
        title = tr("Not saved — Çardak") if self._unsaved else "Çardak"
        calling = self._awaited and not self.isActiveWindow()
        self.setWindowTitle(tr("Your turn — {title}", title=title) if calling else title)

    def _mark_unsaved(self, unsaved: bool) -> None:
        self._unsaved = unsaved
        self._show_title()
        self.setStatusBar(None)  # type: ignore[arg-type]
        if unsaved:
            from cardak.ui.shell.unsaved import UnsavedStrip

            self.setStatusBar(UnsavedStrip())


def smallest_in(room: QSize) -> QSize:
    """Returns the window's minimum size on a screen, which is less on a small or scaled one."""
    return SMALLEST.boundedTo(room - _FRAME).expandedTo(_LEAST)


def place_on(screens: list[QRect], wanted: QRect | None) -> QRect:
    """Returns the saved geometry, moved onto the screen that holds most of it or the first."""

    def overlap(screen: QRect) -> int:
        shared = screen & wanted if wanted else QRect()
        return shared.width() * shared.height()

    room = max(screens, key=overlap)
    size = wanted.size() if wanted else FULL_SIZE.boundedTo(room.size() * 0.92)
    place = QRect(room.topLeft(), size.boundedTo(room.size()).expandedTo(smallest_in(room.size())))
    if wanted and overlap(room):
        place.moveTopLeft(wanted.topLeft())
    else:
        place.moveCenter(room.center())
    place.moveLeft(max(room.left(), min(place.left(), room.right() + 1 - place.width())))
    place.moveTop(max(room.top(), min(place.top(), room.bottom() + 1 - place.height())))
    return place
