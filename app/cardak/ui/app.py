"""Starts the window."""

import gc
import os
import signal
import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from cardak.assets import resource
from cardak.storage.folders import Folders, user_folders
from cardak.ui.faults import FaultReporter
from cardak.ui.household import Household
from cardak.ui.instance import Instance
from cardak.ui.language import use_language
from cardak.ui.theme import dress
from cardak.ui.window import Window

# What the home screen does not need waits until it has been painted.
_AFTER_FIRST_PAINT_MS = 250


def run(game: str | None = None, seed: int | None = None) -> int:
    """Opens the home screen, or a quick game, and returns when the window is closed."""
    if not has_display():
        print("cardak: there is no display to open the window on", file=sys.stderr)
        return 1
    app = application()
    folders = user_folders()
    instance = Instance(folders.data)
    if not instance.claim():
        if instance.knock():
            return 0
        print("cardak: another Çardak is running and does not answer", file=sys.stderr)
        return 1
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = open_window(folders)
    FaultReporter(window.host, folders.logs).install()
    if game:
        window.flow.seed = seed
        window.flow.quick_game(game)

    def settle_in() -> None:
        instance.listen(window.come_forward)
        window.start_sound()
        # What is loaded by now stays, and need not be walked by the collector during a drag.
        gc.freeze()

    QTimer.singleShot(_AFTER_FIRST_PAINT_MS, window, settle_in)
    try:
        return app.exec()
    finally:
        window.house.close()
        instance.release()


def has_display() -> bool:
    named = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, named))


def application() -> QApplication:
    app = QApplication.instance() or QApplication(["cardak"])
    assert isinstance(app, QApplication)
    app.setApplicationName("cardak")
    app.setApplicationDisplayName("Çardak")
    app.setDesktopFileName("cardak")
    app.setWindowIcon(QIcon(str(resource("art", "icon.svg"))))
    dress(app)
    return app


def open_window(folders: Folders) -> Window:
    house = Household(folders)
    use_language(house.settings.language)
    window = Window(house)
    window.show()
    window.flow.show_home()
    return window
