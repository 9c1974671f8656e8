import pytest

from cardak.bots.okey.reasons import Why
from cardak.bots.players import advise
from cardak.engine.core import Standings
from tests.bots.okey.turns import early, last, move, positions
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
    (early(f"{OPENER} Y5 Y9"), Why.OPEN_RUNS, {"total": 101}),
    (last(f"{FIVE_PAIRS} Y5 Y9".replace(",", "")), Why.OPEN_PAIRS, {"count": 5}),
    (last(f"{RUN} K1 B9", opened="runs"), Why.LAY, {"points": 18}),
    (last("R8 K1 B9", RUN, opened="pairs"), Why.ADD, {"tile": "R8", "points": 16}),
    (early("K10 B1 R5 Y8", "K9 *K10 K11", opened="runs"), Why.SWAP, {"tile": "K10"}),
    # Either R11 or either okey brings the sum to 101.
    (
        early(OPENER.replace("R11", "Y4 Y4")),
        Why.DISCARD_KEEPS_CHANCES,
        {"tile": "Y4", "count": 4},
    ),
    (last("R11 R12 B1"), Why.DISCARD_USELESS, {"tile": "B1"}),
    (last("K13 B1", opened="pairs"), Why.DISCARD_COSTLY, {"tile": "K13", "points": 26}),
    (last("R4 R8", RUN), Why.DISCARD_FORCED, {"tile": "R4"}),
]


def hint_for(deal):
    return advise("okey", deal.view(deal.to_move[0]), Standings(), 0)


@pytest.mark.parametrize(("deal", "reason", "facts"), CASES, ids=[case[1] for case in CASES])
def test_a_hint_gives_its_reason_and_true_facts(deal, reason, facts):
    hint = hint_for(deal)
    wanted = {name: TILES.read(fact) if name == "tile" else fact for name, fact in facts.items()}
    assert (hint.reason, hint.facts) == (reason, wanted)
    assert played(deal, hint.move)


def test_a_discard_is_called_safe_when_caution_chose_it():
    deal = last("K12 R13 B1", "Y13 Y13, R12 R12, B13 B13", opened="runs")
    assert hint_for(deal).reason == Why.DISCARD_COSTLY
    hint = hint_for(last("K12 R11 B1", "R10 R10, R12 R12, Y11 Y11, B11 B11", opened="runs"))
    assert (hint.reason, hint.facts) == (Why.DISCARD_SAFE, {"tile": TILES.read("R11")})


def test_the_hint_is_the_masters_move():
    for deal in positions(12)[:90]:
        assert hint_for(deal).move == move("master", deal)
