"""The league's evenings as matches: starting a season, playing a table, and counting it."""

from dataclasses import dataclass

from msgspec.structs import replace

from cardak.engine import chance
from cardak.engine.games import find_game
from cardak.session.campaign import neighbours
from cardak.session.league.career import Career, Rivalry
from cardak.session.league.season import DIVISIONS, GUEST, ME, Fixture, Season
from cardak.session.match import Match, Player, seed_text
from cardak.session.opponents import VILLAGERS, neighbour_player
from cardak.session.play_out import played_out
from cardak.session.rating.scale import MARKS, Rating

#: In a game that is played for kush, what each of an evening's points pays, by division.
KUSH_A_POINT = (5, 10, 20, 40)


def next_season(
    game: str, last: Season | None, rating: Rating | None = None, seed: int | None = None
) -> Season:
    """The first season, or the one that follows from the player's place in the last."""
    number = last.number + 1 if last else 1
    division = last.division + last.step_from(last.place) if last else 0
    return replace(drawn_season(game, number, division, seed_text(seed)), rated=division_of(rating))


def division_of(rating: Rating | None) -> int | None:
    """The division whose level's mark is nearest. A provisional rating has none."""
    if rating is None or rating.provisional:
        return None
    distances = [abs(MARKS[level] - rating.value) for level in DIVISIONS]
    return distances.index(min(distances))


def drawn_season(game: str, number: int, division: int, seed: str) -> Season:
    lot = chance.shuffled([ME, *neighbours()], seed, "season", number)
    return Season.seated(number, division, seed, lot, find_game(game).league_tables)


def players_at(season: Season, fixture: Fixture, name: str) -> list[Player]:
    def player(who: str) -> Player:
        if who == GUEST:
            turn = chance.number(season.seed, "guest", season.number) + fixture.evening
            return Player(VILLAGERS[turn % len(VILLAGERS)], season.level)
        return Player(name) if who == ME else neighbour_player(who, season.level)

    return [player(who) for who in fixture.seats]


def match_at(game: str, season: Season, fixture: Fixture, name: str = "") -> Match:
    players = players_at(season, fixture, name)
    return Match.start(game, players, find_game(game).short_game, season.seed_of(fixture))


def kush_for(game: str, season: Season, points: int) -> int:
    return points * KUSH_A_POINT[season.division] if find_game(game).wager else 0


@dataclass(frozen=True, slots=True)
class OtherTable:
    """A job for the bots' process: it plays a table at which the player does not sit."""

    game: str
    season: Season
    fixture: Fixture

    def answer(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The places and the totals."""
        match = played_out(match_at(self.game, self.season, self.fixture))
        return match.places, match.totals


def with_evening(career: Career, match: Match) -> Career:
    """Counts the player's finished table, if it is the one that is due. So it counts only once."""
    game = match.game.name
    season = career.seasons.get(game)
    if season is None or (due := season.due) is None or season.seed_of(due) != match.seed:
        return career
    after = career.with_result(game, match.seed, match.places, match.totals)
    if after is career:
        return career
    points = Fixture(due.evening, due.seats, match.places, match.totals).points_of(ME)
    paid = replace(after, purse=after.purse + kush_for(game, season, points))
    return with_rivals(paid, match, due.seats.index(ME))


def with_rivals(career: Career, match: Match, me: int) -> Career:
    """Adds a finished match to the head-to-head record of each neighbour who played it."""
    rivals, places = dict(career.rivals), match.places
    for player, place in zip(match.players, places, strict=True):
        if key := (player.bot or "").partition(":")[2]:
            rivals[key] = rivals.get(key, Rivalry()).after(places[me], place)
    return replace(career, rivals=rivals)
