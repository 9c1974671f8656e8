"""How one player's past games went, one by one and added up."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

import msgspec

from cardak.bots.levels import Level, read_bot
from cardak.session.match import Match

LEVELS = tuple(level.value for level in Level)


class Outcome(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """A past game from one player's seat. `played` is in seconds since 1970."""

    id: str
    played: int
    game: str
    #: The highest level among the opponents, whatever a partner's; None against people only.
    level: str | None
    evening: str | None
    #: Each opponent's name, and their bot if they are one.
    opponents: tuple[tuple[str, str | None], ...]
    place: int
    total: int
    #: The deals that the player sat in, without those dealt again, and what they wrote in them.
    deals: int
    written: int
    figures: dict[str, int]
    #: The name of the player's partner, and their bot if they are one.
    partner: tuple[str, str | None] | None = None
    #: Whether it was given up before its end. `place` and `total` are then as they stood.
    abandoned: bool = False
    #: Whether the Master stopped its mistakes. It is then no win, and in no statistics.
    tutored: bool = False
    #: Whether it was an evening of the league.
    league: bool = False

    @property
    def won(self) -> bool:
        return self.place == 1 and not (self.abandoned or self.tutored)


@dataclass(frozen=True, slots=True)
class Summary:
    games: int
    wins: int
    streak: int
    best_streak: int
    deals: int
    written: int
    figures: Mapping[str, int]

    @property
    def win_rate(self) -> float:
        return self.wins / max(1, self.games)

    @property
    def mean_score(self) -> float:
        return self.written / max(1, self.deals)

    def rate(self, figure: str) -> float:
        """The mean a deal of one of the game's own figures."""
        return self.figures.get(figure, 0) / max(1, self.deals)


def outcome_of(
    match: Match, me: int, id: str, played: int, evening: str | None = None, first: int = 0
) -> Outcome:
    """The outcome for the player `me`, who played the rounds from the `first` on."""
    team = next(team for team in match.teams if me in team)
    named = [(player.name, player.bot) for player in match.players]
    opponents = tuple(one for number, one in enumerate(named) if number not in team)
    levels = [read_bot(bot).level.value for _, bot in opponents if bot]
    deals = written = 0
    figures: Counter[str] = Counter()
    for one, counts in zip(match.rounds[first:], match.counts[first:], strict=True):
        result = one.deal.result
        if result and me in one.seating and (counts or not result.void):
            deals += 1
            written += result.scores[one.seat_of(me)]
            figures.update(match.game.figures(one.deal, one.seat_of(me)))
    return Outcome(
        id=id,
        played=played,
        game=match.game.name,
        level=max(levels, key=LEVELS.index, default=None),
        evening=evening,
        opponents=opponents,
        place=match.places[me],
        total=match.totals[me],
        deals=deals,
        written=written,
        figures=dict(figures),
        partner=next((named[number] for number in team if number != me), None),
        abandoned=not match.over,
    )


def among(outcomes: Iterable[Outcome], game: str | None, level: str | None) -> list[Outcome]:
    """The outcomes of one game at one level. None stands for all."""
    return [one for one in outcomes if game in (None, one.game) and level in (None, one.level)]


def summary_of(outcomes: Sequence[Outcome]) -> Summary:
    """Adds up outcomes that are in the order of play. A shared first place is a win."""
    streaks = [len(list(run)) if won else 0 for won, run in groupby(one.won for one in outcomes)]
    figures: dict[str, int] = {}
    for one in outcomes:
        for key, count in one.figures.items():
            figures[key] = figures.get(key, 0) + count
    return Summary(
        games=len(outcomes),
        wins=sum(streaks),
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        deals=sum(one.deals for one in outcomes),
        written=sum(one.written for one in outcomes),
        figures=figures,
    )


def wins_a_game(outcome: Outcome) -> tuple[int, int]:
    return outcome.won, 1


def score_a_deal(outcome: Outcome) -> tuple[int, int]:
    return outcome.written, outcome.deals


def trend_span(games: int) -> int:
    """How many games each point of a trend looks back over.

    >>> trend_span(3), trend_span(10_000)
    (10, 500)
    """
    return max(10, games // 20)


def trend(
    outcomes: Sequence[Outcome], measure: Callable[[Outcome], tuple[float, int]], most: int = 60
) -> list[tuple[Outcome, float]]:
    """A running mean at up to `most` evenly spaced games, the last among them.

    `measure` gives an amount, and how many things it is spread over.
    """
    pairs = [measure(one) for one in outcomes]
    amounts = [0, *accumulate(amount for amount, _ in pairs)]
    counts = [0, *accumulate(count for _, count in pairs)]
    span, shown = trend_span(len(pairs)), min(most, len(pairs))
    points = []
    for step in range(1, shown + 1):
        end = step * len(pairs) // shown
        start = max(0, end - span)
        mean = (amounts[end] - amounts[start]) / max(1, counts[end] - counts[start])
        points.append((outcomes[end - 1], mean))
    return points
