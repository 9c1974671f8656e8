"""Add all, Lay and the choice of a place never spoil the best turn that real moves allow."""

import random
from dataclasses import replace

import pytest

from cardak.engine.okey.moves import Add, Lay, Swap
from cardak.engine.okey.planning import adding_all, best_place, finishing, melds_to_lay
from cardak.engine.okey.rules import USUAL, Rules
from cardak.engine.tile_melds import MeldKind
from cardak.engine.tiles import write_tiles
from tests.engine.okey import slow
from tests.engine.okey.positions import played, position
from tests.engine.okey.test_searches import EXAMPLES, any_rules, opened_position, taken

NINES = "R9 B9 *K9"


@pytest.mark.parametrize(
    ("hand", "melds", "more", "left"),
    [
        ("K9 K1 B4", NINES, {}, "Y2 B4 K1"),
        ("K9 Y9 K1 B4", NINES, {}, "Y2 B4 K1"),
        ("K9 K1 B4", "K6 K7 K8, *K9 K10 K11", {}, "Y2 B4 K1"),
        ("K9 K1 B4", NINES, {"rules": Rules(swaps="off")}, "B4 K1"),
        ("K9 K1 B4", NINES, {"rules": Rules(swaps="use_at_once")}, "B4 K1"),
        ("K9 K1 B4", NINES, {"rules": Rules(full_group_swap=True)}, "B4 K1"),
        ("K9 Y9 K1 B4", NINES, {"rules": Rules(full_group_swap=True)}, "Y2 B4 K1"),
        ("K9 K1 B4", NINES, {"stock": ""}, "B4 K1"),
        ("Y2 K1 B4", "R5 R6 R7", {"stock": ""}, "B4 K1"),
        ("R8 B8 K8 R4 K1 B4", "R5 R6 R7", {}, "B4 B8 K1 K8 R8"),
    ],
)
def test_add_all_wins_okeys_and_breaks_no_meld(hand, melds, more, left):
    deal = position(hand, melds, opened="runs", **more)
    moves = adding_all(deal.table, deal.hands[0]).moves
    assert write_tiles(played(deal, *map(str, moves)).hands[0]) == left


def test_lay_leaves_out_the_tile_that_wins_an_okey():
    deal = position("K9 K10 K11 K12 B1 B4", NINES, opened="runs")
    assert str(Lay(melds_to_lay(deal.table, deal.hands[0]))) == "lay K10 K11 K12"


def test_lay_keeps_the_okey_that_must_pay_for_a_swap():
    rules = Rules(swaps="use_at_once")
    deal = position("B11 K8 K9 K10 Y2 K12", "B11 *B11", opened="runs", rules=rules)
    assert melds_to_lay(deal.table, deal.hands[0]) == ()


def test_a_finish_opens_with_pairs_where_that_doubles_it():
    hand = "R11 R11 R12 R12 R13 R13 K11 K11 K12 K12 K13 K13 B1"
    deal = position(hand, rules=Rules(add_on_opening_turn=True))
    assert played(deal, *map(str, finishing(deal.table, deal.hands[0]))).result.scores[0] == -404


def views(count=EXAMPLES * 2):
    for seed in range(count):
        rng = random.Random(seed)
        deal = opened_position(rng, rng.random() < 0.3, any_rules(rng) if seed % 2 else USUAL)
        if seed % 5 == 0 and not deal.table.offered:
            deal = replace(deal, table=replace(deal.table, stock=0))
        yield taken(deal) if deal.table.offered else deal.view(0)


def keeps_okeys(view):
    return view.table.stock and view.table.rules.swaps != "use_at_once"


def best_end(view):
    """A finish on an okey, any finish, or else the least penalty; nothing if the turn is stuck."""

    def cost(hand):
        return slow.cost([tile for tile in hand if not (keeps_okeys(view) and tile.is_okey)])

    ends = (
        (True, hand[0].is_okey) if len(hand) == 1 else (False, -cost(hand))
        for hand in slow.hands_before_the_discard(view)
    )
    return max(ends, default=())


def places(view, tile):
    moves = [
        move
        for number, meld in enumerate(view.table.melds)
        for move in (
            Swap(tile, number),
            *(Add(way, number) for way in meld.ways_to_add(tile, view.table.rules)),
        )
    ]
    return [move for move in moves if not view.why_illegal(move)]


def test_add_all_spoils_nothing_and_leaves_no_harmless_addition():
    swaps = 0
    for view in views():
        best, plan = best_end(view), adding_all(view.table, view.hand)
        for move in plan.moves:
            if isinstance(move, Add) and keeps_okeys(view):
                instead = [one for one in places(view, move.tile) if isinstance(one, Swap)]
                assert all(best_end(view.after(one)) < best for one in instead)
            swaps += isinstance(move, Swap)
            view = view.after(move)
        assert (view.hand, best_end(view)) == (plan.left, best)
        if best and not any(tile.is_okey for tile in view.hand):
            left = [m for tile in view.hand for m in places(view, tile) if isinstance(m, Add)]
            assert all(
                best_end(view.after(move)) < best or len(places(view, move.tile)) > 1
                for move in left
            ) or melds_to_lay(view.table, view.hand)
    assert swaps >= 10


def test_lay_spoils_nothing():
    laid = 0
    for view in views():
        best, melds = best_end(view), melds_to_lay(view.table, view.hand)
        for pairs in (False, True):
            if some := tuple(meld for meld in melds if (meld.kind is MeldKind.PAIR) == pairs):
                view, laid = view.after(Lay(some)), laid + 1
        assert best_end(view) == best
    assert laid >= 25


def test_the_best_place_allows_the_best_turn():
    choices = 0
    for view in views(EXAMPLES * 8):
        moves = max((places(view, tile) for tile in view.hand), key=len)
        if len(moves) > 1 and len(view.hand) < 6:
            ends = {move: best_end(view.after(move)) for move in moves}
            assert ends[best_place(view.table, view.hand, moves)] == max(ends.values())
            choices += len(set(ends.values())) > 1
    assert choices >= 5
