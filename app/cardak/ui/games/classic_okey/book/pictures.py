"""What a picture in the book can claim."""

from enum import Enum, auto


class Claim(Enum):
    #: "indicator → okey"
    OKEY = auto()
    RUN = auto()
    GROUP = auto()
    PAIR = auto()
    #: "14 tiles + the last discard": it is a finish, which costs each of the others the figure.
    FINISHES = auto()
    #: "indicator + tile": the tile may be shown, which costs each of the others the figure.
    SHOWS = auto()
    #: Under this indicator, a plain finish costs each of the others the figure.
    INDICATOR = auto()
    #: "some tiles + all that make a meld of them"
    WAITS = auto()
    #: "14 tiles / all the tiles that would let the okey be the last discard"
    WAITS_FOR_OKEY = auto()
    #: These 14 tiles are the figure's number of tiles from seven pairs.
    FROM_PAIRS = auto()
