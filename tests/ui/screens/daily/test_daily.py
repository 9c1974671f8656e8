"""The deal of the day and challenges, through the window."""

import os
from dataclasses import replace
from datetime import date
from itertools import count

import pytest
from PySide6.QtGui import QGuiApplication

from cardak.engine.games import GAMES
from cardak.present.contests import duel_text
from cardak.session.contest.code import read_code, write_code
from cardak.session.contest.entry import Contest, Rival, Score
from cardak.session.play_out import played_out
from cardak.storage.conflicts import conflicted_copies
from cardak.storage.contests import challenge_game, daily_game, tried
from cardak.storage.exports import export_profile, import_profile
from cardak.storage.history import finished_outcome
from cardak.storage.progress import Progress
from cardak.storage.rating_jobs import counts
from cardak.storage.records import read_game
from cardak.storage.roster import Roster
from cardak.ui.screens.daily.calendar import lead_text
from cardak.ui.screens.daily.codes import challenge_for
from cardak.ui.screens.daily.results import StandIns
from cardak.ui.shell.context import AppContext
from tests.session.test_contests import with_fantasy
from tests.storage.games import archive, contents, played, saved
from tests.ui.person import Person
from tests.ui.test_failing_writes import Disk, keep, lay_out

DAY = date(2026, 7, 15)


def finished(game="gin", day=DAY):
    begun = daily_game(game, day, "Ayşe")
    return replace(begun, match=played_out(begun.match, "medium"))


def open_page(me, today=DAY, game="Oklahoma Gin"):
    me.window.context.today = lambda: today
    me.keys("Ctrl+D")
    me.press("Calendar")
    me.press(game)
    return me.screen


def results(me):
    me.wait(lambda: me.button("Copy the result").isEnabled())
    return me.reads()


@pytest.mark.slow
def test_a_deal_is_played_compared_copied_and_played_again_for_nothing(person):
    me, context = person, person.window.context
    open_page(me)
    me.press("Play this deal")
    while me.wait_for_turn():
        me.screen.controller.play(me.advice())
        if me.screen.controller.deal_over and not me.screen.controller.over:
            me.screen.controller.next_deal()
    me.wait_for_sheet()
    me.press("Final places")
    me.press("Compare")
    assert "15 July 2026" in results(me)
    me.press("Copy the result")
    lines = QGuiApplication.clipboard().text().splitlines()
    assert lines[0] == "Çardak · Oklahoma Gin · Deal of the day · 15 July 2026"
    assert sum(map(lines[1].count, "🟩🟨⬛")) == 6
    me.press("The Master’s way")
    state = me.screen.state
    assert state.match.players[state.player].bot == "master:turgut"
    assert state.round.shuffles == daily_game("gin", DAY, "").match.round.shuffles
    me.press("Back")
    context.save_all()
    before = contents(context.folder.games)
    me.press("Play it again")
    assert me.wait_for_turn()
    me.screen.controller.play(me.advice())
    context.save_all()
    assert (contents(context.folder.games), context.folder.contest_places()) == (before, [])


def test_begun_days_wait_through_a_restart_and_any_change_of_date(qtbot, launch):
    me, ids = Person(qtbot, launch()), []
    for today in (DAY, date(2026, 9, 2)):
        open_page(me, today)
        if ids:
            me.press("Next month")
            me.press("Next month")
        me.press("Play this deal")
        assert me.wait_for_turn()
        me.screen.controller.play(me.advice())
        ids.append((me.screen.controller.id, me.screen.controller.view))
    me = Person(qtbot, launch())
    page = open_page(me, date(2026, 7, 14))
    assert page.state.day == date(2026, 9, 2)
    assert not me.button("Next month").isEnabled()
    me.press("Previous month")
    assert page.state.day == DAY
    assert [page.month.button(DAY.replace(day=n)).isEnabled() for n in (1, 15, 16)] == [1, 1, 0]
    me.press("Continue")
    assert (me.screen.controller.id, me.screen.controller.view) == ids[0]
    assert conflicted_copies(me.window.context.folders, me.window.context.folder) == []


def test_the_arrow_keys_walk_the_calendar(person):
    page = open_page(person)
    page.month.take_focus()
    person.keys("Up", "Left")
    assert "7 July 2026" in person.reads()


def test_a_reviewed_deal_becomes_a_code_that_a_friend_plays_and_compares(person):
    me, game = person, saved(1, played(2, ("easy",), game="gin"))
    me.window.context.change_profile(name="<b>Ayşe")
    me.window.navigator.show_review(game, own=True)
    me.keys("C")
    me.press("Copy the challenge")
    message = QGuiApplication.clipboard().text()
    assert read_code(message).rival.score.written == game.match.written[0][0]
    me.press("Close")
    # From here on the profile is the friend's, who has sent nothing.
    me.window.context.change_profile(sent={})
    open_page(me)
    me.press("Enter a code")
    me.top.field.setText(message[:-9])
    me.keys("Return")
    assert "The end of the code is missing" in me.reads()
    me.press("Paste")
    assert "Your friend (<b>Ayşe) has played this seat" in me.reads()
    me.press("Play this deal")
    (place,) = me.window.context.folder.contest_places()
    begun = me.window.context.saved(place)
    me.window.navigator.show_home()
    me.window.context.keep(replace(begun, match=played_out(begun.match, "easy")))
    open_page(me)
    me.press("Challenges")
    assert "A draw with your friend (<b>Ayşe)." in me.reads()


