import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from cardak.storage.backups import retire
from cardak.storage.exports import import_profile
from cardak.storage.files import FileError
from cardak.storage.parties import TICKETS, friends_slots
from cardak.storage.profile import Profile
from cardak.storage.progress import Progress
from cardak.storage.roster import Roster

V1 = Path(__file__).parents[1] / "samples" / "v1"
SAMPLES = ("party-here.json", "party-hosted.json", "tickets.json")


def test_games_with_friends_go_into_a_backup_and_come_out_of_it(tmp_path):
    roster = Roster(tmp_path)
    slots = friends_slots(roster.folder("default"))
    slots[0].path.parent.mkdir(parents=True)
    for slot, sample in zip(slots, SAMPLES, strict=True):
        for path in slot.paths:
            shutil.copy(V1 / sample, path)
    before = [slot.load() for slot in slots]
    assert all(kept and not trouble for kept, trouble in before)
    backup, remains = retire(roster, "default", Profile("Ayşe"), Progress(), reset=False)
    assert remains is None
    folder = roster.folder(import_profile(roster, backup, [], Progress()))
    assert [slot.load() for slot in friends_slots(folder)] == before
    backup.write_bytes(backup.read_bytes().replace(b'"moves":["', b'"moves":["9'))
    with pytest.raises(FileError, match="a game with friends"):
        import_profile(roster, backup, [], Progress())


def test_joining_another_table_keeps_the_seat_at_the_first():
    tickets = TICKETS.read(V1 / "tickets.json")
    first = tickets.latest
    second = replace(first, address="10.0.0.2", code="ZZZZZZ", token="2" * 64)
    tickets = tickets.changed(second.token, second)
    assert tickets.latest == second
    assert tickets.for_table("10.0.0.9", 1, first.code) == first
    assert tickets.for_table(first.address, first.port, "YYYYYY") == first
    assert tickets.for_table("10.0.0.9", first.port, "YYYYYY") is None
    assert tickets.changed(second.token, None).tickets == (first,)
