"""Two players' data folders as the first release left them, with a game of every kind in progress.

`noted.json` holds what that release showed on resuming each game, and how it went on from there.
"""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer

from cardak.bots.worker import MoveRequest
from cardak.engine.games import find_game
from cardak.storage.folders import Folders
from cardak.ui.shell.bot_process import BotProcess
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


def is_retrained(request):
    """Whether a bot plays by another network than in the release."""
    level = (request.bot or "").partition(":")[0]
    return level in ("hard", "master") or (level, request.game) == ("medium", "pineapple")


def released_move(request, deal):
    """The move that was made at this point of a noted deal."""
    moves = [move.split(" ", 1) for move in deal["moves"].split("; ")]
    sight = find_game(request.game).view_ops.write(request.view)
    if request.game != "pineapple":
        return moves[len(sight.moves)][1]
    # Only the boards are noted, so each card of the hand goes where it ended.
    boxes = dict(moves)[str(request.view.seat)].removeprefix("place ").split("/")
    hand = sight.hand.split()
    return "place " + "/".join(" ".join(c for c in box.split() if c in hand) for box in boxes)


def repeat_released_moves(monkeypatch, me, outcome):
    """Has the retrained bots move as they did in the release. The others must, by themselves."""
    ask = BotProcess.ask

    def answer(process, job, answered):
        def repeat():
            later = me.screen.controller.match.deal_number > outcome["end"]["deal"]
            answered(released_move(job, outcome["next deal" if later else "end"]))

        if isinstance(job, MoveRequest) and is_retrained(job):
            QTimer.singleShot(0, process, repeat)
        else:
            ask(process, job, answered)

    monkeypatch.setattr(BotProcess, "ask", answer)


@pytest.mark.parametrize("kind", NOTED["games"])
def test_a_game_resumes_and_goes_on_as_in_the_release(qtbot, me, neighbour, monkeypatch, kind):  # noqa: F811
    noted = NOTED["games"][kind]
    repeat_released_moves(monkeypatch, me, noted["outcome"])
    people = resume(kind, me, lambda: Resumer(qtbot, neighbour().window))
    next_turn(people)
    assert [one.table() for one in people] == noted["resumed"]
    moves = iter(noted["own moves"])
    outcome, expected = play_on(kind, people, lambda _: next(moves)), dict(noted["outcome"])
    if kind == "tournament":
        # Their bots' moves were not noted, so only the seats and the kush must be the same.
        now, then = (one.pop("other tables")["0"] for one in (outcome, expected))
        assert [seat["seat"] for seat in now] == [seat["seat"] for seat in then]
        assert sum(seat["stack"] for seat in now) == sum(seat["stack"] for seat in then)
    assert outcome == expected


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


def test_gins_seen_cards_are_open_until_the_player_closes_them(qtbot, me, launch):
    resume("gin", me, None)
    assert me.screen.views.seen.isVisible()
    me.press("Seen cards")
    me = Resumer(qtbot, launch())
    resume("gin", me, None)
    assert not me.screen.views.seen.isVisible()
