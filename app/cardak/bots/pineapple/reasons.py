"""Why the Master advises a move. The comments name each reason's facts.

`alive` and `fantasy` are whole percentages: the chance that the hand lives, and that it earns
Fantasy, after this move. They are counted in the fourth round, and the network's before it.
"""

from enum import StrEnum


class Why(StrEnum):
    FOR_FANTASY = "for_fantasy"  # fantasy, alive: it has a fair chance of Fantasy
    # These three set the move beside the next best one.
    FLUSH_DRAW = "flush_draw"  # count: unseen cards of the suit; alive
    SAFER = "safer"  # alive; fewer: the other move's
    FOR_ROYALTIES = "for_royalties"  # royalties: so many more on average; alive
    SAFEST = "safest"  # alive: no other move that was weighed is likelier to live
    BEST_ON_AVERAGE = "best_on_average"  # alive: a safer move scores less on average
    FINISH = "finish"  # royalties: the last cards, and the hand lives
    FINISH_FANTASY = "finish_fantasy"  # royalties: the last cards, and they earn Fantasy
    DEAD_ANYWAY = "dead_anyway"  # no placement can save the hand
    FANTASY_REPEAT = "fantasy_repeat"  # royalties: this board earns Fantasy again
    FANTASY_POINTS = "fantasy_points"  # royalties: this board scores best, with no repeat
