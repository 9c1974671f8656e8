"""The Master at a table: his button, his hint with the next best choices, and who is thinking."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cardak.bots.games import has_master
from cardak.engine.errors import IllegalMoveError
from cardak.present.games import labels, presenter
from cardak.present.language import tr, tr_n
from cardak.present.people import MASTER
from cardak.session.client.followed_hint import FollowedHint
from cardak.ui.shell.context import AppContext
from cardak.ui.table.chips import with_chips
from cardak.ui.table.controller import TableController
from cardak.ui.theme import box
from cardak.ui.views.banner import TALL, Banner, BannerLine
from cardak.ui.views.guide import Guide, Route
from cardak.ui.views.plates import Bubble, Prompt
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.numbers import points_text

_OTHERS_SHOWN = 2
# Only a Master who is still preparing himself, after an installation, takes this long.
LONG_MS = 6000


def cost_text(cost: float, noise: float, decimals: int) -> str:
    """What another choice costs. Within the noise there is no telling."""
    if cost <= noise or not round(cost, decimals):
        return tr("too close to call")
    return tr("costs {points}", points=points_text(cost, decimals))


def patience_text() -> str:
    return tr("The first time after an installation, this can take a minute.")


class HintPanel:
    def __init__(
        self,
        table: QWidget,
        controller: TableController,
        context: AppContext,
        note: Bubble,
        obvious_advice: Callable[[], str | None],
    ) -> None:
        self._parent, self._controller, self._context = table, controller, context
        self._note, self._obvious_advice = note, obvious_advice
        self._game = presenter(controller.game_name)
        self._gives_hints = controller.hints.offered and has_master(controller.game_name)
        self.button = Button("", self.ask)
        self.button.setParent(table)
        self.guide, self.banner = Guide(table), Banner(table)
        self._notice_held = False
        self._long = QTimer(table, singleShot=True, interval=LONG_MS)
        self._long.timeout.connect(self._ask_for_patience)

    def make_prompt(self) -> Prompt:
        """The line that says what the player can do now."""
        return Prompt(self._parent)

    def begin(self) -> None:
        """Called once the table has made all its widgets."""
        self.guide.raise_()
        self.banner.raise_()

    def leave(self) -> None:
        """Called just before the table is replaced."""
        self._long.stop()

    def lay_out(self, left: float, right: float) -> None:
        """Puts the banner above the table, between these edges."""
        self.guide.setGeometry(self._parent.rect())
        self.banner.setGeometry(box(left - 8, 2, right - left + 16, TALL).toRect())

    def ask(self) -> None:
        controller, note = self._controller, self._note
        if not self._gives_hints:
            note.say(tr("This table plays without hints."))
        elif controller.me not in controller.to_move:
            note.say(tr("The Master advises you on your own turn."))
        elif not controller.hints.available:
            note.say(tr("The Master has given all three hints of this game."))
        elif obvious := self._obvious_advice():
            note.say(obvious, portrait=MASTER)
        else:
            controller.ask_master()

    def explain(self, error: IllegalMoveError) -> None:
        """Says why a move was not played."""
        self._note.say(self._game.words.refusal_text(error))

    def show(self) -> None:
        self._show_button()
        self._show_advice()

    def _show_advice(self) -> None:
        controller, advice = self._controller, self._controller.hints.advice
        self._long.stop()
        if advice:
            turns, settings = self._game.turns, self._context.settings
            lines = [
                BannerLine(
                    tr("Or:"),
                    with_chips(turns.phrase(controller.view, other.moves), settings),
                    cost_text(other.cost, other.noise, labels(controller.game_name).decimals),
                )
                for other in advice.others[:_OTHERS_SHOWN]
            ]
            aim = tr("Play for first place, not for points.") if advice.hint.for_the_game else ""
            self.banner.say(
                f"{aim} {self._game.words.hint_text(advice.hint)}".strip(), MASTER, lines
            )
        elif (
            controller.client.timed_out
            and controller.thinking != controller.me
            and not self._notice_held
        ):
            text = labels(controller.game_name).time_out_text()
            self.banner.say(text, controller.people[controller.me].portrait)
        elif controller.thinking is None:
            self.banner.clear()
        else:
            self._say_thinking()
            self._long.start()

    def hold_notice(self, held: bool) -> None:
        """Hides the time-out notice while a passing message needs its place, or brings it back."""
        self._notice_held = held
        if self._controller.client.timed_out:
            self.show()

    def show_routes(self, routes: Sequence[Route]) -> None:
        """Draws the rest of the hinted turn, a route for each of its moves."""
        advice = self._drawn_turn()
        several = advice and len(advice.hint.turn) > 1
        self.guide.show_routes(routes, advice.followed + 1 if advice and several else None)

    def _drawn_turn(self) -> FollowedHint | None:
        return self._controller.hints.advice

    def _show_button(self) -> None:
        controller, button = self._controller, self.button
        counted = tr_n(
            "Ask the Master · %n left", "Ask the Master · %n left", controller.hints.left
        )
        text = tr("Ask the Master") if controller.link.is_practice else counted
        button.set_text(text if self._gives_hints else tr("No hints"))
        button.setEnabled(self._gives_hints and controller.hints.available)

    def _say_thinking(self, more: str = "") -> None:
        player = self._controller.thinking
        text, portrait = tr("The Master is thinking."), MASTER
        if player is not None and player != self._controller.me:
            person = self._controller.people[player]
            text, portrait = tr("{name} is thinking.", name=person.name), person.portrait
        self.banner.say(f"{text} {more}".strip(), portrait, thinking=bool(self._context.tempo))

    def _ask_for_patience(self) -> None:
        self._say_thinking(patience_text())
