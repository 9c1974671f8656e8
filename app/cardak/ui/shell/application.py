"""Creates the QApplication, with our names, typeface and colours."""

import os
import sys
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QApplication

from cardak.ui.theme import dress

if TYPE_CHECKING:
    from PySide6.QtGui import QFileOpenEvent


class MacApplication(QApplication):
    #: macOS hands a file over in an event, where other systems start the program with its name.
    handed = Signal(str)

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.FileOpen:
            return super().event(event)
        # Cocoa also sends each word of the command line as if it were a file.
        if (path := cast("QFileOpenEvent", event).file()) not in sys.orig_argv:
            self.handed.emit(path)
        return True


def has_display() -> bool:
    named = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, named))


def qt_arguments() -> list[str]:
    # Naming the style here spares PySide the making of QStyle's many enums before the first paint.
    arguments = ["cardak", "-style", "fusion"]
    if sys.platform == "win32" and not os.environ.get("QT_QPA_PLATFORM"):
        # Our weights are an axis of a variable font, which GDI ignores and DirectWrite may.
        arguments += ["-platform", "windows:fontengine=freetype"]
    return arguments


def application() -> QApplication:
    # Qt would share out even a card's pixels among threads, and then wait for a busy core.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    kind = MacApplication if sys.platform == "darwin" else QApplication
    app = QApplication.instance() or kind(qt_arguments())
    assert isinstance(app, QApplication)
    app.setApplicationName("cardak")
    app.setApplicationDisplayName("Çardak")
    app.setDesktopFileName("cardak")
    dress(app)
    return app
