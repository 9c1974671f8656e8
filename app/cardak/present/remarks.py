"""Table talk about a move, and who may speak it."""

from typing import NamedTuple

#: The count of the stock at which somebody remarks that it is low.
LOW_STOCK = 4


class Remark(NamedTuple):
    """An event in the neighbours' lines, and the seats that may speak of it."""

    event: str
    seats: tuple[int, ...]
