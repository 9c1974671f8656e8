import runpy
import wave
from pathlib import Path

import numpy as np
import pytest

from cardak.assets import resource
from cardak.ui.shell.sound import EFFECTS

SCRIPT = Path(__file__).parents[2] / "packaging" / "make_sounds.py"
NAMES = sorted({*EFFECTS, "sea"})


def read(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22_050)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(int)


def shipped(name):
    return read(resource("sounds", f"{name}.wav"))


def test_the_shipped_files_are_what_the_script_makes(tmp_path):
    runpy.run_path(str(SCRIPT))["write_sounds"](tmp_path)
    assert sorted(path.stem for path in tmp_path.iterdir()) == NAMES
    for name in NAMES:
        np.testing.assert_allclose(read(tmp_path / f"{name}.wav"), shipped(name), atol=1)


def test_the_sounds_fit_in_a_megabyte():
    assert sum(path.stat().st_size for path in resource("sounds").iterdir()) < 1_000_000


@pytest.mark.parametrize("name", sorted(EFFECTS))
def test_an_effect_starts_and_ends_in_silence_and_leaves_room_for_the_sea(name):
    level = np.abs(shipped(name))
    assert level[0] == level[-20:].max() == 0
    assert 5_000 < level.max() < 32_767 - np.abs(shipped("sea")).max()


def test_the_sea_loops_without_a_click_or_a_jump_in_loudness():
    sea = shipped("sea")
    assert abs(sea[0] - sea[-1]) < 3 * np.diff(sea[-2000:]).std()
    assert sea[:4000].std() == pytest.approx(sea[-4000:].std(), rel=0.25)
