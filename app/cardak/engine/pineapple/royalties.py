"""What a box pays beyond its point. Rooms differ, so the table is data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace

from cardak.engine.cards import RANKS, Card
from cardak.engine.errors import UnreadableError, quoted
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.hands import Kind, holding, strength

#: The kinds that the rows `middle` and `bottom` list, in their order.
PAYING_KINDS = tuple(kind for kind in Kind if kind >= Kind.TRIPS)
#: Far above any room's table, and small enough for the sums of any search.
MOST = 1000


@dataclass(frozen=True, slots=True)
class Royalties:
    """The top's rows run from twos to aces, and the others follow `PAYING_KINDS`."""

    top_pair: tuple[int, ...]
    top_trips: tuple[int, ...]
    middle: tuple[int, ...]
    bottom: tuple[int, ...]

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


def read_royalties(given: object) -> str | Royalties:
    """The name of a built-in table, or a whole table from its four rows."""
    names = [field.name for field in fields(Royalties)]
    if isinstance(given, Royalties):
        given = {name: getattr(given, name) for name in names}
    if isinstance(given, str) and given in BUILT_IN:
        return given
    if not isinstance(given, Mapping) or set(given) != set(names):
        raise UnreadableError(
            f"the rule royalties is {' or '.join(BUILT_IN)}, "
            f"or a table of {', '.join(names)}, not {quoted(given)}"
        )
    return Royalties(*(_row(name, given[name]) for name in names))


def _row(name: str, row: object) -> tuple[int, ...]:
    length = len(RANKS if name.startswith("top") else PAYING_KINDS)
    if (
        not isinstance(row, list | tuple)
        or len(row) != length
        or not all(type(points) is int and 0 <= points <= MOST for points in row)
    ):
        raise UnreadableError(f"the royalties' {name} holds {length} whole numbers, 0 to {MOST}")
    return tuple(row)
