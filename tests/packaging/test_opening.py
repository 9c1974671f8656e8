"""A record that comes from the file manager, About, and a self-test that can fail."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from PySide6.QtCore import qVersion

from cardak.storage.folders import user_folders
from cardak.ui import selftest
from cardak.ui.app import application
from cardak.ui.shell.about import WHEELS, WORMHOLE_WHEELS, notices
from cardak.ui.shell.application import qt_arguments
from cardak.ui.shell.language import use_language
from cardak.ui.shell.single_instance import SingleInstance
from cardak.ui.theme import pixel_font

ROOT = Path(__file__).parents[2]
RECORD = ROOT / "tests" / "samples" / "v1" / "finished-game.json"
LAUNCH = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from cardak import launcher
from cardak.ui.shell.application import MacApplication

def look():
    [window] = [w for w in program.topLevelWidgets() if hasattr(w, "stack")]
    program.sendEvent(program, QFileOpenEvent(sys.argv[1]))
    program.sendEvent(program, QFileOpenEvent(input()))
    print(ascii([sheet.title.text().split(" \\xb7")[0] for sheet in window.stack.sheets]))
    window.close()

program = MacApplication([])
QTimer.singleShot(0, look)
sys.exit(launcher.main())
"""


def test_a_record_opens_from_the_command_line_and_from_a_mac_event_once_each():
    command = [sys.executable, "-c", LAUNCH, "open", RECORD]
    done = subprocess.run(command, input=b"nowhere\n", capture_output=True, timeout=60)
    assert done.stdout.strip() == b"['101 Okey', 'The game could not be opened']", done.stderr


def test_a_second_launch_hands_its_record_to_the_first(qtbot, tmp_path):
    record = Path(shutil.copy(RECORD, tmp_path / "Ayşe'nin oyunu.cardak"))
    first, handed = SingleInstance(user_folders().data), []
    assert first.claim()
    first.listen(lambda: None, handed.append)
    second = subprocess.Popen([sys.executable, "-m", "cardak", record.name], cwd=tmp_path)
    try:
        qtbot.waitUntil(lambda: bool(handed) and second.poll() is not None, timeout=60_000)
    finally:
        second.kill()
        first.release()
    assert second.returncode == 0
    assert [os.path.realpath(path) for path in handed] == [os.path.realpath(record)]


def test_about_has_the_notice_of_every_dependency():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    named = {re.split(r"[<>[]", need)[0] for need in needs}
    assert named - {name.lower() for name in WORMHOLE_WHEELS} == {"pyside6", *WHEELS}
    found = notices()
    assert all("copyright" in text.lower() for text in found.values())
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in found["Qt and PySide6"]
    assert qVersion() in found["Qt and PySide6"]
    assert "SIL OPEN FONT LICENSE" in found["Nunito"]


@pytest.mark.parametrize(
    ("module", "lost", "complaint"),
    [
        ("selftest", "art", "SVG picture icon.svg"),
        ("shell.language", "translations", "translation into pl"),
        ("selftest", "sounds", "is missing"),
    ],
)
def test_the_self_test_notices_a_lost_resource(qapp, monkeypatch, capsys, module, lost, complaint):
    def resource(*parts):
        return ROOT.joinpath("nowhere" if parts[0] == lost else "resources", *parts)

    application()
    monkeypatch.setattr(f"cardak.ui.{module}.resource", resource)
    assert selftest.run(None) == 1
    use_language("en")
    assert complaint in capsys.readouterr().err


def test_the_self_test_notices_that_bold_is_no_bolder(qapp, monkeypatch, capsys):
    application()
    monkeypatch.setattr(selftest, "pixel_font", lambda pixels, *_: pixel_font(pixels))
    assert selftest.run(None) == 1
    assert "weights look alike: bold has 1.00 times" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("system", "asked", "chosen"),
    [("win32", "", True), ("win32", "offscreen", False), ("darwin", "", False)],
)
def test_windows_draws_text_with_freetype(monkeypatch, system, asked, chosen):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setenv("QT_QPA_PLATFORM", asked)
    assert ("windows:fontengine=freetype" in qt_arguments()) is chosen
