import errno
import os
import sys
import threading
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from cardak.storage import files, pending
from cardak.storage.files import read_bytes, removing, writing
from cardak.storage.profile import Profile, ProfileFolder
from cardak.storage.save_queue import SaveQueue

NEVER = 3600


@pytest.fixture
def queue():
    queue = SaveQueue(retry_seconds=NEVER)
    yield queue
    queue.discard()


class Disk:
    """Makes writes that can be held up or refused, and notes those that succeed."""

    def __init__(self, folder):
        self.folder, self.refused, self.written = folder, set(), []
        self.open, self.entered, self.wrote = (threading.Event() for _ in range(3))
        self.open.set()

    def write(self, name, content):
        real = writing(self.folder / name, lambda: content)

        def apply():
            self.entered.set()
            self.open.wait()
            if name in self.refused:
                raise OSError(errno.ENOSPC, "full")
            real.apply()
            self.written.append(content)
            self.wrote.set()

        return replace(real, apply=apply)


@pytest.fixture
def disk(tmp_path):
    disk = Disk(tmp_path)
    yield disk
    disk.open.set()


def test_a_slow_disk_gets_only_the_newest_content_and_readers_see_it(queue, disk):
    disk.open.clear()
    first = queue.put(disk.write("a", b"1"))
    disk.entered.wait()
    queue.put(disk.write("a", b"2"))
    queue.put(disk.write("a", b"3"))
    assert (read_bytes(disk.folder / "a", 9), queue.is_decided(first)) == (b"3", False)
    assert pending.glob(disk.folder, "*") == [disk.folder / "a"]
    assert not queue.flush(0)
    disk.open.set()
    assert queue.flush()
    assert (disk.written, pending.under(disk.folder)) == ([b"1", b"3"], [])


def test_a_refused_write_is_tried_again_by_itself(queue, disk):
    disk.refused.add("a")
    queue.put(disk.write("a", b"1"))
    assert not queue.flush()
    queue.retry_seconds = 0.001
    assert not queue.flush()
    disk.refused.clear()
    assert disk.wrote.wait(60)


def test_a_refused_write_holds_up_only_what_must_follow_it(queue, disk):
    old = disk.folder / "old"
    old.write_bytes(b"the only copy")
    disk.refused.add("games/new")
    queue.put(disk.write("games/new", b"new"))
    removal = queue.put(removing(old), after=disk.folder / "games")
    queue.put(disk.write("old", b"next game"))
    queue.put(disk.write("other", b"other"))
    assert not queue.flush()
    assert (old.read_bytes(), disk.written) == (b"the only copy", [b"other"])
    assert (queue.error.errno, queue.is_decided(removal)) == (errno.ENOSPC, True)
    disk.refused.clear()
    assert queue.flush()
    assert (disk.written, queue.error) == ([b"other", b"new", b"next game"], None)


def test_a_queued_removal_hides_the_file_and_its_copy(queue, disk):
    slot = ProfileFolder(disk.folder).slot
    slot.save(Profile("Old"))
    slot.save(Profile("New"))
    disk.refused.add("first")
    queue.put(disk.write("first", b""), slot.clearing())
    queue.flush()
    assert all(path.exists() for path in slot.paths)
    assert (slot.exists(), slot.load()) == (False, (None, None))
    assert pending.glob(disk.folder, "*.json") == []


def test_on_macos_a_write_goes_past_the_drives_cache_before_its_rename(tmp_path, monkeypatch):
    path, calls = tmp_path / "file", []

    def fcntl(descriptor, command):
        calls.append((command, os.fstat(descriptor).st_size, path.exists()))

    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.write_atomically(path, b"new")
    assert calls[0] == (51, 3, False)
