"""The second versions of files that sync tools leave."""

import shutil
from pathlib import Path

import pytest

from cardak.storage.conflicts import conflicted_copies
from cardak.storage.files import Fault, write_atomically
from cardak.storage.folders import Folders
from cardak.storage.history import History
from cardak.storage.notebooks import is_copy
from cardak.storage.presets import PresetStore
from cardak.storage.profile import ProfileFolder
from cardak.storage.progress import Progress
from cardak.storage.records import as_abandoned
from cardak.storage.reviews import REVIEW, Reviews
from tests.storage.games import archive, in_second_deal, saved

V1 = Path(__file__).parents[1] / "samples" / "v1"
MARKS = {
    "Syncthing": ".sync-conflict-20260701-180000-ABCDEFG",
    "Dropbox": " (Ayşe's conflicted copy 2026-07-01)",
    "Nextcloud": " (conflicted copy 2026-07-01 180000)",
    "OneDrive": "-DESKTOP-1A2B3C",
    "iCloud": " 2",
    "Drive": " (1)",
}
OUR_OWN = (".previous", ".damaged-20260701-180000", ".edited-20260701-180000-2")


@pytest.fixture(params=MARKS)
def mark(request):
    return MARKS[request.param]


def put(path, sample="profile.json"):
    write_atomically(path, (V1 / sample).read_bytes())
    return path


def test_a_notebook_is_listed_and_marked(tmp_path, mark):
    notebooks = ProfileFolder(tmp_path).notebooks
    for ending in ("", mark, f".previous{mark}", *OUR_OWN):
        put(notebooks.path / f"ab12{ending}.json", "notebook-gin.json")
    assert notebooks.catch_up() == []
    assert {key: is_copy(key) for key in notebooks.books} == {"ab12": False, f"ab12{mark}": True}


def test_a_preset_is_listed(tmp_path, mark):
    shelf = PresetStore(tmp_path)
    paths = {put(shelf.path / f"ours{ending}.cardak", "okey-rules.json") for ending in ("", mark)}
    assert {one.path for one in shelf.read()[0]} == paths


def test_a_review_is_listed(tmp_path, mark):
    reviews, key = Reviews(ProfileFolder(tmp_path)), REVIEW.read(V1 / "review.json").key
    for ending in ("", mark, *OUR_OWN):
        put(reviews.path_of(key + ending), "review.json")
    assert len(list(reviews.read_all(Progress()))) == 1
    assert [(one.path.stem, one.fault) for one in reviews.rejected] == [
        (key + mark, Fault.CONFLICT)
    ]


def test_of_two_versions_of_a_game_the_finished_one_counts(tmp_path, mark):
    folder = ProfileFolder(tmp_path)
    path = archive(folder, saved(1))
    copy = shutil.move(path, path.with_stem(path.stem + mark))
    archive(folder, as_abandoned(saved(1, in_second_deal())))
    for _ in ("read", "from the index"):
        history = History(folder)
        history.catch_up(Progress())
        assert history.files() == {saved(1).id: copy.name}
        assert [(one.path, one.fault) for one in history.rejected] == [(path, Fault.CONFLICT)]


def test_copies_of_the_files_that_exist_once_are_found(tmp_path, mark):
    folders = Folders.under(tmp_path)
    folder = ProfileFolder(folders.data / "profiles" / "default")
    names = ("profile", "saves/okey", "saves/tournament", "friends/here", "friends/tickets")
    stems = [folders.config / "settings", *(folder.path / name for name in names)]
    for stem in stems:
        for ending in ("", *OUR_OWN):
            put(Path(f"{stem}{ending}.json"))
    assert conflicted_copies(folders, folder) == []
    copies = [put(Path(f"{stem}{mark}.json")) for stem in stems]
    copies.append(put(Path(f"{folder.path}{mark}", "profile.json")).parent)
    assert conflicted_copies(folders, folder) == sorted(copies)
