import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtWidgets import QApplication, QWidget

from cardak.storage.records import SavedGame
from cardak.ui.games.registry import GAME_UI
from cardak.ui.theme import scale
from cardak.ui.widgets.sheet import Sheet
from tests.ui.test_languages import position


def sit(person, game):
    person.window.navigator.sit_down(SavedGame(position(game, "turn")))
    return person.screen


@pytest.mark.parametrize("game", GAME_UI)
def test_the_table_makes_room_and_play_goes_on(person, game):
    table, stack, unit = sit(person, game), person.window.stack, scale.unit
    table.pages.toggle_seen()
    QApplication.processEvents()
    side = table.side_panel
    assert side.isVisible()
    assert not stack.sheets
    assert side.geometry().united(table.geometry()) == stack.rect()
    assert not side.geometry().intersects(table.geometry())
    assert table.rect().contains(table.handling.hand.geometry())
    assert table.handling.hand.hasFocus()
    before = table.controller.view
    assert table.player.play(person.advice())
    person.wait(lambda: table.controller.view != before)
    stack.open(Sheet("A question"))
    assert not stack.top.geometry().intersects(side.geometry())
    stack.top.dismiss()
    person.tab_to(next(one for one in side.findChildren(QWidget) if one.toolTip() == "Close"))
    person.keys("Escape")
    assert (side.isVisible(), table.geometry(), scale.unit) == (False, stack.rect(), unit)
    assert table.handling.hand.hasFocus()


def test_the_discards_follow_the_play_and_all_stay_in_sight(person):
    table = sit(person, "classic_okey")
    person.keys("I")
    view = table.discards
    before = len(view.spots)
    while len(view.spots) < before + 4:
        assert person.wait_for_turn()
        table.player.play(person.advice())
    assert len(view.spots) == sum(len(table.discards_of(seat)) for seat in range(4))
    view.show_seats([[(table.view.hand[0], False)] * 30] * 4)
    rects = list(view.cells.values())
    assert all(QRectF(view.rect()).contains(rect) for rect in rects)
    assert not any(one.intersects(other) for n, one in enumerate(rects) for other in rects[:n])


def test_the_panel_goes_with_its_table(person):
    sit(person, "okey").pages.toggle_seen()
    person.window.context.change_settings(language="pl")
    assert person.screen.side_panel.isVisible()
    person.window.navigator.show_home()
    assert person.screen.geometry() == QRect(person.window.stack.rect())


def test_the_taskbar_calls_the_player_only_from_behind(person, monkeypatch):
    window, alerts = person.window, []
    monkeypatch.setattr(QApplication, "alert", alerts.append)
    table = sit(person, "gin")
    assert (window.windowTitle(), alerts) == ("Çardak", [])
    other = QWidget()
    other.show()
    other.activateWindow()
    person.wait(other.isActiveWindow)
    assert (window.windowTitle(), alerts) == ("Your turn — Çardak", [])
    window.context.skip_pauses = False
    while table.controller.on_turn:
        table.player.play(person.advice())
    assert window.windowTitle() == "Çardak"
    person.wait_for_turn()
    assert (window.windowTitle(), alerts) == ("Your turn — Çardak", [window])
    other.close()
    window.activateWindow()
    person.wait(window.isActiveWindow)
    assert window.windowTitle() == "Çardak"
