"""Facts about a hand that a player could count: its distance, its outs, and what goes together."""

from collections.abc import Iterable
from functools import lru_cache

from cardak.engine.classic_okey.moves import Finish
from cardak.engine.classic_okey.scoring import finish_loss
from cardak.engine.classic_okey.solver import meld_distance, pair_distance
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.tiles import HIGHEST, Hand, Tile, without


def distance(hand: Hand) -> int:
    """The fewest tiles that the hand must still get, to finish in either way."""
    return min(meld_distance(hand), pair_distance(hand))


def outs(view: ClassicView, kept: Hand) -> int:
    """Counts the unseen tiles that would bring 14 tiles nearer to a finish."""
    now = distance(kept)
    return sum(count for tile, count in view.unseen().items() if distance((*kept, tile)) < now)


def loss_of(view: ClassicView, finish: Finish) -> int:
    return finish_loss(finish.tile.is_okey, finish.pairs) * view.table.factor


def okey_outs(view: ClassicView, kept: Hand) -> int:
    """Counts the unseen tiles with which 14 tiles would finish on an okey that they hold."""
    okey = view.table.tile_set.okey
    if okey not in kept:
        return 0
    rest = without(kept, [okey])
    return sum(count for tile, count in view.unseen().items() if not distance((*rest, tile)))


@lru_cache(maxsize=4)
def best_wait(view: ClassicView) -> tuple[Tile, int] | None:
    """The discard that keeps a finished hand with the most `okey_outs`, and their number.

    There is none if the hand can finish with the okey now, or the turn may not come round again.
    """
    finishes, table = view.finishes(), view.table
    if not finishes or finishes[0].tile.is_okey or table.stock < len(table.seats):
        return None
    legal = view.discards()
    tiles = (one.tile for one in finishes if one.tile in legal and one.pairs == finishes[0].pairs)
    waits = [(tile, okey_outs(view, without(view.hand, [tile]))) for tile in tiles]
    return max((wait for wait in waits if wait[1]), key=lambda wait: wait[1], default=None)


def link(tile: Tile, other: Tile) -> int:
    """2 for tiles that are side by side in a run or share a group, 1 across a gap, else 0."""
    if tile.is_okey or other.is_okey:
        return 0
    if tile.colour != other.colour:
        return 2 * (tile.number == other.number)
    low, high = sorted((tile.number, other.number))
    apart = min(high - low, HIGHEST + 1 - high) if low == 1 else high - low
    return {1: 2, 2: 1}.get(apart, 0)


def partners(tile: Tile, among: Hand) -> list[Tile]:
    return [one for one in among if link(tile, one)]


def links(tile: Tile, others: Iterable[Tile]) -> int:
    return sum(link(tile, other) for other in set(others))


def taken_by_next(view: ClassicView) -> list[Tile]:
    """The discards that the next seat has taken from this one, and still holds."""
    table = view.table
    taken = {one.tile for one in table.discards if one.taken and one.seat == view.seat}
    return [one for one in table.seats[(view.seat + 1) % len(table.seats)].known if one in taken]
