"""Whole games: totals, places, the house rules, and the score of a real table."""

import msgspec
import pytest

from cardak.engine.classic_okey import scorer
from cardak.engine.classic_okey.rules import read_rules
from cardak.engine.core import Round
from cardak.engine.errors import CardakError, IllegalMoveError
from cardak.engine.games import find_game
from cardak.session.arena import Arena
from tests.engine.classic_okey.positions import MELDS, dealt, played

GAME = find_game("classic_okey")
SEATING = (0, 1, 2, 3)


def shown_and_finished(**options):
    """Seat 0 shows the twin, and seat 1 finishes with the okey."""
    deal = dealt("Y4 Y5", MELDS, **options)
    return played(deal, "show", "discard Y5", "take", "finish Y5")


def rounds(deal, count=1):
    return [Round(SEATING, (), deal)] * count


def test_the_example_of_the_rules():
    deal, rules = shown_and_finished(), read_rules({})
    assert deal.result.scores == (4, 1, 5, 5)
    assert GAME.totals(rules, rounds(deal)) == (16, 19, 15, 15)
    assert GAME.places(rules, rounds(deal)) == (2, 1, 3, 3)
    assert GAME.figures(deal, 0) == {"finished": 0, "okey_finish": 0, "pairs_finish": 0, "shown": 1}
    assert GAME.figures(deal, 1) == {"finished": 1, "okey_finish": 1, "pairs_finish": 0, "shown": 0}
    assert [name for name, rate in GAME.rates(deal).items() if rate] == ["okey_finish"]


@pytest.mark.parametrize(
    ("options", "deals"), [({}, 4), ({"deals": 1}, 1), ({"start": 5}, 1), ({"start": 21}, 5)]
)
def test_a_game_ends_when_a_total_reaches_0_and_until_then_the_start_moves_on(options, deals):
    deal, rules = shown_and_finished(), read_rules(options)
    seatings = [GAME.next_seating(rules, rounds(deal, count)) for count in range(1, deals + 1)]
    assert seatings == [(1, 2, 3, 0)] * (deals - 1) + [None]


@pytest.mark.parametrize("options", [{"start": 4}, {"start": 31}, {"deals": 2}])
def test_a_length_out_of_range_is_refused(options):
    with pytest.raises(CardakError, match=f"the rule {next(iter(options))} is"):
        read_rules(options)


def test_partners_add_their_losses_and_lose_nothing_to_each_other():
    deal = shown_and_finished(partners=True)
    assert deal.result.scores == (4, 1, 4, 1)
    assert GAME.totals(deal.table.rules, rounds(deal)) == (32, 38, 32, 38)
    assert GAME.places(deal.table.rules, rounds(deal)) == (2, 1, 2, 1)
    with pytest.raises(CardakError, match="four players only"):
        dealt(seats=3, partners=True)


@pytest.mark.parametrize(("indicator", "loss"), [("R9", 6), ("K4", 6), ("B9", 3), ("Y9", 3)])
def test_a_red_or_black_indicator_doubles_a_coloured_deal(indicator, loss):
    for coloured, expected in ((True, loss), (False, 3)):
        deal = dealt(f"{MELDS} {indicator}", indicator=indicator, coloured=coloured)
        assert played(deal, "show", f"finish {indicator}").result.scores == (0, *[expected] * 3)


def test_with_no_showing_the_twin_gives_nothing():
    with pytest.raises(IllegalMoveError, match="without showing"):
        shown_and_finished(no_show=True)


def test_the_arena_reports_losses_and_not_the_points_left():
    matches = []
    sample = Arena.of(GAME.name, ["easy", "easy"], 2, 1, {}).sample(
        0, lambda _, m: matches.append(m)
    )
    losses = [match.written[0] for match in matches]
    assert sample.scores == tuple(sum(one) / len(losses) for one in zip(*losses, strict=True))


@pytest.mark.parametrize(
    ("options", "entered", "losses"),
    [
        ({}, {"finisher": 2, "okey_last": True, "shown_by": 1}, (4, 1, 5, 5)),
        ({"no_show": True}, {"finisher": 2, "shown_by": 1}, (2, 0, 2, 2)),
        ({}, {"shown_by": 1, "colour": "red"}, (0, 1, 1, 1)),
        ({"coloured": True}, {"finisher": 1, "pairs": True, "colour": "black"}, (0, 8, 8, 8)),
        ({"partners": True}, {"finisher": 1}, (0, 2, 0, 2)),
    ],
)
def test_a_real_deal_is_scored_seat_by_seat(options, entered, losses):
    ending = msgspec.convert(entered, scorer.Ending)
    assert scorer.ended(ending, read_rules(options), (1, 2, 3, 0), []).result.scores == losses


@pytest.mark.parametrize("entered", [{"finisher": 4}, {"finisher": 0, "shown_by": 7}])
def test_an_ending_names_only_players_of_the_table(entered):
    with pytest.raises(CardakError, match="no player"):
        scorer.ended(msgspec.convert(entered, scorer.Ending), read_rules({}), SEATING, [])
