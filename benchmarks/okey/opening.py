"""Times the best opening beside okey-solver-py: `python -m benchmarks.okey.opening`.

Hands with a false joker are left out: the peer plays it as wild, which is more work than ours.
Ours is timed for runs and groups alone, which is all that the peer's call finds. Neither side keeps
anything from one hand to the next, and only the times are compared.
"""

import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from itertools import count, islice
from typing import NamedTuple

from cardak.engine import chance
from cardak.engine.okey.deal import OkeyDeal
from cardak.engine.okey.rules import Rules
from cardak.engine.okey.solver import best_melds
from cardak.engine.tiles import PIECES, Role, write_tiles

HANDS = 1000


class Timing(NamedTuple):
    deal: OkeyDeal
    ours: float
    peer: float


def main() -> None:
    if find_spec("okey_solver") is None:
        print("Best opening: skipped, as okey-solver-py is not installed")
        return
    shuffles = (chance.shuffled(PIECES, "opening", number) for number in count())
    dealt = (OkeyDeal.dealt(Rules(), shuffle) for shuffle in shuffles)
    alike = (deal for deal in dealt if all(tile.role is not Role.FALSE for tile in deal.hands[0]))
    deals = list(islice(alike, HANDS))
    ours = [_ours(deal) for deal in deals]
    timings = [Timing(deal, ms, _ms(_peer(deal))) for deal, ms in zip(deals, ours, strict=True)]
    print("Best opening of hands with no false joker, in ms of processor time")
    print(f"{'Hands':<12}{'Count':>6}{'Ours':>9}{'Peer':>10}{'Ratio':>7}{'Worst':>7}{'Peer':>9}")
    _row("All", timings)
    for okeys, name in enumerate(("No okey", "One okey", "Both okeys")):
        _row(name, [t for t in timings if sum(tile.is_okey for tile in t.deal.hands[0]) == okeys])
    # The least of three tries, or the worst hand would be whichever met a pause of the machine.
    least, worst = max((min(_ours(d) for _ in range(3)), n) for n, d in enumerate(deals))
    deal, _, peer = timings[worst]
    print(f"Our worst hand, {least:.1f} ms (peer {peer:.1f}), okey {deal.table.tile_set.okey}:")
    print(f"  {write_tiles(deal.hands[0])}")


def _ours(deal: OkeyDeal) -> float:
    return _ms(partial(best_melds, deal.hands[0]))


def _row(name: str, timings: Sequence[Timing]) -> None:
    _, ours, peer = zip(*timings, strict=True)
    totals = f"{sum(ours):>9.1f}{sum(peer):>10.1f}{sum(peer) / sum(ours):>7.1f}"
    print(f"{name:<12}{len(timings):>6}{totals}{max(ours):>7.1f}{max(peer):>9.1f}")


def _ms(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def _peer(deal: OkeyDeal) -> Callable[[], object]:
    """The peer's call for the starter's hand, with its input made beforehand."""
    from okey_solver import OkeyMeta, Tile, TileColor, create_okey_101_solver

    okey = deal.table.tile_set.okey
    tiles = [
        Tile(id=str(place), color=TileColor[tile.colour.name], value=tile.number)
        for place, tile in enumerate(deal.hands[0])
    ]
    meta = OkeyMeta(color=TileColor[okey.colour.name], value=okey.number)
    return partial(create_okey_101_solver().find_best_arrangement, tiles, meta)


if __name__ == "__main__":
    main()
