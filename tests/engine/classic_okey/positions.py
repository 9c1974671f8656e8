"""Deals and views that are set up by hand. The indicator is Y4, so the okey is Y5."""

import random

from cardak.engine.classic_okey.deal import ClassicDeal
from cardak.engine.classic_okey.rules import HAND, read_rules
from cardak.engine.tiles import PIECES, TileSet, without

MELDS = "B1 B2 B3 B4 K7 R7 Y7 B7 K9 K10 K11 R2 R3 R4"
PAIRS = "R1 R1 R5 R5 B6 B6 B9 B9 K2 K2 K12 K12 Y9 Y9"
#: Thirteen tiles in melds, with many ways to add a fourteenth.
THIRTEEN = "B2 B3 B4 B5 K7 R7 Y7 K9 K10 K11 R2 R3 R4"


def stacked(*hands, seats=4, indicator="Y4", stock=""):
    """A shuffle whose hands and stock begin with these tiles. The rest are spread about."""
    named = [hand.split() for hand in (*hands, *[""] * (seats - len(hands)))]
    rest = [PIECES[place * 29 % len(PIECES)] for place in range(len(PIECES))]
    for name in (indicator, *stock.split(), *(name for hand in named for name in hand)):
        rest.remove(name)
    rest.sort(key=lambda name: name in ("Y4", "Y5"), reverse=True)
    for seat, hand in enumerate(named):
        hand += [rest.pop() for _ in range(HAND + (seat == 0) - len(hand))]
    return (*(name for hand in named for name in hand), indicator, *stock.split(), *rest[::-1])


def dealt(*hands, seats=4, indicator="Y4", stock="", **options):
    order = stacked(*hands, seats=seats, indicator=indicator, stock=stock)
    return ClassicDeal.dealt(read_rules(options), seats, order)


def played(deal, *moves):
    for move in moves:
        deal = deal.play(deal.to_move[0], move)
    return deal


def idled(deal, turns):
    """The deal after so many turns in which the drawn tile is discarded."""
    for _ in range(turns):
        deal = played(deal, "draw", f"discard {deal.stock[0]}")
    return deal


def crowded(seed):
    """A tile set, and 15 tiles of few numbers, so that melds overlap and many hands finish."""
    rng = random.Random(seed)
    tile_set, low = TileSet(rng.choice(PIECES[:52])), rng.randrange(13)
    width, colours = rng.choice([(3, 4), (4, 3), (5, 2), (6, 2), (7, 4), (13, 4)])
    tiles = without(tuple(map(tile_set.read, PIECES)), [tile_set.indicator])
    pool = [t for t in tiles if t.is_okey or ((t.number - low) % 13 < width and t.colour < colours)]
    return tile_set, tuple(sorted(rng.sample(pool, 15)))
