"""The Master's hints say what is true, and his grades name the mistake."""

import pytest

from cardak.bots.classic_okey.advice import explain
from cardak.bots.classic_okey.position import ClassicPosition
from cardak.bots.classic_okey.reasons import Why
from cardak.bots.classic_okey.shapes import distance, link, outs
from cardak.bots.master import judge
from cardak.bots.players import advise
from cardak.engine.classic_okey.solver import pair_distance
from cardak.engine.core import Standings
from cardak.engine.tiles import without
from tests.bots.classic_okey.positions import may_wait, real_views, seen
from tests.engine.classic_okey.positions import MELDS, THIRTEEN


def hint_for(view):
    return advise("classic_okey", view, Standings(), 0)


@pytest.mark.parametrize(
    ("view", "reason", "facts"),
    [
        (seen(f"{MELDS} Y4"), Why.SHOW, {"tile": "Y4", "loss": "1"}),
        (seen(f"{MELDS} Y5"), Why.FINISH, {"tile": "Y5", "loss": "4"}),
        (seen(f"{THIRTEEN} Y13", "discard B6"), Why.TAKE_FINISHES, {"tile": "B6"}),
        (seen(f"{THIRTEEN} Y13", "discard K1"), Why.DRAW_NO_USE, {"tile": "K1"}),
        (seen(f"{THIRTEEN} Y5", "discard K1"), Why.DRAW_FOR_OKEY, {"tile": "K1"}),
        (may_wait(0), Why.WAIT_FOR_OKEY, {"tile": "Y13"}),
        (may_wait(10), Why.FINISH_NOW, {"loss": "2"}),
    ],
)
def test_a_plain_position_has_its_reason(view, reason, facts):
    hint = hint_for(view)
    assert (hint.reason, {key: str(hint.facts[key]) for key in facts}) == (reason, facts)


def test_a_reason_for_a_discard_is_true_of_it_and_not_of_the_other():
    given = set()
    for view in (view for view in real_views(4) if view.table.has_tile):
        position = ClassicPosition(view, 0)
        best, *others = position.candidates
        for other in others[:2] + others[-1:]:
            reason, facts = explain(position, best, [other.moves])
            if "other" in facts:
                assert best.moves == (f"discard {facts['tile']}",)
                assert (f"discard {facts['other']}",) in position.rivals(best, [other.moves])
                check_reason(view, reason, facts)
                given.add(reason)
    assert {Why.NEARER, Why.MORE_OUTS, Why.SAFER, Why.LOOSER} <= given


def check_reason(view, reason, facts):
    kept, worse = (without(view.hand, [facts[key]]) for key in ("tile", "other"))
    match reason:
        case Why.NEARER:
            assert facts["distance"] == distance(kept) < distance(worse)
        case Why.LOOSER:
            assert facts["fewer"] == sum(link(facts["tile"], one) > 0 for one in kept)
            assert facts["count"] == sum(link(facts["other"], one) > 0 for one in worse)
            assert facts["count"] > facts["fewer"]
        case Why.MORE_OUTS:
            assert facts["outs"] == outs(view, kept) > outs(view, worse) == facts["other_outs"]
        case Why.KEEPS_PAIRS:
            assert 7 - facts["pairs"] == pair_distance(kept) < pair_distance(worse)
        case _:
            assert facts["taken"] in view.table.seats[(view.seat + 1) % 4].known
            assert link(facts["other"], facts["taken"]) > link(facts["tile"], facts["taken"]) == 0


@pytest.mark.parametrize(
    ("view", "move", "slip"),
    [
        (seen(f"{THIRTEEN} Y13 Y4"), "discard Y13", "missed_show"),
        (seen(f"{MELDS} Y13"), "discard K10", "missed_finish"),
        (seen("B1 B2 B3 B4 K7 R7 Y7 B7 R2 R3 R4 K11 K13 Y9", "discard K12"), "draw", "missed_take"),
        (seen("Y5 B2 B3 B4 K7 R7 Y7 K9 K10 K11 R2 R3 Y13 K1 B11"), "discard Y5", "okey"),
        (seen(f"{THIRTEEN} Y13 K1"), "discard K10", "fewer_chances"),
    ],
)
def test_a_plain_mistake_is_graded_as_one(view, move, slip):
    found = judge("classic_okey", view, (move,), Standings(), 0)
    assert (found.severity >= 2, found.slip) == (True, slip)
