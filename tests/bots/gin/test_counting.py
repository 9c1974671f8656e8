"""What the players count, against plain counts of the same."""

import random
from itertools import combinations

from cardak.bots.gin.shapes import half_melds, outs
from cardak.engine.cards import DECK
from cardak.engine.gin.melds import is_meld
from cardak.engine.gin.pieces import mask_of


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
