"""Heuristic values of keeping each tile, in points, for Easy and Medium."""

from collections.abc import Sequence

from cardak.bots.okey.agent import OkeyAgent
from cardak.bots.okey.shapes import faces_of, waits
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.solver import arranged
from cardak.engine.tiles import COPIES, Hand, Tile

# More than any loose tile is worth, so that a meld is broken last.
_IN_A_MELD = 60
# Towards the opening, for each point of a tile's number: alone, and for each face that it awaits.
_ALONE = 0.15
_A_WAIT = 0.4
# A pair's worth by the number of pairs that an opening still lacks; with more, nothing.
_PAIR_WORTH = {0: 40, 1: 15, 2: 4}
# After opening, the share of a tile's cost that each awaited face takes off for each turn left,
_SHED_A_WAIT = 0.08
# up to this share.
_MOST_SHED = 0.8
# Easy weighs loose tiles roughly: by this many points either way.
_ROUGHNESS = 4
# Easy likes any two tiles that go together, high or low.
_A_NEIGHBOUR = 5


def _loose_tiles(agent: OkeyAgent) -> Hand:
    """The tiles that are in none of the hand's best melds."""
    return arranged(agent.hand, agent.rules, pairs=agent.table.mover.opened is Opening.PAIRS).left


def rough_values(agent: OkeyAgent, tiles: Sequence[Tile]) -> list[float]:
    """Gives Easy's noisy values: keep melds and neighbours, and once open discard high tiles."""
    loose = _loose_tiles(agent)
    faces, rng = faces_of(loose), agent.rng("glance")

    def worth(tile: Tile) -> float:
        if tile not in loose:
            return _IN_A_MELD + tile.number
        rough = _ROUGHNESS * (2 * rng.random() - 1)
        together = _A_NEIGHBOUR if waits(tile.face, faces, agent.rules) else 0
        return rough + together + tile.number * (-1 if agent.table.mover.opened else _ALONE)

    return [worth(tile) for tile in tiles]


def local_values(agent: OkeyAgent, tiles: Sequence[Tile]) -> list[float]:
    """Gives Medium's values: keep what helps to open, and then what is cheap or may be laid."""
    loose = _loose_tiles(agent)
    faces = faces_of(loose)
    opened = agent.table.mover.opened
    pairs = sum(count == COPIES for count in faces_of(agent.hand).values())
    lacking = max(0, agent.view.threshold.pairs - pairs - sum(tile.is_okey for tile in agent.hand))

    def worth(tile: Tile) -> float:
        if tile not in loose:
            return _IN_A_MELD + tile.number
        wanted = waits(tile.face, faces, agent.rules)
        if opened is Opening.PAIRS:
            return -2 * tile.number
        if opened:
            return -tile.number * (1 - min(_MOST_SHED, _SHED_A_WAIT * wanted * agent.draws_left))
        as_pair = _PAIR_WORTH.get(lacking, 0) if agent.hand.count(tile) == COPIES else 0
        # A second loose copy adds nothing to a run or group that the first is waiting for.
        wanted = wanted if faces[tile.face] == 1 else 0
        return as_pair + tile.number * (_ALONE + _A_WAIT * wanted)

    return [worth(tile) for tile in tiles]
