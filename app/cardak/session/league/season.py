"""One season of the league: who sits where on each evening, the results, and the standings."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated, NamedTuple

import msgspec
from msgspec.structs import replace

from cardak.session.campaign import neighbours

#: The level at which the neighbours play in each division, from the lowest.
DIVISIONS = ("easy", "medium", "hard", "master")
#: The player's key among the neighbours' keys, and that of a villager who fills a seat.
ME, GUEST = "me", "guest"
#: How many go up and how many down: with no rating, or one above, at or below the division's.
#: Five short evenings leave much to luck, and this keeps a player near the level of their play.
_MOVERS = {None: (2, 2), 1: (3, 0), 0: (1, 1), -1: (1, 3)}
#: The points for each place, by the size of the table. Every table averages 4.
_POINTS = {2: (6, 2), 3: (6, 4, 2), 4: (7, 5, 3, 1)}
#: How the seven sit before the last evening. Where tables seat four, everybody meets everybody.
_ORDERS = (
    (0, 1, 2, 3, 4, 5, 6),
    (3, 4, 0, 6, 2, 1, 5),
    (4, 1, 6, 2, 3, 5, 0),
    (2, 5, 4, 3, 1, 0, 6),
)
#: Evenings are numbered from 0. The last seats the leaders together, and counts double.
LAST = len(_ORDERS)
EVENINGS = LAST + 1

Division = Annotated[int, msgspec.Meta(ge=0, lt=len(DIVISIONS))]


class Fixture(msgspec.Struct, frozen=True, omit_defaults=True):
    """One table of one evening. `places` and `totals` are by seat, and empty until it is played."""

    evening: Annotated[int, msgspec.Meta(ge=0, le=LAST)]
    seats: tuple[str, ...]
    places: tuple[Annotated[int, msgspec.Meta(ge=1)], ...] = ()
    totals: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        count, places = len(self.seats), self.places
        ranked = all(place == 1 + sum(other < place for other in places) for place in places)
        if count not in _POINTS or len(places) not in (0, count) or not ranked:
            raise ValueError("a league table's places do not fit its seats")
        if len(self.totals) != len(places):
            raise ValueError("a league table's totals do not fit its places")

    @property
    def on_offer(self) -> tuple[int, ...]:
        """The points for each place."""
        return tuple(one * (1 + (self.evening == LAST)) for one in _POINTS[len(self.seats)])

    def place_of(self, who: str) -> int:
        return self.places[self.seats.index(who)]

    def points_of(self, who: str) -> int:
        """Those who share a place share the points of the places that they cover.

        >>> Fixture(0, ("me", "cavit", "fehmi"), (1, 1, 3), (9, 9, 0)).points_of("me")
        5
        """
        place = self.place_of(who)
        shared = self.on_offer[place - 1 :][: self.places.count(place)]
        return sum(shared) // len(shared)


class Standing(NamedTuple):
    who: str
    #: By evening; None where there is no result to show.
    points: tuple[int | None, ...]

    @property
    def total(self) -> int:
        return sum(filter(None, self.points))


class Season(msgspec.Struct, frozen=True, omit_defaults=True):
    """An immutable season. The last evening's tables are added once all before it are played."""

    number: Annotated[int, msgspec.Meta(ge=1)]
    division: Division
    seed: str
    fixtures: tuple[Fixture, ...]
    #: The division that matched the player's rating when the season was drawn, if they had one.
    rated: Division | None = None

    def __post_init__(self) -> None:
        everybody = sorted([ME, *neighbours()])
        for evening in range(LAST + bool(self.tables(LAST))):
            seated = (who for one in self.tables(evening) for who in one.seats if who != GUEST)
            if sorted(seated) != everybody:
                raise ValueError(f"evening {evening + 1} of a season does not seat everybody once")
        if bool(self.tables(LAST)) != all(f.places for f in self.fixtures if f.evening < LAST):
            raise ValueError("a season's last evening does not follow from the others")

    @classmethod
    def seated(
        cls, number: int, division: int, seed: str, lot: Sequence[str], sizes: Sequence[int]
    ) -> "Season":
        """A new season of the seven in `lot`. Villagers take any spare seats at these tables."""
        orders = enumerate([lot[one] for one in order] for order in _ORDERS)
        fixtures = (one for evening, order in orders for one in _seated(evening, order, sizes))
        return cls(number, division, seed, tuple(fixtures))

    @property
    def level(self) -> str:
        return DIVISIONS[self.division]

    @property
    def form(self) -> int | None:
        """1, 0 or −1 for a rating above, at or below this division's, and None for no rating."""
        if self.rated is None:
            return None
        return (self.rated > self.division) - (self.rated < self.division)

    @property
    def played(self) -> int:
        """How many evenings the player has finished."""
        return sum(ME in one.seats for one in self.fixtures if one.places)

    @property
    def due(self) -> Fixture | None:
        """The player's next table. None after the last, or while the last cannot yet be seated."""
        return next((one for one in self.fixtures if ME in one.seats and not one.places), None)

    @property
    def over(self) -> bool:
        return all(one.places for one in self.fixtures)

    @property
    def place(self) -> int:
        """The player's place in the standings, from 1."""
        return 1 + [one.who for one in self.standings()].index(ME)

    def tables(self, evening: int) -> list[Fixture]:
        return [one for one in self.fixtures if one.evening == evening]

    def seed_of(self, fixture: Fixture) -> str:
        """The seed of a table's match, so that it is the same game whenever it is played."""
        return f"{self.seed}/{self.number}/{fixture.evening}/{fixture.seats[0]}"

    def standings(self) -> list[Standing]:
        """Everybody, from the top, over the evenings that the player has finished."""
        return _standings(self.fixtures, self.played)

    def step_from(self, place: int) -> int:
        """1 if this place goes up a division, −1 if it goes down, and 0 if it stays."""
        up, down = _MOVERS[self.form]
        step = (place <= up) - (place > 1 + len(neighbours()) - down)
        return step if self.division + step in range(len(DIVISIONS)) else 0

    def with_result(self, seed: str, places: Sequence[int], totals: Sequence[int]) -> "Season":
        """Records the match of this seed. It is the same season unless that match is awaited."""
        table = next((f for f in self.fixtures if not f.places and self.seed_of(f) == seed), None)
        if table is None or len(places) != len(table.seats):
            return self
        done = Fixture(table.evening, table.seats, tuple(places), tuple(totals))
        fixtures = tuple(done if one is table else one for one in self.fixtures)
        if table.evening < LAST and all(one.places for one in fixtures):
            sizes = [len(one.seats) for one in self.tables(0)]
            fixtures += _seated(LAST, [one.who for one in _standings(fixtures, LAST)], sizes)
        return replace(self, fixtures=fixtures)


def _standings(fixtures: Sequence[Fixture], evenings: int) -> list[Standing]:
    """Equal totals go by the latest evening on which the two differ, and then by lot."""
    lot = (who for one in fixtures if one.evening == 0 for who in one.seats if who != GUEST)
    points: dict[str, list[int | None]] = {who: [None] * EVENINGS for who in lot}
    for one in fixtures:
        if one.places and one.evening < evenings:
            for who in points.keys() & one.seats:
                points[who][one.evening] = one.points_of(who)
    lines = [Standing(who, tuple(own)) for who, own in points.items()]
    return sorted(lines, key=lambda one: (-one.total, [-(p or 0) for p in one.points[::-1]]))


def _seated(evening: int, order: Sequence[str], sizes: Sequence[int]) -> tuple[Fixture, ...]:
    seats = (*order, *[GUEST] * (sum(sizes) - len(order)))
    ends = zip(accumulate(sizes), sizes, strict=True)
    return tuple(Fixture(evening, seats[end - size : end]) for end, size in ends)
