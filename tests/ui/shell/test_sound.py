import enum
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication, QObject, Signal

from cardak.ui.shell import sound
from cardak.ui.shell.sound import EFFECTS, Sounds
from tests.ui.person import PATIENCE_MS


class FakeEffect(QObject):
    Loop = enum.Enum("Loop", {"Infinite": -2})
    playing = False
    loops = 1

    def setSource(self, url):
        self.path = Path(url.toLocalFile())

    def setVolume(self, volume):
        self.volume = volume

    def setLoopCount(self, loops):
        self.loops = loops

    def isPlaying(self):
        return self.playing

    def play(self):
        assert not (self.playing and self.loops < 0), "a loop was restarted"
        self.playing = True

    def stop(self):
        self.playing = False


class FakeDevices(QObject):
    audioOutputsChanged = Signal()


@pytest.fixture
def device(monkeypatch):
    device = SimpleNamespace(present=True, isNull=lambda: not device.present)
    monkeypatch.setattr(FakeDevices, "defaultAudioOutput", lambda: device, raising=False)
    multimedia = SimpleNamespace(QSoundEffect=FakeEffect, QMediaDevices=FakeDevices)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", multimedia)
    return device


@pytest.fixture
def sounds(qapp, device, monkeypatch):
    monkeypatch.setattr(sound, "_SEA_DELAY_MS", 0)
    sound._load_multimedia.cache_clear()
    sounds = Sounds()
    yield sounds
    sounds.close()
    sound._load_multimedia.cache_clear()


def heard(sounds):
    return {each.path.stem: each for each in sounds.findChildren(FakeEffect) if each.playing}


@pytest.mark.parametrize("name", sorted(EFFECTS))
def test_an_effect_plays_its_file_on_one_player(sounds, name):
    sounds.configure(effects=True, ambience=False, volume=100)
    sounds.play(name)
    sounds.play(name)
    assert heard(sounds)[name].path.is_file()
    assert len(sounds.findChildren(FakeEffect)) == 1


@pytest.mark.parametrize(("on", "volume"), [(False, 100), (True, 0)])
def test_nothing_is_loaded_while_there_is_nothing_to_hear(qapp, sounds, on, volume):
    sounds.configure(effects=on, ambience=on, volume=volume)
    sounds.play("tile")
    qapp.processEvents()
    assert sound._load_multimedia.cache_info().misses == 0


def test_the_sea_waits_for_the_event_loop_and_then_loops(qtbot, sounds):
    sounds.configure(effects=False, ambience=True, volume=100)
    assert not heard(sounds)
    qtbot.waitUntil(lambda: "sea" in heard(sounds), timeout=PATIENCE_MS)
    assert heard(sounds)["sea"].loops == FakeEffect.Loop.Infinite.value


def test_settings_reach_what_is_already_playing(sounds):
    sounds.configure(effects=True, ambience=True, volume=100)
    sounds.play("win")
    for volume, gain in ((50, 0.25), (300, 1)):
        sounds.configure(effects=True, ambience=True, volume=volume)
        assert [each.volume for each in heard(sounds).values()] == [gain, gain]
    sounds.configure(effects=False, ambience=True, volume=50)
    assert set(heard(sounds)) == {"sea"}
    sounds.configure(effects=False, ambience=False, volume=50)
    assert not heard(sounds)


def test_closing_silences_even_what_has_not_begun(qapp, sounds):
    sounds.configure(effects=True, ambience=True, volume=100)
    sounds.play("win")
    sounds.close()
    sounds.play("tile")
    qapp.processEvents()
    assert not heard(sounds)


def test_sound_begins_once_a_device_is_plugged_in(sounds, device):
    device.present = False
    sounds.configure(effects=True, ambience=False, volume=100)
    sounds.play("tile")
    device.present = True
    sounds.play("card")
    assert set(heard(sounds)) == {"card"}


@pytest.mark.parametrize("at_launch", [True, False])
def test_the_sea_starts_again_when_a_device_returns(qtbot, sounds, device, at_launch):
    device.present = at_launch
    sounds.configure(effects=False, ambience=True, volume=100)
    qtbot.waitUntil(lambda: sounds.findChild(FakeDevices) is not None, timeout=PATIENCE_MS)
    for device.present in (False, True, False, True):
        sounds.findChild(FakeDevices).audioOutputsChanged.emit()
        assert set(heard(sounds)) == ({"sea"} if device.present else set())


def test_a_missing_library_is_silent_and_leaves_the_plugins_in_place(sounds, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    folders = QCoreApplication.libraryPaths()
    sounds.configure(effects=True, ambience=False, volume=100)
    sounds.play("tile")
    assert not heard(sounds)
    assert QCoreApplication.libraryPaths() == folders


WITH_REAL_AUDIO = """
import sys
from PySide6.QtGui import QGuiApplication
from cardak.ui.shell.sound import Sounds

app = QGuiApplication([])
sounds = Sounds()
sounds.configure(effects=True, ambience=True, volume=1)
assert "PySide6.QtMultimedia" not in sys.modules
print("playing", file=sys.stderr)
sounds.play("tile")
app.processEvents()
sounds.close()
"""


def test_real_audio_is_loaded_late_and_prints_nothing():
    run = subprocess.run(
        [sys.executable, "-c", WITH_REAL_AUDIO],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert run.stdout == ""
    assert run.stderr.endswith("playing\n")
