"""What the players count, against plain counts of the same."""

import random
from itertools import combinations

import numpy as np

from cardak.bots.gin.shapes import outs, waiting
from cardak.bots.gin.sight import Sight
from cardak.engine.cards import DECK, NAMES
from cardak.engine.gin.deal import GinDeal
from cardak.engine.gin.melds import is_meld
from cardak.engine.gin.pieces import CARD_AT, cards_of, mask_of
from cardak.engine.gin.rules import Rules
from training.gin.self_play import Room, plain_turns


def test_outs_and_half_made_melds():
    rng = random.Random(0)
    for _ in range(100):
        cards = rng.sample(DECK, 30)
        held, live = cards[:7], cards[7:]
        threes = [(*two, card) for two in combinations(held, 2) for card in live]
        melds = [three for three in threes if is_meld(three)]
        assert outs(mask_of(held)) & mask_of(live) == mask_of(meld[2] for meld in melds)
        half_made = mask_of(card for meld in melds for card in meld[:2])
        assert waiting(mask_of(held), mask_of(live)) == half_made


def twin_of(room):
    """The engine's deal with the cards and the rules of a room's only hand."""
    stock = [CARD_AT[bit] for bit in room.deck[0, : room.stock[0] + 1][::-1].tolist()]
    hands = [card for held in room.held[:, 0].tolist() for card in cards_of(held)]
    rules = Rules(tie_undercuts=bool(room.ties[0]), no_new_stock=True)
    deal = GinDeal.dealt(rules, room.seats, [tuple(map(str, hands + stock)), *[NAMES] * 3])
    room.limit[0], room.one_stock[0] = deal.table.limit, True
    return deal


def test_training_sees_and_scores_what_the_table_does():
    for seed in range(30):
        room = Room(np.random.default_rng(seed), 2 + seed % 3, hands=1)
        deal = twin_of(room)
        while deal.to_move:
            assert np.array_equal(room.sight(room.on), Sight.of(deal.view(room.seat)))
            turn = plain_turns(room, room.on)
            verb, card = "knock" if turn.knocks[0] else "discard", CARD_AT[int(turn.card[0])]
            deal = deal.play(room.seat, "take" if turn.took[0] else "draw")
            deal = deal.play(room.seat, f"{verb} {card}")
            room.play(turn)
            room.end_turn()
        scores = np.array(deal.result.scores)
        assert np.allclose(room.leads[:, 0], (scores.sum() - scores) / (room.seats - 1) - scores)
        assert not room.on.size
