"""A player's three boxes."""

from enum import IntEnum
from typing import NamedTuple

from cardak.engine.cards import Card, read_cards, write_cards
from cardak.engine.errors import CardakError, UnreadableError, quoted
from cardak.engine.pineapple.hands import strength

Cards = tuple[Card, ...]

SIZES = (3, 5, 5)
FULL = sum(SIZES)


class Box(IntEnum):
    TOP = 0
    MIDDLE = 1
    BOTTOM = 2

    @property
    def size(self) -> int:
        return SIZES[self]

    @property
    def word(self) -> str:
        return self.name.lower()


class Board(NamedTuple):
    """The cards of each box in the order placed. `board[box]` is one box."""

    top: Cards = ()
    middle: Cards = ()
    bottom: Cards = ()

    def __str__(self) -> str:
        return "/".join(map(write_cards, self))

    @property
    def cards(self) -> Cards:
        return self.top + self.middle + self.bottom

    @property
    def full(self) -> bool:
        return len(self.cards) == FULL

    @property
    def dead(self) -> bool:
        """Whether the board is full and its boxes are out of order."""
        return self.full and not strength(self.top) <= strength(self.middle) <= strength(
            self.bottom
        )

    def room(self, box: Box) -> int:
        return SIZES[box] - len(self[box])

    def plus(self, added: "Board") -> "Board":
        return Board(self.top + added.top, self.middle + added.middle, self.bottom + added.bottom)


EMPTY = Board()


def read_boxes(text: str) -> Board:
    """Three boxes, however many cards they hold."""
    boxes = text.split("/")
    if len(boxes) != len(Box):
        raise UnreadableError(f"{quoted(text)} is not top/middle/bottom, as in Qs//8s 8c")
    return Board(*map(read_cards, boxes))


def read_board(text: str) -> Board:
    """A board, full or not.

    >>> print(read_board("q♠ / / 8s, 8c"))
    Qs//8s 8c
    """
    board = read_boxes(text)
    for box in Box:
        if board.room(box) < 0:
            raise CardakError(f"the {box.word} box holds {box.size} cards, not {len(board[box])}")
    return board
