"""Each game as its watchers see it. Only a program with a watcher loads one."""

from collections.abc import Callable

from cardak.present.page.public import PublicGame


def _okey() -> PublicGame:
    from cardak.present.okey import public

    return public


def _classic_okey() -> PublicGame:
    from cardak.present.classic_okey import public

    return public


def _gin() -> PublicGame:
    from cardak.present.gin import public

    return public


def _pineapple() -> PublicGame:
    from cardak.present.pineapple import public

    return public


PUBLIC_GAMES: dict[str, Callable[[], PublicGame]] = {
    "okey": _okey,
    "classic_okey": _classic_okey,
    "gin": _gin,
    "pineapple": _pineapple,
}
