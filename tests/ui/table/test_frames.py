"""What keeps a drag's frames short and the memory flat. The benchmarks measure both."""

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QApplication

from cardak.ui.art import faces, paint_cache
from cardak.ui.art.brush import canvas, painting
from cardak.ui.art.paint_cache import PaintedWidget, PaintQueue
from cardak.ui.art.tiles import TileFace
from cardak.ui.games.registry import GAME_UI
from cardak.ui.theme import FULL_SIZE, scale
from tests.ui.pictures import FRAME_MS, assert_drawn_as_if_whole
from tests.ui.table.test_company import sit
from tests.ui.timers import TIME


def lift_a_piece(person):
    hand = person.screen.handling.hand
    person.lift(list(hand.spots.values())[-1].rect, QRectF(hand.geometry()))
    assert person.screen.handling.dragging


def pass_the_turn(person):
    """Ends the player's turn, and leaves the opponents to move at their usual pace."""
    table = person.screen
    table.context.skip_pauses = False
    while table.controller.on_turn:
        table.player.play(person.advice())
    QApplication.processEvents()


def test_a_frame_draws_all_that_is_urgent_and_then_the_oldest():
    queue, drawn = PaintQueue(lambda: None), []
    ways = {name: lambda name=name: drawn.append(name) for name in "abcXY"}
    for name in "abaXcY":
        queue.add(ways[name], urgent=name.isupper())
    for expected in ("XY", "XYab", "XYabc"):
        assert queue
        queue.draw_some()
        assert "".join(drawn) == expected
    assert not queue


@pytest.mark.parametrize("game", ["okey", "classic_okey", "gin"])
def test_a_move_during_a_drag_is_drawn_and_saved_in_later_frames(person, game, monkeypatch):
    table, drawn, kept = sit(person, game), [], []
    now, draw_on = table.controller, paint_cache._draw_on
    pass_the_turn(person)
    lift_a_piece(person)
    TIME.advance(5 * FRAME_MS)
    QApplication.processEvents()
    monkeypatch.setattr(paint_cache, "_draw_on", lambda *a: (drawn.append(a), draw_on(*a)))
    monkeypatch.setattr(table.context, "keep", kept.append)
    before = now.view
    while now.view == before:
        drawn.clear()
        TIME.advance(1)
        QApplication.processEvents()
    assert (drawn, kept) == ([], [])
    TIME.advance(5 * FRAME_MS)
    assert drawn
    assert [one.match.view(now.me) for one in kept] == [now.view]
    assert table.handling.dragging


@pytest.mark.parametrize("game", GAME_UI)
def test_what_is_drawn_in_parts_through_a_drag_and_a_round_is_whole(person, game):
    table = sit(person, game)
    pictures = [*table.motion.views, *table.findChildren(PaintedWidget)]
    if game != "pineapple":
        pass_the_turn(person)
    lift_a_piece(person)
    for across in (0.1, 0.5, 0.9):
        person.carry(QPointF(table.width() * across, table.height() * 0.6))
        before = table.controller.view
        while not table.controller.on_turn and table.controller.view == before:
            TIME.advance(100)
            QApplication.processEvents()
        person.wait(lambda: not table.motion.busy)
        assert_drawn_as_if_whole(one for one in pictures if one.isVisible())
    person.keys("Escape")
    person.let_go()
    assert not any(one.queue is not None for one in pictures)
    person.wait_for_turn()
    table.player.play(person.advice())
    assert_drawn_as_if_whole(one for one in table.motion.views if one.isVisible())


def test_the_faces_never_take_more_room_than_the_window_and_the_latest_stay(qapp, monkeypatch):
    monkeypatch.setattr(scale, "unit", 0.5)
    cache, window = faces.FaceCache(), FULL_SIZE.width() * FULL_SIZE.height() / 4
    monkeypatch.setattr(faces, "_cache", cache)
    often = cache.image(TileFace(0, 1), 60, 80, 1)
    with painting(canvas(QSizeF(200, 200), 1)) as painter:
        for width in range(100, 160):
            faces.paint_face(painter, QRectF(0, 0, width, 180), TileFace(1, 2))
            assert cache.image(TileFace(0, 1), 60, 80, 1) is often
    assert window / 2 < cache.pixels < window
