"""What the tutor says, held against the engine."""

from tests.ui.games.okey.learner import OkeyLearner


def test_what_he_says_of_okey_is_so(qtbot, window):
    window.setUpdatesEnabled(False)
    me = OkeyLearner(qtbot, window).begin()
    tiles = me.lesson.controller.view.table.tile_set
    assert (str(tiles.indicator), str(tiles.okey)) == ("B4", "B5")
    assert "add up to 101. Yours make 83 so far" in me.skim_to("To open").told
    seats = me.skim_to("five pairs").lesson.controller.view.table.seats
    assert [(seat.opened, seat.opened_with) for seat in seats[1:3]] == [("runs", 105), ("pairs", 5)]
    assert "your melds make 116" in me.skim_to("is enough").told
    assert not me.skim_to("of no use").screen.own.legal.may_take
    assert len(me.skim_to("Only three").lesson.controller.view.hand) == 3
    scores = me.skim_to("The finisher writes −101").lesson.controller.view.showdown.scores
    assert (scores[0], scores[3], me.screen.people[me.screen.controller.seating[3]].name) == (
        -101,
        202,
        "Fehmi",
    )
    assert not any(seat.bad_discards for seat in me.lesson.controller.view.table.seats)
