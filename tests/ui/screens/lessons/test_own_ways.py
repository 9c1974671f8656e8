"""A learner who does things in their own way is not refused, and never gets stuck."""

import re

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QApplication

from cardak.present.language import tr
from tests.ui.games.adapters import WITH_LESSON, adapter
from tests.ui.test_languages import CODES, book, clipped, sources, squeezed  # noqa: F401


@pytest.fixture
def me(qtbot, window):
    return adapter("okey").Learner(qtbot, window).begin()


def test_melds_in_another_order_and_the_buttons_for_several_moves_will_do(me):
    me.skim_to("is enough")
    assert me.screen.player.play("lay R2 K2 B2 Y2, F B6 B7, Y6 Y7 Y8, K11 *K12 K13, R10 R11 R12")
    me.skim_to("add to anybody").press("Add all")
    assert "Swap them" in me.told
    me.skim_to("make a run").press("Finish")
    assert "The finisher" in me.ready().told


def test_a_poorer_opening_and_the_penalised_discards_are_explained(me):
    me.skim_to("high and lonely").is_corrected(lambda: me.by_mouse("discard B5"), "Never the okey")
    poorer = "lay Y6 Y7 Y8, F B6 B7, K11 *K12 K13, R10 R11 R12"
    me.skim_to("is enough").is_corrected(lambda: me.screen.player.play(poorer), "leave you less")
    me.skim_to("Try to discard").double_click(me.tile("B9"))
    assert "costs 101, so the table asks first" in me.reads()
    me.is_corrected(lambda: me.press("Discard anyway"), "it would cost you 101")
    me.is_corrected(lambda: me.press("Undo"), "No need to take that back")
    me.click(me.tile("K8"))
    assert "throw the black 8" in me.told


def test_a_move_while_he_explains_waits_and_leaves_his_words_in_place(me):
    words = me.told
    me.double_click(me.tile("Y12"))
    assert (me.moves, me.told) == ([], words)
    assert "press Next" in me.screen.note.text
    assert me.screen.prompt.text == "Press Next, or Enter."


def test_he_points_at_a_tile_wherever_it_lies_and_a_trial_done_early_can_be_passed(me):
    me.skim_to("false joker").keys("R")
    (place,) = me.tutor.spotlight.places
    assert place.contains(me.tile("F"))
    me.skim_to("make a run yourself").keys("P")
    assert not me.tutor.next.isVisible()
    me.keys("R")
    assert "To open" in me.told
    me.keys("PgUp", "Return")
    assert "To open" in me.told


def test_going_back_puts_the_table_as_it_was_and_the_neighbours_play_again(me):
    me.skim_to("high and lonely")
    view, rack = me.lesson.controller.view, me.rack
    me.skim_to("Fehmi threw").keys("PgUp", "PgUp")
    assert (me.lesson.controller.view, me.rack) == (view, rack)
    me.by_keys("discard Y12")
    assert "five pairs" in me.ready().told


def test_a_closed_showdown_leads_on_and_can_be_gone_back_to(qtbot, window):
    me = adapter("gin").Learner(qtbot, window).begin().skim_to("lay off")
    me.keys("Escape")
    assert "lay off" in me.told
    me.click_on(me.screen.controls.main)
    me.keys("Return")
    assert "A new hand" in me.told
    me.keys("PgUp")
    assert "The knock wins" in me.ready().reads()
    me.press("Previous step")
    me.press("Previous step")
    assert "So knock" in me.told


def test_the_language_may_change_while_the_neighbours_play(me):
    me.skim_to("high and lonely")
    me.window.context.skip_pauses = False
    me.screen.player.play("discard Y12")
    assert not me.lesson.begun
    me.window.context.skip_pauses = True
    me.window.context.change_settings(language="pl")
    assert "pięcioma parami" in me.ready().told


@pytest.mark.parametrize("game", WITH_LESSON)
def test_a_step_outlives_a_new_look_and_size(qtbot, window, game):
    me = adapter(game).Learner(qtbot, window).begin().skim_to(adapter(game).BUSY_STEP)
    before = me.told, me.lesson.controller.view, me.screen.arrangement()
    window.context.change_settings(large_pieces=True)
    window.resize(1100, 640)
    assert (me.ready().told, me.lesson.controller.view, me.screen.arrangement()) == before
    me.follow_the_pointer()
    assert me.lesson.controller.view != before[1] or me.told != before[0]


def corrections(game, code):
    """Every sentence of the script, and the engine's reasons as he says them."""
    translations = book(code)
    for source, files in sources().items():
        for form in translations.get(source, ()):
            text = re.sub(r"{\w+}", "101", form)
            if any(file.endswith(f"{game}/lesson.py") for file in files):
                yield text
            elif any(file.endswith(f"{game}/words.py") for file in files):
                yield tr("No harm done. {reason}", reason=text)


@pytest.mark.slow
@pytest.mark.parametrize("code", CODES)
def test_his_words_fit_and_cover_nothing_that_he_points_at(qtbot, launch, squeezed, code):  # noqa: F811
    window, faults = launch(language=code), []
    for game in WITH_LESSON:
        me = adapter(game).Learner(qtbot, window).begin()
        for text in sorted(corrections(me.game, code), key=len)[-8:]:
            me.tutor.panel.say(text)
            faults += clipped(me.tutor.panel)
        while tr("That is the whole lesson") not in me.ready().reads():
            QApplication.processEvents()
            tutor, routes = me.tutor, me.tutor.guide.routes
            pointed = [*tutor.spotlight.places, *(route.goal for route in routes)]
            pointed += [rect for route in routes for group in route.groups for rect in group]
            assert pointed or me.lesson.step.showdown, me.told
            assert not any(map(QRectF(tutor.panel.geometry()).intersects, pointed)), me.told
            faults += clipped(me.top)
            me.skim()
        faults += clipped(me.top)
    window.navigator.show_home()
    window.navigator.show_lessons()
    QApplication.processEvents()
    assert [*faults, *clipped(me.top), *squeezed] == []
