import json
from datetime import timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from cardak.engine.errors import CardakError
from cardak.storage.backups import retire
from cardak.storage.exports import export_profile, import_profile
from cardak.storage.files import Fault
from cardak.storage.profile import Profile
from cardak.storage.progress import Progress
from cardak.storage.reviews import REVIEW, Reviews
from cardak.storage.roster import Roster

KEPT = REVIEW.read(Path(__file__).parents[1] / "samples" / "v1" / "review.json")


@pytest.fixture
def roster(tmp_path):
    roster = Roster(tmp_path / "data")
    Reviews(roster.folder("ayse")).write(KEPT)
    return roster


def test_only_the_newest_own_review_of_a_deal_counts(roster):
    shelf, newer = Reviews(roster.folder("ayse")), replace(KEPT.review, par=7.0)
    shelf.write(replace(KEPT, key="0" * 32, made=KEPT.made + timedelta(days=1), review=newer))
    shelf.write(replace(KEPT, key="1" * 32, made=KEPT.made + timedelta(days=2), game_id=None))
    shelf.path_of("2" * 32).write_text("{")
    assert shelf.by_game(Progress()) == {KEPT.game_id: [newer]}
    assert [one.fault for one in shelf.rejected] == [Fault.DAMAGED]


@pytest.mark.parametrize("reset", [False, True])
def test_reviews_go_into_the_backup_and_come_back_from_it(roster, reset):
    backup, remains = retire(roster, "ayse", Profile("Ayşe"), Progress(), reset=reset)
    assert (remains, Reviews(roster.folder("ayse")).read(KEPT.key)) == (None, None)
    again = roster.folder(import_profile(roster, backup, [], Progress()))
    assert Reviews(again).read(KEPT.key) == KEPT


def test_a_newer_review_outlives_a_deletion_beside_the_backup(roster):
    newer = REVIEW.encode(KEPT).replace(b'"version": 1', b'"version": 2')
    Reviews(roster.folder("ayse")).path_of(KEPT.key).write_bytes(newer)
    _, remains = retire(roster, "ayse", Profile("Ayşe"), Progress(), reset=False)
    assert (remains / "reviews" / f"{KEPT.key}.json").read_bytes() == newer


def test_an_export_whose_review_has_no_proper_key_is_refused_whole(roster, tmp_path):
    path = export_profile(roster.folder("ayse"), Profile(), tmp_path / "out.json", Progress()).path
    data = json.loads(path.read_bytes())
    data["reviews"][0]["key"] = "../profile"
    path.write_text(json.dumps(data))
    with pytest.raises(CardakError, match="review 1"):
        import_profile(roster, path, [], Progress())
    assert list(roster.profiles()) == ["ayse"]
