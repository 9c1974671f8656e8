"""Encodes cards, royalties and opponents for the kernels."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

import numpy as np

from cardak.bots.pineapple.kernel.boxes import HEAD_SHIFT, HEADS
from cardak.bots.pineapple.kernel.features import POINT_SCALE, ROYALTY_SCALE, THRESHOLDS
from cardak.bots.pineapple.kernel.scoring import table_size
from cardak.bots.pineapple.opponents import OpponentModel
from cardak.bots.search.compiled import Floats, Ints
from cardak.bots.search.kernel.masks import LANE
from cardak.engine.cards import DECK, Card
from cardak.engine.pineapple.batch import royalties_of
from cardak.engine.pineapple.boards import Board, Box
from cardak.engine.pineapple.royalties import STANDARD, Royalties
from cardak.engine.pineapple.rules import Fantasy

#: The points that earning Fantasy brings from each opponent, less what the extra hand gives them.
#: The network has learned the classic mode.
FANTASY_POINTS: Mapping[Fantasy, float] = {
    Fantasy.CLASSIC: 9.5,
    Fantasy.PROGRESSIVE: 16.0,
    Fantasy.OFF: 0.0,
}
_BITS = [1 << LANE * card.suit + card.rank for card in DECK]
#: The mask of each card.
BITS: Ints = np.array(_BITS, np.int64)
# Opponents' boxes are told apart by their kind and their first two ranks.
_SHIFT = HEAD_SHIFT - 4


def mask_of(cards: Iterable[Card]) -> int:
    return sum([_BITS[card] for card in cards])


def boxes_of(board: Board) -> Ints:
    """Encodes a board as three masks, followed by three numbers of scratch space."""
    return np.array([*map(mask_of, board), 0, 0, 0], np.int64)


def profile_of(opponent: OpponentModel) -> Floats:
    reached = (opponent.endings[:, None, :] >= THRESHOLDS[:, :, None]).mean(axis=2)
    return np.array(np.append(1, reached) * opponent.alive, np.float32)


def params_of(royalties: Royalties, fantasy: float, opponents: Sequence[OpponentModel]) -> Floats:
    """Builds the kernels' `params`, whose layout is in `kernel/scoring.py`."""
    more = [_usual_royalties(royalties, box) / _usual_royalties(STANDARD, box) - 1 for box in Box]
    mix = POINT_SCALE, fantasy - FANTASY_POINTS[Fantasy.CLASSIC], *np.multiply(more, ROYALTY_SCALE)
    profile = np.mean([profile_of(opponent) for opponent in opponents], axis=0)
    settings = np.array([*mix, fantasy, len(opponents), _SHIFT])
    tables = [_tables(opponent) for opponent in opponents]
    return np.concatenate([_pay(royalties), settings, profile, *tables]).astype(np.float32)


def _usual_royalties(table: Royalties, box: Box) -> int:
    """The royalties that a box commonly earns, added up: pairs on top, or up to a full house."""
    return sum((table.top_pair, table.middle[:4], table.bottom[:4])[box])


@cache
def _pay(royalties: Royalties) -> Floats:
    heads = np.arange(HEADS, dtype=np.int32) << HEAD_SHIFT
    return np.concatenate([royalties_of(royalties, box, heads) for box in Box]).astype(np.float32)


def _tables(opponent: OpponentModel) -> Floats:
    values = np.arange(table_size(_SHIFT)) << _SHIFT
    below = [np.searchsorted(row, values) / len(row) for row in opponent.endings]
    return np.concatenate([[opponent.alive], *below]).astype(np.float32)
