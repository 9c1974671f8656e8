import json
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

from cardak.engine.errors import CardakError
from cardak.engine.games import GAMES, find_game
from cardak.present.league import league_line, race_text
from cardak.present.rivalry import after_a_game, before_a_game
from cardak.session.campaign import neighbours
from cardak.session.league.career import Career, PastSeason, Rivalry, Settlement
from cardak.session.league.evenings import OtherTable, drawn_season, match_at, next_season
from cardak.session.league.purse import TABLES, table_match
from cardak.session.league.season import GUEST, LAST, ME, Fixture
from cardak.session.rating.scale import Rating
from cardak.storage.backups import retire
from cardak.storage.exports import import_profile
from cardak.storage.places import LEAGUE, STAKES
from cardak.storage.profile import PROFILE, Profile, with_league_result
from cardak.storage.progress import Progress
from cardak.storage.records import RECORD, SavedGame, encode_game, game_of, read_game
from cardak.storage.roster import Roster
from tests.session.league.careers import (
    career_after,
    finished_evening,
    finished_table,
    finished_tournament,
)
from tests.storage.games import create_profile

SAMPLES = Path(__file__).parents[2] / "samples"
FOR_KUSH = [game for game in GAMES if find_game(game).wager]


def counted(career, game):
    """The career with this game, which a second count must not change."""
    once = with_league_result(Profile(league=career), game)
    assert with_league_result(once, game) == once
    return once.league


@pytest.mark.parametrize("game", GAMES)
def test_every_table_can_be_dealt_with_its_neighbours_at_the_divisions_level(game):
    season = career_after(game, LAST, division=2).seasons[game]
    assert len({season.seed_of(one) for one in season.fixtures}) == len(season.fixtures)
    for table in season.fixtures:
        bots = [one.bot for one in match_at(game, season, table).players]
        named = {ME: None, GUEST: "hard"}
        assert bots == [named.get(who, f"hard:{who}") for who in table.seats]


def test_at_tables_of_four_everybody_meets_everybody_before_the_last_evening():
    tables = (sorted(set(one.seats) - {GUEST}) for one in drawn_season("okey", 1, 0, "1").fixtures)
    assert len({pair for seats in tables for pair in combinations(seats, 2)}) == 21


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((2, 1), [2, 6]),
        ((1, 1), [4, 4]),
        ((1, 2, 2), [6, 3, 3]),
        ((4, 2, 1, 3), [1, 5, 7, 3]),
        ((2, 2, 1, 2), [3, 3, 7, 3]),
    ],
)
def test_every_place_earns_points_and_the_last_evening_doubles_them(places, points):
    seats = tuple(neighbours())[: len(places)]
    for evening, factor in ((0, 1), (LAST, 2)):
        table = Fixture(evening, seats, places, places)
        assert [table.points_of(who) for who in seats] == [one * factor for one in points]


def test_the_last_evening_seats_the_leaders_together():
    season = career_after("okey", LAST).seasons["okey"]
    order = [one.who for one in season.standings()]
    assert [who for one in season.tables(LAST) for who in one.seats] == [*order, GUEST]
    assert (order[0], race_text(season)) == (ME, "As it stands, you go up.")


def test_other_tables_stay_off_the_wall_until_the_player_has_finished_that_evening():
    season = drawn_season("gin", 1, 0, "1")
    other = next(one for one in season.tables(0) if ME not in one.seats)
    result = OtherTable("gin", season, other).answer()
    assert result == OtherTable("gin", season, other).answer()
    assert max(result[1]) >= 50
    season = season.with_result(season.seed_of(other), *result)
    assert {one.total for one in season.standings()} == {0}
    own = finished_evening("gin", season).match
    season = season.with_result(own.seed, own.places, own.totals)
    scored = {one.who for one in season.standings() if one.total}
    assert scored == {*other.seats, *next(t.seats for t in season.tables(0) if ME in t.seats)}


