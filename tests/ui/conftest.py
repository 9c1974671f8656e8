import threading
from functools import lru_cache

import pytest
from PySide6.QtCore import QEvent, QSizeF, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog

from cardak.storage.folders import Folders
from cardak.ui.app import application, open_window
from cardak.ui.art.brush import canvas, painting
from cardak.ui.art.scenery import paint_scenery
from cardak.ui.screens.lessons import newcomer
from cardak.ui.shell import background_task as task
from cardak.ui.shell.bot_process import BotProcess
from cardak.ui.shell.context import AppContext
from cardak.ui.shell.language import use_language
from cardak.ui.shell.stack import Screen
from tests.ui.person import PATIENCE_MS, Person
from tests.ui.timers import TIME


@pytest.fixture
def folders(tmp_path):
    return Folders.under(tmp_path / "home")


@pytest.fixture(autouse=True)
def no_lesson_is_offered(monkeypatch):
    """The lessons' own tests override this."""
    monkeypatch.setattr(newcomer, "should_offer_lesson", lambda context, game: False)


@pytest.fixture(autouse=True)
def bots_think_here(request, monkeypatch):
    """The table's bots answer in this process, a simulated millisecond after they are asked.

    A process of their own would load the kernels anew for each test.
    """

    def make(context):
        process = BotProcess(context)
        timer = QTimer(process, singleShot=True, interval=1)
        timer.timeout.connect(process._answer_here)
        process.start = timer.start
        return process

    if not request.node.get_closest_marker("bot_process"):
        monkeypatch.setattr(AppContext.bot_process, "func", make)


@pytest.fixture(autouse=True)
def a_review_starts_one_process(monkeypatch):
    monkeypatch.setattr("cardak.ui.screens.review.analyser.WORKERS", 1)


@lru_cache(maxsize=12)
def scenery(width, height, ratio, light, at_table):
    size = QSizeF(width, height)
    with painting(image := canvas(size, ratio)) as painter:
        paint_scenery(painter, size, light, at_table=at_table)
    return image


@pytest.fixture(autouse=True)
def scenery_is_painted_once(monkeypatch):
    """Painting it for every window would take a sixth of these tests' time."""

    def copy(painter, size, light, *, at_table=False):
        ratio = painter.device().devicePixelRatioF()
        painter.drawImage(0, 0, scenery(*size.toTuple(), ratio, light, at_table))

    monkeypatch.setattr("cardak.ui.table.screen.paint_scenery", copy)
    monkeypatch.setattr(Screen, "draw", lambda one, painter: copy(painter, one.size(), one.light))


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


@pytest.fixture
def patient(monkeypatch):
    """Work on the disk is waited for, however slow the machine, unless a test says otherwise."""
    monkeypatch.setattr(task, "_BRIEF_SECONDS", 60)


@pytest.fixture
def in_background(monkeypatch, patient):
    """Holds every job back until the returned event is set or the job is cancelled."""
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
