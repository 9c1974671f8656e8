"""Finds keepsakes and records in games, and enters them in a profile's album.

Entering a game twice, or games in another order, gives the same album. So it needs no
bookkeeping to count each feat once.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace

from cardak.engine.errors import CardakError
from cardak.engine.games import GAMES
from cardak.session.campaign import campaign
from cardak.session.contest.entry import is_challenge
from cardak.session.practice import finished_deals, lead
from cardak.session.review.findings import DealReview, Grade
from cardak.session.statistics import Outcome
from cardak.storage import pending
from cardak.storage.history import History, finished_outcome
from cardak.storage.places import day_of
from cardak.storage.profile import Album, Find, ProfileFolder
from cardak.storage.progress import Progress
from cardak.storage.records import SavedGame, read_game
from cardak.storage.reviews import Reviews

LONG_GAME, DAYS, MANY_GAMES, MANY_DECISIONS = 3, 7, 100, 15
#: The feats of several games, and how many each takes.
_SEVERAL_GAMES = {"all_games": len(GAMES), "week": DAYS, "hundred": MANY_GAMES}


def merged(album: Album, other: Album) -> Album:
    """`album` with the earlier of each keepsake and the better of each record."""
    keepsakes, records = dict(album.keepsakes), dict(album.records)
    for key, find in other.keepsakes.items():
        keepsakes[key] = min(keepsakes.get(key, find), find, key=_age)
    for key, find in other.records.items():
        records[key] = min(records.get(key, find), find, key=lambda one: (-one.value, _age(one)))
    return replace(album, keepsakes=keepsakes, records=records)


def with_game(album: Album, game: SavedGame) -> Album:
    """The album with the feats of a finished or abandoned game. A tutored one has none."""
    match, me, when = game.match, game.person, int(game.played.timestamp())
    if game.tutored or match.players[me].bot:
        return album
    deals = [deal for deal in finished_deals(match) if me in match.rounds[deal].seating]
    known = is_challenge(game.contest)
    for deal in () if known else deals:
        played, name, find = match.rounds[deal], match.game.name, Find(game.id, deal, when)
        feats = match.game.feats(played.deal, played.seat_of(me))
        values = {"lead": round(max(0, lead(match, deal, me)))}
        values |= match.game.records(played.deal, played.seat_of(me))
        keepsakes = {f"{name}.{key}": find for key, done in feats.items() if done}
        records = {
            f"{name}.{k}": replace(find, value=value) for k, value in values.items() if value
        }
        album = merged(album, Album(keepsakes, records))
    if match.over and deals:
        earned = [key for key, done in _feats_of_game(game).items() if done]
        counted = (key for key in earned if not known or key == "challenge")
        album = merged(album, Album(dict.fromkeys(counted, Find(game.id, deals[-1], when))))
    return album


class AlbumSurvey:
    """Looks through past games and reviews on a background thread. `album` grows as it goes."""

    def __init__(self, folder: ProfileFolder, album: Album) -> None:
        self._folder, self.album = folder, album

    def read_games(self, progress: Progress) -> None:
        """Replays the games from before there was an album. It resumes where it was stopped."""
        if self.album.complete:
            return
        paths = pending.glob(self._folder.games, "*.json")
        names = sorted(path.name for path in paths if path.name > self.album.read_up_to)
        for name in progress.through(names):
            with suppress(CardakError, FileNotFoundError):
                game = read_game(self._folder.games / name)
                # A replay is found by the game's id, which a copy or an arena's record lacks.
                if name == f"{game.id}.json":
                    self.album = with_game(self.album, game)
            if name.isprintable():
                self.album = replace(self.album, read_up_to=name)
        self.album = replace(self.album, read_up_to="", complete=True)

    def read_history(self, progress: Progress) -> None:
        """Looks for the feats that take several games, unless all of them are earned."""
        if not self.album.keepsakes.keys() >= _SEVERAL_GAMES.keys():
            self._enter(dict(_feats_of_history(self._games(progress))))

    def read_all(self, progress: Progress) -> None:
        """Also looks for the feats that take several games, or a review."""
        self.read_games(progress)
        games = self._games(progress)
        found = dict(_feats_of_history(games))
        if "flawless" not in self.album.keepsakes:
            reviews = Reviews(self._folder).by_game(progress)
            clean = (one for one in games if _is_flawless(one, reviews.get(one.id, ())))
            if first := next((one for one in clean if self._is_unaided(one)), None):
                found["flawless"] = first
        self._enter(found)

    def _games(self, progress: Progress) -> list[Outcome]:
        history = History(self._folder)
        history.catch_up(progress)
        own = (one for one in history.outcomes() if one.id.isalnum())
        return [one for one in own if not (one.tutored or one.abandoned)]

    def _enter(self, found: Mapping[str, Outcome]) -> None:
        finds = {key: Find(one.id, 0, one.played) for key, one in found.items()}
        self.album = merged(self.album, Album(finds))

    def _is_unaided(self, outcome: Outcome) -> bool:
        with suppress(CardakError, FileNotFoundError):
            game = read_game(self._folder.games / f"{outcome.id}.json")
            return not game.hints_used and not is_challenge(game.contest)
        return False


def _age(find: Find) -> tuple[int, str, int]:
    return find.played, find.game, find.deal


def _feats_of_game(game: SavedGame) -> Mapping[str, bool]:
    match, me, contest, outcome = game.match, game.person, game.contest, finished_outcome(game)
    # A first place that everybody shares is no feat.
    won, long = outcome.won and max(match.places) > 1, outcome.deals >= LONG_GAME
    before = match.game.places(match.rules, match.rounds[:-1] or match.rounds)
    rival = contest.rival if contest else None
    return {
        "first_win": won,
        "master": won and long and outcome.level == "master",
        "comeback": won and before[me] == max(before) > 2,
        "last_evening": won and game.evening == campaign().evenings[-1].key,
        "friends": sum(player.bot is None for player in match.players) > 1,
        "challenge": bool(contest and rival and contest.score(match, me).lead > rival.score.lead),
    }


def _feats_of_history(games: Sequence[Outcome]) -> Iterator[tuple[str, Outcome]]:
    """Each feat of several games, with the game that completed it."""
    firsts: dict[str, Outcome] = {}
    days: dict[object, Outcome] = {}
    for one in games:
        if one.won:
            firsts.setdefault(one.game, one)
        if day := day_of(one.id):
            days.setdefault(day, one)
    steps = {"all_games": list(firsts.values()), "week": list(days.values()), "hundred": games}
    for key, needed in _SEVERAL_GAMES.items():
        if len(steps[key]) >= needed:
            yield key, steps[key][needed - 1]


def _is_flawless(outcome: Outcome, reviews: Sequence[DealReview]) -> bool:
    grades = [decision.grade for review in reviews for decision in review.decisions]
    whole = len(reviews) >= outcome.deals and len(grades) >= MANY_DECISIONS
    return whole and not {Grade.MISTAKE, Grade.BLUNDER} & set(grades)
