"""Which tile to discard: the one whose loss costs least, by the player's lights."""

from collections.abc import Sequence

from cardak.bots.okey import keeping
from cardak.bots.okey.feeding import gifts
from cardak.bots.okey.mind import Mind
from cardak.bots.okey.outlook import Outlook
from cardak.bots.okey.shapes import faces_of, waits
from cardak.bots.okey.style import Sight
from cardak.engine.okey.pieces import COPIES, Tile
from cardak.engine.okey.scoring import Opening

# How much a closed hand still counts when no further turn is sure to come.
_LAST_HOPE = 0.2
# Only a meld of numbers this low is ever worth breaking for a better chance.
_LOW_MELD = 4


def discard(mind: Mind) -> Tile:
    tiles = _candidates(mind)
    if len(tiles) == 1:
        return tiles[0]
    costs = [a + b for a, b in zip(_losses(mind, tiles), _likings(mind, tiles), strict=True)]
    if wariness := mind.style.wariness:
        costs = [a + wariness * b for a, b in zip(costs, gifts(mind, tiles), strict=True)]
    return min(zip(costs, tiles, strict=True))[1]


def _candidates(mind: Mind) -> list[Tile]:
    """The free discards if there are any, and the okey only if nothing else is held."""
    real = [tile for tile in dict.fromkeys(mind.hand) if not tile.is_okey]
    if mind.slips("playable", mind.style.misses_playable):
        return real or [mind.hand[0]]
    free = mind.free_discards()
    if mind.style.sight is Sight.AHEAD and not mind.table.mover.opened:
        loose = keeping.loose_tiles(mind)
        free = [tile for tile in free if tile in loose or tile.number <= _LOW_MELD] or free
    return free or real or [mind.hand[0]]


def _losses(mind: Mind, tiles: Sequence[Tile]) -> list[float]:
    opened = mind.table.mover.opened
    if mind.style.sight is Sight.GLANCE:
        return keeping.at_a_glance(mind, tiles)
    if opened and not mind.draws_left:
        return [-tile.number * (2 if opened is Opening.PAIRS else 1) for tile in tiles]
    if mind.style.sight is Sight.LOCAL:
        return keeping.locally(mind, tiles)
    if not mind.draws_left:
        # A take by somebody may yet bring one more turn, so the melds are kept whole.
        return [worth * _LAST_HOPE for worth in keeping.locally(mind, tiles)]
    outlook = Outlook(mind)
    return [outlook.cost(tile) for tile in tiles]


def _likings(mind: Mind, tiles: Sequence[Tile]) -> list[float]:
    """What a leaning adds to the worth of each tile, while there is a turn to come."""
    style, opened = mind.style, mind.table.mover.opened
    if mind.draws_left and style.twin_bonus and not opened:
        return [style.twin_bonus * (mind.hand.count(tile) == COPIES) for tile in tiles]
    if mind.draws_left and style.wait_bonus and opened is Opening.RUNS:
        faces = faces_of(mind.hand)
        return [style.wait_bonus * waits(tile.face, faces) for tile in tiles]
    return [0.0] * len(tiles)
