import os
import random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication

from cardak.engine.games import EDITORS
from cardak.engine.setups import HAND, INDICATOR, Area, ZoneKind
from cardak.session.position import Position
from cardak.session.position_text import read_position
from cardak.ui.screens.analysis.screen import AnalysisScreen
from cardak.ui.screens.review import analyser
from cardak.ui.screens.review.screen import ReviewScreen
from tests.session.test_position import crowded, racks, turns_of
from tests.storage.games import played, saved
from tests.ui.games.adapters import adapter
from tests.ui.screens.analysis.worker import Worker
from tests.ui.screens.review.stand_in import StandIn


@pytest.fixture
def board(person):
    person.window.context.analysis_process = Worker(person.window.context)

    def open_(position=None):
        person.window.navigator.show_analysis(position)
        person.wait(lambda: person.screen.table.width() > 300)
        return person.screen

    return open_


def filled(game):
    return Position.empty(game).filled(random.Random(3))


def worker(screen):
    return screen.context.analysis_process


def in_set(screen, name):
    rows = screen.table.rows
    keys = (key for row in rows.rows[len(rows.areas) :] for key in row)
    return screen.table.spots[next(key for key in keys if key.name == name)].rect


def on_table(screen, area, column=0):
    return screen.table.place((screen.table.rows.areas.index(area), column))


def test_pieces_are_set_up_by_drag_and_by_click_and_every_change_is_taken_back(person, board):
    screen = board()
    for name in ("Y7", "Y8"):
        person.drag(in_set(screen, name), screen.table.area_place(INDICATOR))
    assert screen.position.setup[INDICATOR] == ("Y8",)
    for name in ("R1", "R2", "R3"):
        person.click(in_set(screen, name))
    assert "18 more pieces are needed" in person.reads()
    person.drag(on_table(screen, HAND, 2), on_table(screen, HAND).translated(-8, 0))
    assert screen.position.setup[HAND] == ("R3", "R1", "R2")
    person.double_click(on_table(screen, HAND))
    person.drag(on_table(screen, HAND), screen.table.area_place(None))
    assert screen.position.setup[HAND] == ("R2",)
    person.keys("Ctrl+Z", "Ctrl+Z")
    person.press("Fill in")
    assert {"R1", "R2", "R3"} < set(screen.position.setup[HAND])
    assert screen.position.view
    person.press("Clear")
    assert not screen.position.setup[HAND]
    person.click(screen.table.area_place(Area(ZoneKind.DISCARDS, 3)))
    person.click(in_set(screen, "K5"))
    assert screen.position.setup[Area(ZoneKind.DISCARDS, 3)] == ("K5",)


def test_the_keyboard_alone_sets_up_and_takes_off(person, board):
    screen, melds = board(), Area(ZoneKind.MELDS, 1)
    person.keys("Return", "Return", "Right", "Return", "Tab", "Tab", "Return")
    assert (screen.position.setup[HAND], screen.position.setup[melds]) == (("Y1",), ("Y2",))
    person.keys("Up", "Up", "Up", "Del")
    assert not screen.position.setup[HAND]
    assert "Next player · Melds on the table: yellow 2" in screen.table.read_out()
    person.keys("Esc")
    assert not isinstance(person.screen, AnalysisScreen)


@pytest.mark.parametrize("game", EDITORS)
def test_moves_are_listed_shown_and_sharpened_until_stopped(person, board, game):
    screen = board(filled(game))
    worker(screen).answer()
    more = "0" * (game == "classic_okey")
    assert f"Your lead: +1.5{more} ± 4.0{more}" in screen.side.model.index(0, 0).data()
    assert screen.guide.routes
    worker(screen).answer(1)
    person.press("Stop")
    worker(screen).answer()
    assert f"± 2.0{more}" in screen.side.model.index(0, 0).data()
    assert not worker(screen).asked
    person.keys("S")
    assert worker(screen).asked
    person.press("Clear")
    worker(screen).answer(3)
    assert (screen.search.options, screen.guide.routes, worker(screen).asked) == ([], [], [])


