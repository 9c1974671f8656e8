import errno
import os
from pathlib import Path

import pytest

from cardak.storage import files, slot
from cardak.storage.files import Fault
from cardak.storage.folders import Folders, user_folders
from cardak.storage.profile import Profile, ProfileFolder

OLD, NEW = Profile("Old"), Profile("New")


def refuse(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def kept(tmp_path):
    kept = ProfileFolder(tmp_path).slot
    kept.save(OLD)
    return kept


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b'{"format": "cardak.profile", "ver', Fault.DAMAGED),
        (b"[]", Fault.DAMAGED),
        (b'{"format": "cardak.profile", "version": 1, "name": "\xff"}', Fault.DAMAGED),
        (b'{"format": "cardak.profile", "version": true}', Fault.DAMAGED),
        (b'{"format": "cardak.profile", "version": 1, "name": 5}', Fault.DAMAGED),
        (b'{"format": "cardak.profile", "version": 2}', Fault.NEWER),
        pytest.param(b" " * (8 * 2**20 + 1), Fault.OVERSIZED, id="huge"),
    ],
)
def test_a_bad_file_is_set_aside_and_its_copy_stands_in(kept, content, fault):
    kept.save(NEW)
    kept.path.write_bytes(content)
    found, trouble = kept.load()
    kept.save(NEW)
    assert (found, trouble.fault, trouble.recovered) == (OLD, fault, True)
    assert trouble.path.read_bytes() == content


def test_a_full_disk_leaves_the_old_content_and_no_draft(kept, monkeypatch):
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(OSError, match="No space"):
        kept.save(NEW)
    assert kept.load() == (OLD, None)
    assert list(kept.path.parent.iterdir()) == [kept.path]


def test_a_crash_between_the_two_renames_leaves_the_old_content(kept, monkeypatch):
    def move(source, target):
        if source.suffix == ".tmp":
            raise SystemExit
        source.replace(target)

    monkeypatch.setattr(files, "move", move)
    with pytest.raises(SystemExit):
        kept.save(NEW)
    assert kept.load() == (OLD, None)


def test_a_bad_file_that_will_not_move_is_not_overwritten(kept, monkeypatch):
    kept.path.write_text("damaged")
    with monkeypatch.context() as patch:
        patch.setattr(slot, "move", refuse)
        kept.load()
        with pytest.raises(OSError, match="No space"):
            kept.save(NEW)
    kept.save(NEW)
    assert [path.read_text() for path in kept.path.parent.glob("*.damaged-*")] == ["damaged"]


def test_a_file_that_is_locked_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError()]

    def locked_once(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(Path, "replace", locked_once)
    files.write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


def test_clearing_takes_the_copy_too(kept):
    kept.save(NEW)
    kept.clear()
    assert kept.load() == (None, None)


def test_one_variable_moves_every_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDAK_HOME", str(tmp_path))
    assert user_folders() == Folders(tmp_path, tmp_path, tmp_path / "logs", tmp_path / "cache")
