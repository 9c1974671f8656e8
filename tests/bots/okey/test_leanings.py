"""Each neighbour against the plain level, in the very same positions."""

import pytest

from cardak.bots.okey.mistakes import okeys_held
from cardak.bots.okey.shapes import faces_of, partners, waits
from cardak.engine.okey.moves import Discard
from cardak.engine.okey.rules import USUAL
from tests.bots.okey.turns import FULL_RACKS, early, last, move, positions, turn
from tests.engine.okey.positions import MELDS_101, played

every_level = pytest.mark.parametrize("level", ["easy", "medium", "hard"])
by_heuristics = pytest.mark.parametrize("level", ["easy", "medium"])
SHORT_RACK = [("runs", "K1 B3 B9 Y7 R2"), *FULL_RACKS[1:]]


def discards(wanted, count):
    """Positions from real deals in which only the discard is left to make."""
    ripe = (deal for deal in positions(12) if deal.table.stock >= 4 and wanted(deal))
    return [deal for deal in ripe if move("medium", deal).startswith("discard")][:count]


def tally(bot, deals, measure):
    """The sum of a measure of the view and the tile that the player discards."""
    total = 0
    for seed, deal in enumerate(deals):
        tile = deal.table.tile_set.read(turn(bot, deal, seed)[-1].split()[1])
        total += measure(deal.view(deal.to_move[0]), tile)
    return total


def often(bot, deal, verb):
    return sum(any(text.startswith(verb) for text in turn(bot, deal, seed)) for seed in range(12))


@every_level
def test_zarife_throws_tiles_that_make_fewer_and_lower_melds(level):
    def use(view, tile):
        unseen = faces_of(view.unseen().elements())
        return tile.number * sum(
            unseen[one] * unseen[two] for one, two in partners(USUAL)[tile.face]
        )

    deals = discards(lambda deal: not deal.table.seats[(deal.to_move[0] + 1) % 4].opened, 50)
    assert tally(f"{level}:zarife", deals, use) < 0.9 * tally(level, deals, use)


@by_heuristics
def test_cavit_opens_with_pairs_where_others_wait(level):
    deal = early("R11 R11 R12 R12 R13 R13 K4 K4 B6 B6 B7 B8 Y10 Y11 K9 K10 Y5 B1")
    assert often(f"{level}:cavit", deal, "lay") == 12 > often(level, deal, "lay") + 3


@by_heuristics
def test_cavit_keeps_nothing_back(level):
    deal = early("Y2 K13 B1 Y5", "R5 R6 R7", opened="runs")
    assert often(f"{level}:cavit", deal, "add *") == 12


@every_level
def test_fehmi_takes_whenever_he_may(level):
    deal = early("Y2 R4 R6 K5 Y8", "B11 B12 B13", opened="runs", offered="B9")
    assert often(f"{level}:fehmi", deal, "take") == 12 > often(level, deal, "take")


@every_level
def test_fehmi_keeps_tiles_that_wait_for_a_discard(level):
    def broken(view, tile):
        return waits(tile.face, faces_of(view.after(Discard(tile)).hand), USUAL)

    deals = discards(lambda deal: deal.table.mover.opened == "runs", 60)
    assert tally(f"{level}:fehmi", deals, broken) < 0.8 * tally(level, deals, broken)


@by_heuristics
def test_saffet_opens_with_the_least_and_lays_the_rest_late(level):
    deal = early(f"{MELDS_101} Y4 Y5 Y6 Y9 Y12".replace(",", ""))
    assert "Y4 Y5 Y6" in move(level, deal)
    assert move(f"{level}:saffet", deal).count(",") == 3
    hand = "Y4 Y5 Y6 K1 B9 R12"
    assert often(f"{level}:saffet", early(hand, opened="runs"), "lay") == 0
    assert often(level, early(hand, opened="runs"), "lay") == 12
    assert often(f"{level}:saffet", last(hand, opened="runs"), "lay") == 12


@every_level
def test_bedia_breaks_fewer_pairs(level):
    def broken(view, tile):
        return view.hand.count(tile) == 2

    deals = discards(lambda deal: not deal.table.mover.opened, 60)
    assert tally(f"{level}:bedia", deals, broken) < 0.6 * tally(level, deals, broken)


@by_heuristics
def test_turgut_keeps_the_okey_until_the_last_turn(level):
    hand, melds = "Y2 K13 B1 Y5", "R5 R6 R7"
    deal = early(hand, melds, opened="runs", others=SHORT_RACK)
    assert often(f"{level}:turgut", deal, "add *") == 0
    assert often(level, deal, "add *") >= 8
    assert often(f"{level}:turgut", last(hand, melds, opened="runs"), "add *") >= 8


def after_turns(bot, wanted):
    """The bot's views after its turn, in real positions in which it has just got its tile."""
    for deal in positions(30):
        view = deal.view(deal.to_move[0])
        fresh = view.table.turn.has_tile and not view.table.turn.undoable
        if fresh and view.table.stock >= 4 and wanted(deal, view):
            yield played(deal, *turn(bot, deal)).view(view.seat)


@pytest.mark.slow
def test_at_hard_cavit_keeps_fewer_tiles_back_and_saffet_more():
    def kept(bot):
        views = after_turns(bot, lambda deal, _: move("medium", deal).startswith(("lay", "add")))
        return sum(len(view.hand) for view in views)

    assert kept("hard:cavit") + 20 < kept("hard") < kept("hard:saffet") - 20


@pytest.mark.slow
def test_at_hard_cavit_lays_the_okey_sooner_and_turgut_later():
    def kept(bot):
        return sum(map(okeys_held, after_turns(bot, lambda _, view: okeys_held(view))))

    assert kept("hard:cavit") + 3 < kept("hard") < kept("hard:turgut") - 3
