import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from cardak.storage.folders import Folders
from cardak.ui.app import application, open_window
from cardak.ui.screens.lessons import newcomer
from cardak.ui.shell.language import use_language
from tests.ui.person import PATIENCE_MS, Person
from tests.ui.timers import TIME


@pytest.fixture
def folders(tmp_path):
    return Folders.under(tmp_path / "home")


@pytest.fixture(autouse=True)
def no_lesson_is_offered(monkeypatch):
    """The lessons' own tests override this."""
    monkeypatch.setattr(newcomer, "should_offer_lesson", lambda context, game: False)


@pytest.fixture
def launch(qtbot, folders, monkeypatch):
    """Opens the window on the test's own files. Calling it again is a restart."""
    TIME.install(monkeypatch)
    windows = []

    def close():
        while windows:
            window = windows.pop()
            window.close()
            window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def open_(size=(1024, 640), **settings):
        close()
        application()
        window = open_window(folders)
        windows.append(window)
        window.context.skip_pauses = window.context.loopback_only = True
        window.context.now = TIME.seconds
        window.context.change_settings(**{"animation": "none", "language": "en", **settings})
        if size:
            window.resize(*size)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow, timeout=PATIENCE_MS)
        return window

    yield open_
    close()
    use_language("en")


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def person(qtbot, window):
    return Person(qtbot, window)
