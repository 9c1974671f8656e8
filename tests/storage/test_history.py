import shutil

import pytest

from cardak.storage import history as module
from cardak.storage.files import Fault
from cardak.storage.history import History
from cardak.storage.profile import ProfileFolder
from cardak.storage.progress import CancelledError, Progress
from cardak.storage.records import write_record
from tests.storage.games import archive, contents, played, saved


@pytest.fixture
def folder(tmp_path):
    folder = ProfileFolder(tmp_path / "profile")
    for number in (3, 1, 2):
        archive(folder, saved(number))
    return folder


def caught_up(folder):
    """The history, and how many files it had to read."""
    history, progress = History(folder), Progress()
    history.catch_up(progress)
    return history, progress.total


def numbers(history):
    return [int(outcome.id, 16) for outcome in history.outcomes()]


def test_each_game_is_read_once(folder):
    first, read = caught_up(folder)
    assert (numbers(first), read) == ([1, 2, 3], 3)
    assert History(folder).outcomes() == first.outcomes()
    assert caught_up(folder)[1] == 0


def test_the_index_follows_the_folder(folder):
    caught_up(folder)[0].path_of(saved(1).id).unlink()
    archive(folder, saved(2, played(2), hints_used=3))
    archive(folder, saved(4))
    history, read = caught_up(folder)
    assert (numbers(history), read) == ([2, 3, 4], 2)
    assert history.outcomes()[0].total == played(2).totals[0] != played().totals[0]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda raw: raw[:100],
        lambda raw: b"\xff" + raw,
        lambda raw: raw.replace(b'"okey"', b"7"),
        lambda raw: raw.replace(b'"version":2', b'"version":1'),
        lambda raw: raw.replace(b'"program":"', b'"program":"9'),
    ],
)
def test_a_spoilt_index_is_made_again(folder, spoil):
    before, index = caught_up(folder)[0].outcomes(), folder.path / "index.json"
    index.write_bytes(spoil(index.read_bytes()))
    history, read = caught_up(folder)
    assert (history.outcomes(), read) == (before, 3)


def test_bad_files_are_reported_and_left_alone(folder):
    good = archive(folder, saved(1)).read_text(encoding="utf-8")
    archive(folder, saved(9, played(moves=3)))
    (folder.games / "cut.json").write_text(good[:99], encoding="utf-8")
    (folder.games / "newer.json").write_text(good.replace('n": 1', 'n": 2'), encoding="utf-8")
    (folder.games / "folder.json").mkdir()
    before = contents(folder.path)
    history, _ = caught_up(folder)
    assert numbers(history) == [1, 2, 3]
    assert {one.path.stem: one.fault for one in history.rejected} == {
        saved(9).id: Fault.DAMAGED,
        "cut": Fault.DAMAGED,
        "newer": Fault.NEWER,
        "folder": Fault.UNREADABLE,
    }
    assert contents(folder.path) == before


def test_a_copied_file_counts_once(folder):
    shutil.copy(archive(folder, saved(1)), folder.games / "copy of it.json")
    assert numbers(caught_up(folder)[0]) == [1, 2, 3]


def test_a_record_without_an_id_is_found_again(tmp_path):
    folder = ProfileFolder(tmp_path)
    write_record(folder.games / "arena.json", played())
    history, _ = caught_up(folder)
    assert history.path_of(history.outcomes()[0].id) == folder.games / "arena.json"


def test_a_cancelled_rebuild_goes_on_where_it_stopped(folder, monkeypatch):
    progress, game_of = Progress(), module.game_of

    def cancel_after_one(file):
        progress.cancelled = True
        return game_of(file)

    monkeypatch.setattr(module, "game_of", cancel_after_one)
    with pytest.raises(CancelledError):
        History(folder).catch_up(progress)
    assert caught_up(folder)[1] == 2


def test_an_index_that_cannot_be_written_costs_no_game(folder):
    (folder.path / "index.json").mkdir()
    assert numbers(caught_up(folder)[0]) == [1, 2, 3]
