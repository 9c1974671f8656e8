"""Two players' data folders as the first release left them, with a game of every kind in progress.

`noted.json` holds what that release showed on resuming each game, and how it went on from there.
"""

import json
import shutil
from pathlib import Path

import pytest

from cardak.storage.folders import Folders
from tests.ui.forms.rules.editing import Editor
from tests.ui.saved_games import Resumer, next_turn, play_on, resume
from tests.ui.screens.friends.conftest import any_port_at_any_speed, neighbour  # noqa: F401
from tests.ui.screens.scorebook.test_scorebook import Scribe

SAMPLE = Path(__file__).parents[1] / "samples" / "v1-folders"
NOTED = json.loads((SAMPLE / "noted.json").read_bytes())


@pytest.fixture
def folders(tmp_path):
    shutil.copytree(SAMPLE / "boris", tmp_path / "next door")
    return Folders.under(shutil.copytree(SAMPLE / "ayse", tmp_path / "home"))


@pytest.fixture
def me(qtbot, window):
    window.setUpdatesEnabled(False)
    return Resumer(qtbot, window)


@pytest.mark.parametrize("kind", NOTED["games"])
def test_a_game_resumes_and_goes_on_as_in_the_release(qtbot, me, neighbour, kind):  # noqa: F811
    noted = NOTED["games"][kind]
    people = resume(kind, me, lambda: Resumer(qtbot, neighbour().window))
    next_turn(people)
    assert [one.table() for one in people] == noted["resumed"]
    moves = iter(noted["own moves"])
    assert play_on(kind, people, lambda _: next(moves)) == noted["outcome"]


def test_the_past_game_has_its_review(me):
    me.press("Past games")
    me.wait(lambda: me.button("Review").isEnabled())
    me.press("Review")
    assert me.kept_review() == NOTED["review"]


def test_the_notebook_has_its_scores(qtbot, window):
    me = Scribe(qtbot, window)
    me.press("Keep score")
    me.keys("Return")
    assert me.written == NOTED["notebook"]


def test_the_preset_has_its_rules(qtbot, window):
    me = Editor(qtbot, window)
    editor = me.edit("gin")
    me.pick("Bizim kahve")
    assert editor.model.chosen == {"big_gin": True}
