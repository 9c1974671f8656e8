"""The rating from a game's end to its screen. The jobs run here, with made-up grades."""

import errno
import json
import os
import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import QObject, Signal

from cardak.bots.grades import MistakeKind
from cardak.session.rating.scale import SETTLED
from cardak.storage import files, rating_jobs
from cardak.storage.backups import retire
from cardak.storage.exports import import_profile
from cardak.storage.progress import Progress
from cardak.storage.ratings import Ratings, in_order
from cardak.storage.records import read_game
from cardak.storage.roster import Roster
from cardak.ui.shell import rater
from cardak.ui.widgets.chart import Chart
from tests.storage.games import archive, played, saved, store_ratings
from tests.ui.person import Person
from tests.ui.screens.review.stand_in import StandIn
from tests.ui.timers import TIME

pytestmark = pytest.mark.usefixtures("patient")


def game(number, **more):
    return saved(number, played(game="pineapple", levels=("easy",), deals=3), **more)


class QuickAnalysis(StandIn):
    def review(self):
        return self.finish(self._moves.values())


@pytest.fixture
def asked(monkeypatch):
    """The jobs that wait for the rater's process. The test answers them."""
    jobs = []

    class Process(QObject):
        failed = Signal()

        def __init__(self, parent, last_resort):
            super().__init__(parent)

        def ask(self, job, answered):
            jobs.append((job, answered))

        def close(self):
            jobs.clear()

    monkeypatch.delenv("CARDAK_NO_RATING")
    monkeypatch.setattr(rater, "BotProcess", Process)
    monkeypatch.setattr(rating_jobs, "DealAnalysis", QuickAnalysis)
    monkeypatch.setattr(rating_jobs, "lower_priority", lambda: None)
    return jobs


def work(asked):
    TIME.advance(5000)
    while asked:
        job, answered = asked.pop()
        answered(job.answer())


def rated(context):
    return in_order(Ratings(context.folder).read_all(Progress()), "pineapple")


def test_a_game_counts_once_however_often_it_ends(asked, launch):
    context = launch().context
    context.keep(game(1))
    assert not asked
    work(asked)
    first = context.profile.ratings["pineapple"]
    context.keep(game(1))
    work(asked)
    assert first.deals == 3
    assert not context.rater.busy
    assert len(list(context.save_all() and context.folder.reviews.iterdir())) == 3
    context = launch().context
    TIME.advance(5000)
    assert (context.profile.ratings, context.profile.unrated) == ({"pineapple": first}, ())
    assert "rater" not in vars(context)


