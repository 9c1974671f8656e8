"""The score of a game at a real table: names, rules, each deal's ending, and the totals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, cast

from cardak.engine.core import Deal, Game, Round, Seating, counting, results_of, seating_from
from cardak.engine.endings import Ended
from cardak.engine.errors import CardakError
from cardak.engine.games import find_game, find_scorer

MOST_ENTRIES = 300


class EntryError(CardakError):
    """The entry in this `place` is not one that the rules can score."""

    def __init__(self, place: int, cause: Exception | str) -> None:
        super().__init__(f"entry {place + 1}: {cause}")
        self.place = place


class Entry(NamedTuple):
    """One deal's `ending`, of the game's own type. A `struck` one is kept but not counted."""

    ending: Any
    struck: bool = False


@dataclass(frozen=True, slots=True)
class ScoredEntry:
    """An entry, worked out. `scores` are by player, and `showdown` is the engine's, by seat."""

    entry: Entry
    number: int
    seating: Seating
    ended: Ended
    scores: tuple[int, ...]
    #: What each score adds to its total: a loss is negative where the totals count down.
    written: tuple[int, ...]
    #: The game was over before it, as a correction can show. It is kept, and does not count.
    late: bool

    @property
    def counts(self) -> bool:
        return not (self.entry.struck or self.late)

    @property
    def showdown(self) -> Any:
        return self.ended.showdown


class _Scored(NamedTuple):
    lines: tuple[ScoredEntry, ...]
    rounds: tuple[Round, ...]
    seating: Seating | None


@dataclass(frozen=True)
class Scorebook:
    """One notebook. The players are in the order of play, and the first starts the first deal.

    Making one raises `CardakError` unless the engine accepts all of it.
    """

    game_name: str
    options: Mapping[str, Any]
    names: tuple[str, ...]
    started: datetime
    entries: tuple[Entry, ...] = ()

    def __post_init__(self) -> None:
        if len(self.names) not in self.game.seat_counts:
            raise CardakError(f"{self.game.name} is not for {len(self.names)} players")
        if len(self.entries) > MOST_ENTRIES:
            raise CardakError(f"a notebook holds {MOST_ENTRIES} entries at most")
        find_scorer(self.game_name).check_rules(self.rules, len(self.names))
        _ = self._scored

    @property
    def game(self) -> Game:
        return find_game(self.game_name)

    @cached_property
    def rules(self) -> Any:
        return self.game.rules(self.options)

    @property
    def lines(self) -> tuple[ScoredEntry, ...]:
        return self._scored.lines

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The deals that count, as the engine takes them."""
        return self._scored.rounds

    @property
    def next_seating(self) -> Seating | None:
        return self._scored.seating

    @property
    def next_number(self) -> int:
        return _number_after(self.rounds)

    @property
    def next_is_extra(self) -> bool:
        return bool(self.rounds) and cast(Ended, self.rounds[-1].deal).earns_extra

    @property
    def over(self) -> bool:
        return self.next_seating is None

    @property
    def teams(self) -> Sequence[Sequence[int]]:
        return self.game.teams(self.rules, len(self.names))

    @property
    def start(self) -> int:
        """The points that each player counts down from, or 0 where the totals count up."""
        return self.game.starting_total(self.rules) // len(self.teams[0])

    @property
    def written(self) -> tuple[int, ...]:
        """The sum of each player's own column, with the starting points."""
        counted = (line.written for line in self.lines if line.counts)
        return tuple(map(sum, zip((self.start,) * len(self.names), *counted, strict=True)))

    @property
    def totals(self) -> tuple[int, ...]:
        """Each player's total, with the partner's points and the bonuses of a finished game."""
        if not self.rounds:
            return (self.game.starting_total(self.rules),) * len(self.names)
        return self.game.totals(self.rules, self.rounds)

    @property
    def places(self) -> tuple[int, ...]:
        return self.game.places(self.rules, self.rounds) if self.rounds else (1,) * len(self.names)

    def before(self, place: int) -> "Scorebook":
        """The notebook as it was before the entry in this place."""
        return replace(self, entries=self.entries[:place])

    def with_entry(self, place: int, entry: Entry) -> "Scorebook":
        """With this entry in place of another, or after the last."""
        return replace(self, entries=(*self.entries[:place], entry, *self.entries[place + 1 :]))

    def preview(self, ending: Any) -> ScoredEntry:
        """What this ending would write next. Raises `EndingError`."""
        return self._line(Entry(ending), self.rounds, self.next_seating)

    @cached_property
    def _scored(self) -> _Scored:
        lines: list[ScoredEntry] = []
        rounds: list[Round] = []
        seating: Seating | None = seating_from(0, len(self.names))
        for place, entry in enumerate(self.entries):
            try:
                lines.append(line := self._line(entry, rounds, seating))
            except CardakError as error:
                raise EntryError(place, error) from error
            if line.counts:
                rounds.append(_round(line.seating, line.ended))
                seating = self.game.next_seating(self.rules, rounds)
        return _Scored(tuple(lines), tuple(rounds), seating)

    def _line(self, entry: Entry, earlier: Sequence[Round], seating: Seating | None) -> ScoredEntry:
        players = len(self.names)
        seats = seating or seating_from(0, players)
        ended = find_scorer(self.game_name).ended(entry.ending, self.rules, seats, earlier)
        scores = _round(seats, ended).scores(players) or ()
        written = tuple(-score for score in scores) if self.start else scores
        return ScoredEntry(
            entry, _number_after(earlier), seats, ended, scores, written, late=seating is None
        )


def _round(seating: Seating, ended: Ended) -> Round:
    return Round(seating, (), cast(Deal, ended))


def _number_after(rounds: Sequence[Round]) -> int:
    return sum(counting(results_of(rounds))) + 1
