"""Starts the window."""

import gc
import os
import signal
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from cardak.assets import resource
from cardak.storage.folders import Folders, user_folders
from cardak.ui.collector import Collector
from cardak.ui.faults import FaultReporter
from cardak.ui.household import Household
from cardak.ui.instance import Instance
from cardak.ui.language import use_language
from cardak.ui.theme import dress
from cardak.ui.window import Window

if TYPE_CHECKING:
    from PySide6.QtGui import QFileOpenEvent

# What the home screen does not need waits until it has been painted.
_AFTER_FIRST_PAINT_MS = 250


class _MacApplication(QApplication):
    #: macOS hands a file over in an event, where other systems start the program with its name.
    handed = Signal(str)

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.FileOpen:
            return super().event(event)
        # Cocoa also sends each word of the command line as if it were a file.
        if (path := cast("QFileOpenEvent", event).file()) not in sys.orig_argv:
            self.handed.emit(path)
        return True


def run(game: str | None = None, seed: int | None = None, record: str | None = None) -> int:
    """Opens the home screen, a quick game or a file, and returns when the window is closed."""
    if not has_display():
        print("cardak: there is no display to open the window on", file=sys.stderr)
        return 1
    app = application()
    folders = user_folders()
    instance = Instance(folders.data)
    if not instance.claim():
        if instance.knock(record):
            return 0
        print("cardak: another Çardak is running and does not answer", file=sys.stderr)
        return 1
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = open_window(folders)
    FaultReporter(window.host, folders.logs).install()
    if game:
        window.flow.seed = seed
        window.flow.quick_game(game)
    show = partial(show_file, window)
    if record:
        show(record)
    if isinstance(app, _MacApplication):
        app.handed.connect(show)

    def settle_in() -> None:
        instance.listen(window.come_forward, show)
        app.setWindowIcon(QIcon(str(resource("art", "icon.svg"))))
        window.start_sound()
        # What is loaded by now stays, and need not be walked by the collector during a drag.
        gc.freeze()
        Collector(window)

    QTimer.singleShot(_AFTER_FIRST_PAINT_MS, window, settle_in)
    try:
        return app.exec()
    finally:
        window.house.close()
        instance.release()


def show_file(window: Window, name: str) -> None:
    """Imports a preset of house rules, or shows a game's notebook."""
    from cardak.storage.presets import holds_rules
    from cardak.ui.screens.own.past_games import open_file
    from cardak.ui.screens.rules.sharing import open_preset

    path = Path(name)
    (open_preset if holds_rules(path) else open_file)(window.flow, path)


def has_display() -> bool:
    named = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, named))


def application() -> QApplication:
    kind = _MacApplication if sys.platform == "darwin" else QApplication
    # Naming the style here spares PySide the making of QStyle's many enums before the first paint.
    app = QApplication.instance() or kind(["cardak", "-style", "fusion"])
    assert isinstance(app, QApplication)
    app.setApplicationName("cardak")
    app.setApplicationDisplayName("Çardak")
    app.setDesktopFileName("cardak")
    dress(app)
    return app


def open_window(folders: Folders) -> Window:
    house = Household(folders)
    use_language(house.settings.language)
    window = Window(house)
    window.dropped.connect(partial(show_file, window), Qt.ConnectionType.QueuedConnection)
    window.show()
    window.flow.show_home()
    return window
