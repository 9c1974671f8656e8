import pytest
from PySide6.QtCore import QObject, Signal

from cardak.bots.players import choose
from cardak.engine.core import Standings
from cardak.session.drills import Drill
from cardak.session.record import record_of
from cardak.ui.screens.puzzles import drills
from tests.ui.table.grader import Grader, end_decision, own_turn


class Maker(QObject):
    """Stands in for the process that makes drills."""

    failed = Signal()

    def __init__(self):
        super().__init__()
        self.asked, self.closed = [], False

    def ask(self, job, take):
        self.asked.append((job, take))

    def close(self):
        self.closed = True

    def answer(self, match):
        """Gives this position for every level, with Easy's move as its answer."""
        job, take = self.asked.pop(0)
        best = (choose(job.game, "easy", match.view(0), Standings(), 1),)
        take(dict.fromkeys(job.levels, Drill(record_of(match), 0, best)))
        return job.levels


@pytest.fixture
def maker(monkeypatch):
    made = Maker()
    monkeypatch.setattr(drills, "BotProcess", lambda *_, **__: made)
    return made


@pytest.fixture
def grader(window, monkeypatch, patient):
    return Grader(window, monkeypatch)


def solve(person, grader, severity):
    grader.solve()
    end_decision(person)
    grader.grade(severity)


def test_the_level_follows_the_answers_and_is_kept(person, maker, grader):
    match = own_turn("pineapple")
    person.window.navigator.show_lessons()
    person.press("Drills")
    person.press("The first five cards · 1/5")
    assert "looking for a deal" in person.reads()
    assert maker.answer(match) == (1,)
    assert person.screen.hint_panel.banner.text == "Level 1 of 5. Place your first five cards."
    assert maker.answer(match) == (2, 1)
    solve(person, grader, 0)
    person.press("Next")
    assert person.screen.hint_panel.banner.text.startswith("Level 2 of 5.")
    solve(person, grader, 1)
    assert person.screen.hint_panel.banner.text.startswith("Right!")
    person.press("Next")
    assert "looking for a deal" in person.reads()
    assert maker.answer(match) == (3, 1)
    solve(person, grader, 2)
    assert not maker.closed
    person.press("Leave")
    assert maker.closed
    assert person.window.context.folder.slot.peek().drills == {"pineapple.first_five": 2}


def test_a_failed_search_is_told_and_its_process_ended(person, maker):
    person.window.navigator.show_drills()
    person.press("Set this Fantasy")
    maker.failed.emit()
    assert "could not find a deal" in person.reads()
    person.press("Cancel")
    assert maker.closed
    assert not person.window.stack.sheets


def test_the_table_does_not_finish_for_the_player(person, maker, grader):
    def can_finish(match):
        view = match.view(0)
        return drills.GAME_BOTS["okey"].themes()["finish"].arises(view)

    person.window.navigator.show_drills()
    person.press("Finish this turn")
    maker.answer(own_turn("okey", wanted=can_finish))
    view = person.screen.controller.view
    person.keys("F")
    assert (person.screen.controller.view, grader.jobs) == (view, [])
    assert not person.screen.controls.finish.isVisible()


@pytest.mark.parametrize("strays", [False, True])
def test_the_rest_of_a_shown_turn_stays_drawn_while_it_is_followed(person, maker, grader, strays):
    def opens(match):
        view = match.view(0)
        return choose("okey", "medium", view, Standings(), 1).startswith("lay")

    match = after = own_turn("okey", wanted=opens)
    turn = []
    while after.to_move == (0,):
        turn.append(choose("okey", "medium", after.view(0), Standings(), 1))
        after = after.play(0, turn[-1])
    person.window.navigator.show_drills()
    person.press("Open this rack")
    maker.answer(match)
    grader.solve(turn)
    person.screen.moves.sort(pairs=True)
    person.press("Show me")
    table = person.screen
    guide = table.hint_panel.guide
    assert (len(guide.routes), guide._first) == (len(turn), 1)

    blocks = [sorted(held.tile for held in block.tiles) for block in table.own.rack.blocks()]
    assert table.hinted_melds()
    assert all(sorted(meld) in blocks for meld in table.hinted_melds())
    assert table.player.play(turn[0])
    assert table.controller.hinted_moves == tuple(turn[1:])
    assert (len(guide.routes), guide._first) == (len(turn) - 1, 2)
    for move in ["undo"] if strays else turn[1:]:
        assert table.player.play(move)
    assert table.controller.hinted_moves == ()
    if not strays:
        grader.grade(0)
        assert [line.label for line in table.hint_panel.banner.lines] == ["Played:"]
