"""The one move: cards added to the boxes. What is left of those dealt is discarded."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product

from cardak.engine.errors import UnreadableError, quoted
from cardak.engine.pineapple.boards import Board, Box, Cards, read_boxes


@dataclass(frozen=True, slots=True)
class PlaceCards:
    added: Board

    def __str__(self) -> str:
        return f"place {self.added}"


def read_move(text: str) -> PlaceCards:
    """A move, as people type it.

    >>> print(read_move("Place qd / / 8♦"))
    place Qd//8d
    """
    verb, *rest = text.lstrip("\ufeff").split(maxsplit=1) or [""]
    if verb.lower() != "place" or not rest:
        raise UnreadableError(f"unknown move {quoted(text)}: a move is written place Qd//8d")
    return PlaceCards(read_boxes(rest[0]))


def placements(board: Board, dealt: Cards, count: int) -> Iterator[PlaceCards]:
    """Every way to add so many of the dealt cards. A Fantasy has far too many to list."""
    boxes = [box for box in Box if board.room(box)]
    for kept in combinations(dealt, count):
        for homes in product(boxes, repeat=count):
            if all(homes.count(box) <= board.room(box) for box in boxes):
                pairs = list(zip(kept, homes, strict=True))
                yield PlaceCards(
                    Board(*(tuple(c for c, home in pairs if home is box) for box in Box))
                )
