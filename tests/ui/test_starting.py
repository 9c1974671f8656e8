"""A lock that nobody holds stops no launch, and a launch that fails says why in a window."""

import errno
import os
import re
import signal
import subprocess
import sys
import time

import psutil
import pytest
from PySide6.QtCore import QAbstractEventDispatcher, QTimer
from PySide6.QtWidgets import QApplication

from cardak import launcher
from cardak.engine.games import GAMES
from cardak.storage.folders import user_folders
from cardak.ui import app
from cardak.ui.shell import single_instance as instance
from cardak.ui.shell.language import LANGUAGES, use_language
from cardak.ui.shell.single_instance import Outcome, SingleInstance
from cardak.ui.shell.start_failure import NoticeWindow
from tests.ui.person import Person
from tests.ui.test_languages import clipped

OWNER = """
import sys
from PySide6.QtCore import QCoreApplication
from cardak.storage.folders import user_folders
from cardak.ui.shell.single_instance import SingleInstance

program, owner = QCoreApplication([]), SingleInstance(user_folders().data)
print("ready", flush=True)
input()
claimed = owner.claim()
if claimed:
    owner.listen(lambda: None)
print(claimed, flush=True)
program.exec()
"""
LEFT_OVER = {
    "empty": b"",
    "zero-filled": b"\0" * 90,
    "from another computer": b"4242\ncardak\nother-laptop\n0123abcd\n4567ef\n",
    "not a lock": b"\xff\xfe\n\n\n",
}
DAY = 86_400


@pytest.fixture
def lock():
    path = user_folders().data / "running.lock"
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


@pytest.fixture
def mine(qapp, lock):
    made = SingleInstance(lock.parent)
    yield made
    made.release()


@pytest.fixture
def owners():
    """Has other processes claim the files at the same moment. Returns those that got them."""
    started = []

    def start(count=1):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        started.extend(
            subprocess.Popen([sys.executable, "-c", OWNER], **pipes) for _ in range(count)
        )
        assert [one.stdout.readline() for one in started] == ["ready\n"] * count
        for one in started:
            one.stdin.write("\n")
        return [one for one in started if one.stdout.readline() == "True\n"]

    yield start
    for one in started:
        one.kill()
        one.communicate()


@pytest.fixture
def launch_and_answer(qtbot, monkeypatch):
    """Runs `cardak`, lets each answer work one notice, and returns the status and their texts."""
    handler = signal.getsignal(signal.SIGINT)

    def run(*answers):
        waiting, read, wait = list(answers), [], NoticeWindow.wait_until_closed

        def answer(window):
            window.stack = window
            person = Person(qtbot, window)
            try:
                QApplication.processEvents()
                read.append(person.reads().replace("\u200b", ""))
                assert not list(clipped(person.top))
                waiting.pop(0)(person)
                assert window.isHidden()
            finally:
                window.close()
                # On Windows, the events that the answer handled have used up the call to quit.
                QAbstractEventDispatcher.instance().interrupt()

        def answered(window):
            QTimer.singleShot(0, lambda: answer(window))
            wait(window)

        monkeypatch.setattr(NoticeWindow, "wait_until_closed", answered)
        return launcher.main([]), read

    yield run
    signal.signal(signal.SIGINT, handler)
    use_language("en")


def leave(lock, content, age=DAY):
    lock.write_bytes(content)
    os.utime(lock, (time.time() - age,) * 2)


def speak(code):
    path = user_folders().config / "settings.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'{{"language": "{code}", "a mistake": 1}}', "utf-8")


def escape(person):
    person.keys("Escape")


@pytest.mark.parametrize("age", [DAY, 0, -DAY])
@pytest.mark.parametrize("kind", LEFT_OVER)
def test_a_lock_that_nobody_holds_is_replaced(mine, lock, kind, age):
    leave(lock, LEFT_OVER[kind], age)
    assert mine.claim_or_hand_over() is Outcome.CLAIMED
    assert lock.read_bytes().split()[0] == str(os.getpid()).encode()


def test_a_copy_of_a_live_lock_is_replaced_even_if_read_only(mine, lock, tmp_path):
    assert mine.claim()
    copy = tmp_path / "copy" / lock.name
    copy.parent.mkdir()
    leave(copy, lock.read_bytes())
    copy.chmod(0o444)
    other = SingleInstance(copy.parent)
    assert other.claim()
    other.release()


def test_of_launches_that_find_a_dead_lock_together_one_gets_the_files(lock, owners):
    leave(lock, b"")
    assert len(owners(4)) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody touch a held lock")
@pytest.mark.parametrize("fate", ["aged", "emptied", "deleted", "synced over"])
def test_a_live_window_keeps_its_files_whatever_befalls_its_lock(mine, lock, owners, fate):
    assert owners()
    content = lock.read_bytes() if fate == "aged" else b""
    if fate in ("deleted", "synced over"):
        lock.unlink()
    if fate != "deleted":
        leave(lock, content)
    assert mine.claim_or_hand_over() is Outcome.HANDED_OVER


def test_an_old_lock_that_is_held_is_not_replaced(mine, lock):
    """The holder may be an earlier version or another user, who has no spare lock in common."""
    held = instance.QLockFile(str(lock))
    assert held.tryLock(0)
    time.sleep(0.01)
    for one in mine._locks:
        one.setStaleLockTime(1)
    assert not mine.claim()
    held.unlock()
    assert mine.claim()


