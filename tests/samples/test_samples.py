"""Files as version 1 wrote them. They are never written again: a new version adds its own."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from cardak.session.campaign import Best
from cardak.session.contest.challenge import challenge_of
from cardak.session.contest.entry import Rival, Score
from cardak.storage.contests import as_sent, challenge_game
from cardak.storage.exports import EXPORT, import_profile
from cardak.storage.history import INDEX, History, finished_outcome
from cardak.storage.notebooks import NOTEBOOK, encode_notebook, read_notebook
from cardak.storage.parties import PARTY, TICKETS, checked
from cardak.storage.presets import RULES, read_preset
from cardak.storage.profile import PROFILE
from cardak.storage.progress import Progress
from cardak.storage.ratings import RATED, Ratings
from cardak.storage.records import RECORD, encode_game, read_game
from cardak.storage.reviews import REVIEW
from cardak.storage.roster import Roster
from cardak.storage.settings import SETTINGS, SettingsFile

V1 = Path(__file__).parent / "v1"


def stored(name):
    return json.loads((V1 / name).read_bytes())


def assert_whole(name, written_again):
    """Every field of the sample came through. A later version may add others."""
    sample, again = stored(name), json.loads(written_again)
    del sample["version"]
    assert {key: again.get(key) for key in sample} == sample


def test_every_format_has_a_sample():
    headers = {(stored(p.name)["format"], stored(p.name)["version"]) for p in V1.iterdir()}
    assert headers == {
        (kind.name, 1)
        for kind in (
            SETTINGS,
            PROFILE,
            RECORD,
            INDEX,
            EXPORT,
            NOTEBOOK,
            REVIEW,
            PARTY,
            TICKETS,
            RULES,
        )
    }


def test_settings(tmp_path):
    shutil.copy(V1 / "settings.json", tmp_path)
    file = SettingsFile(tmp_path)
    settings, trouble = file.load()
    assert (trouble, file.mistakes) == (None, [])
    assert_whole("settings.json", SETTINGS.encode(settings))


def test_profile():
    assert_whole("profile.json", PROFILE.encode(PROFILE.read(V1 / "profile.json")))


@pytest.mark.parametrize(
    ("name", "over"),
    [
        ("finished-game.json", True),
        ("saved-game.json", False),
        ("okey-house-rules.json", True),
        ("gin-game.json", False),
        ("pineapple-sitting.json", False),
        ("pineapple-tournament.json", True),
        ("game-with-friends.json", True),
    ],
)
def test_games(name, over):
    game = read_game(V1 / name)
    assert game.match.over is over
    assert_whole(name, encode_game(game))


@pytest.mark.parametrize("name", ["party-here.json", "party-hosted.json"])
def test_parties(name):
    assert_whole(name, PARTY.encode(checked(PARTY.read(V1 / name))))


def test_a_record_with_automatic_moves():
    path = V1.with_name("additions") / "automatic-moves.json"
    game = read_game(path)
    assert game.match.round.automatic == (0, 8)
    assert json.loads(encode_game(game))["deals"] == json.loads(path.read_bytes())["deals"]


@pytest.mark.parametrize("name", ["okey-rules.json", "pineapple-rules.json"])
def test_presets(name):
    assert_whole(name, RULES.encode(read_preset(V1 / name)))


def test_a_notebook_of_classic_okey():
    path = V1.with_name("additions") / "notebook-classic-okey.json"
    book = read_notebook(path)
    assert book.totals == (12, 18, 12, 18)
    assert json.loads(encode_notebook(book)) == json.loads(path.read_bytes())


def test_a_tutored_game():
    path = V1.with_name("additions") / "tutored-game.json"
    game = read_game(path)
    assert finished_outcome(game).tutored
    assert json.loads(path.read_bytes()).items() <= json.loads(encode_game(game)).items()


def test_a_deal_of_the_day_that_came_as_a_challenge():
    path = V1.with_name("additions") / "daily-game.json"
    game = read_game(path)
    assert (str(game.contest.day), game.contest.rival.name) == ("2026-07-01", "Ayşe")
    assert json.loads(path.read_bytes()).items() <= json.loads(encode_game(game)).items()


def test_a_rated_game():
    path = V1.with_name("additions") / "rated-game.json"
    assert json.loads(RATED.encode(RATED.read(path))) == json.loads(path.read_bytes())


def test_a_profile_with_an_album():
    path = V1.with_name("additions") / "profile-album.json"
    profile = PROFILE.read(path)
    assert profile.album.keepsakes["first_win"].game == "0000000000000001"
    assert json.loads(PROFILE.encode(profile))["album"] == json.loads(path.read_bytes())["album"]


def test_a_profile_with_a_challenge_that_was_sent():
    sent = PROFILE.read(V1.with_name("additions") / "profile-with-sent-challenge.json").sent
    match = read_game(V1 / "finished-game.json").match
    answer = challenge_game(challenge_of(match, 0, 0, Rival("Boris", Score(0, 0))), "Ayşe")
    assert as_sent(answer, sent).match.written[0][answer.person] == match.written[0][0]


def test_tickets():
    assert_whole("tickets.json", TICKETS.encode(TICKETS.read(V1 / "tickets.json")))


@pytest.mark.parametrize(
    ("kind", "name"),
    [(PARTY, "party-internet"), (TICKETS, "tickets-internet"), (SETTINGS, "settings-servers")],
)
def test_what_games_over_the_internet_keep(kind, name):
    path = V1.with_name("additions") / f"{name}.json"
    assert_whole(path, kind.encode(kind.read(path)))


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        (SETTINGS, "settings-looks"),
        (PROFILE, "profile-rated"),
        (RECORD, "hinted-game"),
        (PARTY, "party-host-sits-out"),
    ],
)
def test_later_fields_come_through(kind, name):
    path = V1.with_name("additions") / f"{name}.json"
    assert_whole(path, kind.encode(kind.read(path)))


def test_index():
    index = msgspec.json.decode((V1 / "index.json").read_bytes(), type=INDEX.body)
    outcomes = [outcome for _, outcome in index.games.values()]
    assert outcomes == [finished_outcome(read_game(V1 / "finished-game.json"))]


def test_a_tournament_with_its_own_terms():
    path = V1.with_name("v2") / "turbo-tournament.json"
    game = read_game(path)
    assert json.loads(path.read_bytes()).items() <= json.loads(encode_game(game)).items()
    assert (game.series.stacks, game.series.speed) == ((200,) * 4, "fast")


def test_an_abandoned_game():
    path = V1.with_name("v2") / "abandoned-game.json"
    game = read_game(path)
    again = json.loads(encode_game(game))
    assert json.loads(path.read_bytes()).items() <= again.items()
    assert (finished_outcome(game).abandoned, finished_outcome(game).deals) == (True, 1)


def test_an_index_with_partners_and_abandoned_games():
    folder = V1.with_name("v2")
    index = msgspec.json.decode((folder / "index.json").read_bytes(), type=INDEX.body)
    outcomes = [outcome for _, outcome in index.games.values()]
    assert outcomes == [finished_outcome(read_game(folder / "abandoned-game.json"))]


def test_review():
    assert_whole("review.json", REVIEW.encode(REVIEW.read(V1 / "review.json")))


def test_export(tmp_path):
    roster = Roster(tmp_path)
    folder = roster.folder(import_profile(roster, V1 / "export.json", [], Progress()))
    assert list(folder.slot.load()[0].evenings.values()) == [Best(1, 20, 2)]
    assert_whole("profile.json", folder.slot.path.read_bytes())
    assert_whole("saved-game.json", folder.save_slot("okey").path.read_bytes())
    history = History(folder)
    (outcome,) = history.outcomes()
    assert_whole("finished-game.json", history.path_of(outcome.id).read_bytes())


def test_an_export_with_ratings(tmp_path):
    path, roster = V1.with_name("additions") / "export-rated.json", Roster(tmp_path)
    folder = roster.folder(import_profile(roster, path, [], Progress()))
    (sample,) = json.loads(path.read_bytes())["ratings"]
    (rated,) = Ratings(folder).read_all(Progress())
    assert json.loads(RATED.encode(rated)) == sample
    assert [outcome.id for outcome in History(folder).outcomes()] == [rated.game_id]


def test_an_export_with_a_league_an_album_and_a_rating(tmp_path):
    path, roster = V1.with_name("additions") / "export-league.json", Roster(tmp_path)
    folder = roster.folder(import_profile(roster, path, [], Progress()))
    profile, sample = folder.slot.load()[0], json.loads(path.read_bytes())["profile"]
    again = json.loads(PROFILE.encode(profile))
    assert all(again[key] == sample[key] for key in ("league", "album", "ratings"))
    assert (profile.league.seasons["gin"].division, profile.league.purse) == (1, 410)
    assert (len(profile.album.keepsakes), profile.ratings["gin"].deals) == (6, 34)
    games = {outcome.id for outcome in History(folder).outcomes()}
    assert {rated.game_id for rated in Ratings(folder).read_all(Progress())} == games
    assert {find.game for find in profile.album.keepsakes.values()} < games
