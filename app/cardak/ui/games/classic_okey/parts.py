"""The parts that Classic Okey gives the window."""

from typing import TYPE_CHECKING

from cardak.ui.art.tiles import BLACK, BLUE, TALL, YELLOW, TileFace
from cardak.ui.games.common.parts import GameUi

if TYPE_CHECKING:
    from cardak.ui.games.common.book import Help
    from cardak.ui.games.common.lesson import Script
    from cardak.ui.games.common.replay import Board
    from cardak.ui.games.common.score_form import ScoreFormParts
    from cardak.ui.games.common.setup import Setup
    from cardak.ui.table.screen import TableScreen

_EMBLEM = TileFace(BLUE, 7), TileFace(YELLOW, 7), TileFace(BLACK, 7)


def _setup() -> "Setup":
    from cardak.ui.games.classic_okey import setup

    return setup


def _table() -> "type[TableScreen]":
    from cardak.ui.games.classic_okey.table import ClassicTable

    return ClassicTable


def _replay() -> "type[Board]":
    from cardak.ui.games.classic_okey.replay import ClassicBoard

    return ClassicBoard


def _help() -> "Help":
    from cardak.ui.games.classic_okey import help

    return help


def _lesson() -> "Script":
    from cardak.ui.games.classic_okey import lesson

    return lesson


def _score_form() -> "ScoreFormParts":
    from cardak.ui.games.classic_okey import score_form

    return score_form


CLASSIC_OKEY = GameUi(
    _EMBLEM, TALL, _setup, _table, _replay, _help, _lesson, _score_form, spread=0.86
)
