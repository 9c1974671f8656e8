"""What a picture in the book of Gin can claim."""

from enum import Enum, auto


class Claim(Enum):
    MELD = auto()
    #: Arranged at their best, as they are shown, these cards leave the figure as deadwood.
    DEADWOOD = auto()
    #: Turned up first, this card makes the figure the knock limit.
    LIMIT = auto()
    #: "first card / melds / loose cards": the hand may knock. The figure is its deadwood.
    KNOCKS = auto()
    #: "the knocker's meld + cards": a defender can lay them all off.
    LAYS_OFF = auto()
    #: "cards + all that make a meld with them". The figure is how many those are.
    WAITS = auto()
