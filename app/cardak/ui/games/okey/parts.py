"""The parts that 101 Okey gives the window."""

from typing import TYPE_CHECKING

from cardak.ui.art.tiles import RED, TALL, TileFace
from cardak.ui.games.common.parts import GameUi

if TYPE_CHECKING:
    from cardak.ui.games.common.book import Help
    from cardak.ui.games.common.lesson import Script
    from cardak.ui.games.common.replay import Board
    from cardak.ui.games.common.score_form import ScoreFormParts
    from cardak.ui.games.common.setup import Setup
    from cardak.ui.table.screen import TableScreen

_EMBLEM = TileFace(RED, 11), TileFace(RED, 12), TileFace(RED, 13)


def _setup() -> "Setup":
    from cardak.ui.games.okey import setup

    return setup


def _table() -> "type[TableScreen]":
    from cardak.ui.games.okey.table import OkeyTable

    return OkeyTable


def _replay() -> "type[Board]":
    from cardak.ui.games.okey.replay import OkeyBoard

    return OkeyBoard


def _help() -> "Help":
    from cardak.ui.games.okey import help

    return help


def _lesson() -> "Script":
    from cardak.ui.games.okey import lesson

    return lesson


def _score_form() -> "ScoreFormParts":
    from cardak.ui.games.okey import score_form

    return score_form


OKEY = GameUi(_EMBLEM, TALL, _setup, _table, _replay, _help, _lesson, _score_form, spread=0.86)
