"""Counts exactly how a board of 11 cards ends, over every last deal of three unseen cards."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardak.bots.pineapple.policy import lives, royalties
from cardak.bots.search.compiled import Ints
from cardak.engine.pineapple.batch import strengths, subsets
from cardak.engine.pineapple.boards import FULL, Board, Box, Cards
from cardak.engine.pineapple.fantasy import QUEENS
from cardak.engine.pineapple.rules import LATER_PLACED, Fantasy, Rules

#: The cards of a board before the last round.
NEARLY_FULL = FULL - LATER_PLACED
# An ending is one number, so that the greatest lives, then earns Fantasy, then has most royalties.
_ALIVE, _FANTASY = 1 << 21, 1 << 20


class LastDeals(NamedTuple):
    """The deals in all, those that live, those that earn Fantasy, and their royalties together."""

    total: int
    alive: int
    fantasy: int
    royalties: int


def last_deals(board: Board, unseen: Cards, rules: Rules) -> LastDeals:
    """Finishes each deal alive if it can, then with Fantasy, then with the most royalties."""
    pairs = subsets(len(unseen), LATER_PLACED)
    cards = np.array(unseen)[pairs]
    by_pair = np.zeros((len(unseen), len(unseen)), np.int64)
    by_pair[pairs[:, 0], pairs[:, 1]] = np.maximum(
        _endings(board, cards, rules), _endings(board, cards[:, ::-1], rules)
    )
    a, b, c = subsets(len(unseen), LATER_PLACED + 1).T
    best = np.maximum.reduce([by_pair[a, b], by_pair[a, c], by_pair[b, c]])
    alive, fantasy = (int(np.count_nonzero(best & flag)) for flag in (_ALIVE, _FANTASY))
    return LastDeals(len(best), alive, fantasy, int((best % _FANTASY).sum()))


def earns_fantasy(endings: Ints, rules: Rules) -> NDArray[np.bool_]:
    """Whether each row of strengths earns Fantasy, for a seat that is not in Fantasy."""
    return lives(endings) & (endings[:, Box.TOP] >= QUEENS) & (rules.fantasy is not Fantasy.OFF)


def _endings(board: Board, cards: Ints, rules: Rules) -> Ints:
    """Fills the board from the top with each row of cards, and gives the endings' numbers."""
    added = np.split(cards, np.cumsum([board.room(box) for box in Box])[:-1], axis=1)
    held = (np.tile(np.array(box, np.int64), (len(cards), 1)) for box in board)
    boxes = (np.hstack(parts) for parts in zip(held, added, strict=True))
    rows = np.stack([strengths(box) for box in boxes], axis=1).astype(np.int64)
    return _ALIVE * lives(rows) + _FANTASY * earns_fantasy(rows, rules) + royalties(rows, rules)
