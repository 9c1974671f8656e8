"""Easy in Pineapple: greedily improves each box as it stands, and ignores the cards to come."""

import random

from cardak.engine.pineapple.boards import Board, Box, Cards
from cardak.engine.pineapple.hands import ACE, Kind, describe, strength
from cardak.engine.pineapple.moves import PlaceCards
from cardak.engine.pineapple.view import PineappleView

# The weights of a board's score. A pair in the bottom box counts 1.
_MADE = {Box.TOP: 0.5, Box.MIDDLE: 0.8, Box.BOTTOM: 1.0}
_HIGH_CARD = {Box.TOP: -0.05, Box.MIDDLE: 0.1, Box.BOTTOM: 0.2}
_SUITED_CARD = 0.45
_OUT_OF_ORDER = 1.2
_FILLED_EARLY = 0.4
_DEAD = 10.0
# Enough to mistake one fair move for another, and too little to break up a made hand.
_NOISE = 0.35


def easy_move(view: PineappleView, rng: random.Random) -> PlaceCards:
    def score(move: PlaceCards) -> float:
        return _board_score(view.board.plus(move.added)) + _NOISE * rng.random()

    return max(view.placements(), key=score)


def _board_score(board: Board) -> float:
    top, middle, bottom = map(strength, board)
    disorder = (top > middle) + (middle > bottom)
    boxes = sum(_box_score(box, board[box]) for box in Box)
    return boxes - _OUT_OF_ORDER * disorder - _DEAD * board.dead


def _box_score(box: Box, cards: Cards) -> float:
    kind = describe(cards).kind
    score = _MADE[box] * kind + _HIGH_CARD[box] * sum(card.rank for card in cards) / ACE
    if len(cards) == box.size:
        return score - _FILLED_EARLY * (kind < Kind.TWO_PAIR)
    if box is Box.BOTTOM and len({card.suit for card in cards}) == 1:
        return score + _SUITED_CARD * (len(cards) - 1)
    return score