def test_a_fantasy_is_challenged_from_its_sums_and_only_that_hand_counts(person):
    me, context = person, person.window.context
    match, deal = with_fantasy()
    me.window.navigator.sit_down(saved(1, replace(match, rounds=match.rounds[: deal + 1])))
    me.wait_for_sheet()
    me.press("The sums")
    me.press("Challenge a friend")
    me.press("Copy the challenge")
    game = challenge_game(read_code(QGuiApplication.clipboard().text()), "Boris")
    controller = me.window.navigator.sit_down(game, new=True)
    while me.wait_for_turn():
        controller.play(me.advice())
    assert controller.match.rounds[1].deal.table.fantasy == match.rounds[deal].deal.table.fantasy
    me.window.navigator.show_home()
    over = replace(game, match=played_out(controller.finished_deals.match, "easy"))
    context.keep(over)
    assert finished_outcome(over).deals == len(over.match.rounds) - 1
    assert not counts(over)


def test_an_unreadable_try_is_not_played_over(person):
    path = person.window.context.folder.games / f"{finished().id}.json"
    path.parent.mkdir(parents=True)
    path.write_text("{")
    open_page(person)
    assert "cannot be read" in person.reads()
    assert "Play this deal" not in person.reads()


def test_tries_go_into_an_export(qapp, folders, tmp_path):
    context, begun = keep(folders, finished()), daily_game("okey", DAY, "Ayşe")
    context.keep(begun)
    context.save_all()
    export_profile(context.folder, context.profile, tmp_path / "out.json", Progress())
    roster = Roster(tmp_path / "elsewhere")
    folder = roster.folder(import_profile(roster, tmp_path / "out.json", [], Progress()))
    assert tried(folder) == {finished().id, begun.id}
    assert read_game(folder.save_slot(begun.place).path) == begun


def test_a_try_counts_once_wherever_the_disk_fills_and_the_program_ends(qapp, folders, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    game, disk = finished(), Disk(monkeypatch)
    keep(folders, daily_game("gin", DAY, "Ayşe"))
    before, ends = contents(folders.data), []
    for steps in count():
        lay_out(folders.data, before)
        disk.steps_left, disk.refusals = steps, 0
        keep(folders, game).save_queue.queue.discard()
        disk.steps_left, refused = None, disk.refusals
        context = AppContext(folders)
        still_on = context.saved(game.place) is not None
        assert context.save_all()
        assert len(list(context.folder.games.glob("*.json"))) == (not still_on)
        assert context.folder.has_finished(game.id) != still_on
        ends.append(still_on)
        if not refused:
            break
    assert ends == sorted(ends, reverse=True)
    assert ends.count(False) > 8


@pytest.mark.parametrize("language", ["en", "tr", "ru", "pl"])
def test_a_friend_who_gave_no_name_gets_no_brackets(launch, language):
    launch(language=language)
    for lead in (-1, 0, 1):
        assert "(" not in duel_text(Score(0, lead), Rival("", Score(0, 0)))
        assert "({Ali})" in duel_text(Score(0, lead), Rival("{Ali}", Score(0, 0)))


@pytest.mark.parametrize(
    ("game", "title", "head"),
    [("gin", "Oklahoma Gin", "Penalty points"), ("pineapple", "Pineapple", "Score")],
)
def test_the_results_say_whether_points_are_penalties(person, monkeypatch, game, title, head):
    monkeypatch.setattr(StandIns, "play", lambda *_: None)
    archive(person.window.context.folder, finished(game))
    open_page(person, game=title)
    assert f"\n{head}\nLead\n" in person.reads()


@pytest.mark.parametrize("game", [*GAMES, "fantasy"])
def test_a_friends_answer_is_compared_with_the_deal_as_it_was_sent(person, monkeypatch, game):
    monkeypatch.setattr(StandIns, "play", lambda *_: None)
    me, context = person, person.window.context
    if game == "fantasy":
        match, deal = with_fantasy()
        deal -= 1
    else:
        match, deal = played(2, ("easy",) * (3 if game == "okey" else 1), game=game), 0
    me.window.navigator.challenge(saved(1, match), deal, 0)
    me.press("Copy the challenge")
    me.press("Close")
    friends = challenge_game(read_code(QGuiApplication.clipboard().text()), "Boris")
    friends = replace(friends, match=played_out(friends.match, "easy"))
    answer = challenge_for(friends, friends.contest.deal, friends.person, "Boris")
    context.save_all()
    context.load_profile()
    open_page(me)
    me.press("Enter a code")
    me.top.field.setText(write_code(answer))
    me.keys("Return")
    own = Contest(deal=deal).score(match, 0)
    assert duel_text(own, answer.rival) in me.reads()
    assert lead_text(own.lead) in me.reads().splitlines()
    assert "Play this deal" not in me.reads()
    assert not tried(context.folder)
