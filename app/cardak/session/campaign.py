"""The five evenings, their people, and how far a player has come."""

from collections.abc import Mapping
from functools import cache

import msgspec

from cardak.assets import resource

#: The game that every evening plays.
CAMPAIGN_GAME = "okey"


class Neighbour(msgspec.Struct, frozen=True):
    key: str
    name: str
    short_name: str
    about: str
    leaning_text: str
    talk: dict[str, tuple[str, ...]]


class StoryLine(msgspec.Struct, frozen=True):
    """A line of the story. `who` is a neighbour's key, or None for the narrator."""

    who: str | None
    text: str


class Opponent(msgspec.Struct, frozen=True):
    neighbour: str
    level: str


class Evening(msgspec.Struct, frozen=True):
    key: str
    title: str
    deals: int
    rank: str
    light: str
    props: tuple[str, ...]
    host: str
    opponents: tuple[Opponent, ...]
    before: tuple[StoryLine, ...]
    won: tuple[StoryLine, ...]
    lost: tuple[StoryLine, ...]


class Campaign(msgspec.Struct, frozen=True):
    first_rank: str
    evenings: tuple[Evening, ...]
    ending: tuple[StoryLine, ...]

    def evening(self, key: str | None) -> Evening | None:
        return next((evening for evening in self.evenings if evening.key == key), None)


class Best(msgspec.Struct, frozen=True):
    """A player's best result at one evening, and how often they have played it."""

    place: int
    total: int
    tries: int = 1


class _Neighbours(msgspec.Struct):
    neighbours: tuple[Neighbour, ...]


@cache
def campaign() -> Campaign:
    return msgspec.json.decode(resource("campaign", "evenings.json").read_bytes(), type=Campaign)


@cache
def neighbours() -> Mapping[str, Neighbour]:
    data = resource("campaign", "neighbours.json").read_bytes()
    return {one.key: one for one in msgspec.json.decode(data, type=_Neighbours).neighbours}


def evenings_won(results: Mapping[str, Best]) -> int:
    """How far up the ladder these results reach. The evening after that is open."""
    won = (
        count
        for count, evening in enumerate(campaign().evenings, 1)
        if evening.key in results and results[evening.key].place == 1
    )
    return max(won, default=0)


def rank(results: Mapping[str, Best]) -> str:
    won = evenings_won(results)
    return campaign().evenings[won - 1].rank if won else campaign().first_rank


def with_result(results: Mapping[str, Best], key: str, place: int, total: int) -> dict[str, Best]:
    """The results after one more try. A worse one never replaces a better.

    >>> with_result({"final": Best(1, 300)}, "final", 2, 120)
    {'final': Best(place=1, total=300, tries=2)}
    """
    old = results.get(key, Best(place, total, tries=0))
    return {**results, key: Best(*min((old.place, old.total), (place, total)), old.tries + 1)}
