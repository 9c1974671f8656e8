"""Every reason for which a move can be illegal."""

from enum import auto

from cardak.engine.errors import RefusalReason


class Reason(RefusalReason):
    DEAL_OVER = auto(), "the hand is over"
    NOT_YOUR_TURN = auto(), "it is seat {seat}'s turn"
    BOARD_FULL = auto(), "these boxes are full, and confirmed cards are not moved"
    NOT_DEALT = auto(), "{card} is not among the cards to place"
    PLACED_TWICE = auto(), "{card} is placed twice"
    BOX_FULL = auto(), "the {box} box has room for {room} more"
    WRONG_COUNT = auto(), "this move places {needed} cards, not {placed}"
