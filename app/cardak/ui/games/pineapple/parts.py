"""The parts that Pineapple gives the window."""

from typing import TYPE_CHECKING

from cardak.ui.art.cards import TALL, CardFace
from cardak.ui.games.common.parts import GameUi

if TYPE_CHECKING:
    from cardak.ui.games.common.book import Help
    from cardak.ui.games.common.lesson import Script
    from cardak.ui.games.common.replay import Board
    from cardak.ui.games.common.score_form import ScoreFormParts
    from cardak.ui.games.common.setup import Setup
    from cardak.ui.table.screen import TableScreen

_QUEEN, _ACE = 10, 12
_CLUBS, _DIAMONDS, _SPADES = 0, 1, 3
_EMBLEM = CardFace(_QUEEN, _SPADES), CardFace(_QUEEN, _DIAMONDS), CardFace(_ACE, _CLUBS)


def _setup() -> "Setup":
    from cardak.ui.games.pineapple import setup

    return setup


def _table() -> "type[TableScreen]":
    from cardak.ui.games.pineapple.table import PineappleTable

    return PineappleTable


def _replay() -> "type[Board]":
    from cardak.ui.games.pineapple.replay import PineappleBoard

    return PineappleBoard


def _help() -> "Help":
    from cardak.ui.games.pineapple import help

    return help


def _lesson() -> "Script":
    from cardak.ui.games.pineapple import lesson

    return lesson


def _score_form() -> "ScoreFormParts":
    from cardak.ui.games.pineapple import score_form

    return score_form


PINEAPPLE = GameUi(_EMBLEM, TALL, _setup, _table, _replay, _help, _lesson, _score_form)
