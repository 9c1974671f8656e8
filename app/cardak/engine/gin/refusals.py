"""Every reason for which a move can be illegal. The names in braces are its facts."""

from enum import auto

from cardak.engine.errors import RefusalReason


class Reason(RefusalReason):
    DEAL_OVER = auto(), "the deal is over"
    NOT_YOUR_TURN = auto(), "it is seat {seat}'s turn"
    DRAW_FIRST = auto(), "a turn starts with a draw or a take"
    ALREADY_DRAWN = auto(), "this turn already has its card"
    TAKE_OR_PASS = auto(), "the first card is on offer: take it or pass"
    ALL_PASSED = auto(), "all have passed the first card, so this turn starts with a draw"
    NOTHING_TO_PASS = auto(), "only the first card can be passed, and only once"
    NOT_IN_HAND = auto(), "{card} is not in the hand"
    JUST_TAKEN = auto(), "{card} was just taken from the pile and cannot go back in this turn"
    NOT_A_MELD = auto(), "{cards} is no set or run"
    USED_TWICE = auto(), "{card} is named twice"
    OVER_LIMIT = auto(), "a knock needs deadwood of {limit} or less, not {deadwood}"
    GIN_ONLY = auto(), "this hand is gin only: the deadwood must be {limit}, not {deadwood}"
    NOT_BIG_GIN = auto(), "a knock with no discard needs deadwood of {limit}, not {deadwood}"
    RULE_OFF = auto(), "this move needs the house rule {rule}"
