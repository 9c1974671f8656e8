"""Animates the shuffle of a new stock. Play goes on meanwhile."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from cardak.engine.cards import Card
from cardak.ui.table.cards import Cards
from cardak.ui.views.fan import FanRow, FanView
from cardak.ui.views.motion import Motion

#: The time between one card of the spread and the next.
STAGGER_MS = 9
_STAGE_MS = 750


class NewStock:
    """Spreads the discards out, turns and riffles them, and gathers them on the stock."""

    def __init__(
        self, table: QWidget, cards: Cards, motion: Motion, show_stock: Callable[[], None]
    ) -> None:
        self._cards, self._motion, self._show_stock = cards, motion, show_stock
        self.view = FanView(table, 76)
        self.view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        #: The cards that are spread out, and so are not on the stock yet.
        self.spread: Sequence[Card] = ()
        self._face_up = False
        self._timer = QTimer(self.view)
        self._timer.timeout.connect(self._go_on)

    def begin(self, discards: Sequence[Card], tempo: float) -> None:
        if tempo:
            self.spread, self._face_up = discards, True
            self.view.show_row(FanRow([self._cards.piece(card) for card in discards]))
            self._timer.start(round(_STAGE_MS * tempo))

    def end(self) -> None:
        self._timer.stop()
        self.spread = ()
        self.view.show_row(FanRow([]))

    def _go_on(self) -> None:
        with self._motion.change(stagger=STAGGER_MS):
            if self._face_up:
                self._face_up = False
                riffled = (*self.spread[1::2], *self.spread[::2])
                self.view.show_row(FanRow([replace(self._cards.hidden(c), key=c) for c in riffled]))
            else:
                self.end()
                self._show_stock()
