import random
from dataclasses import replace

import pytest

from tests.bots.okey.turns import FULL_RACKS, dealt, early, last, move, positions, turn
from tests.engine.okey.adapter import random_move
from tests.engine.okey.positions import FIVE_PAIRS, MELDS_101, TILES, played

LEVELS = ["easy", "medium", "hard"]
sound = pytest.mark.parametrize("bot", ["medium", "hard", "master"])
OPENER = MELDS_101.replace(",", "")
PAIRS = FIVE_PAIRS.replace(",", "")


def with_seen(deal, tiles):
    """The deal with these tiles in the pile of the seat opposite."""
    seats = list(deal.table.seats)
    seats[2] = seats[2]._replace(pile=TILES.read_hand(tiles))
    return replace(deal, table=replace(deal.table, seats=tuple(seats)))


def share(deal, wanted):
    return sum(wanted in turn("easy", deal, seed) for seed in range(200)) / 200


@pytest.mark.parametrize(("bot", "when"), [("easy", early), ("medium", early), ("hard", last)])
def test_opens_with_one_lay(bot, when):
    opening, discard = turn(bot, when(f"{OPENER} Y5 Y9 Y12"))
    assert opening.startswith("lay")
    assert opening.count(",") == 3
    assert discard.startswith("discard Y")


def test_easy_mostly_takes_and_adds_but_not_always():
    assert 0.6 < share(early("R5 R6 K1 K9 B12", opened="runs", offered="R7"), "take") < 0.9
    assert 0.6 < share(early("R8 K1 K9 B12", "R5 R6 R7", opened="runs"), "add R8 0") < 0.95


def test_easy_rarely_discards_a_playable_tile_and_never_the_okey():
    deal = early("R4 Y2 K13 B10", "R5 R6 R7")
    assert 0 < share(deal, "discard R4") < 0.1
    assert share(deal, "discard Y2") == 0


@sound
def test_takes_to_open(bot):
    assert move(bot, early(OPENER.replace("R13", "Y5 Y9"), offered="R13")) == "take"


@sound
def test_does_not_waste_the_okey_on_a_take(bot):
    deal = early("Y2 R4 R6 K5 Y8", "B11 B12 B13", opened="runs", offered="B9")
    assert played(deal, "take")
    assert move(bot, deal) == "draw"


@sound
def test_swaps_for_the_okey(bot):
    assert move(bot, early("K10 B1 R5 Y8", "K9 *K10 K11", opened="runs")) == "swap K10 0"


@sound
def test_finishes_and_with_the_okey_if_it_can(bot):
    assert turn(bot, early("R8 Y2", "R5 R6 R7", opened="runs")) == ["add R8 0", "discard Y2"]


@pytest.mark.parametrize(("bot", "stock"), [("medium", "B13"), ("hard", ""), ("master", "B13")])
def test_ends_the_last_turn_without_the_okey_and_the_highest_tile(bot, stock):
    moves = turn(bot, early("Y2 K13 B1 Y5", "R5 R6 R7", opened="runs", stock=stock))
    assert moves[0].startswith("add *")
    assert moves[1:] == ["discard K13"]


@sound
def test_opens_so_that_a_free_discard_is_left(bot):
    deal = last(f"{OPENER} Y7 Y8 Y9 Y10 B13 K6", "B10 B11 B12, K3 K4 K5")
    after = played(deal, *turn(bot, deal)).table.seats[0]
    assert (after.opened, after.bad_discards) == ("runs", 0)


@sound
def test_opens_with_pairs_at_the_last_chance(bot):
    assert move(bot, last(f"{PAIRS} Y5 Y9 B12")).count(",") == 4


def test_medium_never_pays_a_penalty_while_it_holds_a_free_tile():
    for deal in positions(12):
        if (text := move("medium", deal)).startswith("discard"):
            hand, paid = deal.hands[deal.to_move[0]], deal.table.is_penalised
            assert not paid(deal.table.tile_set.read(text.split()[1])) or all(map(paid, hand))


@pytest.mark.parametrize(("gone", "colour"), [("R11 R11", "R"), ("K11 K11", "K")])
def test_hard_gives_up_the_run_whose_tile_is_gone(gone, colour):
    deal = early("Y5 Y6 Y7 Y8 B6 B7 B8 B9 Y5 B5 K5 R10 R12 K10 K12")
    assert move("hard", with_seen(deal, gone)).startswith(f"discard {colour}1")


def test_hard_keeps_a_tile_that_will_soon_fit():
    deal = early("R10 K9 B1", "R6 R7 R8", opened="runs")
    assert move("medium", deal) == "discard R10"
    assert move("hard", deal) != "discard R10"


@pytest.mark.parametrize(("gone", "safe"), [("R10 R10 R12 R12", "R11"), ("K10 K10 K12 K12", "K11")])
@pytest.mark.parametrize(("bot", "when"), [("hard", early), ("master", early), ("master", last)])
def test_discards_what_the_next_seat_can_least_use(bot, when, gone, safe):
    deal = with_seen(when("R11 K11", opened="runs"), gone)
    assert move(bot, deal) == f"discard {safe}"


def test_hard_holds_the_okey_until_somebody_is_close_to_finishing():
    hand, melds = "Y2 K13 B1 Y5", "R5 R6 R7"
    assert move("hard", early(hand, melds, opened="runs")).startswith("discard")
    close = [("runs", "K1 B3"), *FULL_RACKS[1:]]
    assert move("hard", early(hand, melds, opened="runs", others=close)).startswith("add *")


@pytest.mark.parametrize("bot", LEVELS)
def test_returns_a_taken_tile_that_can_no_longer_be_used(bot):
    deal = early("R5 R6 K5 B5 K9 B12", opened="runs", offered="R7")
    assert turn(bot, played(deal, "take", "lay R5 K5 B5"))[:2] == ["return", "draw"]


@pytest.mark.parametrize("bot", [*LEVELS, "easy:saffet", "medium:turgut", "hard:saffet"])
def test_completes_any_turn_that_a_person_began(bot):
    rng, odd = random.Random(bot), 0
    for seed in range(5):
        deal = dealt(seed)
        while deal.to_move:
            if deal.table.turn.taken or deal.table.turn.undoable or deal.table.turn.returned:
                odd += 1
                assert "undo" not in turn(bot, deal)
            deal = deal.play(deal.to_move[0], random_move(deal.view(deal.to_move[0]), rng))
    assert odd > 10


@pytest.mark.parametrize("bot", LEVELS)
def test_the_same_seed_gives_the_same_move(bot):
    for deal in positions(12)[:40]:
        assert move(bot, deal, 5) == move(bot, deal, 5)


def test_easy_slips_afresh_in_each_turn():
    takes = [deal for deal in positions(12) if move("medium", deal) == "take"]
    assert {move("easy", deal) for deal in takes} == {"take", "draw"}
