"""The table of games. Each part is imported on first use: the Master's loads compiled kernels."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from cardak.bots.levels import Bot
from cardak.engine.core import Standings

if TYPE_CHECKING:
    from cardak.bots.search.position import Master

#: Gives the move of a level below the Master, from a view of its game.
Choose = Callable[[Any, Bot, Standings, Random], str]


class GameBots(NamedTuple):
    levels: Callable[[], Choose]
    master: "Callable[[], Master[Any]] | None" = None
    #: Whether a neighbour's leaning changes how they play this game.
    leanings: bool = True


def _okey_levels() -> Choose:
    from cardak.bots.okey.player import choose

    return choose


def _okey_master() -> "Master[Any]":
    from cardak.bots.okey.advice import MASTER

    return MASTER


def _classic_okey_levels() -> Choose:
    from cardak.bots.classic_okey.player import choose

    return choose


def _classic_okey_master() -> "Master[Any]":
    from cardak.bots.classic_okey.advice import MASTER

    return MASTER


def _gin_levels() -> Choose:
    from cardak.bots.gin.player import choose

    return choose


def _gin_master() -> "Master[Any]":
    from cardak.bots.gin.advice import MASTER

    return MASTER


def _pineapple_levels() -> Choose:
    from cardak.bots.pineapple.player import choose

    return choose


def _pineapple_master() -> "Master[Any]":
    from cardak.bots.pineapple.advice import MASTER

    return MASTER


GAME_BOTS = {
    "okey": GameBots(_okey_levels, _okey_master),
    "classic_okey": GameBots(_classic_okey_levels, _classic_okey_master),
    "gin": GameBots(_gin_levels, _gin_master, leanings=False),
    "pineapple": GameBots(_pineapple_levels, _pineapple_master, leanings=False),
}


def has_master(game: str) -> bool:
    return GAME_BOTS[game].master is not None