@pytest.mark.parametrize(
    ("division", "wins", "following", "line"),
    [
        (0, True, 1, "Promoted!"),
        (3, True, 3, "Champion of the village!"),
        (2, False, 1, "Down one division"),
        (0, False, 0, "You stay in this division"),
    ],
)
def test_a_seasons_end_moves_the_player_and_is_kept(division, wins, following, line):
    career = career_after("okey", division=division, wins=wins, career=Career(game="okey"))
    assert career.past == {"okey": (PastSeason(division, 1 if wins else 7),)}
    assert career.prizes == (wins, 0, 0)
    assert league_line(career) == f"101 Okey · {line}"
    season = next_season("okey", career.seasons["okey"])
    assert (season.number, season.division, season.played) == (2, following, 0)


@pytest.mark.parametrize(
    ("rating", "steps", "line"),
    [
        (None, [1, 1, 0, 0, 0, -1, -1], "The first two"),
        (Rating(1900, 1500, 2000, 19), [1, 1, 0, 0, 0, -1, -1], "The first two"),
        (Rating(1401, 1300, 1500, 20), [1, 1, 1, 0, 0, 0, 0], "Your rating is above"),
        (Rating(1399, 1300, 1500, 20), [1, 0, 0, 0, 0, 0, -1], "Your rating matches"),
        (Rating(1001, 900, 1100, 100), [1, 0, 0, 0, 0, 0, -1], "Your rating matches"),
        (Rating(350, 300, 400, 100), [1, 0, 0, 0, -1, -1, -1], "Your rating is below"),
    ],
)
def test_a_settled_rating_decides_how_many_go_up_and_down(rating, steps, line):
    season = next_season("gin", career_after("gin").seasons["gin"], rating)
    assert season.level == "medium"
    assert [season.step_from(place) for place in range(1, 8)] == steps
    assert race_text(season).startswith(line)


def test_the_league_in_one_line():
    assert league_line(Career()).startswith("Five short evenings")
    career = career_after("okey", 2, division=1, career=Career(game="okey"))
    assert league_line(career) == "101 Okey · Medium division · 1st after 2 evenings"


@pytest.mark.parametrize("game", GAMES)
def test_an_evening_counts_once_for_the_table_the_purse_and_the_neighbours(game):
    before = career_after(game, 0)
    season = before.seasons[game]
    evening = finished_evening(game, season)
    career, places = counted(before, evening), evening.match.places
    points = next(one.total for one in career.seasons[game].standings() if one.who == ME)
    assert points > 0
    assert career.purse == 100 + 5 * points * (game in FOR_KUSH)
    mine, seated = places[evening.person], zip(season.due.seats, places, strict=True)
    assert {who: (one.won, one.lost, one.drawn) for who, one in career.rivals.items()} == {
        who: (mine < place, mine > place, mine == place)
        for who, place in seated
        if who not in (ME, GUEST)
    }
    another = before.with_season(game, drawn_season(game, 1, 0, "2"))
    assert counted(another, evening) == another


@pytest.mark.parametrize("game", FOR_KUSH)
def test_a_table_pays_or_costs_and_an_empty_purse_is_refilled_at_once(game):
    outcomes = set()
    for seed in range(1, 20):
        table = finished_table(game, seed)
        won = table.match.places == (1, 2)
        rich, poor = counted(Career(purse=500), table), counted(Career(purse=50), table)
        kush = rich.purse - 500
        assert (kush > 0, abs(kush) <= 50, rich.settled) == (won, True, Settlement(kush))
        assert (poor.purse, poor.settled.refilled) == (max(50, 50 + kush), kush < 0)
        assert [one.won for one in rich.rivals.values()] == [won]
        if len(outcomes := outcomes | {won}) == 2:
            break
    assert len(outcomes) == 2


