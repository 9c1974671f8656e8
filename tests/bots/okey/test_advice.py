import pytest

from cardak.bots.differences import Difference
from cardak.bots.okey.advice import explain
from cardak.bots.okey.contrast import differences
from cardak.bots.okey.position import OkeyPosition
from cardak.bots.okey.reasons import Why
from cardak.bots.players import advise, rank
from cardak.engine.core import Standings
from cardak.engine.okey.solver import best_melds, best_pairs
from cardak.engine.tiles import without
from tests.bots.okey.turns import early, last, move, positions, turn
from tests.engine.okey.positions import FIVE_PAIRS, MELDS_101, TILES, played

OPENER = MELDS_101.replace(",", "")
RUN = "R5 R6 R7"
SPOILT = played(early("R5 R6 K5 B5 K9 B12", opened="runs", offered="R7"), "take", "lay R5 K5 B5")

CASES = [
    (early("K1 B9", offered="R7"), Why.DRAW_NO_TAKE, {}),
    (
        early("Y2 R4 R6 K5 Y8", "B11 B12 B13", opened="runs", offered="B9"),
        Why.DRAW_RATHER,
        {"tile": "B9"},
    ),
    (
        early(OPENER.replace("R13", "Y5 Y9"), offered="R13"),
        Why.TAKE_TO_OPEN,
        {"tile": "R13", "total": 101},
    ),
    (early("R5 R6 K1 B9", opened="runs", offered="R7"), Why.TAKE_TO_PLAY, {"tile": "R7"}),
    (SPOILT, Why.RETURN, {"tile": "R7"}),
    (early("R8 K1", RUN, opened="runs"), Why.FINISH, {}),
    (last(f"{OPENER} Y5 Y9"), Why.OPEN_RUNS, {"total": 101}),
    (last(f"{FIVE_PAIRS} Y5 Y9".replace(",", "")), Why.OPEN_PAIRS, {"count": 5}),
    (last(f"{RUN} K1 B9", opened="runs"), Why.LAY, {"points": 18}),
    (last("R8 K1 B9", RUN, opened="pairs"), Why.ADD, {"tile": "R8", "points": 16}),
    (early("K10 B1 R5 Y8", "K9 *K10 K11", opened="runs"), Why.SWAP, {"tile": "K10"}),
    # Either R11 or either okey brings the sum to 101.
    (
        early(OPENER.replace("R11", "Y4 Y4")),
        Why.DISCARD_MORE_OPENERS,
        {"tile": "Y4", "count": 4, "fewer": 0},
    ),
    (last("R11 R12 B1"), Why.DISCARD_SAFE, {"tile": "B1"}),
    (last("K13 B1", opened="pairs"), Why.DISCARD_COSTLY, {"tile": "K13", "points": 26}),
    (last("R4 R8", RUN), Why.DISCARD_FORCED, {"tile": "R4"}),
]


def hint_for(deal):
    return advise("okey", deal.view(deal.to_move[0]), Standings(), 0)


@pytest.mark.parametrize(("deal", "reason", "facts"), CASES, ids=[case[1] for case in CASES])
def test_a_hint_gives_its_reason_and_true_facts(deal, reason, facts):
    hint = hint_for(deal)
    wanted = {name: TILES.read(fact) if name == "tile" else fact for name, fact in facts.items()}
    assert (hint.reason, {name: hint.facts[name] for name in hint.facts.keys() - {"other"}}) == (
        reason,
        wanted,
    )
    assert played(deal, *hint.turn)


def test_a_discard_is_called_safe_when_caution_chose_it():
    deal = last("K12 R13 B1", "Y13 Y13, R12 R12, B13 B13", opened="runs")
    assert hint_for(deal).reason == Why.DISCARD_COSTLY
    hint = hint_for(last("K12 R11 B1", "R10 R10, R12 R12, Y11 Y11, B11 B11", opened="runs"))
    assert (hint.reason, hint.facts) == (Why.DISCARD_SAFE, {"tile": TILES.read("R11")})


def draws_that(works, deal, discard):
    view = deal.view(deal.to_move[0])
    rest = without(view.hand, [discard])
    return sum(works(tuple(sorted((*rest, tile)))) for tile in view.unseen().elements())


@pytest.mark.slow
def test_in_real_deals_a_hint_is_the_masters_whole_turn_and_its_figures_are_true():
    reasons = set()
    starts = [deal for deal in positions(12) if not deal.table.turn.undoable]
    for deal in starts[1:240:4]:
        hint, seat = hint_for(deal), deal.to_move[0]
        reasons.add(hint.reason)
        after = played(deal, *hint.turn)
        assert hint.turn == ("draw",) or after.to_move != (seat,)
        assert hint.move == move("master", deal)
        assert hint.move in ("draw", "take") or list(hint.turn) == turn("master", deal)
        assert all(played(deal, *other.moves) and other.cost >= 0 for other in hint.others)
        if hint.reason == Why.DISCARD_MORE_OPENERS and len(best_pairs(after.hands[seat]).melds) < 4:
            opens = [
                draws_that(lambda hand: best_melds(hand).total >= 101, deal, hint.facts[name])
                for name in ("tile", "other")
            ]
            assert opens[0] == hint.facts["count"] > hint.facts["fewer"] >= opens[1]
        if hint.reason == Why.WAIT_TO_OPEN:
            assert not after.table.seats[seat].opened
            hand = deal.hands[seat]
            assert best_melds(hand).total >= 101 or len(best_pairs(hand).melds) >= 5
    assert reasons >= {Why.DISCARD_MORE_OPENERS, Why.DISCARD_MORE_OUTS, Why.WAIT_TO_OPEN}


def test_the_options_of_a_turn_that_cannot_end_begin_by_returning_the_tile():
    options = rank("okey", SPOILT.view(SPOILT.to_move[0]), 5, 1)
    assert [option.moves for option in options] == [("return", "draw")]


def test_a_take_does_not_open_a_hand_that_opens_without_it():
    deal = early(f"{OPENER} Y5 Y9", offered="R10")
    view = deal.view(deal.to_move[0])
    position = OkeyPosition(view, 1)
    take = position.candidate(("take",))
    assert explain(position, take, [])[0] == Why.TAKE_TO_PLAY
    reason, facts = next(differences(view, take.moves, ("draw",), None))
    assert (reason, facts["count"], facts["other"]) == (Difference.TAKE_RAISES, 111, 101)
