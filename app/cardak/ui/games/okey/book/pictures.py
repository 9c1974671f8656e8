"""What a picture in the book can claim."""

from enum import Enum, auto


class Claim(Enum):
    #: "indicator → okey"
    OKEY = auto()
    RUN = auto()
    GROUP = auto()
    PAIR = auto()
    #: These melds open. The figure is their sum, or the number of pairs.
    OPENS = auto()
    #: "a rack that has not opened + tile": the tile may be taken.
    TAKES = auto()
    #: "meld + tiles": they can be added in this order.
    FITS = auto()
    #: "meld + tile → okey"
    SWAPS = auto()
    #: "melds / tile": the tile can be discarded with no penalty.
    FREE = auto()
    #: Left in the hand of one who opened with runs and groups, or with pairs, they cost the figure.
    COSTS = auto()
    COSTS_AFTER_PAIRS = auto()
    #: "two tiles + all that make a meld of them"
    WAITS = auto()
