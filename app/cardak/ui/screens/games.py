"""The games as the window knows them. Each has a folder with `setup`, `table` and `help`."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, cast

from cardak.ui.art.faces import Face
from cardak.ui.art.tiles import RED, TALL, TileFace
from cardak.ui.language import tr

if TYPE_CHECKING:
    from cardak.ui.screens.help import Help
    from cardak.ui.screens.setup import Setup
    from cardak.ui.screens.table import TableScreen


@dataclass(frozen=True, slots=True)
class GameCard:
    """`faces` are fanned out on the home screen, each `tall` times as high as it is wide."""

    name: str
    title: str
    players: str
    faces: tuple[Face, ...]
    tall: float
    #: The names of the engine's `figures` in the statistics, where each is shown as a rate a deal.
    figures: Mapping[str, str]

    @property
    def setup(self) -> "Setup":
        return cast("Setup", self._module("setup"))

    @property
    def help(self) -> "Help":
        return cast("Help", self._module("help"))

    @property
    def table(self) -> "type[TableScreen]":
        table = getattr(self._module("table"), f"{self.name.capitalize()}Table")
        return cast("type[TableScreen]", table)

    def _module(self, name: str) -> object:
        return import_module(f"{__package__}.{self.name}.{name}")


def game_cards() -> dict[str, GameCard]:
    tiles = tuple(TileFace(RED, number) for number in (11, 12, 13))
    figures = {
        "opened": tr("Deals opened"),
        "opened_pairs": tr("Opened with pairs"),
        "finished": tr("Deals finished"),
        "bad_discards": tr("Penalised discards"),
    }
    cards = [GameCard("okey", tr("101 Okey"), tr("4 players"), tiles, TALL, figures)]
    return {card.name: card for card in cards}
