"""The rules on discard penalties, the end of a deal and the scores."""

import pytest

from cardak.engine.core import Result
from tests.engine.okey.positions import FIVE_PAIRS, MELDS_101, played, position

CLOTH = "R5 R6 R7, K9 *K10 K11, Y4 K4 B4, B12 B12"
EXAMPLE = [("runs", "R3 B7 Y2"), (None, "K1 K5"), ("pairs", "Y4 K9")]
CLOSED = [(None, "K1")] * 3


@pytest.mark.parametrize("opened", [None, "runs", "pairs"])
@pytest.mark.parametrize(
    ("tile", "costs"),
    [("R8", 1), ("R4", 1), ("K12", 1), ("Y2", 1), ("K10", 0), ("R9", 0), ("B12", 0), ("F", 0)],
)
def test_a_playable_tile_or_an_okey_is_a_bad_discard(opened, tile, costs):
    deal = played(position(f"{tile} K1", CLOTH, opened=opened), f"discard {tile}")
    assert deal.table.seats[0].bad_discards == costs


def test_an_okey_is_a_bad_discard_on_an_empty_table_too():
    assert played(position("Y2 K1"), "discard Y2").table.seats[0].bad_discards == 1


@pytest.mark.parametrize(
    ("opened", "last", "scores"),
    [
        ("runs", "K1", (-101, 111, 202, 26)),
        ("runs", "R8", (-101, 111, 202, 26)),
        ("runs", "F", (-101, 111, 202, 26)),
        ("runs", "Y2", (-202, 222, 404, 52)),
        ("pairs", "K1", (-202, 222, 404, 52)),
        ("pairs", "Y2", (-404, 444, 808, 104)),
    ],
)
def test_the_example_of_the_rules(opened, last, scores):
    deal = played(position(last, CLOTH, opened=opened, others=EXAMPLE), f"discard {last}")
    assert (deal.to_move, deal.result) == ((), Result(scores))


@pytest.mark.parametrize(
    ("last", "others", "scores"),
    [
        ("K1", CLOSED, (-202, 404, 404, 404)),
        ("Y2", CLOSED, (-404, 808, 808, 808)),
        ("K1", EXAMPLE, (-101, 111, 202, 26)),
    ],
)
def test_from_the_hand_doubles_only_if_nobody_else_had_opened(last, others, scores):
    deal = position(f"{MELDS_101} {last}", others=others)
    assert played(deal, f"lay {MELDS_101}", f"discard {last}").result.scores == scores


def test_a_finish_in_a_later_turn_is_not_from_the_hand():
    deal = played(position("K1", opened="runs", others=CLOSED), "discard K1")
    assert deal.result.scores == (-101, 202, 202, 202)


def test_discard_penalties_are_added_after_the_doubling():
    deal = position("Y2 R8", CLOTH, opened="runs", others=EXAMPLE, stock="Y9 Y9 Y11 R8 K1")
    deal = played(deal, "discard R8", *["draw", "discard Y9"] * 2, "draw", "discard Y11")
    deal = played(deal, "draw", "add R8 0", "discard Y2")
    assert deal.result.scores == (-202 + 101, 222, 404, 52)


@pytest.mark.parametrize(("tile", "score"), [("K1", 8 + 13), ("R8", 1 + 13 + 101)])
def test_the_discard_after_the_last_draw_ends_the_deal_and_is_penalised(tile, score):
    deal = position("R8 K1", CLOTH, opened="runs", others=EXAMPLE, drawn=False, stock="B13")
    deal = played(deal, "draw")
    assert deal.result is None
    assert played(deal, f"discard {tile}").result == Result((score, 111, 202, 26))


def test_a_finish_on_the_last_stock_tile_is_a_finish():
    deal = position("R8", CLOTH, opened="runs", others=EXAMPLE, drawn=False, stock="B13")
    assert played(deal, "draw", "add R8 0", "discard B13").result.scores[0] == -101


@pytest.mark.parametrize(("third", "result"), [("pairs", Result((0,) * 4, True)), ("runs", None)])
def test_the_fourth_opening_with_pairs_voids_the_deal_at_once(third, result):
    deal = position(f"{FIVE_PAIRS} K1", others=[("pairs", "B1"), ("pairs", "B1"), (third, "R1")])
    assert played(deal, f"lay {FIVE_PAIRS}").result == result


def test_the_racks_are_shown_only_when_the_deal_is_over():
    deal = position("K1", opened="runs", others=EXAMPLE)
    assert deal.view(2).showdown is None
    assert played(deal, "discard K1").view(2).showdown.racks[1].hand == deal.hands[1]
