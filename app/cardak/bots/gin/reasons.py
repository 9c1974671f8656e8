"""Why the Master advises a move. The comments name each reason's facts."""

from enum import StrEnum


class Why(StrEnum):
    DRAW_FORCED = "draw_forced"  # all have passed the first card
    DRAW_RATHER = "draw_rather"  # card: the top discard; the stock promises more
    PASS = "pass"  # card: the first card; the stock promises more
    TAKE_TO_KNOCK = "take_to_knock"  # card, deadwood: within the limit after the best discard
    TAKE_TO_MELD = "take_to_meld"  # card: it makes or lengthens a meld
    TAKE_TO_IMPROVE = "take_to_improve"  # card: it melds nothing yet, but beats a blind draw
    GIN = "gin"  # also Big Gin
    KNOCK = "knock"  # deadwood, limit
    PLAY_ON = "play_on"  # card, deadwood: a knock is legal, but waiting promises more
    #: count: unseen cards that then allow a knock; fewer: the same after discarding `other`
    DISCARD_MORE_KNOCKS = "discard_more_knocks"  # card, count, other, fewer
    DISCARD_MORE_OUTS = "discard_more_outs"  # the same, for unseen cards that then meld
    DISCARD_COSTLY = "discard_costly"  # card, points: no card outside the melds counts more
    DISCARD_SAFE = "discard_safe"  # card: the next seat is less likely to want it
    DISCARD_BEST = "discard_best"  # card: no count speaks for it, but the rollouts do
