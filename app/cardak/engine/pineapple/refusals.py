"""Every reason for which a move can be illegal."""

from enum import StrEnum

from cardak.engine.errors import IllegalMoveError


class Reason(StrEnum):
    DEAL_OVER = "deal_over"
    NOT_YOUR_TURN = "not_your_turn"
    BOARD_FULL = "board_full"
    NOT_DEALT = "not_dealt"
    PLACED_TWICE = "placed_twice"
    BOX_FULL = "box_full"
    WRONG_COUNT = "wrong_count"


_MESSAGES = {
    Reason.DEAL_OVER: "the hand is over",
    Reason.NOT_YOUR_TURN: "it is seat {seat}'s turn",
    Reason.BOARD_FULL: "these boxes are full, and confirmed cards are not moved",
    Reason.NOT_DEALT: "{card} is not among the cards to place",
    Reason.PLACED_TWICE: "{card} is placed twice",
    Reason.BOX_FULL: "the {box} box has room for {room} more",
    Reason.WRONG_COUNT: "this move places {needed} cards, not {placed}",
}


def refusal(reason: Reason, **facts: object) -> IllegalMoveError:
    return IllegalMoveError(reason, _MESSAGES[reason].format(**facts), **facts)
