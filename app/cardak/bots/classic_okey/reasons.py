"""The codes of the Master's reasons. A comment names the facts that each one carries.

`tile` is the tile that the move takes, leaves or discards, and `other` the one that the move
compared with it discards. `distance` counts the tiles that the hand still needs, and `outs` the
unseen tiles that would bring it nearer.
"""

from enum import StrEnum


class Why(StrEnum):
    #: tile, loss: showing costs each opponent `loss`.
    SHOW = "show"
    #: tile: the stock is empty, and it does not finish the hand.
    PASS = "pass"
    #: tile: taking it finishes the hand.
    TAKE_FINISHES = "take_finishes"
    #: tile, distance: taking it brings the hand nearer.
    TAKE_NEARER = "take_nearer"
    #: tile, outs, other_outs: no nearer, but more tiles help after the take than now.
    TAKE_MORE_OUTS = "take_more_outs"
    #: tile: it brings the hand no nearer.
    DRAW_NO_USE = "draw_no_use"
    #: tile: it would finish the hand, but a draw may bring a finish with the okey.
    DRAW_FOR_OKEY = "draw_for_okey"
    #: tile, loss: no finish costs the others more.
    FINISH = "finish"
    #: tile, loss: waiting for a finish with the okey is not worth the risk.
    FINISH_NOW = "finish_now"
    #: tile, outs: passes up a finish, as `outs` tiles would finish with the okey.
    WAIT_FOR_OKEY = "wait_for_okey"
    #: tile, other, distance, other_distance: the hand stays nearer.
    NEARER = "nearer"
    #: tile, other, pairs: keeps `pairs` pairs on the way to seven, which the other breaks.
    KEEPS_PAIRS = "keeps_pairs"
    #: tile, other, outs, other_outs: as near, and more tiles help.
    MORE_OUTS = "more_outs"
    #: tile, other, taken: the next seat took `taken`, which goes with `other` and not `tile`.
    SAFER = "safer"
    #: tile, other, count, fewer: `count` held tiles go with `other`, and `fewer` with `tile`.
    LOOSER = "looser"
    #: No facts: it did best in the deals that were played out.
    PLAYED_OUT = "played_out"
