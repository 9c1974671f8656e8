"""Every reason for which a move can be illegal. The names in braces are its facts."""

from enum import StrEnum

from cardak.engine.errors import IllegalMoveError


class Reason(StrEnum):
    DEAL_OVER = "deal_over"
    NOT_YOUR_TURN = "not_your_turn"
    DRAW_FIRST = "draw_first"
    ALREADY_DRAWN = "already_drawn"
    STOCK_EMPTY = "stock_empty"
    NOTHING_TO_PASS = "nothing_to_pass"
    TAKE_CANNOT_FINISH = "take_cannot_finish"
    MUST_FINISH = "must_finish"
    NOT_IN_HAND = "not_in_hand"
    JUST_TAKEN = "just_taken"
    NOT_A_MELD = "not_a_meld"
    MIXED_MELDS = "mixed_melds"
    LOOSE_TILES = "loose_tiles"
    SHOWING_OFF = "showing_off"
    TOO_LATE_TO_SHOW = "too_late_to_show"
    NOTHING_TO_SHOW = "nothing_to_show"


_MESSAGES = {
    Reason.DEAL_OVER: "the deal is over",
    Reason.NOT_YOUR_TURN: "it is seat {seat}'s turn",
    Reason.DRAW_FIRST: "a turn starts with a draw or a take",
    Reason.ALREADY_DRAWN: "this turn already has its tile",
    Reason.STOCK_EMPTY: "the stock is empty: take the discard to finish, or pass",
    Reason.NOTHING_TO_PASS: "a player passes only when the stock is empty",
    Reason.TAKE_CANNOT_FINISH: "the stock is empty, and {tile} does not finish the hand",
    Reason.MUST_FINISH: "the last discard was taken to finish",
    Reason.NOT_IN_HAND: "{tile} is not in the hand",
    Reason.JUST_TAKEN: "{tile} was just taken and cannot be discarded in this turn",
    Reason.NOT_A_MELD: "{tiles} is no run, group or pair",
    Reason.MIXED_MELDS: "pairs do not mix with runs and groups",
    Reason.LOOSE_TILES: "this is no finish: it leaves {tiles} loose",
    Reason.SHOWING_OFF: "this table plays without showing",
    Reason.TOO_LATE_TO_SHOW: "the indicator's twin is shown once, before the player's first move",
    Reason.NOTHING_TO_SHOW: "showing needs {tile} in the hand",
}


def refusal(reason: Reason, **facts: object) -> IllegalMoveError:
    return IllegalMoveError(reason, _MESSAGES[reason].format(**facts), **facts)
