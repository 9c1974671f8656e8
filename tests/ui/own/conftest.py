import threading

import pytest
from PySide6.QtWidgets import QFileDialog

from cardak.ui.shell import background_task as task


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """Work on the disk is waited for, however slow the machine, unless a test says otherwise."""
    monkeypatch.setattr(task, "_BRIEF_SECONDS", 60)


@pytest.fixture
def in_background(monkeypatch, patient):
    """Holds every errand back until the returned event is set or the errand is cancelled."""
    go, run = threading.Event(), task._run

    def held(job, progress, future):
        while not (go.wait(0.005) or progress.cancelled):
            pass
        run(job, progress, future)

    monkeypatch.setattr(task, "_BRIEF_SECONDS", 0)
    monkeypatch.setattr(task, "_run", held)
    yield go
    go.set()


@pytest.fixture
def pick(monkeypatch):
    """Answers the system's file dialogs with a path."""

    def answer(path):
        monkeypatch.setattr(QFileDialog, "exec", lambda dialog: dialog.selectFile(str(path)) or 1)

    return answer
