"""Every reason for which a move can be illegal. The names in braces are its facts."""

from enum import StrEnum

from cardak.engine.errors import IllegalMoveError


class Reason(StrEnum):
    DEAL_OVER = "deal_over"
    NOT_YOUR_TURN = "not_your_turn"
    DRAW_FIRST = "draw_first"
    ALREADY_DRAWN = "already_drawn"
    TAKE_OR_PASS = "take_or_pass"
    ALL_PASSED = "all_passed"
    NOTHING_TO_PASS = "nothing_to_pass"
    NOT_IN_HAND = "not_in_hand"
    JUST_TAKEN = "just_taken"
    NOT_A_MELD = "not_a_meld"
    USED_TWICE = "used_twice"
    OVER_LIMIT = "over_limit"
    GIN_ONLY = "gin_only"
    NOT_BIG_GIN = "not_big_gin"
    RULE_OFF = "rule_off"


_MESSAGES = {
    Reason.DEAL_OVER: "the deal is over",
    Reason.NOT_YOUR_TURN: "it is seat {seat}'s turn",
    Reason.DRAW_FIRST: "a turn starts with a draw or a take",
    Reason.ALREADY_DRAWN: "this turn already has its card",
    Reason.TAKE_OR_PASS: "the first card is on offer: take it or pass",
    Reason.ALL_PASSED: "all have passed the first card, so this turn starts with a draw",
    Reason.NOTHING_TO_PASS: "only the first card can be passed, and only once",
    Reason.NOT_IN_HAND: "{card} is not in the hand",
    Reason.JUST_TAKEN: "{card} was just taken from the pile and cannot go back in this turn",
    Reason.NOT_A_MELD: "{cards} is no set or run",
    Reason.USED_TWICE: "{card} is named twice",
    Reason.OVER_LIMIT: "a knock needs deadwood of {limit} or less, not {deadwood}",
    Reason.GIN_ONLY: "this hand is gin only: the deadwood must be {limit}, not {deadwood}",
    Reason.NOT_BIG_GIN: "a knock with no discard needs deadwood of {limit}, not {deadwood}",
    Reason.RULE_OFF: "this move needs the house rule {rule}",
}


def refusal(reason: Reason, **facts: object) -> IllegalMoveError:
    return IllegalMoveError(reason, _MESSAGES[reason].format(**facts), **facts)
