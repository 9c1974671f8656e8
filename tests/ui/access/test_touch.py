from functools import partial

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from cardak.engine.cards import read_card
from cardak.engine.pineapple.boards import Box
from cardak.storage.records import SavedGame
from cardak.ui.models.rows import RowsModel
from cardak.ui.widgets import touch as fingers
from cardak.ui.widgets.ledger import Ledger
from cardak.ui.widgets.sheet import Sheet
from tests.ui.games.gin.hands import GinHands
from tests.ui.games.okey.hands import OkeyHands
from tests.ui.games.pineapple.hands import PineappleHands
from tests.ui.test_languages import position

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture(scope="module")
def glass(qapp):
    return QTest.createTouchDevice()


class Finger:
    def __init__(self, me, glass):
        self._me, self._glass = me, glass

    def _send(self, step, where):
        window = self._me.window.windowHandle()
        events = QTest.touchEvent(window, self._glass, False)
        getattr(events, step)(0, self._me._at(where), window)
        events.commit()
        QApplication.processEvents()

    def tap(self, where, meanwhile=lambda: None):
        self._send("press", where)
        meanwhile()
        self._send("release", where)

    def drag(self, start, end, meanwhile=lambda: None):
        start, end = (one.center() if isinstance(one, QRectF) else one for one in (start, end))
        self._send("press", start)
        for step in range(1, 7):
            self._send("move", start + (end - start) * step / 6)
        meanwhile()
        self._send("release", end)


def middle_of(me, widget):
    return QPointF(widget.mapTo(me.window.stack, widget.rect().center()))


def test_okey_by_finger(qtbot, window, glass):
    me = OkeyHands(qtbot, window)
    window.navigator.sit_down(SavedGame(position("okey", "turn")))
    finger, table = Finger(me, glass), me.screen
    gap = max(n for n, held in enumerate(table.own.rack.slots) if not held)
    finger.drag(table.views.stock.top, me.slot(gap))
    assert me.moves[-1] == "draw"
    assert table.own.rack.slots[gap]
    safe = next(h for h in table.own.rack.tiles if not table.view.table.is_penalised(h.tile))
    finger.drag(me.tile(str(safe.tile)), table.views.own_pile.top)
    assert me.moves[-1] == f"discard {safe.tile}"


def test_gin_by_finger_with_the_deadwood_of_a_tapped_card(qtbot, window, glass):
    me = GinHands(qtbot, window)
    finger, table = Finger(me, glass), me.sit()
    finger.drag(me.place_of("draw"), table.handling.hand.place((0, 3)))
    finger.drag(me.card("Kd"), table.handling.hand.place((0, 0)))
    assert me.hand.startswith("Kd")
    finger.tap(me.card("4d"))
    assert table.handling.hand.tag.card == read_card("4d")
    finger.drag(me.card("Kd"), me.place_of("discard Kd"))
    assert me.moves == ["draw", "discard Kd"]


def test_pineapple_by_finger(qtbot, window, glass):
    me = PineappleHands(qtbot, window)
    window.navigator.sit_down(SavedGame(position("pineapple", "turn")))
    finger, table = Finger(me, glass), me.screen
    cards = table.own.draft.hand[:2]
    for card in cards:
        finger.drag(me.card(card), me.box(Box.MIDDLE))
    assert table.own.draft.added.middle == cards
    finger.tap(middle_of(me, table.controls.confirm))
    if window.stack.sheets:
        finger.tap(middle_of(me, me.button("Confirm anyway")))
    assert set(cards) < set(table.view.board.middle)


def test_a_finger_scrolls_a_list_without_choosing_and_a_tap_chooses(person, glass):
    sheet, chosen = Sheet("Long"), []
    sheet.add(page := Ledger(RowsModel(["Row"], [], [[str(n)] for n in range(80)]), rows=10))
    page.chosen.connect(chosen.append)
    person.window.stack.open(sheet)
    QApplication.processEvents()
    finger, middle = Finger(person, glass), middle_of(person, page.viewport())
    scrolled = partial(person.wait, lambda: page.verticalScrollBar().value() >= 60)
    finger.drag(middle, middle - QPointF(0, 120), meanwhile=scrolled)
    assert chosen == []
    finger.tap(middle)
    assert chosen == [page.rowAt(page.viewport().rect().center().y())]


def test_a_resting_finger_reads_a_tooltip_and_presses_nothing(person, window, glass, monkeypatch):
    monkeypatch.setattr(fingers, "REST_MS", 0)
    window.navigator.sit_down(SavedGame(position("okey", "turn")))
    notebook = person.button("Notebook")
    read = partial(person.wait, lambda: QToolTip.text() == "Notebook (N)")
    Finger(person, glass).tap(middle_of(person, notebook), meanwhile=read)
    assert not window.stack.sheets
    assert not notebook.isDown()
