"""Table talk about a move, who may speak it, and the face that goes with it."""

from enum import StrEnum
from typing import NamedTuple

#: The count of the stock at which somebody remarks that it is low.
LOW_STOCK = 4


class Mood(StrEnum):
    """The variants that every portrait has."""

    CALM = ""
    PLEASED = "pleased"
    DISMAYED = "dismayed"
    SURPRISED = "surprised"
    THINKING = "thinking"


#: For each event, the face of the one who speaks of it.
MOODS = {
    "greeting": Mood.PLEASED,
    "i_open": Mood.PLEASED,
    "i_open_pairs": Mood.PLEASED,
    "you_open": Mood.SURPRISED,
    "i_swap": Mood.PLEASED,
    "you_swap": Mood.DISMAYED,
    "i_take": Mood.PLEASED,
    "i_penalty": Mood.DISMAYED,
    "you_penalty": Mood.SURPRISED,
    "i_finish": Mood.PLEASED,
    "you_finish": Mood.SURPRISED,
    "from_hand": Mood.SURPRISED,
    "stock_low": Mood.THINKING,
    "stock_out": Mood.DISMAYED,
}


class Remark(NamedTuple):
    """An event in the neighbours' lines, and the seats that may speak of it."""

    event: str
    seats: tuple[int, ...]
