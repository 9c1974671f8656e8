"""The compiled rollouts follow the engine's rules."""

import random
from collections import Counter

import pytest

from cardak.bots.classic_okey import odds
from cardak.bots.classic_okey.encoding import blank_memo, index_of, state_of, sums_for
from cardak.bots.classic_okey.kernel import hands, turns
from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.classic_okey.position import ClassicPosition
from cardak.bots.search.weights import make_rng
from cardak.engine.classic_okey.deal import ClassicDeal
from cardak.engine.classic_okey.rules import USUAL
from cardak.engine.classic_okey.scoring import finish_loss
from cardak.engine.classic_okey.solver import best_finish, masks_of
from tests.bots.classic_okey.positions import real_views
from tests.engine.classic_okey.adapter import shuffles
from tests.engine.classic_okey.positions import PAIRS, crowded, played


def hand_in(state, seat):
    return tuple(int(state[field + seat]) for field in (k.ONCE, k.TWICE, k.OKEYS))


def tiles_in(state, seat):
    once, twice, okeys = hand_in(state, seat)
    return [bit for mask in (once, twice) for bit in range(64) if mask >> bit & 1] + [
        k.OKEY
    ] * okeys


def test_a_finish_and_the_promise_are_as_in_python():
    memo = blank_memo()
    for seed in range(300):
        tile_set, hand = crowded(seed)
        hand = tile_set.read_hand(f"{PAIRS} {tile_set.okey}") if seed == 0 else hand
        unseen = Counter(crowded(seed + 1)[1])
        unseen = Counter(tile_set.read(str(tile)) for tile in unseen)
        sums, finish = sums_for(unseen), best_finish(hand)
        hands.forget(memo)
        loss = finish_loss(finish.tile.is_okey, finish.pairs) if finish else 0
        assert hands.finish_loss(memo, sums, *masks_of(hand)) == loss, seed
        once, twice, okeys = masks_of(hand[1:])
        found = hands.promise(memo, sums, once, twice) * odds.OKEY_FACTOR**okeys
        assert found == pytest.approx(odds.Promise(unseen)(hand[1:]), rel=1e-3, abs=1e-9), seed


@pytest.mark.parametrize("gain", [0.0, odds.TAKE_GAIN])
@pytest.mark.parametrize("seats", [2, 4])
def test_the_engine_accepts_a_rollout_move_by_move_and_scores_it_alike(seats, gain):
    memo, sums, winners = blank_memo(), sums_for(Counter()), set()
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
            takes, going = state[k.TAKES + seat], turns.play_turn(memo, sums, state, gain)
            deal = played(
                deal, "take" if state[k.TAKES + seat] > takes else "draw" if stock else "pass"
            )
            if state[k.LOSS]:
                deal = played(deal, str(deal.view(seat).best_finish()))
            elif deal.to_move:
                deal = played(deal, f"discard {tiles[state[k.OFFERED]]}")
                assert hand_in(state, seat) == masks_of(deal.hands[seat])
            assert going == bool(deal.to_move)
        assert max(deal.result.scores) == state[k.LOSS]
        winners.add(deal.showdown.winner)
    assert len(winners) > 1


def test_a_world_holds_the_unseen_tiles_and_keeps_the_known_ones():
    for view in real_views(2)[::5]:
        worlds = ClassicPosition(view, 0).sample_worlds(4, make_rng(2**40)).reshape(4, -1)
        for world in worlds:
            hidden = Counter(world[k.RING : k.RING + world[k.STOCK]].tolist())
            for seat, one in enumerate(view.table.seats):
                held, known = Counter(tiles_in(world, seat)), Counter(map(index_of, one.known))
                assert (held.total(), known - held) == (one.tiles, Counter())
                hidden += Counter() if seat == view.seat else held - known
            assert world[k.STOCK] == view.table.stock
            assert hidden == Counter(map(index_of, view.unseen().elements()))
