"""Royalties: the bonus points for strong boxes, as a table that house rules can replace."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from cardak.engine.cards import RANKS, Card
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.hands import Kind, holding, strength

#: The kinds that the rows `middle` and `bottom` list, in their order.
PAYING_KINDS = tuple(kind for kind in Kind if kind >= Kind.TRIPS)
#: Far above any room's table, and small enough for the sums of any search.
MOST = 1000

_Points = tuple[Annotated[int, Meta(ge=0, le=MOST)], ...]
_ByRank = Annotated[_Points, Meta(min_length=len(RANKS), max_length=len(RANKS))]
_ByKind = Annotated[_Points, Meta(min_length=len(PAYING_KINDS), max_length=len(PAYING_KINDS))]


class Royalties(Struct, frozen=True, forbid_unknown_fields=True):
    """A royalty table. The top's rows run from twos to aces, the others by `PAYING_KINDS`."""

    top_pair: _ByRank
    top_trips: _ByRank
    middle: _ByKind
    bottom: _ByKind

    def of(self, box: Box, cards: Sequence[Card]) -> int:
        """What these cards pay in this box of a live hand. The box need not be full."""
        return self.of_strength(box, strength(cards))

    def of_strength(self, box: Box, value: int) -> int:
        kind, ranks = holding(value)
        if box is Box.TOP:
            row = {Kind.PAIR: self.top_pair, Kind.TRIPS: self.top_trips}.get(kind)
            return row[ranks[0]] if row else 0
        row = self.middle if box is Box.MIDDLE else self.bottom
        return row[kind - Kind.TRIPS] if kind >= Kind.TRIPS else 0


STANDARD = Royalties(
    top_pair=(0, 0, 0, 0, *range(1, 10)),
    top_trips=tuple(range(10, 23)),
    middle=(2, 4, 8, 12, 20, 30, 50),
    bottom=(0, 2, 4, 6, 10, 15, 25),
)
BUILT_IN = {
    "standard": STANDARD,
    "bottom_pays_most": replace(STANDARD, middle=STANDARD.bottom, bottom=STANDARD.middle),
}
#: The name of a built-in table, or a whole table.
RoyaltyRule = Annotated[
    Literal["standard", "bottom_pays_most"] | Royalties,
    Meta(
        description=f"is {' or '.join(BUILT_IN)}, or a table of top_pair and top_trips "
        f"({len(RANKS)} whole numbers, 0 to {MOST}), middle and bottom ({len(PAYING_KINDS)} such)"
    ),
]
