"""What the editors of the card games share."""

from collections.abc import Iterable

from cardak.engine import chance
from cardak.engine.cards import RANKS, SUITS, Card, read_card
from cardak.engine.setups import Area, Setup

PALETTE = tuple(tuple(rank + suit for rank in RANKS) for suit in SUITS)


def piece(setup: Setup, name: str) -> Card:
    return read_card(name)


def cards_in(setup: Setup, area: Area) -> tuple[Card, ...]:
    return tuple(map(read_card, setup[area]))


def shuffled(cards: Iterable[Card], seed: str, count: int = 0) -> tuple[Card, ...]:
    return tuple(map(read_card, chance.shuffled(list(map(str, cards)), seed, "play on", count)))
