"""What is said above a table: the Master's hint with the next best choices, or who is thinking."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from cardak.ui.kit.numbers import tenths
from cardak.ui.language import tr
from cardak.ui.people import MASTER
from cardak.ui.screens.games import game_cards
from cardak.ui.views.banner import Banner, Line
from cardak.ui.views.guide import Guide, Route

if TYPE_CHECKING:
    from cardak.ui.screens.table import TableScreen

_OTHERS_SHOWN = 2
# Only a Master who is still preparing himself, after an installation, takes this long.
LONG_MS = 6000


def cost_text(cost: float, noise: float) -> str:
    """What another choice costs. Within the noise there is no telling."""
    if cost <= noise or not round(cost, 1):
        return tr("too close to call")
    return tr("costs {points}", points=tenths(cost))


def standings_text() -> str:
    return tr("Play for first place, not for points.")


def patience_text() -> str:
    return tr("The first time after an installation, this can take a minute.")


class Counsel:
    def __init__(self, table: "TableScreen") -> None:
        self._table, self._sitting = table, table.sitting
        self.guide, self.banner = Guide(table), Banner(table)
        self._long = QTimer(table, singleShot=True, interval=LONG_MS)
        self._long.timeout.connect(self._ask_for_patience)

    def show(self) -> None:
        sitting, advice = self._sitting, self._sitting.advice
        self._long.stop()
        if advice:
            turns, settings = game_cards()[sitting.game_name].turns, self._table.house.settings
            lines = [
                Line(
                    tr("Or:"),
                    turns.phrase(sitting.view, other.moves, settings),
                    cost_text(other.cost, other.noise),
                )
                for other in advice.others[:_OTHERS_SHOWN]
            ]
            aim = standings_text() if advice.hint.for_the_game else ""
            self.banner.say(f"{aim} {self._table.hint_text()}".strip(), MASTER, lines)
        elif sitting.thinking is None:
            self.banner.clear()
        else:
            self._say_thinking()
            self._long.start()

    def show_routes(self, routes: Sequence[Route]) -> None:
        """Draws the rest of the hinted turn, a route for each of its moves."""
        advice = self._sitting.advice
        several = advice and len(advice.hint.turn) > 1
        self.guide.show_routes(routes, advice.followed + 1 if advice and several else None)

    def _say_thinking(self, more: str = "") -> None:
        player = self._sitting.thinking
        text, portrait = tr("The Master is thinking."), MASTER
        if player is not None and player != self._sitting.me:
            person = self._table.people[player]
            text, portrait = tr("{name} is thinking.", name=person.name), person.portrait
        self.banner.say(f"{text} {more}".strip(), portrait, thinking=True)

    def _ask_for_patience(self) -> None:
        self._say_thinking(patience_text())
