"""The threshold, the length, and the other rules that coffee houses add to 101 Okey."""

import json
from pathlib import Path

import msgspec
import pytest

from cardak.bots.players import choose
from cardak.cli.solve import answer
from cardak.engine.core import Standings
from cardak.engine.endings import EndingError, Flaw
from cardak.engine.errors import CardakError
from cardak.engine.okey.planning import finishing
from cardak.engine.okey.rules import Rules, read_rules
from cardak.engine.okey.scorer import Ending, SeatEnding, ended
from cardak.engine.okey.scoring import FinalHand, Finish, Opening, Showdown
from cardak.session.record import Record, replay
from tests.engine.okey.positions import FIVE_PAIRS, LOW, MELDS_101, TILES, played, position, refused

LEVELS = ("easy", "medium", "hard", "master")
#: With it Easy makes none of its deliberate slips in these turns.
SEED = 2
FAR = ((None, "K13 B13"), (None, "R13 B11"), (None, "R9 Y7"))
RUNS, PAIRS = Opening.RUNS, Opening.PAIRS


def turn_of(level, deal):
    while deal.to_move == (0,):
        deal = deal.play(0, choose("okey", level, deal.view(0), Standings(), SEED))
    return deal


def test_any_length_from_one_to_eleven():
    assert [read_rules({"deals": deals}).deals for deals in range(1, 12)] == [*range(1, 12)]
    for deals in (0, 12, True):
        with pytest.raises(CardakError, match="the rule deals is 1 to 11"):
            read_rules({"deals": deals})


@pytest.mark.parametrize(
    ("melds", "opens_at"),
    [
        ("R11 R12 R13, B4 B5 B6", {51}),
        ("R11 R12 R13, K10 K11 K12, B3 B4 B5", {51, 81}),
        (MELDS_101, {51, 81, 101}),
        ("R10 R11 R12 R13, K10 K11 K12 K13, B7 B8 B9 B10", {51, 81, 101, 121}),
    ],
)
def test_the_threshold_decides_the_opening_and_the_take(melds, opens_at):
    first, rest = melds.split(" ", 1)
    for threshold in (51, 81, 101, 121):
        rules, opens = Rules(threshold=threshold), threshold in opens_at
        assert (not refused(position(f"{melds} Y9", rules=rules), f"lay {melds}")) == opens
        assert (not refused(position(f"{rest} Y9", offered=first, rules=rules), "take")) == opens


def test_the_whole_hand_under_101_replays_only_under_its_rule():
    stored = json.loads(Path(__file__).with_name("whole_hand_under_101.json").read_text("utf-8"))
    with pytest.raises(CardakError, match="an opening needs 101, and these melds make 48"):
        replay(msgspec.convert(stored, Record))
    match = replay(msgspec.convert(stored | {"rules": {"finish_below_threshold": True}}, Record))
    assert match.written == [(-202, 404, 404, 404)]


def test_only_all_twenty_one_tiles_pass_below_the_threshold():
    deal = position(f"{LOW} Y2", others=FAR, rules=Rules(finish_below_threshold=True))
    assert refused(deal, f"lay {LOW.partition(',')[2]}") == "sum_too_low"
    assert str(finishing(deal.table, deal.hands[0])[-1]) == "discard Y2"
    plain = position(f"{LOW} Y2", others=FAR)
    assert finishing(plain.table, plain.hands[0]) is None


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_to_finish_below_the_threshold(level):
    hand, rules = f"{LOW[3:]} K9", Rules(finish_below_threshold=True)
    assert refused(position(hand, offered="Y3", others=FAR), "take") == "take_cannot_open"
    assert turn_of(level, position(hand, offered="Y3", others=FAR, rules=rules)).table.finish


def test_a_flat_okey_and_the_cap_escape_the_doublings():
    hands = ((PAIRS, ""), (PAIRS, "R5 Y2"), (RUNS, "K3 Y2"))
    racks = (
        *(FinalHand(way, TILES.read_hand(hand)) for way, hand in hands),
        FinalHand(None, (), 1),
    )

    def scores(**rules):
        return Showdown(racks, Finish(0, TILES.okey), Rules(**rules)).scores

    assert scores() == (-404, 848, 416, 909)
    assert scores(flat_okey=True) == (-404, 141, 113, 909)
    assert scores(flat_okey=True, partners=True) == (-404, 141, 0, 909)
    assert scores(closed_cap=True) == (-404, 848, 416, 505)


def test_keeping_score_does_not_guess_whether_a_sum_holds_a_flat_okey():
    def written(left, **rules):
        seats = SeatEnding(RUNS), SeatEnding(PAIRS, left), SeatEnding(), SeatEnding()
        return ended(Ending(seats, 0), Rules(**rules), (0, 1, 2, 3), []).result.scores[1]

    assert (written("111"), written("10+101", flat_okey=True)) == (222, 121)
    with pytest.raises(EndingError) as caught:
        written("111", flat_okey=True)
    assert (caught.value.flaw, caught.value.player) == (Flaw.OKEY_IN_SUM, 1)


def test_a_take_for_pairs_costs_the_feeder_twentyfold():
    hand, rules = f"{FIVE_PAIRS[3:]} Y9 B1", Rules(take_for_pairs=True, feeding_penalty=True)
    assert refused(position(hand, offered="R3"), "take") == "take_cannot_open"
    deal = played(position(hand, offered="R3", rules=rules), "take", f"lay {FIVE_PAIRS}")
    assert (deal.table.seats[0].opened, deal.table.seats[3].fed) == (PAIRS, 60)


def test_solve_and_keeping_score_charge_the_feeder_by_the_next_seats_opening():
    for opened, cost in ((RUNS, 30), (PAIRS, 60)):
        rules = {"take_for_pairs": True, "feeding_penalty": True}
        closed = [{"opened": None, "hand": f"K{number}"} for number in (1, 2, 3)]
        seats = [{"opened": opened, "hand": "R1"}, *closed[:2], closed[2] | {"fed": "R3"}]
        question = {"ask": "okey.score", "indicator": "Y1", "finisher": None, "rules": rules}
        assert answer(json.dumps(question | {"seats": seats}))["scores"][3] == 202 + cost
        typed = SeatEnding(fed=3), SeatEnding(opened, "1"), SeatEnding(), SeatEnding()
        assert ended(Ending(typed), Rules(**rules), (1, 2, 3, 0), []).result.scores[3] == 202 + cost


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_to_open_with_pairs_in_its_last_turn(level):
    rules = Rules(take_for_pairs=True)
    deal = position(f"{FIVE_PAIRS[3:]} Y9 B1", offered="R3", stock="B13", others=FAR, rules=rules)
    assert turn_of(level, deal).table.seats[0].opened is PAIRS
