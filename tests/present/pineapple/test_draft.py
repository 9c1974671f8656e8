from dataclasses import replace

import pytest

from cardak.engine.cards import read_cards
from cardak.engine.pineapple.boards import EMPTY, Box, read_boxes
from cardak.present.pineapple.draft import Draft
from tests.session.random_play import positions

DEALT = ACE, KING, TWO = read_cards("As Kd 2c")


def later_round(boxes="Qs/3c 4c/9h 9d"):
    return Draft(read_boxes(boxes), 2, DEALT)


def test_one_card_too_many_sends_the_first_back_to_its_slot():
    draft = later_round().put([ACE], Box.TOP).put([KING], Box.MIDDLE).put([TWO], Box.BOTTOM)
    assert (draft.hand, draft.order, draft.complete) == ((ACE,), DEALT, True)
    assert draft.added == read_boxes("/Kd/2c")


def test_boxes_trade_places_only_if_both_have_room():
    roomy = later_round().put([ACE, KING], Box.BOTTOM)
    assert roomy.boxes_swapped(Box.BOTTOM, Box.TOP).added == read_boxes("As Kd//")
    tight = later_round("Qs Qh/3c/9h 9d").put([ACE, KING], Box.BOTTOM)
    assert tight.boxes_swapped(Box.BOTTOM, Box.TOP) is None


@pytest.mark.parametrize(
    "saved",
    [7, {"hand": 3}, {"hand": "As", "boxes": "Kd//"}, {"hand": "", "boxes": "As/Kd/2c"}],
)
def test_a_saved_draft_that_does_not_fit_leaves_every_card_in_the_hand(saved):
    first = next(positions("pineapple", 2, 0)).view(0)
    draft = Draft.of(replace(first, board=later_round().fixed, dealt=DEALT), saved)
    assert (draft.hand, draft.added) == (DEALT, EMPTY)
