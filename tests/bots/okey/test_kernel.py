"""The compiled rollouts follow the engine's rules."""

import os
import random
from collections import Counter

import numpy as np
import pytest

from cardak.bots.okey.encoding import bit_of, decode_moves, set_hand, state_of
from cardak.bots.okey.kernel import packing, scores, turns, worlds
from cardak.bots.okey.kernel import state as k
from cardak.bots.okey.kernel.heuristic import heuristic_turn
from cardak.bots.okey.position import OkeyPosition
from cardak.bots.search.weights import load_network, make_rng
from cardak.engine.okey.deal import OkeyDeal
from cardak.engine.okey.rules import Rules
from cardak.engine.okey.solver import best_melds
from tests.bots.okey.turns import dealt, early, positions
from tests.engine.okey.adapter import EVENTS, events, house_rules, shuffles
from tests.engine.okey.positions import played

WORK = np.zeros(turns.WORK, np.int64)


def whole_state(deal):
    state = state_of(deal.view(0))
    for seat, hand in enumerate(deal.hands):
        set_hand(state, seat, hand)
    state[k.TILES : k.TILES + len(deal.stock)] = [bit_of(tile) for tile in deal.stock[::-1]]
    return state


def facts(state):
    fields = [k.TURN, k.LEFT, k.OFFERED, k.SHOWN, k.SHOWN_TWICE, k.SHOWN_OKEYS, k.PLAYABLE]
    melds = state[k.MELD : k.MELD + state[k.MELDS] * k.MELD_SIZE]
    return [*state[fields], state[k.FREEING], *state[k.SEAT : k.TILES], *melds]


def test_every_turn_of_a_rollout_is_legal_and_ends_as_in_the_engine():
    net, seen, doublings = load_network("okey"), set(), set()
    for seed in range(int(os.environ.get("CARDAK_TEST_EXAMPLES", "500"))):
        rules = Rules(**house_rules(random.Random(-seed)) if seed % 5 < 3 else {})
        deal = OkeyDeal.dealt(rules, shuffles(random.Random(seed))[0])
        state, rng = whole_state(deal), random.Random(seed)
        while deal.to_move:
            assert facts(state) == facts(whole_state(deal)), seed
            if (seed + state[k.TURN]) % 3:
                heuristic_turn(state, WORK)
            else:
                turns.play_turn(net, state, WORK)
                if seed % 2 and WORK[turns.LISTED]:
                    state[:] = WORK[turns.ending_at(rng.randrange(WORK[turns.LISTED])) :][: k.SIZE]
            deal = played(deal, *map(str, decode_moves(state, deal.table.tile_set)))
            assert bool(state[k.OVER]) == (not deal.to_move)
        assert tuple(scores.score(state, seat) for seat in range(4)) == deal.result.scores
        seen |= events(deal)
        doublings.update(deal.showdown.doublings)
    assert seen == EVENTS - {"undo", "return"}
    assert len(doublings) == 3


@pytest.mark.parametrize("high_one", [False, True])
def test_the_compiled_search_finds_the_engines_best_sum(high_one):
    okeys, rules = Counter(), Rules(run_12_13_1=high_one)
    for hand in (hand for seed in range(150) for hand in dealt(seed).hands):
        state = np.zeros(k.SIZE, np.int64)
        set_hand(state, 0, hand)
        one, two, wild = state[k.SEAT : k.SEAT + 3]
        packing.pack(WORK, one, two, wild, 0, 0, 0, high_one)
        # It never tries an okey as the third copy of a face, which very seldom matters.
        okeys[wild, WORK[packing.SUM] - best_melds(hand, rules, keep_one=False).total] += 1
    assert {wild for wild, _ in okeys} == {0, 1, 2}
    assert all(gap == 0 or (wild and gap < 0) for wild, gap in okeys)
    assert sum(times for (_, gap), times in okeys.items() if gap) <= 6


def test_worlds_hold_just_the_unseen_tiles_and_suit_what_the_seats_did():
    real = sampled = blind = 0
    for deal in positions(12)[::9]:
        view = deal.view(deal.to_move[0])
        unseen = Counter(map(bit_of, view.unseen().elements()))
        others = [seat for seat in range(4) if seat != view.seat]
        adders = [seat for seat in others if state_of(view)[k.seat_at(seat) + k.COULD_ADD]]
        playable = {seat: state_of(view)[k.seat_at(seat) + k.SAW_PLAYABLE] for seat in adders}
        for world in (
            OkeyPosition(view, 0).sample_worlds(8, make_rng(99991)).reshape(-1, worlds.WORLD_SIZE)
        ):
            state = np.concatenate([np.zeros(k.SEAT, np.int64), world])
            tiles = Counter(state[k.TILES : k.TILES + view.table.stock].tolist())
            for seat in others:
                one, two, okeys = map(int, state[k.seat_at(seat) :][:3])
                assert one.bit_count() + two.bit_count() + okeys == view.table.seats[seat].tiles
                tiles.update(bit for bit in unseen for faces in (one, two) if faces & bit)
                tiles[k.OKEY] += okeys
            assert +tiles == unseen
            for seat, faces in playable.items():
                real += sum(bool(bit_of(tile) & faces) for tile in deal.hands[seat])
                sampled += int(state[k.seat_at(seat)] & faces).bit_count()
                share = sum(n for bit, n in unseen.items() if bit & faces) / unseen.total()
                blind += share * len(deal.hands[seat])
    # A seat that could add has kept no playable tile, though a blind deal would give it many.
    assert real <= sampled < blind / 4


def test_in_some_worlds_other_seats_play_as_he_does():
    position = OkeyPosition(dealt(0).view(0), 0)
    seats = position.sample_worlds(300, make_rng(99991)).reshape(300, -1)[:, -1]
    own, *others = ((seats >> seat & 1).mean() for seat in range(4))
    assert own == 1
    assert all(0.1 < share < 0.25 for share in others)


def test_a_take_in_a_rollout_leaves_the_later_turns_their_tiles():
    def next_tiles(offered):
        deal = early("R5 R6 K1 K9 B12", opened="runs", offered=offered, stock="B1 B2 B3 B4 B5 B6")
        state = whole_state(deal)
        worlds.rollout(load_network("okey"), state, 0, WORK, 1, 1, False)
        return state[k.LOG], state[k.LEFT], state[k.TILES + state[k.LEFT] - 1]

    (took, more, after_take), (drew, fewer, after_draw) = next_tiles("R7"), next_tiles("Y9")
    assert (took, drew, more - fewer) == (k.TAKE, k.DRAW, 1)
    assert after_take == after_draw
