"""Works the window as a person does: real events, sent to the window and routed by Qt."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from cardak.bots.players import choose
from cardak.engine.core import Standings
from cardak.present.language import tr
from cardak.ui.screens.home.screen import Home
from tests.ui.timers import TIME

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
PATIENCE_MS = 60_000


class Person:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def screen(self):
        return self.window.stack.current

    @property
    def top(self):
        """The sheet that is open, or else the screen."""
        sheets = self.window.stack.sheets
        return sheets[-1] if sheets else self.screen

    def reads(self):
        labels = self.top.findChildren(QLabel) + self.top.findChildren(QAbstractButton)
        return "\n".join(label.text() for label in labels if label.isVisible())

    def button(self, text):
        QApplication.processEvents()
        panes = filter(None, (self.top, self.window.stack.side))
        buttons = [b for one in panes for b in one.findChildren(QAbstractButton) if b.isVisible()]
        exact = [button for button in buttons if button.text() == text]
        found = exact or [button for button in buttons if button.text().startswith(text)]
        if not found and isinstance(self.top, Home) and text != tr("More") + "…":
            # A person looks one step behind the home screen.
            self.press(tr("More") + "…")
            return self.button(text)
        assert found, f"no button {text!r} among {[button.text() for button in buttons]}"
        return found[0]

    def press(self, text):
        self.click_on(self.button(text))

    def click_on(self, widget):
        self.click(QPointF(widget.mapTo(self.window.stack, widget.rect().center())))

    def click(self, where, button=LEFT, modifier=PLAIN):
        QTest.mouseClick(self.window.windowHandle(), button, modifier, self._at(where))
        QApplication.processEvents()

    def double_click(self, where):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, self._at(where))
        QApplication.processEvents()

    def lift(self, start, end, modifier=PLAIN):
        """Presses at `start` and carries what is there to `end`, without letting go."""
        start, end = _middle(start), _middle(end)
        QTest.mousePress(self.window.windowHandle(), LEFT, modifier, self._at(start))
        self.carry(start + QPointF(12, -12))
        for share in (0.4, 0.8, 1):
            self.carry(start + (end - start) * share)

    def carry(self, where):
        self._last = self._at(where)
        QTest.mouseMove(self.window.windowHandle(), self._last)

    def let_go(self):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, self._last)
        QApplication.processEvents()

    def drag(self, start, end, modifier=PLAIN):
        self.lift(start, end, modifier)
        self.let_go()

    def keys(self, *names):
        for name in names:
            chord = QKeySequence(name)[0]
            QTest.keyClick(self.window.windowHandle(), chord.key(), chord.keyboardModifiers())
            QApplication.processEvents()

    def tab_to(self, widget):
        for _ in range(100):
            if widget.hasFocus():
                return
            self.keys("Tab")
        raise AssertionError("Tab does not reach it")

    def wait(self, done):
        """Runs events until `done`. Simulated time passes only here, a millisecond a look."""
        for _ in range(PATIENCE_MS):
            QApplication.processEvents()
            if done():
                return
            TIME.advance(1)
            QTest.qWait(1)
        raise AssertionError("waited in vain")

    def wait_for_turn(self):
        """Waits until it is the person's move, and says whether the deal is still on."""
        controller = self.screen.controller
        self.wait(lambda: controller.deal_over or controller.me in controller.to_move)
        return not controller.deal_over

    def wait_for_sheet(self):
        self.wait(lambda: self.window.stack.sheets)

    def sums(self):
        """Reads the sums of the deal that has ended, and closes them again."""
        self.wait_for_sheet()
        self.press("The sums")
        text = self.reads()
        self.keys("Escape")
        return text

    def advice(self, level="medium"):
        controller = self.screen.controller
        return choose(controller.game_name, level, controller.view, Standings(), 1)

    def _at(self, where):
        return self.window.stack.mapTo(self.window, _middle(where).toPoint())


def _middle(where):
    return where.center() if isinstance(where, QRectF) else QPointF(where)
