"""Why the Master advises a move. The comments name each reason's facts."""

from enum import StrEnum


class Why(StrEnum):
    DRAW_NO_TAKE = "draw_no_take"
    DRAW_RATHER = "draw_rather"  # tile: the discard that could be taken
    TAKE_TO_OPEN = "take_to_open"  # tile, total
    TAKE_FOR_PAIRS = "take_for_pairs"  # tile
    TAKE_TO_PLAY = "take_to_play"  # tile
    RETURN = "return"  # tile
    UNDO = "undo"
    SHOW = "show"  # tile
    FINISH = "finish"
    FINISH_FOR_BOTH = "finish_for_both"
    OPEN_RUNS = "open_runs"  # total
    OPEN_PAIRS = "open_pairs"  # count
    LAY = "lay"  # points: the penalty that leaves the hand
    ADD = "add"  # tile, points
    SWAP = "swap"  # tile
    KEEP_OKEY = "keep_okey"  # it could go down now, and stays in hand
    HOLD_BACK = "hold_back"  # count: tiles that could go down now, and stay in hand
    WAIT_TO_OPEN = "wait_to_open"  # tile: the discard, although the hand could open
    # These three have tile and count, and `fewer`: the same count after discarding `other`.
    DISCARD_MORE_OPENERS = "discard_more_openers"  # unseen tiles that then open
    DISCARD_MORE_OUTS = "discard_more_outs"  # unseen tiles that then add to the melds
    DISCARD_KEEPS_PAIRS = "discard_keeps_pairs"  # pairs held
    DISCARD_KEEPS_FINISH = "discard_keeps_finish"  # tile, count: unseen tiles that then finish
    DISCARD_BEST = "discard_best"  # tile: no count speaks for it, but the rollouts do
    DISCARD_KEEPS_CHANCES = "discard_keeps_chances"  # tile, count: unseen tiles that then open
    DISCARD_USELESS = "discard_useless"  # tile: it has no twin, and no partner for a meld
    DISCARD_COSTLY = "discard_costly"  # tile, points: what it would cost at the end
    DISCARD_SAFE = "discard_safe"  # tile: the next seat is unlikely to want it
    DISCARD_FORCED = "discard_forced"  # tile: it is penalised, and still the least harm
