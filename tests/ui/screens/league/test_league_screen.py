import json
import os
from itertools import count

import msgspec
import pytest

from cardak.session.league.career import Career, Settlement
from cardak.session.league.evenings import OtherTable
from cardak.session.league.season import EVENINGS, LAST, ME
from cardak.session.rating.scale import Rating
from cardak.storage.album import with_game
from cardak.storage.places import LEAGUE, STAKES
from cardak.storage.profile import PROFILE, Profile, with_league_result
from cardak.ui.screens.league.board import WallBoard
from cardak.ui.screens.league.other_tables import OtherTables
from cardak.ui.screens.profile.actions import ProfileActions
from cardak.ui.shell import bot_process
from cardak.ui.shell.bot_pool import BotPool
from cardak.ui.shell.context import AppContext
from cardak.ui.views.celebration import Celebration
from cardak.ui.widgets.labels import Portrait, Text
from tests.session.league.careers import (
    career_after,
    finished_evening,
    finished_table,
    finished_tournament,
)
from tests.storage.games import contents
from tests.ui.games.gin.hands import GinHands
from tests.ui.test_failing_writes import Disk, keep, lay_out


@pytest.fixture
def me(qtbot, window):
    return GinHands(qtbot, window)


@pytest.fixture
def jobs(monkeypatch):
    """The other tables wait here until the test lets them be played."""
    waiting = []
    monkeypatch.setattr(BotPool, "run", lambda pool, job: waiting.append(job))
    return waiting


def career(me):
    return me.window.context.profile.league


def open_league(me):
    me.keys("Ctrl+G")
    assert "Village league" in me.reads()


def wall(me):
    return next(one for one in me.screen.findChildren(WallBoard) if one.isVisible()).read_out()


def play_game(me, make):
    while not me.screen.controller.over:
        me.play_hand(make)
        me.click_on(me.top._first)
    me.press("Continue")


@pytest.mark.slow
def test_a_whole_season_by_mouse(me, launch):
    """The neighbours' tables are played by a real process, and the window restarts midway."""
    open_league(me)
    me.window.context.next_seed = 1
    me.press("Oklahoma Gin")
    for evening in range(EVENINGS):
        me.wait(lambda: "Take your seat" in me.reads())
        title = "The last evening" if evening == LAST else f"Evening {evening + 1} of 5"
        assert title in me.reads()
        me.press("Take your seat")
        if evening == 2:
            me.wait_for_turn()
            me.by_mouse(me.advice())
            hand, me.window = me.hand, launch()
            open_league(me)
            me.press("Continue")
            assert me.hand == hand
        me.window.setUpdatesEnabled(False)
        play_game(me, me.by_mouse)
        me.window.setUpdatesEnabled(True)
        table = next(t for t in career(me).seasons["gin"].tables(evening) if ME in t.seats)
        points = table.points_of(ME)
        assert f"+{points} league points · +{5 * points} kush" in me.reads()
        me.press("Continue")
    me.wait(lambda: "Next season" in me.reads())
    season = career(me).seasons["gin"]
    assert (season.place <= 2, "Promoted!" in me.reads()) == (True, True)
    assert me.screen.findChildren(Celebration)
    total = season.standings()[season.place - 1].total
    assert f"You, {total} league points, promotion" in wall(me)[season.place]
    assert career(me).purse == 100 + 5 * total
    other = next(one for one in season.tables(LAST) if ME not in one.seats)
    assert OtherTable("gin", season, other).answer() == (other.places, other.totals)
    me.press("Next season")
    me.window = launch()
    open_league(me)
    assert wall(me)[0] == "Medium division, Season 2"
    assert len(list(me.window.context.folder.games.glob("*.json"))) == EVENINGS


def test_a_season_goes_by_the_rating_with_which_it_began(me):
    context, won = me.window.context, career_after("gin", career=Career(game="gin"))
    context.change_profile(league=won, ratings={"gin": Rating(1500, 1400, 1600, 40)})
    open_league(me)
    me.press("Next season")
    context.change_profile(ratings={})
    me.window.navigator.show_league()
    assert "Your rating is above this division, so the first three go up." in me.reads()


def test_the_verdict_shows_the_champions_own_face_and_explains_a_tie_that_counts(me):
    def verdict(results):
        season = career_after("gin", wins=False).seasons["gin"]
        season = msgspec.structs.replace(season, fixtures=tuple(map(results, season.fixtures)))
        league = Career(game="gin").with_season("gin", season)
        me.window.context.change_profile(league=league)
        me.window.navigator.show_league()
        return season

    def by_name(table):
        order = sorted(table.seats, key=lambda who: (who == ME, who))
        places = tuple(order.index(who) + 1 for who in table.seats)
        return msgspec.structs.replace(table, places=places)

    lines = verdict(by_name).standings()
    (name,) = (one for one in me.screen.findChildren(Text) if one.text().startswith("Champion"))
    assert [face._key for face in name.parent().findChildren(Portrait)] == [lines[0].who]
    assert "On equal points" not in me.reads()
    verdict(lambda table: msgspec.structs.replace(table, places=(1,) * len(table.seats)))
    assert "On equal points" in me.reads()