@pytest.mark.parametrize("game", EDITORS)
def test_a_position_is_played_on_and_the_board_comes_back(person, board, game):
    position = board(filled(game)).position
    person.press("Play on")
    assert person.screen.is_practice
    assert Position.of_view(game, person.screen.controller.view, {}).setup == position.setup
    assert person.screen.player.play(person.advice("easy"))
    person.keys("Ctrl+R")
    assert person.screen.position == position


@pytest.mark.slow
@pytest.mark.parametrize("game", EDITORS)
def test_the_showdown_of_a_position_leads_back_to_the_board(person, board, game):
    person.window.context.next_seed = 1
    position = board(Position.of_view(game, list(turns_of(game, 3, "easy"))[-3], {})).position
    person.keys("P")
    while person.wait_for_turn():
        assert person.screen.player.play(person.advice())
    person.keys("Ctrl+R")
    person.wait(lambda: isinstance(person.screen, AnalysisScreen))
    assert person.screen.position == position


def test_the_search_stops_when_the_board_is_left(person, board):
    waiting = worker(board(filled("gin")))
    waiting.answer()
    person.press("Back")
    waiting.answer(1)
    assert not waiting.asked


def test_text_is_copied_and_pasted_and_bad_text_changes_nothing(person, board):
    screen = board(filled("gin"))
    position = screen.position
    person.keys("Ctrl+C", "G")
    assert screen.position.game != "gin"
    person.keys("Ctrl+V")
    assert screen.position == position
    QGuiApplication.clipboard().setText(position.text.replace('"seat": 0', '"seat": 7'))
    person.press("Paste")
    assert "seat is 0 to 1, not '7'" in person.reads()
    assert screen.position == position


@pytest.mark.parametrize("game", EDITORS)
def test_any_move_of_a_review_opens_on_the_board(person, board, monkeypatch, patient, game):
    monkeypatch.setattr(analyser, "DealAnalysis", StandIn)
    record = saved(1, played(2, ("easy",) * adapter(game).OPPONENTS, game=game))
    person.window.navigator.show_review(record, own=True)
    for keys in (("Right",) * 3, ("End",)):
        person.keys(*keys)
        state = person.screen.state
        deal = state.positions[min(state.at, state.last - 1)]
        person.press("Board")
        assert set(person.screen.position.view.unseen()) in [
            set(deal.view(seat).unseen()) for seat in deal.to_move
        ]
        person.press("Back")
        assert isinstance(person.screen, ReviewScreen)


@pytest.mark.parametrize(("button", "kept"), [("Board", True), ("Back", False)])
def test_a_review_loads_the_boards_master_and_keeps_him_only_for_the_board(
    person, board, monkeypatch, patient, button, kept
):
    monkeypatch.setattr(analyser, "DealAnalysis", StandIn)
    monkeypatch.delenv("CARDAK_NO_PREPARE")
    context, record = person.window.context, saved(1, played(2, ("easy",), game="gin"))
    waiting = context.analysis_process
    person.window.navigator.show_review(record, own=True)
    person.wait(lambda: waiting.asked)
    assert [job.game for job, _ in waiting.asked] == ["gin"]
    person.press(button)
    assert (context.analysis_process is waiting) is kept


def test_learn_and_the_menu_lead_to_it_but_not_during_a_game_with_friends(person, board):
    navigator = person.window.navigator
    navigator.show_lessons()
    person.press("Analysis board")
    assert isinstance(person.screen, AnalysisScreen)
    person.press("Back")
    navigator.multiplayer = object()
    person.keys("Ctrl+B")
    navigator.multiplayer = None
    assert "closed during a game with friends" in person.reads()
    assert not isinstance(person.screen, AnalysisScreen)
    person.keys("Esc", "Ctrl+B")
    assert isinstance(person.screen, AnalysisScreen)


