"""Moves and their notation."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from cardak.engine.errors import UnreadableError, quoted
from cardak.engine.notation import words
from cardak.engine.okey.melds import read_meld
from cardak.engine.okey.rules import USUAL, Rules
from cardak.engine.tile_melds import Meld
from cardak.engine.tiles import Tile, TileSet


class Step(StrEnum):
    """The moves that name no tile."""

    DRAW = "draw"
    TAKE = "take"
    RETURN = "return"
    UNDO = "undo"
    SHOW = "show"


@dataclass(frozen=True, slots=True)
class Lay:
    melds: tuple[Meld, ...]

    @property
    def total(self) -> int:
        return sum(meld.total for meld in self.melds)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(tile for meld in self.melds for tile in meld.tiles)

    def __str__(self) -> str:
        return "lay " + ", ".join(map(str, self.melds))


@dataclass(frozen=True, slots=True)
class Add:
    tile: Tile
    meld: int

    def __str__(self) -> str:
        return f"add {self.tile.in_meld} {self.meld}"


@dataclass(frozen=True, slots=True)
class Swap:
    tile: Tile
    meld: int

    def __str__(self) -> str:
        return f"swap {self.tile} {self.meld}"


@dataclass(frozen=True, slots=True)
class Discard:
    tile: Tile

    def __str__(self) -> str:
        return f"discard {self.tile}"


Move = Step | Lay | Add | Swap | Discard
M = TypeVar("M", Move, str)

_FORMS = {
    "lay": "lay R11 R12 R13, K9 *K10 K11",
    "add": "add R10 0",
    "swap": "swap K10 1",
    "discard": "discard Y1",
    **{step.value: step.value for step in Step},
}


def read_move(text: str, tile_set: TileSet, rules: Rules = USUAL) -> Move:
    """A move from its notation.

    >>> print(read_move("ADD  *r9 0", TileSet("Y1")))
    add *R9 0
    """
    verb, *rest = words(text.lower()) or [""]
    match verb, rest:
        case (("draw" | "take" | "return" | "undo" | "show"), []):
            return Step(verb)
        case "lay", [_, *_]:
            parts = text.lower().partition(verb)[2].split(",")
            return Lay(tuple(read_meld(part, tile_set, rules) for part in parts if part.strip()))
        case "add", [tile, meld] if _is_meld_number(meld):
            return Add(tile_set.read_laid(tile), int(meld))
        case "swap", [tile, meld] if _is_meld_number(meld):
            return Swap(tile_set.read(tile), int(meld))
        case "discard", [tile]:
            return Discard(tile_set.read(tile))
    if verb in _FORMS:
        raise UnreadableError(f"cannot read {quoted(text)}: write it as in '{_FORMS[verb]}'")
    raise UnreadableError(f"unknown move {quoted(text)}: the moves are {', '.join(_FORMS)}")


def net_moves(moves: Iterable[M]) -> list[M]:
    """The moves less those that were undone or returned. A `show` always stays.

    >>> net_moves(["take", "add R4 0", "return", "draw", "add R9 1", "undo", "discard R1"])
    ['draw', 'discard R1']
    """
    kept: list[M] = []
    for move in moves:
        if move in (Step.UNDO, Step.RETURN):
            undone = _undo(kept)
            while move == Step.RETURN and undone not in (None, Step.TAKE):
                undone = _undo(kept)
        else:
            kept.append(move)
    return kept


def _undo(moves: list[M]) -> M | None:
    places = [place for place, move in enumerate(moves) if move != Step.SHOW]
    return moves.pop(places[-1]) if places else None


def _is_meld_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= 3
