"""One person's folder: who they are, their games in progress and their finished ones."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec

from cardak.engine.games import TOURNAMENT_GAME
from cardak.session.campaign import Best, with_result
from cardak.session.league.career import Career
from cardak.session.names import LONGEST_NAME
from cardak.session.rating.scale import Rating
from cardak.storage import pending
from cardak.storage.files import FileError, Format, move, read_json, unused_name, writing
from cardak.storage.pending import Write
from cardak.storage.places import CONTEST, EVENING, TOURNAMENT, is_contest
from cardak.storage.slot import Slot

if TYPE_CHECKING:
    from cardak.storage.notebooks import Notebooks
    from cardak.storage.records import SavedGame

PORTRAITS = tuple(f"guest{number}" for number in range(1, 7))


class Find(msgspec.Struct, frozen=True, omit_defaults=True):
    """Where a keepsake or a record was earned: a game's id, its round, and seconds since 1970."""

    game: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{8,64}\Z")]
    deal: int
    played: Annotated[int, msgspec.Meta(ge=-(2**36), le=2**38)]
    #: A record's mark. It is negative where fewer is better.
    value: Annotated[int, msgspec.Meta(ge=-(2**31), le=2**31)] = 0


class Album(msgspec.Struct, frozen=True, omit_defaults=True):
    """One entry a feat, so it does not grow with the games. A game's own keys are `GAME.KEY`."""

    keepsakes: dict[str, Find] = {}
    records: dict[str, Find] = {}
    #: The keepsakes that the player has looked at.
    seen: tuple[str, ...] = ()
    #: How far the games from before the album have been read, by file name, and whether all are.
    read_up_to: str = ""
    complete: bool = False


class SentDeal(msgspec.Struct, frozen=True):
    """How the player played a deal that they made a challenge of. A move is `SEAT MOVE`."""

    moves: tuple[str, ...]
    hints: Annotated[int, msgspec.Meta(ge=0, le=99)] = 0


