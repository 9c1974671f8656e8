"""What the players count, against plain counts of the same."""

import random
from itertools import combinations

import numpy as np

from cardak.bots.gin.observation import Observation
from cardak.bots.gin.shapes import half_melds, outs
from cardak.engine.cards import DECK, NAMES
from cardak.engine.gin.deal import GinDeal
from cardak.engine.gin.melds import is_meld
from cardak.engine.gin.pieces import CARD_AT, cards_of, mask_of
from cardak.engine.gin.rules import Rules
from training.gin.self_play import HandBatch, plain_turns


def test_outs_and_half_made_melds():
    rng = random.Random(0)
    for _ in range(100):
        cards = rng.sample(DECK, 30)
        held, live = cards[:7], cards[7:]
        threes = [(*two, card) for two in combinations(held, 2) for card in live]
        melds = [three for three in threes if is_meld(three)]
        assert outs(mask_of(held)) & mask_of(live) == mask_of(meld[2] for meld in melds)
        half_made = mask_of(card for meld in melds for card in meld[:2])
        assert half_melds(mask_of(held), mask_of(live)) == half_made


def twin_of(batch):
    """The engine's deal with the cards and the rules of a room's only hand."""
    stock = [CARD_AT[bit] for bit in batch.deck[0, : batch.stock[0] + 1][::-1].tolist()]
    hands = [card for held in batch.held[:, 0].tolist() for card in cards_of(held)]
    rules = Rules(tie_undercuts=bool(batch.ties[0]), no_new_stock=True)
    deal = GinDeal.dealt(rules, batch.seats, [tuple(map(str, hands + stock)), *[NAMES] * 3])
    batch.limit[0], batch.one_stock[0] = deal.table.limit, True
    return deal


def test_training_sees_and_scores_what_the_table_does():
    for seed in range(30):
        batch = HandBatch(np.random.default_rng(seed), 2 + seed % 3, hands=1)
        deal = twin_of(batch)
        while deal.to_move:
            assert np.array_equal(batch.observe(batch.on), Observation.of(deal.view(batch.seat)))
            turn = plain_turns(batch, batch.on)
            verb, card = "knock" if turn.knocks[0] else "discard", CARD_AT[int(turn.card[0])]
            deal = deal.play(batch.seat, "take" if turn.took[0] else "draw")
            deal = deal.play(batch.seat, f"{verb} {card}")
            batch.play(turn)
            batch.end_turn()
        scores = np.array(deal.result.scores)
        assert np.allclose(batch.leads[:, 0], (scores.sum() - scores) / (batch.seats - 1) - scores)
        assert not batch.on.size
