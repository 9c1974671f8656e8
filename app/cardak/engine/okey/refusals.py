"""Every reason for which a move can be illegal."""

from enum import StrEnum

from cardak.engine.errors import IllegalMoveError


class Reason(StrEnum):
    DEAL_OVER = "deal_over"
    NOT_YOUR_TURN = "not_your_turn"
    DRAW_FIRST = "draw_first"
    ALREADY_DRAWN = "already_drawn"
    NO_SECOND_TAKE = "no_second_take"
    PAIRS_CANNOT_TAKE = "pairs_cannot_take"
    TAKE_CANNOT_OPEN = "take_cannot_open"
    TAKE_CANNOT_PLAY = "take_cannot_play"
    TAKEN_UNUSED = "taken_unused"
    OPENING_LACKS_TAKEN = "opening_lacks_taken"
    NOTHING_TO_RETURN = "nothing_to_return"
    NOTHING_TO_UNDO = "nothing_to_undo"
    NOT_IN_HAND = "not_in_hand"
    KEEP_A_TILE = "keep_a_tile"
    NOT_A_MELD = "not_a_meld"
    MIXED_MELDS = "mixed_melds"
    SUM_TOO_LOW = "sum_too_low"
    TOO_FEW_PAIRS = "too_few_pairs"
    ONLY_RUNS = "only_runs"
    ONLY_PAIRS = "only_pairs"
    NOT_OPENED = "not_opened"
    JUST_OPENED = "just_opened"
    NO_SUCH_MELD = "no_such_meld"
    DOES_NOT_FIT = "does_not_fit"
    NO_SWAP = "no_swap"
    RULE_OFF = "rule_off"
    SWAPS_OFF = "swaps_off"
    GROUP_NOT_FULL = "group_not_full"
    OKEY_UNUSED = "okey_unused"
    PAIRS_CANNOT_ADD = "pairs_cannot_add"
    SIDE_FULL = "side_full"
    TOO_LATE_TO_SHOW = "too_late_to_show"
    NOTHING_TO_SHOW = "nothing_to_show"


_MESSAGES = {
    Reason.DEAL_OVER: "the deal is over",
    Reason.NOT_YOUR_TURN: "it is seat {seat}'s turn",
    Reason.DRAW_FIRST: "a turn starts with a draw or a take",
    Reason.ALREADY_DRAWN: "this turn already has its tile",
    Reason.NO_SECOND_TAKE: "after a return the tile must come from the stock",
    Reason.PAIRS_CANNOT_TAKE: "who opened with pairs may not take",
    Reason.TAKE_CANNOT_OPEN: "no opening with runs and groups holds {tile}",
    Reason.TAKE_CANNOT_PLAY: "{tile} cannot go on the table in this turn",
    Reason.TAKEN_UNUSED: "the taken {tile} must go on the table, or be returned",
    Reason.OPENING_LACKS_TAKEN: "the opening must be runs and groups that hold the taken {tile}",
    Reason.NOTHING_TO_RETURN: "no tile was taken in this turn",
    Reason.NOTHING_TO_UNDO: "this turn has no table move to undo",
    Reason.NOT_IN_HAND: "{tile} is not in the hand",
    Reason.KEEP_A_TILE: "a tile must stay in hand for the discard",
    Reason.NOT_A_MELD: "{tiles} is no run, group or pair",
    Reason.MIXED_MELDS: "pairs cannot be laid together with runs and groups",
    Reason.SUM_TOO_LOW: "an opening needs {needed}, and these melds make {total}",
    Reason.TOO_FEW_PAIRS: "an opening needs {needed} pairs, not {total}",
    Reason.ONLY_RUNS: "who opened with runs and groups never lays pairs",
    Reason.ONLY_PAIRS: "who opened with pairs lays only pairs",
    Reason.NOT_OPENED: "adding and swapping need an opening first",
    Reason.JUST_OPENED: "adding and swapping start in the turn after the opening",
    Reason.NO_SUCH_MELD: "there is no meld {meld} on the table",
    Reason.DOES_NOT_FIT: "{tile} cannot be added to {meld}",
    Reason.NO_SWAP: "{tile} frees no okey from {meld}",
    Reason.RULE_OFF: "this move needs the house rule {rule}",
    Reason.SWAPS_OFF: "this table plays without swaps",
    Reason.GROUP_NOT_FULL: "an okey leaves a group only when the group has four tiles",
    Reason.OKEY_UNUSED: "the okey that was swapped for must go on the table in this turn",
    Reason.PAIRS_CANNOT_ADD: "at this table, who opened with pairs may not add",
    Reason.SIDE_FULL: "at most two tiles go on one end of a run in a turn",
    Reason.TOO_LATE_TO_SHOW: "the indicator's twin is shown once, in the player's first turn",
    Reason.NOTHING_TO_SHOW: "showing needs {tile} in the hand, dealt or drawn",
}


def refusal(reason: Reason, **facts: object) -> IllegalMoveError:
    return IllegalMoveError(reason, _MESSAGES[reason].format(**facts), **facts)
