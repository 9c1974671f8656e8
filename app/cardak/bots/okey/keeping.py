"""What each tile is worth keeping, in points, to a player who does not look ahead."""

from collections.abc import Sequence

from cardak.bots.okey.mind import Mind
from cardak.bots.okey.shapes import faces_of, waits
from cardak.engine.okey.pieces import COPIES, Hand, Tile
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.solver import arranged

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
# A beginner weighs loose tiles roughly: by this many points either way.
_ROUGHNESS = 4
# A beginner likes any two tiles that go together, high or low.
_A_NEIGHBOUR = 5


def loose_tiles(mind: Mind) -> Hand:
    """The tiles that are in none of the hand's best melds."""
    return arranged(mind.hand, mind.rules, pairs=mind.table.mover.opened is Opening.PAIRS).left


def at_a_glance(mind: Mind, tiles: Sequence[Tile]) -> list[float]:
    """A beginner keeps melds and tiles that go together, and after opening throws high ones."""
    loose = loose_tiles(mind)
    faces, dice = faces_of(loose), mind.dice("glance")

    def worth(tile: Tile) -> float:
        if tile not in loose:
            return _IN_A_MELD + tile.number
        rough = _ROUGHNESS * (2 * dice.random() - 1)
        together = _A_NEIGHBOUR if waits(tile.face, faces, mind.rules) else 0
        return rough + together + tile.number * (-1 if mind.table.mover.opened else _ALONE)

    return [worth(tile) for tile in tiles]


def locally(mind: Mind, tiles: Sequence[Tile]) -> list[float]:
    """A regular keeps what helps to open, and after opening what costs least or may yet go."""
    loose = loose_tiles(mind)
    faces = faces_of(loose)
    opened = mind.table.mover.opened
    pairs = sum(count == COPIES for count in faces_of(mind.hand).values())
    lacking = max(0, mind.view.threshold.pairs - pairs - sum(tile.is_okey for tile in mind.hand))

    def worth(tile: Tile) -> float:
        if tile not in loose:
            return _IN_A_MELD + tile.number
        wanted = waits(tile.face, faces, mind.rules)
        if opened is Opening.PAIRS:
            return -2 * tile.number
        if opened:
            return -tile.number * (1 - min(_MOST_SHED, _SHED_A_WAIT * wanted * mind.draws_left))
        as_pair = _PAIR_WORTH.get(lacking, 0) if mind.hand.count(tile) == COPIES else 0
        # A second loose copy adds nothing to a run or group that the first is waiting for.
        wanted = wanted if faces[tile.face] == 1 else 0
        return as_pair + tile.number * (_ALONE + _A_WAIT * wanted)

    return [worth(tile) for tile in tiles]
