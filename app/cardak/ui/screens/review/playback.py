"""The review's playback controls: the timeline, its buttons and keys, and the choice of view."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.session.match import Match
from cardak.ui.screens.review.timeline import Timeline
from cardak.ui.table.commands import Commands
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Panel
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.stepper import Stepper, Symbol, SymbolButton


class PlaybackBar(Panel):
    #: The number of moves to show.
    sought = Signal(int)
    #: The direction, and whether to stop only at mistakes.
    jumped = Signal(int, bool)
    play_toggled = Signal()

    def __init__(self, parent: QWidget, match: Match) -> None:
        body = column(gap=0, margins=(12, 8))
        super().__init__(body)
        self.setParent(parent)
        self._menu = Commands(self)
        self.commands = self._menu.actions
        self.timeline = Timeline(match)
        first = self._sign(Symbol.FIRST, tr("To the start"), "home", partial(self.sought.emit, 0))
        back = self._sign(Symbol.BACK, tr("One move back"), "left", partial(self._step, -1))
        self.play = self._sign(Symbol.PLAY, tr("Play or pause"), "space", self.play_toggled.emit)
        self.play.set_primary(True)
        on = self._sign(Symbol.ON, tr("One move on"), "right", partial(self._step, 1))
        last = self._sign(Symbol.LAST, tr("To the end"), "end", self._seek_end)
        for text, key, by in (
            (tr("Previous decision"), "up", -1),
            (tr("Next decision"), "down", 1),
        ):
            self._menu.add(text, [key], partial(self.jumped.emit, by, False))
        for action in self.commands:
            action.setAutoRepeat(action.shortcut().toString().lower() != "space")
        self.mistakes = [
            self._button(tr("Previous mistake"), "shift+m", partial(self.jumped.emit, -1, True)),
            self._button(tr("Next mistake"), "M", partial(self.jumped.emit, 1, True)),
        ]
        self.view = Stepper(tr("Previous view"), tr("Next view"))
        self._menu.add(tr("Next view"), ["V"], partial(self.view.step, 1), self.view.on)
        buttons = row(first, back, self.play, on, last, STRETCH, *self.mistakes, STRETCH, gap=0)
        buttons.add(self.view, stretch=100)
        body.add(self.timeline, stretch=1)
        body.add(buttons)

    def _step(self, by: int) -> None:
        self.sought.emit(self.timeline.value() + by)

    def _seek_end(self) -> None:
        self.sought.emit(self.timeline.maximum())

    def _sign(self, sign: Symbol, text: str, key: str, run: Callable[[], object]) -> SymbolButton:
        button = SymbolButton(sign, text, run)
        self._menu.add(text, [key], run, button)
        return button

    def _button(self, text: str, key: str, run: Callable[[], object]) -> Button:
        button = Button(text, run, size=16, height=46)
        self._menu.add(text, [key], run, button)
        return button
