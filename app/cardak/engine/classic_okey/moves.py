"""Moves and their notation."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from cardak.engine.classic_okey.refusals import Reason, refusal
from cardak.engine.classic_okey.rules import HAND, USUAL
from cardak.engine.errors import UnreadableError, quoted
from cardak.engine.notation import words
from cardak.engine.tile_melds import Meld, MeldKind, meld_of
from cardak.engine.tiles import Tile, TileSet


class Step(StrEnum):
    """The moves that name no tile."""

    DRAW = "draw"
    TAKE = "take"
    SHOW = "show"
    PASS = "pass"


@dataclass(frozen=True, slots=True)
class Discard:
    tile: Tile

    def __str__(self) -> str:
        return f"discard {self.tile}"


@dataclass(frozen=True, slots=True)
class Finish:
    """The last discard, and the melds of the other tiles. With none, the table finds them."""

    tile: Tile
    melds: tuple[Meld, ...] = ()

    @property
    def pairs(self) -> bool:
        return any(meld.kind is MeldKind.PAIR for meld in self.melds)

    def __str__(self) -> str:
        return f"finish {self.tile}: {write_melds(self.melds)}".removesuffix(": ")


Move = Step | Discard | Finish

_FORMS = {
    **{step.value: step.value for step in Step},
    "discard": "discard Y1",
    "finish": "finish Y1: R1 R2 R3, K9 *K10 K11",
}


def read_move(text: str, tile_set: TileSet) -> Move:
    """A move from its notation.

    >>> print(read_move("FINISH y1 : r3 r2 r1,k9 *k10 k11", TileSet("B5")))
    finish Y1: R1 R2 R3, K9 *K10 K11
    """
    head, colon, tail = text.lower().partition(":")
    verb, *rest = words(head) or [""]
    match verb, rest, colon:
        case (("draw" | "take" | "show" | "pass"), [], ""):
            return Step(verb)
        case "discard", [tile], "":
            return Discard(tile_set.read(tile))
        case "finish", [tile], _:
            melds = (read_meld(part, tile_set) for part in tail.split(",") if words(part))
            return Finish(tile_set.read(tile), tuple(melds))
    if verb in _FORMS:
        raise UnreadableError(f"cannot read {quoted(text)}: write it as in '{_FORMS[verb]}'")
    raise UnreadableError(f"unknown move {quoted(text)}: the moves are {', '.join(_FORMS)}")


def read_meld(text: str, tile_set: TileSet) -> Meld:
    """A run, group or pair from its notation. Two okeys are a pair."""
    tiles = [tile_set.read_laid(word) for word in words(text)]
    if [tile.is_okey for tile in tiles] == [True, True]:
        return Meld(MeldKind.PAIR, (tile_set.okey,) * 2)
    meld = meld_of(tiles, USUAL)
    if meld is None:
        raise refusal(Reason.NOT_A_MELD, tiles=" ".join(tile.in_meld for tile in tiles[:HAND]))
    return meld


def write_melds(melds: Iterable[Meld]) -> str:
    return ", ".join(map(str, melds))
