"""Each lesson from its first step to its last, and what the engine says of its words."""

import pytest

from cardak.engine.pineapple.boards import Box
from tests.ui.screens.lessons.learners import LEARNERS

#: For each game: words of a step, a wrong move there, and words of its explanation.
SLIPS = {
    "okey": [
        ("high and lonely", "discard Y7", "part of a meld"),
        ("high and lonely", "discard K8", "I have plans"),
        ("high and lonely", "draw", "No harm done. You already have your tile"),
        ("Fehmi threw", "draw", "a gamble"),
        ("is enough", "return", "No need to take that back"),
        ("is enough", "discard K8", "First put the red 12 on the table"),
        ("add to anybody", "swap K4 0", "We will come to that"),
        ("add to anybody", "discard Y4", "something to do first"),
        ("Keep that okey", "add *Y9 11", "worth more in a meld of your own"),
    ],
    "gin": [
        ("fits nothing", "take", "makes no meld"),
        ("costliest", "discard 4s", "counts only 4"),
        ("costliest", "discard Jd", "part of a meld"),
        ("costliest", "knock Kd", "That knock misses by 9"),
        ("Cavit threw", "draw", "a gamble"),
        ("So knock", "discard 9d", "use the knock area"),
        ("a risk", "knock 9s", "leaves deadwood 10"),
    ],
    "pineapple": [
        ("king pairs", "place Kd//Jh", "Put there: king of diamonds"),
        ("fifth heart", "place Qd/7h/", "needs this card: 7 of hearts"),
        ("third queen", "place 3c/8d/", "first try the queen on top"),
    ],
}


def take_back(me):
    for _ in me.screen.own.draft.placed:
        me.double_click(me.card(me.screen.own.draft.placed[0]))


@pytest.mark.parametrize("game", LEARNERS)
@pytest.mark.parametrize("way", ["mouse", "keys"])
def test_a_lesson_is_played_to_its_end_with_wrong_moves_on_the_way(qtbot, window, game, way):
    me, slips, seen = LEARNERS[game](qtbot, window).begin(), list(SLIPS[game]), set()
    window.setUpdatesEnabled(way == "mouse")
    make, follow = (me.by_mouse, me.follow_the_pointer)
    if way == "keys":
        make, follow = me.by_keys, me.use_the_keys
    for _ in range(100):
        if me.ready().finished:
            break
        seen.add(me.lesson.number)
        while slips and slips[0][0] in me.lesson.step.text:
            _, move, words = slips.pop(0)
            me.is_corrected(lambda move=move: make(move), words)
            if game == "pineapple" and way == "mouse":
                take_back(me)
        follow()
    assert me.finished, me.told
    assert (slips, seen) == ([], set(range(len(me.lesson.steps))))
    context = window.context
    context.save_queue.wait()
    assert context.profile.lessons == {game: True}
    kept = {path.name for path in context.folder.path.rglob("*") if path.is_file()}
    assert {name.partition(".")[0] for name in kept} == {"profile"}
    assert "bot_process" not in vars(context)


def test_what_he_says_of_okey_is_so(qtbot, window):
    me = LEARNERS["okey"](qtbot, window).begin()
    tiles = me.lesson.view.table.tile_set
    assert (str(tiles.indicator), str(tiles.okey)) == ("B4", "B5")
    assert "add up to 101. Yours make 83 so far" in me.skim_to("To open").told
    seats = me.skim_to("five pairs").lesson.view.table.seats
    assert [(seat.opened, seat.opened_with) for seat in seats[1:3]] == [("runs", 105), ("pairs", 5)]
    assert "your melds make 116" in me.skim_to("is enough").told
    assert not me.skim_to("of no use").screen.own.legal.may_take
    assert len(me.skim_to("Only three").lesson.view.hand) == 3
    scores = me.skim_to("The finisher writes −101").lesson.view.showdown.scores
    assert (scores[0], scores[3], me.screen.people[me.screen.controller.seating[3]].name) == (
        -101,
        202,
        "Fehmi",
    )
    assert not any(seat.bad_discards for seat in me.lesson.view.table.seats)


def test_what_he_says_of_gin_is_so(qtbot, window):
    me = LEARNERS["gin"](qtbot, window).begin()
    assert "You have 18" in me.skim_to("are deadwood").told
    end = me.skim_to("17 against your 4, so he writes the difference: 13").lesson.view.showdown
    assert {str(one.card) for one in end.hands[1].lay_offs} == {"8h", "9h", "Jh"}
    assert (end.ending, me.lesson.totals) == ("knock", (0, 13))
    end = me.skim_to("has 3, less than your 9").lesson.view.showdown
    assert (end.ending, len(end.hands[1].lay_offs)) == ("undercut", 2)
    assert me.told.endswith("and 25 more: 31.")
    assert me.skim_to("gin only").lesson.view.table.limit == 0
    assert me.skim_to("18, and 25 more: 43").lesson.view.showdown.ending == "gin"


def test_what_he_says_of_pineapple_is_so_however_the_hand_is_saved(qtbot, window):
    me = LEARNERS["pineapple"](qtbot, window).begin()
    assert "4 for this flush, and 7 for queens" in me.skim_to("royalties").told
    me.skim_to("any two").by_mouse("place /5d 2s/")
    assert me.skim_to("Dead!").screen.own.draft.board.dead
    me.skim_to("Save the hand").is_corrected(lambda: me.by_mouse("place //"), "would be dead")
    take_back(me)
    me.by_mouse("place 8d/Qc/")
    (pairing,) = me.ready().lesson.view.showdown.pairings
    assert [pairing.winners[box] for box in Box] == [0, 1, 0]
    me.skim_to("11 to you, and 4 to her. With the boxes, that makes +8")
    assert len(me.skim_to("14 cards at once").lesson.view.dealt) == 14
    me.skim_to("Any live hand").by_mouse("place 2c 4h 5d/Ac Ad 6h 7c 8d/Ks Js 8s 6s 3s")
    view = me.ready().lesson.view
    assert f"makes +{view.showdown.points[view.seat]} " in me.told
    assert not any(hand.dead or hand.earned for hand in view.showdown.hands)
