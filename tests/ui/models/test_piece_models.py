"""Moves made through the item models and their selection alone, as a tester's script would."""

import pytest
from PySide6.QtCore import QItemSelectionModel, QMimeData, Qt

from cardak.engine.games import GAMES
from cardak.ui.models.pieces import MIME_TYPE, ROOT

MOVE = Qt.DropAction.MoveAction
DRAGGABLE = Qt.ItemFlag.ItemIsDragEnabled


@pytest.fixture(params=GAMES)
def table(request, person):
    """A table of each game, at which it is the player's turn."""
    person.window.context.next_seed = 5
    person.window.navigator.quick_game(request.param)
    for question in list(person.window.stack.sheets):
        question.confirm()
    assert person.wait_for_turn()
    return person.screen


def draggable(model):
    indexes = (model.index(*cell) for cell, _ in model.pieces())
    return [index for index in indexes if DRAGGABLE in model.flags(index)]


def drops(table):
    """Every piece that can be dragged, with each model and place that offers to take it."""
    zones, rules = table.handling.zones, table.gestures.rules
    for view in zones.values():
        for index in draggable(view.model()):
            data = view.model().mimeData([index])
            for target in rules.targets(data.grip):
                yield data, zones[target.place.zone].model(), target.place


def test_every_target_is_a_drop_that_its_model_takes(table):
    offered = list(drops(table))
    assert offered
    for data, model, place in offered:
        assert data.hasFormat(MIME_TYPE)
        assert model.canDropMimeData(data, MOVE, place.row, place.column, ROOT)
        assert not model.canDropMimeData(data, Qt.DropAction.CopyAction, *place[1:], ROOT)
        assert not model.dropMimeData(QMimeData(), MOVE, place.row, place.column, ROOT)


def test_a_drop_on_a_model_plays_or_places_the_piece(table):
    before = table.controller.view, table.arrangement()
    data, model, place = next(drops(table))
    assert model.dropMimeData(data, MOVE, place.row, place.column, ROOT)
    assert (table.controller.view, table.arrangement()) != before


def test_a_drop_on_another_piece_of_the_hand_moves_it_there(table):
    model = table.handling.hand.model()
    first, *_, last = draggable(model)
    name, cell = first.data(), (last.row(), last.column())
    assert model.dropMimeData(model.mimeData([first]), MOVE, -1, -1, last)
    assert model.piece(cell).name == name


def test_a_drop_that_the_rules_refuse_changes_nothing(table):
    hand = table.handling.hand.model()
    data, before = hand.mimeData(draggable(hand)[:1]), (table.controller.view, table.arrangement())
    models = [view.model() for view in table.handling.zones.values()]
    refusing = [one for one in models if not one.canDropMimeData(data, MOVE, -1, -1, ROOT)]
    assert refusing
    assert not any(model.dropMimeData(data, MOVE, -1, -1, ROOT) for model in refusing)
    assert (table.controller.view, table.arrangement()) == before


def test_selecting_picks_a_piece_up_and_a_click_selects(table, person):
    hand = table.handling.hand
    first, *_, last = draggable(hand.model())
    hand.selectionModel().select(first, QItemSelectionModel.SelectionFlag.ClearAndSelect)
    assert table.handling.grip == hand.model().mimeData([first]).grip
    hand.selectionModel().clearSelection()
    assert table.handling.grip is None
    person.click(hand.place((last.row(), last.column())))
    assert hand.selectionModel().selectedIndexes() == [last]
