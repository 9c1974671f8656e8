"""Boards as bit masks in NumPy arrays: 13 bits for each suit, and three masks for a board."""

from collections.abc import Iterable
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from cardak.engine.cards import DECK, RANKS, SUITS, Card
from cardak.engine.pineapple import batch
from cardak.engine.pineapple.batch import Ints
from cardak.engine.pineapple.boards import SIZES, Board, Box

Masks = NDArray[np.int64]

SUIT_BITS = len(RANKS)
ONE_SUIT = (1 << SUIT_BITS) - 1
#: The mask of each card.
BITS: Masks = np.array([1 << SUIT_BITS * card.suit + card.rank for card in DECK], np.int64)


def mask_of(cards: Iterable[Card]) -> int:
    return int(BITS[list(cards)].sum())


def boards_of(boards: Iterable[Board]) -> Masks:
    """Encodes boards, one to a row."""
    return np.array([[mask_of(box) for box in board] for board in boards], np.int64)


def suits_of(masks: Masks) -> list[NDArray[np.uint16]]:
    """The ranks held in each suit."""
    return [(masks >> SUIT_BITS * suit & ONE_SUIT).astype(np.uint16) for suit in range(len(SUITS))]


def box_strengths(boards: Masks) -> list[Ints]:
    """The strengths of the tops, the middles and the bottoms of full boards."""
    parts = [table.take(ranks) for table, ranks in zip(_keys(), suits_of(boards), strict=True)]
    keys = parts[0] + parts[1] + parts[2] + parts[3]
    return [batch.of_keys(keys[:, box], box.size) for box in Box]


def all_placements(boards: Masks, cards: Masks) -> tuple[Masks, NDArray[np.bool_]]:
    """Lists every way to put a row of cards on its board.

    Gives the boards that result, and for each row which of all the ways to share out its cards
    fit. The boards come in the order of the ways that do.
    """
    homes = _homes(cards.shape[1])
    slots = np.array(SIZES) - np.bitwise_count(boards)
    taken = homes.sum(axis=1)
    fits = np.logical_and.reduce([taken[:, box] <= slots[:, box, None] for box in Box])
    row, way = np.nonzero(fits)
    after = boards[row]
    for place in range(cards.shape[1]):
        after += cards[row, place, None] * homes[way, place]
    return after, fits


@cache
def _homes(count: int) -> Masks:
    """Builds a table by way, card and box, which holds 1 where the card goes to the box."""
    ways = np.array(list(product(Box, repeat=count)))
    return np.asarray(ways[:, :, None] == np.arange(len(Box)), np.int64)


@cache
def _keys() -> list[Ints]:
    """By suit, the evaluator's key of each set of ranks."""
    held = np.arange(ONE_SUIT + 1)[:, None] >> np.arange(SUIT_BITS) & 1
    return [(held @ batch.KEYS[suit :: len(SUITS)]).astype(np.int32) for suit in range(len(SUITS))]
