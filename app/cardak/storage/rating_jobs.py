"""The jobs that rate past games, for a process of the lowest priority. They write nothing."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from cardak.bots.priority import lower_priority
from cardak.engine.errors import CardakError
from cardak.session.contest.entry import Contest, is_challenge
from cardak.session.practice import finished_deals
from cardak.session.rating.deals import rated_deal
from cardak.session.rating.scale import SETTLED, WINDOW, level_losses
from cardak.session.review.analysis import DealAnalysis
from cardak.storage.files import Fault, parsed, read_bytes
from cardak.storage.history import Rejected
from cardak.storage.profile import ProfileFolder
from cardak.storage.progress import Progress
from cardak.storage.ratings import RatedGame, Ratings
from cardak.storage.records import RECORD, GameId, SavedGame, game_of, now
from cardak.storage.reviews import KeptReview, Reviews


class _Header(msgspec.Struct):
    """As much of a past game as says whether it is to be rated."""

    game: str
    id: GameId
    played: datetime
    deals: list[msgspec.Raw]
    tutored: bool = False
    contest: Contest | None = None
    hints_used: int = 0
    hinted: list[msgspec.Raw] = []


def counts(game: SavedGame | _Header) -> bool:
    """Whether a game can be rated. The first release did not note which turns had a hint."""
    return not (game.tutored or is_challenge(game.contest)) and game.hints_used <= len(game.hinted)


class RatingSurvey(NamedTuple):
    #: The games that the present ratings rest on.
    recent: list[RatedGame]
    #: The ids of older games that are still to be rated, the latest first.
    backlog: list[str]
    #: The files that are damaged, and can be made again.
    damaged: list[Rejected]


@dataclass(frozen=True, slots=True)
class SurveyJob:
    """Finds a profile's rated games, and the unrated ones among the latest deals of each game."""

    profile: Path

    def answer(self) -> RatingSurvey:
        lower_priority()
        folder = ProfileFolder(self.profile)
        ratings = Ratings(folder)
        rated = sorted(ratings.read_all(Progress()), key=lambda one: (one.order, one.game_id))
        damaged = [one for one in ratings.rejected if one.fault is Fault.DAMAGED]
        lost = {one.path.stem for one in damaged}
        done = {one.game_id for one in rated} | {one.path.stem for one in ratings.rejected} - lost
        games: list[tuple[float, str, int, RatedGame | str]]
        games = [(one.order, one.game, len(one.deals), one) for one in rated]
        for path in (path for path in folder.games.glob("*.json") if path.stem not in done):
            with suppress(CardakError, FileNotFoundError):
                one = parsed(read_bytes(path, RECORD.limit), _Header)
                if one.id == path.stem and one.game in level_losses() and counts(one):
                    games.append((one.played.timestamp(), one.game, len(one.deals), one.id))
        survey, later, rated_later = RatingSurvey([], [], damaged), Counter[str](), Counter[str]()
        for _, game, deals, found in sorted(games, key=itemgetter(0))[::-1]:
            if isinstance(found, RatedGame):
                survey.recent.extend([found] if rated_later[game] < WINDOW else [])
                rated_later[game] += deals
            elif later[game] < SETTLED or found in lost:
                survey.backlog.append(found)
            later[game] += deals
        return survey


@dataclass(frozen=True, slots=True)
class RatingJob:
    """Rates the game in a record's file. It also gives the reviews that it had to make.

    Its answer is None for a game that does not count, or cannot be read.
    """

    profile: Path
    record: bytes

    def answer(self) -> tuple[RatedGame, list[KeptReview]] | None:
        lower_priority()
        try:
            game = game_of(RECORD.convert(parsed(self.record, dict[str, Any])))
        except CardakError:
            return None
        match, me = game.match, game.person
        if not counts(game) or match.players[me].bot or match.game.name not in level_losses():
            return None
        stored, deals, new = Reviews(ProfileFolder(self.profile)), [], []
        for deal in (one for one in finished_deals(match) if me in match.rounds[one].seating):
            plan = DealAnalysis(match, deal, me)
            try:
                kept = stored.read(plan.key)
            except CardakError:
                # The review's screen tells of such a file, and sets it aside.
                review = plan.review()
            else:
                review = replace(kept.review, deal=deal, player=me) if kept else plan.review()
                if not (kept and kept.game_id):
                    new.append(KeptReview(plan.key, now(), game.id, review))
            deals.append(rated_deal(match, review, game.hinted))
        played = int(game.played.timestamp())
        return RatedGame(game.id, match.game.name, played, played, tuple(filter(None, deals))), new
