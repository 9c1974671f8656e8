import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from cardak.net import server
from cardak.storage.folders import Folders
from cardak.ui.app import open_window
from cardak.ui.screens.friends import page
from tests.net.wires import UNMETERED
from tests.ui.screens.friends.friend import Friend
from tests.ui.timers import TIME


@pytest.fixture(autouse=True)
def any_port_at_any_speed(monkeypatch):
    monkeypatch.setattr(page, "USUAL_PORT", 0)
    monkeypatch.setattr(server, "Limits", lambda: UNMETERED)


@pytest.fixture
def ayse(qtbot, window):
    return Friend(qtbot, window)


@pytest.fixture
def neighbour(qtbot, window, tmp_path):
    """Opens a second window, on files of its own. Calling it again is a restart."""
    windows = []

    def close():
        while windows:
            windows[-1].close()
            windows.pop().deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def open_():
        close()
        windows.append(other := open_window(Folders.under(tmp_path / "next door")))
        other.context.skip_pauses = other.context.loopback_only = True
        other.context.now = TIME.seconds
        other.context.change_settings(animation="none")
        other.resize(window.size())
        return Friend(qtbot, other)

    yield open_
    close()
