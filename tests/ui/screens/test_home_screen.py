"""The home screen: what it offers, and that it reads nothing that grows with the games played."""

import os
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from cardak.present.album import keepsakes
from cardak.present.league import league_line
from cardak.storage.contests import daily_game
from tests.storage.games import saved
from tests.storage.test_album import won
from tests.ui.access.screens import SCREENS
from tests.ui.person import Person
from tests.ui.screens.daily.test_daily import DAY, finished
from tests.ui.test_languages import clipped, squeezed  # noqa: F401


def painted(me):
    me.wait(lambda: me.screen.up_to_date)
    return me.screen


def test_the_evenings_come_first_and_the_rest_is_one_step_behind(person):
    home = painted(person)
    assert person.window.focusWidget().text() == "Play evening 1"
    shown = [one.text() for one in home.findChildren(QAbstractButton) if one.isVisible()]
    assert shown[-5:] == [
        "Deal of the day",
        "Village league",
        "Play with friends",
        "Learn",
        "More…",
    ]
    assert home.league.accessibleDescription() == league_line(person.window.context.profile.league)


@pytest.mark.parametrize(
    ("presses", "screen"),
    [
        (["Deal of the day"], "DailyScreen"),
        (["Village league"], "LeagueScreen"),
        (["More…", "Album"], "AlbumScreen"),
        (["More…", "Rating"], "RatingScreen"),
    ],
)
def test_it_leads_on(person, presses, screen):
    for text in presses:
        person.press(text)
    assert type(person.top).__name__ == screen


def test_it_tells_of_todays_deals_and_never_of_a_missed_day(person):
    context = person.window.context

    def note(today):
        context.today = lambda: today
        person.window.navigator.show_home()
        return painted(person).daily.accessibleDescription()

    context.keep(finished())
    assert (note(DAY), note(date(2027, 1, 1))) == ("3 deals to play today", "4 deals to play today")
    context.keep(daily_game("okey", DAY, ""))
    assert note(date(2027, 1, 1)) == "A deal is waiting for you"
    person.press("Deal of the day")
    assert "101 Okey · 15 July 2026" in person.reads()


def test_with_no_saved_game_nothing_changes_after_the_first_frame(person):
    person.window.navigator.show_home()
    first = person.screen.grab().toImage()
    assert not person.screen.up_to_date
    assert painted(person).grab().toImage() == first


def test_it_lists_and_reads_no_folder_that_grows(qtbot, launch, monkeypatch):
    context = launch().context
    context.keep(saved(1, won()))
    context.save_all()
    growing = [context.folder.path / name for name in ("games", "reviews", "puzzles", "ratings")]
    for folder in growing:
        folder.mkdir(exist_ok=True)
    touched = []

    def spying(real):
        return lambda path, *more, **named: (
            touched.append(Path(str(path))) or real(path, *more, **named)
        )

    for owner, name in (os, "scandir"), (os, "listdir"), (Path, "open"):
        monkeypatch.setattr(owner, name, spying(getattr(owner, name)))
    painted(Person(qtbot, launch()))
    own = {path for path in touched if path.is_relative_to(context.folder.path)}
    parts = {path.relative_to(context.folder.path).parts[:1] for path in own}
    assert parts == {(), ("profile.json",), ("saves",)}


@pytest.mark.slow
@pytest.mark.parametrize("code", ["tr", "ru", "pl"])
def test_what_it_leads_to_holds_its_words(qtbot, launch, squeezed, code):  # noqa: F811
    me = Person(qtbot, launch(language=code))

    def check():
        me.window.grab()
        assert [*clipped(me.top), *squeezed] == []

    for walk in ("home_and_campaign", "deal_of_the_day", "album"):
        for _ in SCREENS[walk](me):
            check()
    me.window.navigator.show_album()
    for key in keepsakes():
        me.screen.grid.set_value(key)
        QApplication.processEvents()
        assert list(clipped(me.top)) == []
