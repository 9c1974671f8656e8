import pytest

from cardak.bots.hint import Hint
from cardak.bots.okey.reasons import Why
from cardak.engine.errors import refusal
from cardak.engine.okey.refusals import Reason
from cardak.engine.okey.scoring import FinalHand, Finish, Opening, Showdown
from cardak.present.okey.turns import phrase
from cardak.present.okey.words import entry_text, hint_text, lane_text, refusal_text
from tests.engine.okey.positions import MELDS_101, TILES, position

FACTS = {
    "other": "another",
    "fewer": 1,
    "tile": TILES.read("R4"),
    "total": 3,
    "needed": 5,
    "count": 6,
    "points": 4,
}


def test_every_refusal_and_hint_has_a_sentence_of_its_own():
    more = {"seat": 1, "tiles": "", "meld": 0, "rule": ""}
    refusals = {refusal_text(refusal(reason, **FACTS, **more)) for reason in Reason}
    hints = {hint_text(Hint("draw", why, FACTS)) for why in Why}
    assert (len(refusals), len(hints)) == (len(Reason), len(Why))
    assert not any("{" in text or "R4" in text for text in refusals | hints)


def test_each_entry_is_explained():
    racks = (
        FinalHand(Opening.RUNS, ()),
        FinalHand(Opening.RUNS, TILES.read_hand("R3 B7 Y2")),
        FinalHand(None, TILES.read_hand("K1"), bad_discards=1),
        FinalHand(Opening.PAIRS, TILES.read_hand("Y4 K9")),
    )
    showdown = Showdown(racks, Finish(0, TILES.okey))
    assert [entry_text(showdown, seat) for seat in range(4)] == [
        "finished: −101, doubled",
        "3 + 7 + 101, doubled",
        "not opened: 202, doubled, +101 for 1 bad discard",
        "4 + 9, doubled for pairs, doubled",
    ]


@pytest.mark.parametrize(("melds", "said"), [(MELDS_101, True), (MELDS_101[4:], False)])
def test_a_turn_that_passes_up_an_opening_says_so(melds, said):
    view = position(f"{melds} K7 Y9").view(0)
    assert ("stay closed" in phrase(view, ["discard K7"])) == said


def test_the_invitation_to_open_ends_with_the_deal():
    deal = position("R4 B9", stock="")
    assert lane_text(None, deal.view(0).table, 0).startswith("Open here")
    assert lane_text(None, deal.play(0, "discard R4").view(0).table, 0) == "Not opened"
