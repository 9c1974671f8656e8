import pytest
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication

from cardak.ui.screens.friends import page
from cardak.ui.screens.review import analyser
from cardak.ui.shell import background_task as task
from cardak.ui.shell import bot_process as bot_process
from cardak.ui.shell.bot_pool import BotPool
from tests.ui.screens.review.stand_in import StandIn


@pytest.fixture(autouse=True)
def nothing_slow(monkeypatch):
    monkeypatch.setattr(bot_process, "_MOST_DEATHS", 0)  # The window thinks, and starts no process.
    monkeypatch.setattr(task, "_BRIEF_SECONDS", 60)
    monkeypatch.setattr(analyser, "DealAnalysis", StandIn)
    monkeypatch.setattr(analyser, "BotPool", lambda parent, **_: BotPool(parent))
    monkeypatch.setattr(page, "USUAL_PORT", 0)


@pytest.fixture
def unpainted(window):
    """For tests that never look: painting is most of what they would cost."""
    window.setUpdatesEnabled(False)


class Ear:
    """Stands where the platform's bridge would, and keeps what a screen reader would say."""

    def __init__(self):
        self._said = []

    def take(self, event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            self._said.append(event.message())
        else:
            self._said.append(event.accessibleInterface().text(QAccessible.Text.Name))

    def heard(self):
        """All that was said since the last call."""
        for _ in range(3):
            QApplication.processEvents()
        said, self._said = self._said, []
        return " ".join(said)


@pytest.fixture
def ear(monkeypatch):
    ear = Ear()
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", ear.take)
    return ear
