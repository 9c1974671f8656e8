"""Games that were replaced before their end, and the places that keep games apart."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from cardak.session.statistics import outcome_of, summary_of
from cardak.storage.exports import export_profile, import_profile
from cardak.storage.history import History, finished_outcome
from cardak.storage.profile import Profile, ProfileFolder
from cardak.storage.progress import Progress
from cardak.storage.records import as_abandoned, read_game
from cardak.storage.roster import Roster
from tests.storage.games import archive, in_second_deal, played, saved

V1 = Path(__file__).parents[1] / "samples" / "v1"
SERIES = {"pineapple": "pineapple-sitting.json", "tournament": "pineapple-tournament.json"}


def moved_house(folder, tmp_path):
    exported = export_profile(folder, Profile(), tmp_path / "export.json", Progress())
    assert exported.left_out == []
    roster = Roster(tmp_path / "new")
    return roster.folder(import_profile(roster, exported.path, [], Progress()))


def test_only_finished_deals_are_kept():
    match = in_second_deal()
    assert len(match.rounds) == 2
    assert as_abandoned(saved(1, match)).match.rounds == match.rounds[:1]
    between = replace(match, rounds=match.rounds[:1])
    assert as_abandoned(saved(1, between)).match == between
    assert as_abandoned(saved(1, played(moves=5))) is None
    assert as_abandoned(saved(1, played())) is None


def test_the_leader_of_an_abandoned_game_has_not_won():
    game = as_abandoned(saved(1, in_second_deal()))
    leader = game.match.places.index(1)
    summary = summary_of([finished_outcome(replace(game, owner=leader))])
    assert (summary.games, summary.wins, summary.deals) == (1, 0, 1)
    assert summary.written == game.match.written[0][leader]


def test_an_abandoned_game_survives_export_and_import(tmp_path):
    folder, game = ProfileFolder(tmp_path / "old"), as_abandoned(saved(1, in_second_deal()))
    archive(folder, game)
    history = History(moved_house(folder, tmp_path))
    assert history.outcomes() == [finished_outcome(game)]
    assert read_game(history.path_of(game.id)).abandoned


def test_a_game_that_was_abandoned_can_still_be_filed_as_finished(tmp_path):
    folder = ProfileFolder(tmp_path)
    archive(folder, as_abandoned(saved(1, in_second_deal())))
    assert not folder.has_finished(saved(1).id)
    archive(folder, saved(1))
    assert folder.has_finished(saved(1).id)


@pytest.mark.parametrize("name", ["pineapple.json", "pineapple.previous.json"])
@pytest.mark.parametrize("place", SERIES)
def test_a_released_pineapple_save_opens_in_its_own_place(tmp_path, place, name):
    (tmp_path / "saves").mkdir()
    shutil.copy(V1 / SERIES[place], tmp_path / "saves" / name)
    folder = ProfileFolder(tmp_path)
    assert [one for one in SERIES if folder.save_slot(one).exists()] == [place]
    assert folder.save_slot(place).load() == (read_game(V1 / SERIES[place]), None)


def test_a_cash_game_and_a_tournament_both_move_house(tmp_path):
    folder = ProfileFolder(tmp_path / "old")
    games = {place: read_game(V1 / name) for place, name in SERIES.items()}
    for game in games.values():
        folder.save_slot(game.place).save(game)
    new = moved_house(folder, tmp_path)
    assert {place: new.save_slot(place).load()[0] for place in SERIES} == games


def test_a_partner_is_no_opponent():
    match = played(partners=True)
    named = [(player.name, player.bot) for player in match.players]
    outcome = outcome_of(match, 0, "id", 0)
    assert (outcome.partner, outcome.opponents) == (named[2], (named[1], named[3]))
    alone = outcome_of(played(), 0, "id", 0)
    assert (alone.partner, len(alone.opponents)) == (None, 3)
