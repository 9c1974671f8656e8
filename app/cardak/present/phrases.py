"""A turn in a few words, with its tiles and cards as data that a screen draws small."""

from collections.abc import Sequence
from typing import NamedTuple


class InlinePiece(NamedTuple):
    """A tile or card within a line of text. A tile's `suit` is its colour."""

    name: str
    sign: str
    suit: int
    is_tile: bool = False

    def __str__(self) -> str:
        return self.name


Phrase = Sequence[str | InlinePiece]