@pytest.mark.parametrize(
    ("place", "kush", "prizes"),
    [(1, 450, (1, 0, 0)), (2, 150, (0, 1, 0)), (3, 0, (0, 0, 1)), (4, -150, (0, 0, 0))],
)
def test_a_tournaments_prize_is_kept_and_its_fee_settled(place, kush, prizes):
    career = counted(Career(purse=300), finished_tournament(place))
    assert (career.purse, career.prizes) == (300 + kush, prizes)
    free = finished_tournament(place, fee=0)
    assert (counted(Career(), free).purse, counted(Career(), free).prizes) == (100, prizes)
    assert counted(Career(), replace(free, tutored=True)) == Career()


def test_each_neighbour_has_words_of_their_own_for_each_record():
    records = [(0, 0, 0, 0), (1, 4, 0, 1), (4, 1, 0, -1), (2, 2, 0, 1), (3, 0, 0, 3), (0, 3, 0, -3)]
    lines = [before_a_game(who, Rivalry(*one)).text for who in neighbours() for one in records]
    lines += [
        after_a_game(who, Rivalry(1, 1), *places).text
        for who in neighbours()
        for places in ((1, 2), (2, 1))
    ]
    assert len(set(lines)) == 48
    assert [line[:10] for line in lines[1:3]] == ["4–1 to me.", "4–1 to you"]


def test_the_league_goes_into_a_backup_and_comes_back_whole(tmp_path):
    roster, career = Roster(tmp_path), career_after("gin", 2, career=career_after("okey"))
    profile, season = Profile("Ayşe", league=career), career.seasons["gin"]
    id = create_profile(roster, profile)
    saves = {
        LEAGUE["gin"]: SavedGame(match_at("gin", season, season.due), league=True),
        STAKES: SavedGame(table_match("pineapple", TABLES[1], "Ayşe", 1), stake=200),
    }
    for place, game in saves.items():
        roster.folder(id).save_slot(place).save(game)
    backup, remains = retire(roster, id, profile, Progress(), reset=True)
    assert (roster.folder(id).slot.peek().league, remains) == (Career(), None)
    folder = roster.folder(import_profile(roster, backup, [], Progress()))
    assert folder.slot.peek() == profile
    for place, game in saves.items():
        assert encode_game(folder.save_slot(place).peek()) == encode_game(game)


def test_the_samples_open_whole_and_a_released_profile_starts_with_an_empty_league():
    assert PROFILE.read(SAMPLES / "v1" / "profile.json").league == Career()
    for name, again in (
        ("profile-with-league.json", lambda path: PROFILE.encode(PROFILE.read(path))),
        ("profile-with-rated-season.json", lambda path: PROFILE.encode(PROFILE.read(path))),
        ("league-evening.json", lambda path: encode_game(read_game(path))),
        ("table-for-kush.json", lambda path: encode_game(read_game(path))),
    ):
        path = SAMPLES / "additions" / name
        assert json.loads(path.read_bytes()).items() <= json.loads(again(path)).items()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda season: season.update(division=4), "division"),
        (lambda season: season["fixtures"].pop(0), "evening 1 of a season does not seat everybody"),
        (lambda season: season["fixtures"][0].update(places=[1, 1, 9]), "places do not fit"),
        (lambda season: season["fixtures"][0].update(totals=[]), "totals do not fit"),
        (lambda season: season["fixtures"][0].update(places=[], totals=[]), "last evening"),
    ],
)
def test_an_impossible_season_is_refused_with_its_cause(spoil, cause):
    data = json.loads(PROFILE.encode(Profile(league=career_after("gin", LAST))))
    spoil(data["league"]["seasons"]["gin"])
    with pytest.raises(CardakError, match=cause):
        PROFILE.convert(data)


def test_a_stake_that_the_rules_do_not_hold_is_refused():
    data = json.loads(encode_game(finished_table("gin", 1))) | {"stake": 2000}
    with pytest.raises(CardakError, match="stake of 2000"):
        game_of(RECORD.convert(data))
