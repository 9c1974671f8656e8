"""What the tutor says, held against the engine."""

import pytest

from cardak.engine.classic_okey import solver
from cardak.engine.tiles import write_tiles
from tests.ui.games.classic_okey.learner import ClassicLearner


def test_what_he_says_of_classic_okey_is_so(qtbot, window):
    window.setUpdatesEnabled(False)
    me = ClassicLearner(qtbot, window).begin()

    def view_at(words):
        return me.skim_to(words).lesson.controller.view

    def turned_up(view):
        return write_tiles([view.table.tile_set.indicator, view.table.tile_set.okey])

    assert turned_up(view_at("the blue 5, is this deal's okey")) == "B4 B5"
    assert str(view_at("threw the red 1").table.offered) == "R1"
    view = view_at("One tile to go")
    assert (solver.meld_distance(view.hand), solver.finishes(view.with_offered())) == (1, [])
    finishes = view_at("would lose 2 each").finishes()
    assert [str(finish.tile) for finish in finishes] == ["K8"]
    assert not solver.finish_with(view_at("so draw").with_offered(), view.table.tile_set.okey)
    assert view_at("lose 4 for your okey and 1 for").showdown.scores == (0, 5, 5, 5)
    assert turned_up(view_at("the okey is the black 1")) == "K13 K1"
    assert not me.skim_to("Sort your rack by pairs").tutor.may_go_on
    view = view_at("makes a sixth")
    assert (len(solver.best_pairs(view.hand).melds), str(view.table.offered)) == (6, "Y10")
    assert view_at("Seven pairs cost 4, or 8").showdown.pairs
    assert me.lesson.controller.match.totals == (20, 11, 11, 11)


def test_either_loose_tile_finishes_the_seven_pairs(qtbot, window):
    window.setUpdatesEnabled(False)
    me = ClassicLearner(qtbot, window).begin().skim_to("do not wait")
    me.by_keys("finish R5")
    assert "Seven pairs cost" in me.ready().told


@pytest.mark.parametrize("words", ["Put the red 1", "cannot follow 13-1"])
def test_the_arrow_also_serves_a_rack_that_was_sorted(qtbot, window, words):
    me = ClassicLearner(qtbot, window).begin().skim_to(words)
    before = me.lesson.number
    me.follow_the_pointer()
    assert me.lesson.number == before + 1
