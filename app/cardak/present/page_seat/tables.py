"""Each game's table on a guest's page. Only a host with such a guest loads one."""

from collections.abc import Callable

from cardak.present.page.table import PageTable


def _okey() -> type[PageTable]:
    from cardak.present.okey.page import OkeyPage

    return OkeyPage


def _classic_okey() -> type[PageTable]:
    from cardak.present.classic_okey.page import ClassicPage

    return ClassicPage


def _gin() -> type[PageTable]:
    from cardak.present.gin.page import GinPage

    return GinPage


def _pineapple() -> type[PageTable]:
    from cardak.present.pineapple.page import PineapplePage

    return PineapplePage


PAGE_TABLES: dict[str, Callable[[], type[PageTable]]] = {
    "okey": _okey,
    "classic_okey": _classic_okey,
    "gin": _gin,
    "pineapple": _pineapple,
}
