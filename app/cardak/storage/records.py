"""A game as a file: one format for saved games, past games and the arena's records."""

import secrets
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec

from cardak.bots.levels import read_bot
from cardak.engine.errors import CardakError
from cardak.session.contest.entry import Contest
from cardak.session.match import Match
from cardak.session.record import Record, record_of, replay
from cardak.session.series import Series
from cardak.session.tournament import Tournament
from cardak.storage.files import Format, write_atomically
from cardak.storage.places import CONTEST, EVENING, LEAGUE, STAKES, TOURNAMENT

#: A game's id names its file among the past games, so it is held to harmless characters.
GameId = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{8,64}\Z")]


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _new_id() -> str:
    return secrets.token_hex(8)


class RecordFile(Record, frozen=True, omit_defaults=True):
    id: GameId | None = None
    played: Annotated[datetime, msgspec.Meta(tz=True)] | None = None
    evening: str | None = None
    hints_used: Annotated[int, msgspec.Meta(ge=0)] = 0
    table: dict[str, Any] = {}  # noqa: RUF012  # msgspec copies an empty default.

    contest: Contest | None = None
    series: Series | Tournament | None = None
    person: Annotated[int, msgspec.Meta(ge=0)] | None = None
    abandoned: bool = False
    tutored: bool = False
    league: bool = False
    stake: Annotated[int, msgspec.Meta(ge=0)] = 0
    hinted: tuple[tuple[int, int], ...] = ()


RECORD = Format("cardak.record", 1, RecordFile)


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A match with all else that is saved with it."""

    match: Match
    id: str = field(default_factory=_new_id)
    #: When the last move was made.
    played: datetime = field(default_factory=now)
    #: The key of the campaign's evening, if it is one.
    evening: str | None = None
    hints_used: int = 0
    #: The player's own arrangement of their pieces. Only the game's table reads it.
    table: dict[str, Any] = field(default_factory=dict)

    #: The sitting or the tournament that this game is a part of.
    series: Series | Tournament | None = None
    #: Among several people, the number of the one whose game this is.
    owner: int | None = None
    #: Whether a new game replaced it before its end.
    abandoned: bool = False
    #: Whether the Master stops its mistakes. Such a game counts in no statistics.
    tutored: bool = False
    #: Whether it is an evening of the league.
    league: bool = False
    #: The kush of the league's purse that it is played for.
    stake: int = 0
    #: The deal of the day or the challenge at which this is the first try.
    contest: Contest | None = None
    #: For each hint, the deal's place and how many moves the person had made in it.
    hinted: tuple[tuple[int, int], ...] = ()

    @property
    def closed(self) -> bool:
        """Whether there is nothing left to continue."""
        return self.series.ends_with(self.match) if self.series else self.match.over

    @property
    def place(self) -> str:
        """Where it is saved while in progress. Games in different places are kept apart."""
        if self.league or self.stake:
            return LEAGUE[self.match.game.name] if self.league else STAKES
        if isinstance(self.series, Tournament):
            return TOURNAMENT
        if self.contest:
            return CONTEST + self.id
        return EVENING if self.evening else self.match.game.name

    @property
    def person(self) -> int:
        """The number of the player at the keyboard."""
        if self.owner is not None:
            return self.owner
        return next((n for n, player in enumerate(self.match.players) if player.bot is None), 0)


def as_abandoned(game: SavedGame) -> SavedGame | None:
    """The finished deals of a game that is being replaced. None if it has none, or is over."""
    match = game.match
    if not any(match.counts) or match.over:
        return None
    finished = replace(match, rounds=match.rounds if match.deal_over else match.rounds[:-1])
    return replace(game, match=finished, table={}, series=None, abandoned=True)


def file_of(game: SavedGame) -> RecordFile:
    return RecordFile(
        **msgspec.structs.asdict(record_of(game.match)),
        id=game.id,
        played=game.played,
        evening=game.evening,
        hints_used=game.hints_used,
        table=game.table,
        contest=game.contest,
        series=game.series,
        person=game.owner,
        abandoned=game.abandoned,
        tutored=game.tutored,
        league=game.league,
        stake=game.stake,
        hinted=game.hinted,
    )


def game_of(file: RecordFile) -> SavedGame:
    """Replays a record file, checking every move. Raises `CardakError`."""
    entrants = file.series.entrants if isinstance(file.series, Tournament) else ()
    for player in (*file.players, *entrants):
        if player.bot is not None:
            read_bot(player.bot)
    match = replay(file)
    if file.contest and file.contest.deal >= len(match.rounds):
        raise CardakError("its contest is about a deal that it does not have")
    if file.series:
        file.series.check(match)
    if file.person is not None and file.person >= len(file.players):
        raise CardakError(f"there is no player {file.person}")
    if file.stake and not (isinstance(file.series, Tournament) or _is_staked(match, file.stake)):
        raise CardakError(f"its rules are not those of a stake of {file.stake}")
    return SavedGame(
        match,
        file.id or _new_id(),
        file.played or now(),
        file.evening,
        file.hints_used,
        file.table,
        file.series,
        file.person,
        file.abandoned and not match.over,
        file.tutored,
        league=file.league,
        stake=file.stake,
        contest=file.contest,
        hinted=file.hinted,
    )


def _is_staked(match: Match, stake: int) -> bool:
    game = match.game
    wanted = game.wager and {**game.short_game, **game.wager.options(stake, len(match.players))}
    return wanted is not None and game.rules(wanted) == match.rules


def encode_game(game: SavedGame) -> bytes:
    return RECORD.encode(file_of(game))


def read_game(path: Path) -> SavedGame:
    """Reads and replays a record. Raises `CardakError`, or `FileNotFoundError` for no file."""
    return game_of(RECORD.read(path))


def write_record(path: Path, match: Match) -> None:
    """Writes the match alone, so that the same match always gives the same bytes."""
    write_atomically(path, RECORD.encode(RecordFile(**msgspec.structs.asdict(record_of(match)))))