def test_a_folder_that_takes_no_lock_still_has_one_window(qapp, tmp_path):
    (tmp_path / "file").touch()
    first, second = (SingleInstance(tmp_path / "file" / "data") for _ in range(2))
    assert first.claim()
    assert not second.claim()
    first.release()


def test_a_frozen_window_is_reported_and_the_launch_can_be_tried_again(
    owners, lock, launch_and_answer, monkeypatch
):
    def end_it_and_retry(person):
        frozen.kill()
        owner.wait()
        person.press("Try again")

    speak("en")
    [owner] = owners()
    # On Windows a virtual environment's Python is only the parent of the one that holds the lock.
    frozen = psutil.Process(int(lock.read_bytes().split()[0]))
    frozen.suspend()
    monkeypatch.setattr(instance, "_ANSWER_MS", 50)
    monkeypatch.setattr(app, "_run_window", lambda *_: 7)
    status, read = launch_and_answer(lambda person: person.press("Try again"), end_it_and_retry)
    assert (status, len(read)) == (7, 2)
    assert "does not answer" in read[0]
    assert str(lock) in read[0]


@pytest.mark.parametrize(
    ("code", "says"),
    list(
        zip(LANGUAGES, ["already running", "zaten açık", "уже запущен", "już działa"], strict=True)
    ),
)
def test_the_notice_is_in_the_players_language_and_touches_no_file(
    mine, launch_and_answer, monkeypatch, code, says
):
    def files():
        return {path: path.read_bytes() for path in user_folders().config.rglob("*.json")}

    speak(code)
    before = files()
    assert mine.claim()
    monkeypatch.setattr(instance, "_TRIES", 1)
    status, [read] = launch_and_answer(escape)
    assert (status, files()) == (1, before)
    assert says in read


@pytest.mark.parametrize("broken", ["AppContext", "Window", "CrashReporter"])
def test_an_exception_while_opening_is_shown_and_logged(
    mine, launch_and_answer, monkeypatch, broken
):
    def fail(*_):
        raise KeyError("<b>çay</b>")

    def look(person):
        shown = [one for one in QApplication.topLevelWidgets() if one.isVisible()]
        assert shown == [person.window.stack]
        person.press("Zamknij")

    speak("pl")
    monkeypatch.setattr(app, broken, fail)
    status, [read] = launch_and_answer(look)
    assert status == 1
    assert "<b>çay</b>" in read
    assert "<b>çay</b>" in (user_folders().logs / "cardak.log").read_text("utf-8")
    assert mine.claim()


def test_a_module_that_cannot_be_imported_is_shown(launch_and_answer, monkeypatch):
    speak("en")
    monkeypatch.delattr("cardak.ui.app")
    monkeypatch.setitem(sys.modules, "cardak.ui.app", None)
    status, [read] = launch_and_answer(escape)
    assert status == 1
    assert "could not start" in read
    assert "ModuleNotFoundError" in read


def test_an_unwritable_folder_is_named_and_play_goes_on(person, tmp_path):
    app.warn_if_unwritable(person.window, tmp_path)
    assert person.window.stack.sheets == []
    app.warn_if_unwritable(person.window, tmp_path / "nowhere")
    assert "nowhere" in person.reads()
    assert os.strerror(errno.ENOENT) in person.reads()
    person.press("OK")
    assert person.window.stack.sheets == []


def test_pysides_feature_hook_is_there_to_be_removed_and_is():
    plain, ours = (
        subprocess.check_output([sys.executable, "-c", f"import {first}; print(__import__)"])
        for first in ("PySide6.QtCore", "cardak.ui")
    )
    assert b"__feature_import__" in plain
    assert b"__feature_import__" not in ours


def test_pysides_signatures_load_on_first_use_and_say_the_same():
    look = """
import sys
from PySide6.QtCore import QPoint
from PySide6.support.signature import get_signature
print("pyside_type_init" in vars(sys.modules["shibokensupport.signature.parser"]))
try:
    QPoint(1, 2).setX("a")
except TypeError as error:
    print(error, get_signature(QPoint.setY), compile)
"""
    plain, ours = (
        subprocess.check_output([sys.executable, "-c", first + look], text=True).split("\n", 1)
        for first in ("", "import cardak.ui")
    )
    assert "Supported signatures" in plain[1]
    assert (plain[0], ours) == ("True", ["False", plain[1]])


def test_the_home_screen_loads_no_engine_table_or_other_screen(tmp_path):
    code = """
import pathlib, sys
from cardak.storage.folders import Folders
from cardak.ui.app import application, open_window
application()
window = open_window(Folders.under(pathlib.Path(sys.argv[1])))
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True).split()
    heavy = re.compile(
        r"numpy|cardak\.(bots|engine\.|ui\.(table|views|forms|screens\.|games\.\w+\.))"
    )
    assert set(filter(heavy.match, loaded)) == {
        "cardak.engine.errors",
        "cardak.engine.games",
        "cardak.ui.screens.home",
        "cardak.ui.screens.home.screen",
        "cardak.ui.games.common.emblem",
        *(f"cardak.ui.games.{folder}.parts" for folder in ("common", *GAMES)),
    }
