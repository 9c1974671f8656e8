"""A turn in a few words, with its tiles and cards as data that a screen draws small."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardak.present.grammar import inflect
from cardak.present.language import language_code


class InlinePiece(NamedTuple):
    """A tile or card within a line of text. A tile's `suit` is its colour."""

    name: str
    sign: str
    suit: int
    is_tile: bool = False
    #: What is written straight after its picture, such as a Turkish case ending.
    suffix: str = ""

    def __str__(self) -> str:
        return self.name


Phrase = Sequence[str | InlinePiece]


def with_piece(text: str, piece: str | InlinePiece) -> Phrase:
    """Puts a piece where a translated text has `{piece}`, in the case that it asks for."""
    before, case, after = re.split(r"\{piece:?(\w*)\}", text)
    name = inflect(language_code(), str(piece), case or "nom")
    if isinstance(piece, str):
        return [before + name + after]
    ending = name.removeprefix(piece.name).lstrip("'") if name.startswith(piece.name) else ""
    shown = piece._replace(name=name, suffix=ending and f"'{ending}")
    return [part for part in (before.strip(), shown, after.strip()) if part]