@pytest.mark.parametrize("refused", ["reviews", "ratings", "default"])
def test_a_full_disk_and_then_a_kill_lose_nothing(asked, launch, monkeypatch, refused):
    context, move = launch().context, files.move
    context.keep(game(1))
    assert context.save_all()

    def full(source, target):
        if target.parent.name == refused:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        move(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(files, "move", full)
        work(asked)
        shown = context.profile.ratings
        assert not context.save_all()
        context.save_queue.queue.discard()
    context = launch().context
    assert context.profile.unrated == (game(1).id,)
    work(asked)
    assert (context.profile.ratings, context.profile.unrated) == (shown, ())
    assert [len(one.deals) for one in rated(context)] == [3]


def test_a_game_played_after_the_date_went_back_is_still_the_latest(asked, launch):
    context = launch().context
    for number in (50, 2):
        context.keep(game(number))
        work(asked)
    assert [one.game_id for one in rated(context)] == [game(50).id, game(2).id]


def test_an_old_profile_has_its_latest_deals_rated_but_no_helped_game(asked, launch):
    window = launch()
    for one in (*map(game, range(9)), game(9, tutored=True), game(10, hints_used=1)):
        archive(window.context.folder, one)
    (window.context.folder.games / f"{11:016x}.json").write_text("{")
    window.navigator.show_rating("pineapple")
    work(asked)
    assert [int(one.game_id, 16) for one in rated(window.context)] == list(range(2, 9))
    assert SETTLED <= window.context.profile.ratings["pineapple"].deals == 21


def test_a_damaged_file_is_made_again_and_a_newer_one_is_left(asked, launch):
    context = launch().context
    for number in (1, 2):
        context.keep(game(number))
    work(asked)
    context.save_all()
    damaged, newer = (Ratings(context.folder).path_of(game(n).id) for n in (1, 2))
    damaged.write_text("{")
    newer.write_text(text := json.dumps({"format": "cardak.rated", "version": 2}))
    shutil.copy(newer, newer.with_name("copy.json"))
    window = launch()
    window.navigator.show_rating()
    work(asked)
    assert [one.game_id for one in rated(window.context)] == [game(1).id]
    assert newer.read_text() == text
    assert window.stack.current.trouble.isVisible()


def test_a_whole_game_replaces_its_abandoned_part_even_while_that_is_rated(asked, launch):
    context, whole = launch().context, game(1)
    context.abandon(replace(whole, match=replace(whole.match, rounds=whole.match.rounds[:1])))
    TIME.advance(5000)
    survey, answered = asked.pop()
    answered(survey.answer())
    context.archive(whole)
    work(asked)
    assert [len(one.deals) for one in rated(context)] == [3]


def test_a_backup_holds_the_rating_and_a_reset_leaves_none(asked, launch, folders):
    context, roster = launch().context, Roster(folders.data)
    context.keep(game(1))
    work(asked)
    context.save_all()
    before = rated(context)
    backup, remains = retire(roster, "default", context.profile, Progress(), reset=True)
    assert (remains, rated(context)) == (None, [])
    folder = roster.folder(import_profile(roster, backup, [], Progress()))
    assert list(Ratings(folder).read_all(Progress())) == before
    assert folder.slot.load()[0].ratings == context.profile.ratings != {}


def test_the_screen_shows_the_rating_and_drills_the_costliest_mistake(person, monkeypatch):
    window, drills = person.window, []
    monkeypatch.setattr(window.navigator, "start_drill", lambda *drill: drills.append(drill))
    store_ratings(window.context.folder, 6)
    window.navigator.show_statistics()
    person.press("Rating")
    assert "Likely " in person.reads()
    basis = "In the last 6 deals you lost 0.30 points per decision. Provisional for 14"
    assert basis in person.reads()
    figure = person.screen.findChild(Chart).reading.partition(" · ")[0]
    assert figure in person.reads().splitlines()
    person.press("Drill: Knock or play on")
    assert drills == [("gin", "knock")]
    person.press("Pineapple")
    assert "It needs 3 more deals." in person.reads()
    assert not person.screen.drill.isVisible()


@pytest.mark.parametrize("kind", [MistakeKind.DISCARD, MistakeKind.PENALTY, MistakeKind.FEEDING])
def test_bad_discards_in_101_okey_lead_to_the_safe_discard(person, kind):
    store_ratings(person.window.context.folder, 3, kind, "okey")
    person.window.navigator.show_rating()
    assert "Drill: The safe discard" in person.reads()


def test_it_opens_at_a_game_that_has_a_rating(person):
    folder = person.window.context.folder
    store_ratings(folder, 5, game="okey")
    store_ratings(folder, 3, game="gin")
    person.window.navigator.show_rating()
    assert person.screen.game.value == "gin"


def test_a_mistake_without_a_drill_leads_to_the_puzzles(person, monkeypatch):
    shown = []
    monkeypatch.setattr(person.window.navigator, "show_puzzles", lambda: shown.append(True))
    store_ratings(person.window.context.folder, 3, MistakeKind.MISSED_GIN)
    person.window.navigator.show_rating()
    person.press("Practise your mistakes")
    assert shown


@pytest.mark.slow
def test_a_real_process_rates_a_game_without_its_hinted_turn(qtbot, launch, monkeypatch):
    monkeypatch.delenv("CARDAK_NO_RATING")
    window = launch()
    person, context = Person(qtbot, window), window.context
    start = played(game="pineapple", levels=("easy",), moves=0)
    controller = window.navigator.sit_down(saved(1, start))
    for turn in range(5):
        person.wait(lambda: controller.me in controller.to_move)
        if turn == 1:
            controller.ask_master()
            person.wait(lambda: controller.hint)
        controller.play(person.advice("easy"))
    person.wait(lambda: controller.over)
    context.save_all()
    assert read_game(context.folder.games / f"{saved(1).id}.json").hinted == ((0, 1),)
    TIME.advance(5000)
    person.wait(lambda: context.rater.waiting and context.rater._backlog is not None)
    if hasattr(os, "getpriority"):
        assert os.getpriority(os.PRIO_PROCESS, context.rater._process.process_id) == 19
    qtbot.waitUntil(lambda: not context.rater.busy, timeout=600_000)
    assert [deal.decisions for deal in context.rater.games[saved(1).id].deals] == [4]
