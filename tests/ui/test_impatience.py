"""A player who clicks, drags and types at random, at every table. Nothing may raise or be lost."""

import os
import random

import pytest
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from cardak.engine.games import GAMES
from cardak.ui.table.screen import TableScreen
from tests.session.random_play import adapter_of
from tests.ui.games.adapters import adapter

KEYS = [
    *"ABCDFHIKNOPRSTUVWXY0123",
    *("Left", "Right", "Up", "Down", "Shift+Left", "Shift+Down", "Space", "Shift+Space"),
    *("Tab", "Return", "Return", "Escape"),
]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 1 + int(os.environ.get("CARDAK_IMPATIENT", "2"))))
@pytest.mark.parametrize("game", GAMES)
def test_random_input_never_breaks_a_table(person, game, seed):
    chance, window = random.Random(seed), person.window
    window.context.change_settings(animation="fast")
    window.context.next_seed = seed
    # Every second seed plays by house rules.
    window.navigator.quick_game(game, {} if seed % 2 else adapter_of(game).house_rules(chance, 2))

    def somewhere():
        table = person.screen
        spots = [spot.rect for view in table.motion.views for spot in view.spots.values()]
        own = [spot.rect for spot in table.handling.hand.spots.values()]
        places = chance.choice([spots, own, own, [t.rect for t in table.handling.targets], []])
        anywhere = QPointF(chance.uniform(-50, 1100), chance.uniform(0, 700))
        return chance.choice(places).center() if places else anywhere

    def interrupted_drag():
        person.lift(somewhere(), somewhere())
        chance.choice([resize, type_, escape, restyle])()
        person.carry(somewhere())
        person.let_go()

    def resize():
        window.resize(chance.randrange(1024, 1300), chance.randrange(640, 800))

    def restyle():
        window.context.change_settings(language=chance.choice(["en", "tr", "ru", "pl"]))

    def type_():
        person.keys(chance.choice(KEYS))

    def escape():
        person.keys("Escape")

    def drop_outside():
        person.drag(somewhere(), QPointF(chance.choice([-200, 2000]), chance.uniform(-200, 900)))

    def play_properly():
        if person.screen.controller.me in person.screen.controller.to_move:
            person.screen.player.play(person.advice("easy"))

    def back_to_the_table():
        window.navigator.resume(game) if window.context.saved(
            game
        ) else window.navigator.quick_game(game)

    def leave_while_they_think():
        play_properly()
        window.navigator.show_home()

    def hurry_to_the_showdown():
        while person.wait_for_turn():
            play_properly()
        if not window.stack.sheets:
            person.screen.endings.show_showdown()
        restyle()
        person.wait_for_sheet()

    deeds = [
        lambda: person.click(somewhere()),
        lambda: person.click(somewhere(), Qt.MouseButton.RightButton),
        lambda: person.double_click(somewhere()),
        lambda: person.drag(somewhere(), somewhere()),
        interrupted_drag,
        lambda: chance.choice([drop_outside, drop_outside, leave_while_they_think])(),
        play_properly,
        *[type_] * 3,
    ]
    plan = chance.choices(deeds, k=180)
    plan[120] = hurry_to_the_showdown
    while plan:
        if window.stack.sheets:
            window.stack.sheets[-1].confirm() if chance.random() < 0.7 else person.keys("Escape")
        if not isinstance(person.screen, TableScreen):
            back_to_the_table()
        elif not window.stack.sheets:
            plan.pop(0)()
    while window.stack.sheets or not isinstance(person.screen, TableScreen):
        window.stack.sheets[-1].confirm() if window.stack.sheets else back_to_the_table()
    table = person.screen
    table.controller.covered.emit(True)
    table.handling.cancel()
    person.wait(lambda: not table.motion.busy)
    assert not any(view.away for view in table.motion.views)
    shown = sorted(piece.what for _, piece in table.handling.hand.grid.pieces())
    assert shown == sorted(adapter(game).held(table.controller.view))


@pytest.fixture(params=["okey", "gin"])
def about_to_draw(request, person):
    person.window.context.next_seed = 1
    person.window.navigator.quick_game(request.param)
    table = person.screen
    while person.wait_for_turn() and person.advice() not in ("draw", "take"):
        table.player.play(person.advice())
    return table


def test_a_piece_dropped_outside_the_window_goes_back(person, about_to_draw):
    table, before = about_to_draw, about_to_draw.controller.view
    person.drag(table.motion.views[0].top, QPointF(-200, 300))
    assert table.controller.view == before
    person.drag(table.motion.views[0].top, QRectF(table.handling.hand.geometry()))
    assert len(table.controller.view.hand) == len(before.hand) + 1


def test_letter_keys_work_on_a_russian_keyboard(person, about_to_draw):
    held = len(about_to_draw.controller.view.hand)
    stroke = QKeyEvent(QEvent.Type.KeyPress, ord("В"), Qt.KeyboardModifier.NoModifier, "в")
    QApplication.sendEvent(person.window.focusWidget(), stroke)
    assert len(about_to_draw.controller.view.hand) == held + 1


def test_the_language_can_be_changed_over_a_showdown(person, about_to_draw):
    while person.wait_for_turn():
        about_to_draw.player.play(person.advice())
    person.wait_for_sheet()
    person.keys("Ctrl+,")
    person.press("Türkçe")
    person.wait(lambda: len(person.window.stack.sheets) == 2)
    person.keys("Escape")
    assert "Hesap" in person.reads()
