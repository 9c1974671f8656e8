"""The compiled rollouts follow the engine's rules."""

import random
from dataclasses import replace

import numpy as np
import pytest

from cardak.bots.gin.basics import decline
from cardak.bots.gin.encoding import state_of
from cardak.bots.gin.kernel import melds, turns, worlds
from cardak.bots.gin.kernel import state as k
from cardak.bots.gin.position import GinPosition
from cardak.bots.search.weights import load_network, make_rng
from cardak.engine.cards import DECK, NAMES
from cardak.engine.gin.deal import GinDeal
from cardak.engine.gin.defence import best_defence
from cardak.engine.gin.pieces import BIT, CARD_AT, mask_of
from cardak.engine.gin.rules import HAND_SIZES, Rules
from cardak.engine.gin.solver import best_arrangement, loose_cards
from tests.bots.gin.positions import seen
from tests.engine.gin.adapter import house_rules


def whole_state(deal):
    state = state_of(deal.view(0))
    for seat, hand in enumerate(deal.hands):
        state[k.seat_at(state, seat) + k.HAND] = mask_of(hand)
    state[k.CARDS : k.CARDS + len(deal.stock)] = [BIT[card] for card in deal.stock[::-1]]
    return state


def facts(state):
    stock = state[k.CARDS : k.CARDS + state[k.LEFT]]
    return [*state[: k.TOOK], *state[k.SEAT : k.CARDS], *sorted(stock)]


def followed(deal, state):
    """The deal after the turn that the kernel has just played."""
    seat = deal.to_move[0]
    deal = deal.play(seat, "take" if state[k.TOOK] else str(decline(deal.view(seat))))
    if deal.to_move != (seat,):
        return deal
    card = CARD_AT.get(state[k.GIVEN], "")
    deal = deal.play(seat, f"{'knock' if state[k.KNOCKED] else 'discard'} {card}")
    # A new stock has the same cards in both, in an order of its own.
    stock = state[k.CARDS : k.CARDS + state[k.LEFT]][::-1]
    assert sorted(stock) == sorted(BIT[card] for card in deal.stock)
    return replace(deal, stock=tuple(CARD_AT[bit] for bit in stock))


@pytest.mark.parametrize("seats", HAND_SIZES)
def test_every_turn_of_a_rollout_is_legal_and_ends_as_in_the_engine(seats):
    net, work = load_network(f"gin{HAND_SIZES[seats]}"), np.zeros(worlds.WORK, np.int64)
    endings, new_stocks = set(), 0
    for seed in range(120):
        rng = random.Random(seed)
        rules = Rules(**house_rules(rng, seats) | {"classic_scoring": False})
        deal = GinDeal.dealt(rules, seats, [rng.sample(NAMES, 52) for _ in range(4)])
        state = whole_state(deal)
        while deal.to_move:
            assert facts(state) == facts(whole_state(deal))
            turns.play_turn(net, state, work, state[k.TURN] == seed % 3, make_rng(seed + 12345))
            deal = followed(deal, state)
            assert (state[k.PHASE] == k.OVER) == (not deal.to_move)
        written = tuple(state[k.seat_at(state, seat) + k.PENALTY] for seat in range(seats))
        assert written == deal.result.scores
        endings.add(deal.showdown.ending)
        new_stocks += deal.table.new_stocks
    assert endings >= {"gin", "knock", "undercut"}
    assert new_stocks or seats == 2


def test_deadwood_and_lay_offs_are_the_engines():
    rng, helped = random.Random(0), 0
    for _ in range(2000):
        # Few ranks make many melds, and cards that two of them want.
        cards = rng.sample(DECK[:28], 21)
        knocker, hand = mask_of(cards[:10]), mask_of(cards[10:])
        assert melds.loose_cards(hand) == loose_cards(hand)
        least = best_defence(cards[10:], best_arrangement(cards[:10]).melds).deadwood
        assert melds.least_defence(hand, knocker, melds.best_sets(knocker)) == least
        helped += least < best_defence(cards[10:], []).deadwood
    assert helped > 500


def test_worlds_hold_the_unseen_cards_and_suit_what_a_seat_took():
    view = seen("As 2s 3s 5d 5c 9h Th Qc Kd Ks", "7h", "take, discard Jd")
    dealt = GinPosition(view, 0).sample_worlds(300, make_rng(99991)).reshape(-1, worlds.WORLD_SIZE)
    taken, melded = BIT[view.table.upcard], 0
    for world in dealt.tolist():
        assert world[0].bit_count() == 10
        assert world[0] + sum(world[5:]) == mask_of(view.unseen()) + taken
        melded += not loose_cards(world[0]) & taken
    # A blind deal would meld the 7h in about one hand of five.
    assert melded > 200
