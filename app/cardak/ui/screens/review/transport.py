"""The foot of the review: the timeline and its buttons, the choice of view, and all the keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.ui.screens.review.timeline import Timeline
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.commands import command
from cardak.ui.widgets.labels import Panel
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.stepper import Sign, SignButton, Stepper

if TYPE_CHECKING:
    from cardak.ui.screens.review.screen import ReviewScreen


class Transport(Panel):
    def __init__(self, screen: "ReviewScreen") -> None:
        body = column(gap=0, margins=(12, 8))
        super().__init__(body)
        self.setParent(screen)
        self._screen = screen
        self.commands: list[QAction] = []
        self.timeline = Timeline()
        first = self._sign(Sign.FIRST, tr("To the start"), "home", partial(screen.seek, 0))
        back = self._sign(Sign.BACK, tr("One move back"), "left", partial(screen.step, -1))
        self.play = self._sign(Sign.PLAY, tr("Play or pause"), "space", screen.toggle_playing)
        self.play.set_primary(True)
        on = self._sign(Sign.ON, tr("One move on"), "right", partial(screen.step, 1))
        last = self._sign(Sign.LAST, tr("To the end"), "end", screen.to_the_end)
        for text, key, by in (
            (tr("Previous decision"), "up", -1),
            (tr("Next decision"), "down", 1),
        ):
            self._command(text, [key], partial(screen.jump, by, slips=False))
        for action in self.commands:
            action.setAutoRepeat(action.shortcut().toString().lower() != "space")
        self.slips = [
            self._button(tr("Previous mistake"), "shift+m", partial(screen.jump, -1, slips=True)),
            self._button(tr("Next mistake"), "M", partial(screen.jump, 1, slips=True)),
        ]
        self.view = Stepper(tr("Previous view"), tr("Next view"))
        self._add_the_other_keys()
        buttons = row(first, back, self.play, on, last, STRETCH, *self.slips, STRETCH, gap=0)
        buttons.add(self.view, stretch=100)
        body.add(self.timeline, stretch=1)
        body.add(buttons)

    def _add_the_other_keys(self) -> None:
        screen, side = self._screen, self._screen.side
        self._command(tr("Next view"), ["V"], partial(self.view.step, 1), self.view.on)
        self._command(tr("Previous deal"), ["pgup"], partial(side.deal.step, -1), side.deal.back)
        self._command(tr("Next deal"), ["pgdown"], partial(side.deal.step, 1), side.deal.on)
        self._command(tr("Next player"), ["P"], partial(side.player.step, 1), side.player.on)
        self._command(tr("Start or cancel the analysis"), ["A"], screen.toggle_analysis)
        self._command(tr("Try again from here"), ["T"], screen.try_again, side.again)
        self._command(tr("Replay the deal"), ["R"], screen.replay_deal, side.redeal)

    def _sign(self, sign: Sign, text: str, key: str, run: Callable[[], object]) -> SignButton:
        button = SignButton(sign, text, run)
        self._command(text, [key], run, button)
        return button

    def _button(self, text: str, key: str, run: Callable[[], object]) -> Button:
        button = Button(text, run, size=16, height=46)
        self._command(text, [key], run, button)
        return button

    def _command(
        self,
        text: str,
        keys: Sequence[str],
        run: Callable[[], object],
        button: QWidget | None = None,
    ) -> None:
        self.commands.append(command(self._screen, text, keys, run, button))
