"""The compiled rollouts follow the engine's rules."""

import random
from collections import Counter

import numpy as np
import pytest

from cardak.bots.classic_okey.encoding import NETWORK, blank_memo, copies_of, index_of, state_of
from cardak.bots.classic_okey.evaluation import Evaluation
from cardak.bots.classic_okey.kernel import hands, turns
from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.classic_okey.kernel.rollouts import DRAWING
from cardak.bots.search.weights import load_network, make_rng
from cardak.engine.classic_okey.deal import ClassicDeal
from cardak.engine.classic_okey.rules import USUAL
from cardak.engine.classic_okey.scoring import finish_loss
from cardak.engine.classic_okey.solver import best_finish, bit_of, masks_of, meld_distance
from cardak.engine.tiles import NUMBERS, Colour, Tile
from tests.bots.classic_okey.positions import real_views, seen
from tests.engine.classic_okey.adapter import shuffles
from tests.engine.classic_okey.positions import PAIRS, crowded, played


def hand_in(state, seat):
    return tuple(int(state[field + seat]) for field in (k.ONCE, k.TWICE, k.OKEYS))


def tiles_in(state, seat):
    once, twice, okeys = hand_in(state, seat)
    return [bit for mask in (once, twice) for bit in range(64) if mask >> bit & 1] + [
        k.OKEY
    ] * okeys


def test_a_finish_is_as_in_the_engine():
    memo = blank_memo()
    for seed in range(300):
        tile_set, hand = crowded(seed)
        hand = tile_set.read_hand(f"{PAIRS} {tile_set.okey}") if seed == 0 else hand
        finish = best_finish(hand)
        loss = finish_loss(finish.tile.is_okey, finish.pairs) if finish else 0
        assert hands.finish_loss(*memo, *masks_of(hand)) == loss, seed


def test_a_near_hands_gaps_and_outs_are_as_in_the_engine():
    (memo, sums), near = blank_memo(), 0
    faces = [Tile(colour, number) for colour in Colour for number in NUMBERS]
    for seed in range(150):
        hand = [tile for tile in crowded(seed)[1][1:] if not tile.is_okey]
        if (gaps := meld_distance(hand)) <= hands.MOST_GAPS:
            entry, near = hands.entry_of(memo, sums, *masks_of(hand)[:2]), near + 1
            outs = sum(bit_of(face) for face in faces if meld_distance([*hand, face]) < gaps)
            # There is no third copy of a tile.
            found = hands.outs_of(memo, entry, 14) & ~masks_of(hand).twice
            assert (hands.gaps_of(memo, entry, 14), found) == (gaps, outs)
    assert near > 20


def test_the_promise_falls_when_a_tile_that_the_hand_lacks_is_seen():
    def promise_after(tile):
        view = seen("B1 B2 B3 B4 K7 R7 Y7 B7 R2 R3 R4 K11 K12 Y9", f"discard {tile}")
        memo = blank_memo()
        hands.weigh(*memo, copies_of(view.unseen()))
        return hands.promise(*memo, *masks_of(view.hand)[:2])

    assert promise_after("K10") < 0.9 * promise_after("R12")


@pytest.mark.parametrize("by_network", [False, True])
@pytest.mark.parametrize("seats", [2, 4])
def test_the_engine_accepts_a_rollout_move_by_move_and_scores_it_alike(seats, by_network):
    memo, net, winners = blank_memo(), load_network(NETWORK), set()
    hands.weigh(*memo, np.ones(64, np.int64))
    for seed in range(12):
        deal = ClassicDeal.dealt(USUAL, seats, *shuffles(random.Random(seed)))
        deal = played(deal, f"discard {deal.hands[0][0]}")
        state, tiles = state_of(deal.view(1)), {index_of(t): t for t in deal.view(1).unseen()}
        tiles |= {index_of(tile): tile for tile in deal.view(1).seen()}
        for seat, hand in enumerate(deal.hands):
            state[[k.ONCE + seat, k.TWICE + seat, k.OKEYS + seat]] = masks_of(hand)
        while deal.to_move:
            seat, stock = deal.table.turn, list(map(index_of, deal.stock))
            state[[k.TOP, k.STOCK]], state[k.RING : k.RING + len(stock)] = (0, len(stock)), stock
            takes = state[k.TAKES + seat]
            if by_network:
                going = turns.network_turn(*memo, net, state, state.copy())
            else:
                going = turns.quick_turn(*memo, state, 0)
            deal = played(
                deal, "take" if state[k.TAKES + seat] > takes else "draw" if stock else "pass"
            )
            if state[k.LOSS]:
                deal = played(deal, str(deal.view(seat).best_finish()))
            elif deal.to_move:
                deal = played(deal, f"discard {tiles[state[k.OFFERED]]}")
                assert hand_in(state, seat) == masks_of(deal.hands[seat])
                # The network is trained on the kernels' record of the moves, and plays on a view's.
                for field in (k.TAKES, k.DRAWS, k.THROWN, k.SPURNED, k.LATELY):
                    assert state[field + seat] == state_of(deal.view(seat))[field + seat]
            assert going == bool(deal.to_move)
        assert max(deal.result.scores) == state[k.LOSS]
        winners.add(deal.showdown.winner)
    assert len(winners) > 1


def test_a_world_holds_the_unseen_tiles_and_keeps_the_known_ones():
    for view in real_views(2)[::5]:
        worlds = Evaluation(view).sample_worlds(4, make_rng(2**40)).reshape(4, -1)
        for world in worlds:
            hidden = Counter(world[k.RING : k.RING + world[k.STOCK]].tolist())
            for seat, one in enumerate(view.table.seats):
                held, known = Counter(tiles_in(world, seat)), Counter(map(index_of, one.known))
                assert (held.total(), known - held) == (one.tiles, Counter())
                hidden += Counter() if seat == view.seat else held - known
            assert world[k.STOCK] == view.table.stock
            assert hidden == Counter(map(index_of, view.unseen().elements()))


def test_the_luck_of_the_draw_is_taken_out_of_a_draws_rollouts():
    view = seen("B1 B2 B3 B4 K7 R7 Y7 B7 R2 R3 R4 K11 K12 Y9", "discard K2", seats=2)
    values = Evaluation(view)
    worlds = values.sample_worlds(600, make_rng(2**40))
    short, whole = (values.roll_out(worlds.copy(), False, DRAWING, end) for end in (False, True))
    assert short.std() < whole.std() / 2
    assert short.mean() == pytest.approx(whole.mean(), abs=0.3)
