"""The album and the records, through the window."""

import os
from dataclasses import replace
from datetime import date
from itertools import count

import pytest

from cardak.engine.games import GAMES
from cardak.present.album import keepsake, record_kinds
from cardak.storage.backups import retire
from cardak.storage.exports import import_profile
from cardak.storage.places import daily_id
from cardak.storage.progress import Progress
from cardak.storage.roster import Roster
from cardak.ui.shell.context import AppContext
from cardak.ui.widgets.keepsake import KeepsakePicture
from cardak.ui.widgets.numbers import day
from tests.storage.games import archive, contents, saved
from tests.storage.test_album import album_of, won
from tests.ui.person import Person
from tests.ui.test_failing_writes import Disk, keep, lay_out

pytestmark = pytest.mark.usefixtures("patient")


def test_a_past_game_earns_a_keepsake_with_its_date_its_replay_and_its_cloth(qtbot, launch):
    me, game = Person(qtbot, launch()), saved(1, won())
    me.keys("Ctrl+,")
    me.press("Cloths, tiles and views")
    assert [me.button(name).isEnabled() for name in ("Slate", "Vineyard")] == [True, False]
    me.keys("Escape", "Escape")
    archive(me.window.context.folder, game)
    me.window.navigator.show_album()
    me.press("First grapes")
    assert day(int(game.played.timestamp())) in me.reads()
    me.press("Replay")
    assert me.screen.state.game.id == game.id
    assert me.screen.state.position.result
    me.press("Back")
    me.press("Use it")
    assert not me.button("In use").isEnabled()
    me.press("Old hand")
    assert "Not earned yet" in me.reads()
    assert "Replay" not in me.reads()
    context = launch().context
    assert (context.settings.cloth, "first_win" in context.profile.album.seen) == ("vineyard", True)


def test_the_last_sheet_of_a_game_shows_what_it_earned(person):
    person.window.navigator.sit_down(saved(1, won()))
    person.screen.controller.save()
    person.screen.endings.show_end_of_game()
    assert "First grapes" in person.reads().partition("New in your album")[2]


def test_a_feat_of_several_games_is_entered_when_the_last_of_them_ends(person):
    context = person.window.context
    for day_of_july in range(1, 7):
        id = daily_id("gin", date(2026, 7, day_of_july))
        archive(context.folder, replace(saved(day_of_july, won()), id=id))
    last = replace(saved(7, won()), id=daily_id("gin", date(2026, 7, 7)))
    person.window.navigator.sit_down(last)
    person.screen.controller.save()
    person.screen.endings.show_end_of_game()
    assert context.profile.album.keepsakes["week"].game == last.id
    assert keepsake("week").title in person.reads()


def test_a_view_is_behind_the_home_screen_and_the_table(qtbot, launch):
    launch(view="harvest")
    window = launch()
    assert window.stack.current.light == "harvest"
    window.navigator.quick_game("gin")
    assert window.stack.current.light == "harvest"
    window.context.change_settings(view="dusk")
    assert window.stack.current.light == "dusk"


def test_a_record_leads_to_its_replay_and_back(person):
    archive(person.window.context.folder, saved(1, won()))
    person.window.navigator.show_statistics()
    person.press("Records")
    assert f"Biggest lead in a deal\n{won().totals[1]}\n" in person.reads()
    person.press("Replay: Biggest lead")
    person.press("Back")
    assert person.screen.page.value == "records"


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_a_new_players_records_fill_their_page(qtbot, launch, size):
    me = Person(qtbot, launch(size=size))
    me.window.navigator.show_statistics()
    me.press("Records")
    cards = [one.parentWidget() for one in me.screen.findChildren(KeepsakePicture)]
    assert len(cards) == sum(len(record_kinds(game)) for game in GAMES)
    foot = cards[0].parentWidget().rect().bottom()
    assert sum(card.geometry().bottom() == foot for card in cards) == len(GAMES)


def test_a_survey_that_is_cut_short_by_another_player_gives_them_nothing(person, in_background):
    context = person.window.context
    archive(context.folder, saved(1, won()))
    person.window.navigator.show_album()
    in_background.set()
    reader = person.screen.reader
    reader.task._thread.join()
    context.settings = type(context.settings)(profile="other")
    context.load_profile()
    reader.stop()
    assert not context.profile.album.keepsakes


def test_the_album_goes_into_a_backup(qapp, folders):
    context, roster = keep(folders, saved(1, won())), Roster(folders.data)
    backup, left = retire(roster, "default", context.profile, Progress(), reset=True)
    again = roster.folder(import_profile(roster, backup, [], Progress()))
    assert (again.slot.load()[0].album, left) == (album_of(saved(1, won())), None)


@pytest.mark.parametrize("with_friends", [False, True])
def test_a_filed_game_always_has_its_keepsakes(qapp, folders, monkeypatch, with_friends):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    game, disk, filed = saved(1, won()), Disk(monkeypatch), 0
    keep(folders, saved(2, won(), tutored=True))
    before = contents(folders.data)
    for steps in count():
        lay_out(folders.data, before)
        context = AppContext(folders)
        context.save_queue.queue.retry_seconds = 3600
        disk.steps_left, disk.refusals = steps, 0
        (context.archive if with_friends else context.keep)(game)
        context.save_queue.wait()
        context.save_queue.queue.discard()
        disk.steps_left, context = None, AppContext(folders)
        context.saved(game.place)
        assert context.save_all()
        if context.folder.has_finished(game.id):
            filed += 1
            assert AppContext(folders).profile.album == album_of(game)
        if not disk.refusals:
            break
    assert filed
