"""A tournament: rounds of one game at every table, until one player has all the chips."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from cardak.engine import chance
from cardak.engine.core import Game
from cardak.engine.errors import CardakError
from cardak.engine.games import find_game
from cardak.session.clock import Time
from cardak.session.match import Match, Player
from cardak.session.series import Count, stacks_of

ENTRANTS = range(3, 19)

Speed = Literal["slow", "normal", "fast"]
#: By what the worth of a point is multiplied, and after how many rounds.
_RISES: dict[Speed, tuple[int, int]] = {"slow": (2, 2), "normal": (2, 1), "fast": (3, 1)}


class Terms(msgspec.Struct, frozen=True):
    """What each entrant begins with, and how quickly the stake rises."""

    stack: Count
    speed: Speed


class Exit(msgspec.Struct, frozen=True):
    """How a player left a round's table: their kush, the hands they played, their last seat."""

    stack: Annotated[int, msgspec.Meta(ge=0)]
    hands: int
    seat: int


class _Standing(NamedTuple):
    """A sort key for places: the lower, the better."""

    kush: int
    hands: int
    behind_at_table: int


class Tournament(msgspec.Struct, frozen=True, tag="tournament", tag_field="kind"):
    """`stacks` and `places` are by entrant, as they stood after the last whole round."""

    entrants: tuple[Player, ...]
    options: dict[str, Any]
    seed: str
    round: Annotated[int, msgspec.Meta(ge=1, le=1000)]
    stacks: tuple[Annotated[int, msgspec.Meta(ge=0)], ...]
    places: tuple[int, ...]
    #: The tables that have finished this round, by their numbers.
    finished: dict[int, tuple[Exit, ...]] = {}
    time: Time | None = None
    #: Whether the person sits at this round's table now.
    ready: bool = False
    #: Left out of files and messages when they are the usual ones.
    terms: Terms | UnsetType = UNSET

    @classmethod
    def start(
        cls,
        game: str,
        entrants: Sequence[Player],
        options: dict[str, Any],
        seed: str,
        time: Time | None = None,
        terms: Terms | UnsetType = UNSET,
    ) -> "Tournament":
        count, buy_in = len(entrants), _buy_in(find_game(game), terms)
        if count not in ENTRANTS:
            raise CardakError(f"a tournament takes {ENTRANTS[0]} to {ENTRANTS[-1]}, not {count}")
        first = cls(tuple(entrants), options, seed, 1, (buy_in,) * count, (1,) * count, time=time)
        return replace(first, terms=terms)

    @property
    def speed(self) -> Speed:
        return "normal" if self.terms is UNSET else self.terms.speed

    @property
    def kush_a_point(self) -> int:
        factor, rounds = _RISES[self.speed]
        return int(factor ** ((self.round - 1) // rounds))

    @property
    def prizes(self) -> int:
        """How many places win a prize: one for every two entrants, and three at most."""
        return min(3, len(self.entrants) // 2)

    @property
    def over(self) -> bool:
        return sum(map(bool, self.stacks)) == 1

    @property
    def tables(self) -> list[tuple[int, ...]]:
        """This round's tables, drawn afresh: as many threes as leave nobody alone."""
        left = [str(entrant) for entrant, stack in enumerate(self.stacks) if stack]
        if len(left) < 2:
            return []
        drawn = [int(name) for name in chance.shuffled(left, self.seed, "tables", self.round)]
        count = -(-len(drawn) // 3)
        return [tuple(drawn[number::count]) for number in range(count)]

    def table_of(self, entrant: int) -> int | None:
        return next((n for n, table in enumerate(self.tables) if entrant in table), None)

    def match_at(self, game: str, number: int) -> Match:
        table = self.tables[number]
        stakes = {"stacks": [self.stacks[one] for one in table], "kush_a_point": self.kush_a_point}
        seed = f"{chance.number(self.seed, 'table', self.round, number):064x}"
        players = [self.entrants[one] for one in table]
        return Match.start(game, players, {**self.options, **stakes}, seed, first=0)

    def with_result(self, number: int, exits: tuple[Exit, ...]) -> "Tournament":
        """Records a finished table. The last one ends the round."""
        finished = {**self.finished, number: exits}
        if len(finished) < len(self.tables):
            return replace(self, finished=finished)
        stacks, standings = list(self.stacks), {}
        for table, results in ((self.tables[n], results) for n, results in finished.items()):
            for entrant, own in zip(table, results, strict=True):
                stacks[entrant], standings[entrant] = own.stack, _standing(own, results)
        places = list(self.places)
        for entrant, own_standing in standings.items():
            places[entrant] = 1 + sum(other < own_standing for other in standings.values())
        return replace(
            self,
            round=self.round + 1,
            stacks=tuple(stacks),
            places=tuple(places),
            finished={},
            time=self.time and Time.fresh(self.time.limit, self.time.full_bank),
        )

    def check(self, match: Match) -> None:
        self.check_for(match.game)

    def check_for(self, game: Game) -> None:
        """Raises unless this is a tournament that can be played on."""
        count, tables = len(self.entrants), self.tables
        sound = (
            count in ENTRANTS
            and len(self.stacks) == len(self.places) == count
            and sum(self.stacks) == _buy_in(game, self.terms) * count
            and all(
                0 <= number < len(tables)
                and len(exits) == len(tables[number])
                and sum(one.stack for one in exits) == sum(self.stacks[e] for e in tables[number])
                for number, exits in self.finished.items()
            )
            and (self.over or len(self.finished) < len(tables))
        )
        if not sound:
            raise CardakError("the tournament's players, tables and kush do not add up")
        game.rules(self.options)

    def ends_with(self, match: Match) -> bool:
        return self.over


def exits_of(match: Match) -> tuple[Exit, ...]:
    """How each player of a finished game left it."""
    exits = []
    for player, stack in enumerate(stacks_of(match)):
        hands = [hand for hand in match.rounds if player in hand.seating]
        exits.append(Exit(stack, len(hands), hands[-1].seat_of(player)))
    return tuple(exits)


def _buy_in(game: Game, terms: Terms | UnsetType) -> int:
    if game.stakes is None:
        raise CardakError(f"{game.name} has no tournaments")
    return game.stakes.buy_in if terms is UNSET else terms.stack


def _standing(own: Exit, table: Sequence[Exit]) -> _Standing:
    """By kush; of those who are out, by the hands they lasted; and within one hand, by seat."""
    level = [other for other in table if (other.stack, other.hands) == (own.stack, own.hands)]
    behind = sum(other.seat < own.seat for other in level)
    return _Standing(-own.stack, 0 if own.stack else -own.hands, behind)