def test_nobody_waits_for_the_other_tables_and_a_restart_plays_them_again(me, launch, jobs):
    me.window.context.change_profile(league=career_after("gin", 0, career=Career(game="gin")))
    evening = finished_evening("gin", career(me).seasons["gin"])
    me.window.context.keep(evening)
    me.window.navigator.show_league(evening)
    assert me.reads().count("Still playing…") == len(jobs) == 2
    me.press("Continue")
    me.press("Take your seat")
    assert (me.screen.controller.game_name, len(jobs)) == ("gin", 4)
    jobs.clear()
    me.window = launch()
    open_league(me)
    before = wall(me)
    assert len(jobs) == 4
    for job in jobs[:2]:
        job.take(job.job.answer())
    assert wall(me) != before
    assert not any(" 0 league points" in line for line in wall(me))
    stored = PROFILE.read(me.window.context.folder.slot.path)
    assert all(one.places for one in stored.league.seasons["gin"].tables(0))


def test_a_result_that_comes_after_a_change_of_profile_is_dropped(me, jobs):
    context = me.window.context
    open_league(me)
    me.press("Take your seat")
    me.window.navigator.show_home()
    context.change_settings(profile="0123456789ab")
    context.load_profile()
    open_league(me)
    before = career(me)
    jobs[0].take(((1, 2, 3, 4), (0, 1, 2, 3)))
    assert career(me) == before


@pytest.mark.parametrize("how", ["quit", "reset"])
def test_quitting_or_a_reset_ends_the_neighbours_process(me, patient, how):
    """A result that came during a reset would write the old profile back."""
    open_league(me)
    me.press("Take your seat")
    me.window.navigator.show_profiles()
    pool = OtherTables.of(me.window.context)._pool
    (process,) = pool._busy
    if how == "quit":
        me.window.close()
    else:
        ProfileActions(me.window.navigator, lambda id: None)._retire("default", reset=True)
        assert career(me) == Career()
    assert (pool._busy, process.process_id) == ({}, 0)


@pytest.mark.slow
def test_the_purse_opens_tables_and_a_game_for_it_is_settled(me, monkeypatch):
    monkeypatch.setattr(bot_process, "_MOST_DEATHS", 0)
    open_league(me)
    me.press("Purse and prizes")
    assert "To open it, win 100 kush more." in me.reads()
    assert "Enter" not in me.reads()
    me.window.context.next_seed = 1
    me.press("Pineapple")
    assert me.screen.controller.rules.stacks == (50, 50)
    open_league(me)
    me.press("Purse and prizes")
    assert "On the table: 50 kush" in me.reads()
    assert not me.button("Oklahoma Gin").isEnabled()
    me.press("Continue")
    me.window.setUpdatesEnabled(False)
    while not me.screen.controller.over:
        while me.wait_for_turn():
            assert me.screen.player.play(me.advice("easy"))
        me.wait_for_sheet()
        me.top.confirm()
    match = me.screen.controller.finished_deals.match
    kush = match.game.stakes.stacks_after(match.rules, match.rounds)[0] - 50
    me.press("Continue")
    assert kush
    assert f"{100 + kush} kush" in me.reads()
    assert f"You {'won' if kush > 0 else 'lost'} {abs(kush)} kush" in me.reads()
    assert me.button("Oklahoma Gin").isEnabled()


def test_a_tournament_for_kush_is_entered_and_leads_back_with_its_prize(me, jobs):
    me.window.context.change_profile(league=Career(purse=150))
    open_league(me)
    me.press("Purse and prizes")
    me.press("Enter")
    assert len(me.screen.tournament.entrants) == 7
    assert me.window.context.saved(STAKES).stake == 150
    me.window.navigator.sit_down(finished_tournament(2, fee=150))
    assert "Final standings" in me.reads()
    me.press("Continue")
    assert (career(me).purse, career(me).prizes) == (300, (0, 1, 0))
    assert "×1" in me.reads()


@pytest.mark.slow
@pytest.mark.parametrize("place", [LEAGUE["gin"], STAKES])
def test_whichever_write_of_a_games_end_fails_it_counts_once(qapp, folders, monkeypatch, place):
    """Both when the disk recovers, and when the program ends first and is launched again."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    profile = Profile(league=career_after("gin", LAST))
    game = finished_table("gin", 1)
    if place != STAKES:
        game = finished_evening("gin", profile.league.seasons["gin"])
    wanted, context = with_league_result(profile, game), AppContext(folders)
    wanted = msgspec.structs.replace(wanted, album=with_game(profile.album, game))
    assert wanted.league.purse != profile.league.purse
    context.folder.slot.save(profile)
    context.folder.save_slot(place).save(game)
    disk, home, before = Disk(monkeypatch), folders.data, contents(folders.data)

    def assert_counted(context):
        assert context.save_all()
        assert PROFILE.read(context.folder.slot.path) == wanted
        assert json.loads((context.folder.games / f"{game.id}.json").read_bytes())["id"] == game.id
        assert not list(context.folder.path.glob("saves/*.json"))

    for steps in count():
        lay_out(home, before)
        disk.steps_left, disk.refusals = steps, 0
        context = keep(folders, game)
        disk.steps_left, crash = None, contents(home)
        assert_counted(context)
        lay_out(home, crash)
        context = AppContext(folders)
        assert context.saved(place) is None
        assert_counted(context)
        if not disk.refusals:
            break
    assert steps > 12


def test_a_refilled_purse_says_what_was_lost(me):
    me.window.context.change_profile(league=Career(purse=50, settled=Settlement(-50, True)))
    me.window.navigator.show_league()
    me.press("Purse and prizes")
    assert "You lost 50 kush in your last game. That emptied the purse" in me.reads()
