import json
import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from cardak.engine.errors import CardakError
from cardak.session.record import record_of
from cardak.storage.backups import retire
from cardak.storage.conflicts import conflicted_copies
from cardak.storage.exports import import_profile
from cardak.storage.folders import Folders
from cardak.storage.profile import Profile
from cardak.storage.progress import Progress
from cardak.storage.puzzles import PUZZLES, KeptPuzzles, Puzzles, checked_puzzles
from cardak.storage.reviews import Reviews
from cardak.storage.roster import Roster
from tests.storage.games import FIRST_DAY, archive, create_profile, played, review_of, saved

DAY = timedelta(days=1)
SAMPLE = Path(__file__).parents[1] / "samples" / "additions" / "puzzles.json"


@pytest.fixture
def roster(tmp_path):
    return Roster(tmp_path)


@pytest.fixture
def folder(roster):
    return roster.folder(create_profile(roster, Profile("Ayşe")))


@pytest.fixture
def kept(folder):
    sample = PUZZLES.read(SAMPLE)
    Puzzles(folder).slot(sample.key).save(sample)
    return sample


def collect(folder):
    return Puzzles(folder).collect(Progress())


def test_the_sample_opens_whole():
    data = json.loads(SAMPLE.read_bytes())
    assert json.loads(PUZZLES.encode(checked_puzzles(data))) == data


def test_older_reviews_give_puzzles_which_outlive_their_game(folder):
    game = saved(1, played(game="gin", levels=("easy",)))
    path, review = archive(folder, game), review_of(game)
    Reviews(folder).write(review)
    (new,) = collect(folder).new
    grades = {one.at: one.grade for one in review.review.decisions}
    assert sorted(grades[at] for at in new.deal.puzzles) == ["blunder", "mistake"]
    Puzzles(folder).slot(new.key).save(new)
    assert Puzzles(folder).adding(record_of(game.match), review) == []
    path.unlink()
    shutil.rmtree(folder.reviews)
    found = collect(folder)
    assert (found.deals, found.new, len(found.due(FIRST_DAY))) == ([new], [], 2)
    assert game.match.seed != new.deal.record.seed


def test_intervals_grow_while_the_answers_are_right(kept):
    deal, now, waits = kept.deal, FIRST_DAY, []
    at = next(at for at, recall in deal.puzzles.items() if recall is None)
    for right in (True, True, True, False):
        assert at in deal.due(now)
        deal = deal.answered(at, now, right=right)
        waits.append(deal.puzzles[at].due - now)
        now += waits[-1]
        assert at not in deal.due(now - timedelta(hours=1))
    assert DAY <= waits[0] < waits[1] < waits[2]
    assert waits[3] < waits[1]


def test_an_answer_under_a_wrong_date_hides_no_puzzle(kept):
    at = min(kept.deal.puzzles)
    deal = kept.deal.answered(at, FIRST_DAY + 9000 * DAY, right=False)
    assert at in deal.due(FIRST_DAY)
    assert (
        FIRST_DAY < deal.answered(at, FIRST_DAY, right=True).puzzles[at].due < FIRST_DAY + 30 * DAY
    )


def test_a_damaged_file_gives_way_to_its_last_good_copy(folder, kept):
    slot = Puzzles(folder).slot(kept.key)
    slot.save(
        KeptPuzzles(kept.game_id, kept.deal.answered(min(kept.deal.puzzles), FIRST_DAY, right=True))
    )
    slot.path.write_text("{")
    found = collect(folder)
    assert (found.deals, [one.recovered for one in found.troubles]) == ([kept], [True])


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"puzzles": {"900": None}}, "no move 900"), ({"player": 7}, "not player 7's")],
)
def test_a_puzzle_that_is_not_of_its_deal_is_refused(change, cause):
    data = json.loads(SAMPLE.read_bytes())
    with pytest.raises(CardakError, match=cause):
        checked_puzzles(data | {"deal": data["deal"] | change})


def test_a_conflicted_copy_is_listed_and_not_counted(tmp_path, folder, kept):
    copy = folder.puzzles / f"{kept.key} (conflicted copy).json"
    shutil.copy(SAMPLE, copy)
    assert collect(folder).deals == [kept]
    assert conflicted_copies(Folders.under(tmp_path), folder) == [copy]


def test_the_schedule_comes_back_from_a_backup(roster, folder, kept):
    backup, remains = retire(roster, folder.path.name, Profile("Ayşe"), Progress(), reset=True)
    assert (collect(folder).deals, remains) == ([], None)
    assert collect(roster.folder(import_profile(roster, backup, [], Progress()))).deals == [kept]
