"""The parts that Oklahoma Gin gives the window."""

from typing import TYPE_CHECKING

from cardak.ui.art.cards import TALL, CardFace
from cardak.ui.art.suits import HEARTS
from cardak.ui.games.common.parts import GameUi

if TYPE_CHECKING:
    from cardak.ui.games.common.book import Help
    from cardak.ui.games.common.lesson import Script
    from cardak.ui.games.common.replay import Board
    from cardak.ui.games.common.score_form import ScoreFormParts
    from cardak.ui.games.common.setup import Setup
    from cardak.ui.table.screen import TableScreen

_FIVE, _SIX, _SEVEN = 3, 4, 5
_EMBLEM = CardFace(_FIVE, HEARTS), CardFace(_SIX, HEARTS), CardFace(_SEVEN, HEARTS)


def _setup() -> "Setup":
    from cardak.ui.games.gin import setup

    return setup


def _table() -> "type[TableScreen]":
    from cardak.ui.games.gin.table import GinTable

    return GinTable


def _replay() -> "type[Board]":
    from cardak.ui.games.gin.replay import GinBoard

    return GinBoard


def _help() -> "Help":
    from cardak.ui.games.gin import help

    return help


def _lesson() -> "Script":
    from cardak.ui.games.gin import lesson

    return lesson


def _score_form() -> "ScoreFormParts":
    from cardak.ui.games.gin import score_form

    return score_form


GIN = GameUi(_EMBLEM, TALL, _setup, _table, _replay, _help, _lesson, _score_form)