class Profile(msgspec.Struct, frozen=True):
    """The content of `profile.json`. An empty `name` is shown as "You"."""

    name: Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)] = ""
    portrait: str = PORTRAITS[0]
    #: What was last chosen when setting up each game.
    choices: dict[str, dict[str, Any]] = {}
    evenings: dict[str, Best] = {}
    #: The id of the last game that went into `evenings`.
    counted: str | None = None
    #: The games whose lesson has been offered or begun, each with whether it was finished.
    lessons: dict[str, bool] = {}
    #: The games that were last set up with the tutor.
    tutored: tuple[str, ...] = ()
    #: The level that each drill has reached, by `GAME.THEME`.
    drills: dict[str, int] = {}
    #: The latest challenges that the player has sent, by the id that a try at each has.
    sent: dict[str, SentDeal] = {}
    album: Album = msgspec.field(default_factory=Album)
    league: Career = msgspec.field(default_factory=Career)
    #: The present rating in each game that has one, and the ids of the games still to be rated.
    ratings: dict[str, Rating] = {}
    unrated: tuple[Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{8,64}\Z")], ...] = ()

    def __post_init__(self) -> None:
        # Older profiles have Gin's panel of seen cards among the choices of its set-up.
        if (seen := self.choices.get("gin", {}).pop("panel", None)) is not None:
            self.choices["gin table"] = {"seen": seen}


PROFILE = Format("cardak.profile", 1, Profile)


class ProfileFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.slot = Slot(path / "profile.json", PROFILE.read, PROFILE.encode)
        self.games = path / "games"
        self.reviews = path / "reviews"
        self.puzzles = path / "puzzles"
        self.ratings = path / "ratings"
        self._saves: dict[str, Slot[SavedGame]] = {}

    @cached_property
    def notebooks(self) -> "Notebooks":
        from cardak.storage.notebooks import Notebooks

        return Notebooks(self.path / "notebooks")

    def save_slot(self, place: str) -> "Slot[SavedGame]":
        if not self._saves:
            _move_old_tournament(self.path / "saves")
        if place not in self._saves:
            self._saves[place] = Slot(self.path / "saves" / f"{place}.json", _read, _encode)
        return self._saves[place]

    def contest_places(self) -> list[str]:
        """The places of the deals of the day and the challenges that are in progress."""
        paths = pending.glob(self.path / "saves", f"{CONTEST}*.json")
        places = {path.stem.removesuffix(".previous") for path in paths}
        return sorted(filter(is_contest, places))

    def is_filed(self, id: str) -> bool:
        """Whether the past games have a file for this game. It is not read."""
        return pending.exists(self.games / f"{id}.json")

    def saved_evening(self) -> str | None:
        """Which evening is in progress, going by its file alone, without checking the moves."""
        try:
            return str(read_json(self.save_slot(EVENING).path, PROFILE.limit).get("evening"))
        except (FileError, FileNotFoundError):
            return None

    def has_finished(self, id: str) -> bool:
        """Whether this game is among the past games, other than as an abandoned one."""
        try:
            return not read_json(self.games / f"{id}.json", PROFILE.limit).get("abandoned")
        except (FileError, FileNotFoundError):
            return False

    def archiving(self, game: "SavedGame") -> Write:
        """The write that puts a finished or abandoned game among the past games."""
        path = self.games / f"{game.id}.json"
        return writing(path, partial(_encode, replace(game, series=None)))

    def finishing(self, game: "SavedGame", profile: Profile) -> list[Write]:
        """The writes, in order, that archive a finished game and save the updated profile.

        The saved game goes last, and the steps before it can be repeated. So after a crash at any
        point the game is found finished and archived again, and it still counts only once. The last
        step is also what the next game in this place queues behind.
        """
        slot = self.save_slot(game.place)
        last = slot.clearing() if game.closed else slot.saving(game)
        return [slot.saving(game), self.archiving(game), self.slot.saving(profile), last]


def is_puzzles_key(stem: str) -> bool:
    """Whether this is a name that a file of puzzles gets: a game's id, and a deal's number."""
    game_id, _, deal = stem.partition("-")
    return game_id.isalnum() and deal.isdigit()


def with_campaign_result(profile: Profile, game: "SavedGame") -> Profile:
    """The profile with this finished game's result in its campaign."""
    if game.evening is None or game.tutored or game.id == profile.counted:
        return profile
    place, total = game.match.places[game.person], game.match.totals[game.person]
    evenings = with_result(profile.evenings, game.evening, place, total)
    return msgspec.structs.replace(profile, evenings=evenings, counted=game.id)


def with_league_result(profile: Profile, game: "SavedGame") -> Profile:
    """The profile with this finished game's points, kush and prize in its league, once only."""
    from cardak.session.league import evenings, purse
    from cardak.session.tournament import Tournament

    career, series = profile.league, game.series
    if game.tutored or not game.closed or career.counted.get(game.place) == game.id:
        return profile
    if game.league:
        return msgspec.structs.replace(profile, league=evenings.with_evening(career, game.match))
    if isinstance(series, Tournament):
        career = purse.with_tournament(career, series, game.stake)
    elif game.stake:
        career = purse.with_table(career, game.match, game.person, game.stake)
    else:
        return profile
    career = msgspec.structs.replace(career, counted={**career.counted, game.place: game.id})
    return msgspec.structs.replace(profile, league=career)


def _move_old_tournament(saves: Path) -> None:
    """Moves a tournament out of the cash game's place, where the first release saved it."""
    for ending in (".previous.json", ".json"):
        old, new = saves / f"{TOURNAMENT_GAME}{ending}", saves / f"{TOURNAMENT}{ending}"
        with suppress(FileError, OSError):
            series = read_json(old, PROFILE.limit).get("series")
            if isinstance(series, dict) and series.get("kind") == "tournament":
                # Beside another tournament, it is listed as a conflicted copy.
                move(old, unused_name(new, "older") if new.exists() else new)


# The engine is imported only once there is a game to read, which keeps it out of a first launch.
def _read(path: Path) -> "SavedGame":
    if not pending.exists(path):
        raise FileNotFoundError(path)
    from cardak.storage.records import read_game

    return read_game(path)


def _encode(game: "SavedGame") -> bytes:
    from cardak.storage.records import encode_game

    return encode_game(game)
