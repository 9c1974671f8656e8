from datetime import timedelta

import pytest

from cardak.engine.games import find_game
from cardak.storage import records
from cardak.storage.progress import Progress
from cardak.storage.puzzles import Puzzles
from cardak.storage.reviews import Reviews
from cardak.ui.screens.review import analyser
from tests.storage.games import FIRST_DAY, archive, played, review_of, saved
from tests.ui.games.adapters import WITH_MASTER
from tests.ui.screens.review.stand_in import StandIn
from tests.ui.table.grader import Grader, end_decision


@pytest.fixture
def grader(window, monkeypatch, patient):
    monkeypatch.setattr(records, "now", lambda: FIRST_DAY)
    return Grader(window, monkeypatch)


def reviewed(person, game):
    levels = ("easy",) * (find_game(game).seat_counts[0] - 1)
    past, folder = saved(1, played(game=game, levels=levels)), person.window.context.folder
    archive(folder, past)
    Reviews(folder).write(review_of(past))


def collected(person):
    return Puzzles(person.window.context.folder).collect(Progress())


@pytest.mark.parametrize("game", WITH_MASTER)
def test_mistakes_come_back_and_are_scheduled_by_the_first_answer(person, grader, game):
    reviewed(person, game)
    person.window.navigator.show_lessons()
    person.press("Puzzles · 2 due")
    panel, view = person.screen.hint_panel, person.screen.controller.view
    assert panel.banner.text.startswith("Puzzle 1 of 2.")
    assert not panel.next.isVisible()
    solution = grader.solve()
    end_decision(person)
    grader.grade(0)
    assert panel.banner.text == "Right! Because."
    assert (person.screen.controller.view, person.screen.controller.hinted_moves) == (
        view,
        solution,
    )
    person.keys("Return")
    grader.solve()
    end_decision(person)
    grader.grade(1)
    assert person.screen.hint_panel.banner.text.startswith("Inaccuracy.")
    end_decision(person)
    grader.grade(0)
    person.press("Next")
    assert "You solved 1 of 2 puzzles at once." in person.reads()
    (kept,) = collected(person).deals
    right, wrong = (recall.due - FIRST_DAY for recall in kept.deal.puzzles.values())
    assert right > wrong == timedelta(days=1)
    assert not person.window.context.has_saved(game)
    person.press("Close")
    person.window.navigator.show_lessons()
    person.press("Puzzles")
    assert "The next one is due on" in person.reads()


def test_giving_up_waits_for_the_solution_and_counts_as_wrong(person, grader):
    reviewed(person, "gin")
    person.window.navigator.show_puzzles()
    person.press("Show me")
    solution = grader.solve()
    assert person.screen.hint_panel.banner.text == "Because."
    assert person.screen.controller.hinted_moves == solution
    person.press("Leave")
    assert person.screen.game_name is None
    assert collected(person).next_due == FIRST_DAY + timedelta(days=1)


def test_with_no_puzzles_it_says_how_to_get_some(person, grader):
    person.window.navigator.show_lessons()
    person.press("Puzzles")
    assert "Review a game" in person.reads()


def test_a_review_makes_its_puzzles_at_once(person, monkeypatch):
    monkeypatch.setattr(analyser, "DealAnalysis", StandIn)
    person.window.navigator.show_review(saved(1, played(game="gin", levels=("easy",))), own=True)
    person.wait(lambda: not person.screen.analyser.busy)
    found = collected(person)
    assert found.due(FIRST_DAY)
    assert not found.new
