"""Plain exhaustive searches, against which the quick ones are checked."""

from itertools import combinations

import numpy as np

from cardak.engine.pineapple import batch
from cardak.engine.pineapple.boards import Board, Box


def can_live(board, unseen):
    return any(
        not board.plus(Board(top, middle, bottom)).dead
        for top in combinations(unseen, board.room(Box.TOP))
        for middle in combinations(set(unseen) - {*top}, board.room(Box.MIDDLE))
        for bottom in combinations(set(unseen) - {*top, *middle}, board.room(Box.BOTTOM))
    )


def live_boards(hand):
    """The strengths of the top, the middle and the bottom of every live board of this hand."""
    threes, fives = batch.subsets(len(hand), 3), batch.subsets(len(hand), 5)
    tops, boxes = (batch.strengths(np.array(hand)[places]) for places in (threes, fives))
    top_masks, masks = ((1 << places).sum(axis=1).astype(np.int32) for places in (threes, fives))
    middle, bottom = np.nonzero((masks[:, None] & masks == 0) & (boxes[:, None] <= boxes))
    pair, top = np.nonzero((masks[middle] | masks[bottom])[:, None] & top_masks == 0)
    found = np.stack([tops[top], boxes[middle[pair]], boxes[bottom[pair]]])
    return found[:, found[0] <= found[1]]
