import errno
import json
import os

import pytest

from cardak.engine.errors import CardakError
from cardak.session.campaign import Best, campaign
from cardak.session.names import LONGEST_NAME, free_name, is_taken, tidied
from cardak.storage.backups import retire
from cardak.storage.exports import export_profile, import_profile
from cardak.storage.history import History
from cardak.storage.names import file_name
from cardak.storage.profile import Profile
from cardak.storage.progress import CancelledError, Progress
from cardak.storage.roster import Roster
from tests.storage.games import archive, contents, create_profile, played, saved

EVENING = campaign().evenings[0].key
AYSE = Profile("Ayşe", "guest2", {"okey": {"deals": 1}}, {EVENING: Best(1, 20)})


@pytest.fixture
def roster(tmp_path):
    roster = Roster(tmp_path / "data")
    folder = roster.folder("ayse")
    folder.slot.save(AYSE)
    folder.save_slot("okey").save(saved(7, played(moves=5), table={"rack": [1, None]}))
    folder.save_slot("evening").save(saved(8, played(moves=2), evening=EVENING))
    for number in (1, 2):
        archive(folder, saved(number, played(number)))
    return roster


@pytest.fixture
def export(roster, tmp_path):
    return export_profile(roster.folder("ayse"), AYSE, tmp_path / "out.json", Progress()).path


def fail_at_write(monkeypatch, number):
    writes = iter(range(1, 100))

    def fsync(_):
        if next(writes) >= number:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_profile_moves_house_whole(roster, export, tmp_path, encoding):
    export.write_text(export.read_text(encoding="utf-8"), encoding=encoding)
    new_house = Roster(tmp_path / "new")
    folder = new_house.folder(import_profile(new_house, export, [], Progress()))
    assert contents(folder.path) == contents(roster.folder("ayse").path)
    assert History(folder).outcomes() == History(roster.folder("ayse")).outcomes() != []


def test_an_import_is_a_new_profile_even_under_the_same_name(roster, export):
    id = import_profile(roster, export, ["AYŞE"], Progress())
    assert {id: one.name for id, one in roster.profiles().items()} == {"ayse": "Ayşe", id: "Ayşe 2"}


def test_a_name_never_becomes_a_path(roster, export, tmp_path):
    export.write_bytes(export.read_bytes().replace("Ayşe".encode(), b"../../x"))
    before = contents(tmp_path)
    id = import_profile(roster, export, [], Progress())
    assert all(
        name.startswith(f"data/profiles/{id}/") for name in contents(tmp_path).keys() - before
    )


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data.update(version=2), "newer"),
        (lambda data: data.update(format="cardak.record"), "its format is"),
        (lambda data: data.pop("games"), "games"),
        (lambda data: data["profile"].update(name="x" * 25), "the profile"),
        (lambda data: data["profile"]["evenings"][EVENING].update(place=-9), "impossible"),
        (lambda data: data["games"][1].update(id="../../escape"), "game 2"),
        (lambda data: data["games"][1].update(version=2), "game 2: a newer"),
        (lambda data: data["games"][1]["deals"][0]["moves"].pop(0), "game 2: deal 1: move 1"),
        (lambda data: data["games"][1]["deals"][0].update(scores=[0] * 4), "game 2: deal 1"),
        (lambda data: data["games"].append(data["games"][0]), "game 3: another game"),
        (lambda data: data["games"].append(data["saves"][0]), "game 3: the game is not finished"),
        (lambda data: data["games"].append(None), "game 3"),
        (lambda data: data["saves"][1].update(game="../okey"), "saved game 2: unknown game"),
        (lambda data: data["saves"][0].update(evening="../x"), "saved game 1: there is no evening"),
        (lambda data: data["saves"].append(data["saves"][0]), "saved game 3: another"),
    ],
)
def test_one_flaw_stops_an_import_before_any_write(export, tmp_path, spoil, cause):
    data = json.loads(export.read_bytes())
    spoil(data)
    export.write_text(json.dumps(data))
    with pytest.raises(CardakError, match=cause):
        import_profile(Roster(tmp_path / "new"), export, [], Progress())
    assert not (tmp_path / "new").exists()


def test_a_disk_that_fills_during_an_import_is_left_as_it_was(roster, export, monkeypatch):
    fail_at_write(monkeypatch, 2)
    with pytest.raises(OSError, match="No space"):
        import_profile(roster, export, [], Progress())
    assert [path.name for path in roster.path.iterdir()] == ["ayse"]


def test_what_a_crash_left_of_an_import_is_no_profile(roster):
    (roster.path / ".staged-abc" / "games").mkdir(parents=True)
    assert list(roster.profiles()) == ["ayse"]
    id = create_profile(roster, Profile("Can"))
    assert {path.name for path in roster.path.iterdir()} == {"ayse", id}


def test_listing_reads_the_copy_of_a_damaged_profile_and_changes_nothing(roster):
    roster.folder("ayse").slot.save(AYSE)
    roster.folder("ayse").slot.path.write_text("{")
    before = contents(roster.path)
    assert roster.profiles() == {"ayse": AYSE}
    assert contents(roster.path) == before


@pytest.mark.parametrize("reset", [True, False])
def test_a_backup_brings_everything_back(roster, reset):
    before = contents(roster.folder("ayse").path)
    backup, remains = retire(roster, "ayse", AYSE, Progress(), reset=reset)
    assert roster.profiles() == ({"ayse": Profile("Ayşe", "guest2")} if reset else {})
    assert list(contents(roster.path)) == (["ayse/profile.json"] if reset else [])
    assert (remains, list(roster.backups.iterdir())) == (None, [backup])
    assert contents(roster.folder(import_profile(roster, backup, [], Progress())).path) == before


def test_files_that_no_backup_can_hold_are_kept_beside_it(roster):
    folder = roster.folder("ayse")
    (folder.games / "bad.json").write_text("{")
    folder.save_slot("okey").path.write_text("[")
    backup, remains = retire(roster, "ayse", AYSE, Progress(), reset=False)
    assert contents(remains) == {"games/bad.json": b"{", "saves/okey.json": b"["}
    import_profile(roster, backup, [], Progress())


@pytest.mark.parametrize("write", [1, 2, 3])
def test_a_reset_on_a_full_disk_removes_nothing(roster, monkeypatch, write):
    before = contents(roster.path)
    fail_at_write(monkeypatch, write)
    with pytest.raises(OSError, match="No space"):
        retire(roster, "ayse", AYSE, Progress(), reset=True)
    assert contents(roster.path) == before


def test_cancelled_work_changes_nothing(roster, export, tmp_path):
    before, progress = contents(tmp_path), Progress()
    progress.cancelled = True
    with pytest.raises(CancelledError):
        retire(roster, "ayse", AYSE, progress, reset=False)
    with pytest.raises(CancelledError):
        import_profile(roster, export, [], progress)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" \u00a0\t", ""), ("\u200b\u200d", ""), ("I\u0307pek", "İpek"), ("a" * 99, "a" * 24)],
)
def test_names_are_tidied(typed, name):
    assert tidied(typed) == name


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [("İpek", "ipek", True), ("IŞIK", "ışık", True), ("ЮЛЯ", "Юля", True), ("Can", "Çan", False)],
)
def test_names_differ_by_more_than_case(one, other, same):
    assert is_taken(one, [other]) is same


def test_a_number_fits_into_the_longest_name():
    assert free_name("a" * LONGEST_NAME, ["A" * LONGEST_NAME]) == "a" * 22 + " 2"


def test_file_names_suit_windows():
    assert file_name('<Ay:şe>\\|?*"/.. ') == "cardak-Ay-şe.json"