@pytest.mark.slow
def test_the_real_search_runs_in_a_process_that_ends_with_the_window(person):
    person.window.navigator.show_analysis(filled("gin"))
    screen = person.screen
    person.wait(lambda: screen.search.worlds > 100)
    process = screen.context.analysis_process
    assert process.process_id not in (0, os.getpid())
    person.press("Stop")
    drawn = screen.guide.routes
    rows = screen.side.list
    second = rows.visualRect(screen.side.model.index(1, 0)).center()
    person.carry(rows.viewport().mapTo(person.window.stack, second))
    assert screen.guide.routes not in ([], drawn)
    person.window.close()
    assert process.process_id == 0


def test_the_melds_of_a_move_stand_together_and_the_position_stays(person, board):
    hand = "R1 B5 K9 R2 B6 K10 R3 B7 K11 Y4"
    screen = board(read_position(f'{{"ask": "okey.opening", "indicator": "Y8", "hand": "{hand}"}}'))
    worker(screen).answer(1)
    person.keys("B")
    shown = " ".join(name or "|" for name in screen.table.rows.position.setup.pieces[HAND])
    assert set(shown.split(" | ")) == {"R1 R2 R3", "B5 B6 B7", "K9 K10 K11", "Y4"}
    assert screen.position.setup[HAND] == tuple(hand.split())
    assert not screen.undo.isEnabled()


def test_an_opponents_rack_is_resized_by_mouse_and_by_keys(person, board):
    screen, melds = board(crowded()), Area(ZoneKind.MELDS, 1)
    assert not screen.side.rack.isVisible()
    person.click(screen.table.area_place(melds).topRight() + QPointF(-12, 8))
    person.click_on(screen.side.rack.back)
    assert racks(screen.position)[0] == 7
    assert screen.side.rack.accessibleName() == "Next player · 7 tiles"
    person.keys("Ctrl+Z")
    screen.take_focus()
    while screen.table.rows.area_of(screen.table.cursor_cell[0]) != Area(ZoneKind.MELDS, 3):
        person.keys("Up")
    person.keys("-")
    assert racks(screen.position)[2] == 7
    person.keys(*"-" * 8)
    assert racks(screen.position)[2] == min(screen.position.resized(screen.state.chosen))
    assert (screen.side.rack.back.isEnabled(), screen.side.rack.on.isEnabled()) == (False, True)


def test_going_to_the_list_puts_a_piece_down_and_shows_the_move(person, board):
    screen = board(filled("gin"))
    worker(screen).answer()
    person.click(on_table(screen, HAND).center())
    assert screen.handling.grip
    person.keys("M")
    assert screen.guide.routes


def test_the_move_that_was_played_in_a_review_is_ranked(person, board, monkeypatch, patient):
    monkeypatch.setattr(analyser, "DealAnalysis", StandIn)
    person.window.navigator.show_review(saved(1, played(2, ("easy",), game="gin")), own=True)
    person.wait(lambda: person.screen.review)
    decision = person.screen.review.decisions[1]
    person.screen.seek(decision.at)
    person.press("Board")
    worker(person.screen).answer(1)
    assert [job.played for job, _ in worker(person.screen).asked] == [decision.played]
    worker(person.screen).answer(1)
    assert person.screen.side.model.entries[0].phrase[0] == "Played:"


def test_the_scores_are_still_sampled_where_the_odds_are_exact(board):
    screen = board(filled("pineapple"))
    worker(screen).answer()
    (option,) = screen.search.options
    exact = option._replace(noise=0, outlook=replace(option.outlook, samples=0))
    for worlds, goes_on in ((8, True), (5000, False)):
        _, take = worker(screen).asked.pop()
        take(([exact], worlds))
        assert (screen.search.exact, screen.search.running) == (True, goes_on)


def test_the_keys_place_a_piece_straight_after_a_change_of_game(person, board):
    screen = board()
    for _ in EDITORS:
        person.keys("G", "Return", "Return")
        assert len(screen.position.setup[HAND]) == 1


def test_a_board_that_was_left_is_there_again(person, board):
    position = board(filled("gin")).position
    person.keys("Esc")
    assert board().position == position
