"""What the tutor says, held against the engine."""

from cardak.engine.pineapple.boards import Box
from tests.ui.games.pineapple.learner import PineappleLearner


def test_what_he_says_of_pineapple_is_so_however_the_hand_is_saved(qtbot, window):
    window.setUpdatesEnabled(False)
    me = PineappleLearner(qtbot, window).begin()
    assert "4 for this flush, and 7 for queens" in me.skim_to("royalties").told
    me.skim_to("any two").by_mouse("place /5d 2s/")
    assert me.skim_to("Dead!").screen.own.draft.board.dead
    me.skim_to("Save the hand").is_corrected(lambda: me.by_mouse("place //"), "would be dead")
    me.take_back()
    me.by_mouse("place 8d/Qc/")
    (pairing,) = me.ready().lesson.controller.view.showdown.pairings
    assert [pairing.winners[box] for box in Box] == [0, 1, 0]
    me.skim_to("11 to you, and 4 to her. With the boxes, that makes +8")
    assert len(me.skim_to("14 cards at once").lesson.controller.view.dealt) == 14
    me.skim_to("Any live hand").by_mouse("place 2c 4h 5d/Ac Ad 6h 7c 8d/Ks Js 8s 6s 3s")
    view = me.ready().lesson.controller.view
    assert f"makes +{view.showdown.points[view.seat]} " in me.told
    assert not any(hand.dead or hand.earned for hand in view.showdown.hands)
