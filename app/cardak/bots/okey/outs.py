"""The unseen tiles that would help a rack, each copy listed."""

from collections.abc import Callable
from dataclasses import replace

from cardak.engine.okey.planning import finishing
from cardak.engine.okey.position import Turn
from cardak.engine.okey.solver import best_melds, best_pairs
from cardak.engine.okey.view import OkeyView
from cardak.engine.tiles import Hand, Tile


def meld_sum(view: OkeyView, hand: Hand) -> int:
    return best_melds(hand, view.table.rules, keep_one=False).total


def can_open(view: OkeyView, hand: Hand) -> bool:
    """Whether a hand with its tile for the turn is enough to open, in either way."""
    by_pairs = len(best_pairs(hand).melds) >= view.threshold.pairs
    return by_pairs or view.table.may_open_with(best_melds(hand, view.table.rules).melds)


def finishers(view: OkeyView, kept: Hand) -> list[Tile]:
    """The tiles that would finish next turn, on the melds now on the table."""
    table = replace(view.table, turn=Turn(view.seat, has_tile=True))
    return draws_that(lambda hand: bool(finishing(table, hand)), view, kept)


def draws_that(works: Callable[[Hand], bool], view: OkeyView, kept: Hand) -> list[Tile]:
    unseen = sorted(view.unseen().items())
    return [
        tile for tile, count in unseen if works(tuple(sorted((*kept, tile)))) for _ in range(count)
    ]
