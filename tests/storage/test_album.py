"""Keepsakes and records: what earns them, and that each counts once."""

import random
from dataclasses import replace
from datetime import date
from functools import reduce

import msgspec
import pytest

from cardak.assets import resource
from cardak.engine.games import GAMES
from cardak.present.album import keepsakes, record_kinds
from cardak.present.keepsakes import look_names
from cardak.session.contest.entry import Contest, Rival, Score
from cardak.session.match import Player
from cardak.session.review.findings import Grade
from cardak.storage.album import AlbumSurvey, with_game
from cardak.storage.places import daily_id
from cardak.storage.profile import Album, ProfileFolder
from cardak.storage.progress import CancelledError, Progress
from cardak.storage.reviews import Reviews
from cardak.storage.settings import Settings
from tests.storage.games import archive, played, review_of, saved


def gin(seed=2):
    return played(seed, ("easy",), game="gin")


def won():
    return next(match for match in map(gin, range(20)) if match.places == (1, 2))


def album_of(*games):
    return reduce(with_game, games, Album())


def surveyed(folder, album=None):
    survey = AlbumSurvey(folder, album or Album())
    survey.read_all(Progress())
    return survey.album


@pytest.fixture
def folder(tmp_path):
    return ProfileFolder(tmp_path)


def test_each_keepsake_has_a_picture_of_its_own_and_only_new_looks_are_locked():
    every = keepsakes().values()
    pictures = sorted(path.stem for path in resource("art", "keepsakes").iterdir())
    assert sorted(one.picture for one in every) == pictures
    assert len(every) == 32
    locked = {one.opens for one in every if one.opens}
    looks = {(setting, value) for setting, names in look_names().items() for value in names}
    cloths = {("cloth", cloth) for cloth in ("green", "blue", "wine", "slate")}
    assert looks - locked == {*cloths, ("tile_set", "ivory"), ("view", "dusk")}
    for setting, value in looks | locked:
        assert getattr(msgspec.convert({setting: value}, Settings), setting) == value


@pytest.mark.parametrize("game", GAMES)
def test_a_games_feats_and_records_all_have_words(game):
    match = played(2, ("easy",) * (3 if "okey" in game else 1), game=game)
    feats, marks = (f(match.round.deal, 0) for f in (match.game.feats, match.game.records))
    assert {f"{game}.{key}" for key in feats} == {
        k for k in keepsakes() if k.startswith(f"{game}.")
    }
    assert {f"{game}.{key}" for key in (*marks, "lead")} == set(record_kinds(game))


def test_the_order_of_games_and_entering_one_twice_change_nothing():
    games = [saved(number, gin(number)) for number in range(8)]
    album, again = album_of(*games), games * 2
    random.Random(1).shuffle(again)
    assert album_of(*again) == album
    wins = [game for game in games if game.match.places == (1, 2)]
    assert album.keepsakes["first_win"].game == wins[0].id
    assert album.records["gin.lead"].value == max(game.match.totals[1] for game in wins)


def test_an_opening_is_the_players_own_and_points_to_its_deal():
    match = played(3, deals=3)
    seats = [one.deal.table.seats[one.seat_of(0)] for one in match.rounds]
    openings = [seat.opened_with * (seat.opened == "runs") for seat in seats]
    find = album_of(saved(1, match)).records["okey.opening"]
    assert (find.value, find.deal) == (max(openings), openings.index(max(openings)))


def test_a_tutored_game_earns_nothing_and_a_challenge_only_its_own_keepsake():
    assert album_of(saved(1, won(), tutored=True)) == Album()
    for lead, earned in ((-999, ["challenge"]), (999, [])):
        album = album_of(saved(1, won(), contest=Contest(rival=Rival("Boris", Score(0, lead)))))
        assert (list(album.keepsakes), album.records) == (earned, {})


def test_a_game_with_friends_counts_for_its_owner():
    match = replace(won(), players=(Player("Ayşe"), Player("Boris")))
    assert set(album_of(saved(1, match, owner=1)).keepsakes) & {"friends", "first_win"} == {
        "friends"
    }


def test_past_games_count_and_a_stopped_survey_goes_on(folder, monkeypatch):
    games = [saved(number, gin(number)) for number in range(6)]
    for game in games:
        archive(folder, game)
    (folder.games / "0.json").write_text("{")
    survey, progress = AlbumSurvey(folder, Album()), Progress()

    def stop_at_the_third(album, game):
        progress.cancelled = game.id == games[2].id
        return with_game(album, game)

    with monkeypatch.context() as patch:
        patch.setattr("cardak.storage.album.with_game", stop_at_the_third)
        with pytest.raises(CancelledError):
            survey.read_games(progress)
    assert survey.album.read_up_to == f"{games[2].id}.json"
    assert surveyed(folder, survey.album) == msgspec.structs.replace(
        album_of(*games), complete=True
    )


def test_seven_days_need_not_be_in_a_row_and_a_day_counts_once(folder):
    days = [("gin", date(2026, month, 1)) for month in range(1, 8)]
    for number, day in enumerate([("okey", days[0][1]), *days]):
        assert "week" not in surveyed(folder).keepsakes
        archive(folder, replace(saved(number, gin()), id=daily_id(*day)))
    assert surveyed(folder).keepsakes["week"].game == daily_id(*days[-1])


@pytest.mark.parametrize(
    ("worst", "count", "hints", "earned"),
    [
        (Grade.INACCURACY, 15, 0, True),
        (Grade.MISTAKE, 15, 0, False),
        (Grade.GOOD, 14, 0, False),
        (Grade.GOOD, 15, 1, False),
    ],
)
def test_a_game_with_no_mistake(folder, worst, count, hints, earned):
    game, change = saved(1, hints_used=hints), msgspec.structs.replace
    archive(folder, game)
    kept = review_of(game)
    good = kept.review.decisions[0]
    decisions = (*[good] * (count - 1), change(good, grade=worst))
    Reviews(folder).write(change(kept, review=change(kept.review, decisions=decisions)))
    assert ("flawless" in surveyed(folder).keepsakes) == earned
