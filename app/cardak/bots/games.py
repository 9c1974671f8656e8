"""The table of games. Each part is imported on first use: the Master's loads compiled kernels."""

from collections.abc import Callable, Mapping
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from cardak.bots.levels import Bot
from cardak.bots.themes import Theme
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
    #: The drills that its Master makes, by their keys.
    themes: Callable[[], Mapping[str, Theme]] = dict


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


def _okey_themes() -> Mapping[str, Theme]:
    from cardak.bots.okey.themes import THEMES

    return THEMES


def _classic_okey_themes() -> Mapping[str, Theme]:
    from cardak.bots.classic_okey.themes import THEMES

    return THEMES


def _gin_themes() -> Mapping[str, Theme]:
    from cardak.bots.gin.themes import THEMES

    return THEMES


def _pineapple_themes() -> Mapping[str, Theme]:
    from cardak.bots.pineapple.themes import THEMES

    return THEMES


GAME_BOTS = {
    "okey": GameBots(_okey_levels, _okey_master, themes=_okey_themes),
    "classic_okey": GameBots(
        _classic_okey_levels, _classic_okey_master, themes=_classic_okey_themes
    ),
    "gin": GameBots(_gin_levels, _gin_master, leanings=False, themes=_gin_themes),
    "pineapple": GameBots(
        _pineapple_levels, _pineapple_master, leanings=False, themes=_pineapple_themes
    ),
}


def has_master(game: str) -> bool:
    return GAME_BOTS[game].master is not None
