"""Which tile to discard: the one whose loss costs least, by the player's lights."""

from collections.abc import Sequence

from cardak.bots.okey import keeping
from cardak.bots.okey.feeding import fines, gifts
from cardak.bots.okey.mind import Mind
from cardak.bots.okey.outlook import Outlook
from cardak.bots.okey.shapes import faces_of, waits
from cardak.bots.okey.style import Sight
from cardak.engine.okey.pieces import COPIES, Tile
from cardak.engine.okey.scoring import Opening

# A take spares the stock, so a short one may yet last the round: the chance by its size.
_ONE_MORE_TURN = (0, 0, 0.1, 0.45)
# When nothing is left to play for, melds are still kept whole, as a person would keep them.
_TIE_BREAK = 0.02
# Only a meld of numbers this low is ever worth breaking for a better chance.
_LOW_MELD = 4


def discard(mind: Mind) -> Tile:
    tiles = _candidates(mind)
    if len(tiles) == 1:
        return tiles[0]
    costs = [a + b for a, b in zip(_losses(mind, tiles), _likings(mind, tiles), strict=True)]
    if wariness := mind.style.wariness:
        costs = [a + wariness * b for a, b in zip(costs, gifts(mind, tiles), strict=True)]
    if mind.rules.feeding_penalty and mind.style.sight is not Sight.GLANCE:
        costs = [a + b for a, b in zip(costs, fines(mind, tiles), strict=True)]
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
    if mind.style.sight is Sight.GLANCE:
        return keeping.at_a_glance(mind, tiles)
    if mind.style.sight is Sight.LOCAL:
        return keeping.locally(mind, tiles)
    again = 1 if mind.draws_left else _ONE_MORE_TURN[mind.table.stock]
    # If the deal ends first, an opened hand is spared the tile's number.
    spared = {None: 0, Opening.RUNS: 1, Opening.PAIRS: 2}[mind.table.mover.opened] * (1 - again)
    if not again:
        worths = keeping.locally(mind, tiles)
        return [w * _TIE_BREAK - spared * t.number for w, t in zip(worths, tiles, strict=True)]
    outlook = Outlook(mind)
    return [again * outlook.cost(tile) - spared * tile.number for tile in tiles]


def _likings(mind: Mind, tiles: Sequence[Tile]) -> list[float]:
    """What a leaning adds to the worth of each tile, while there is a turn to come."""
    style, opened = mind.style, mind.table.mover.opened
    if mind.draws_left and style.twin_bonus and not opened:
        return [style.twin_bonus * (mind.hand.count(tile) == COPIES) for tile in tiles]
    if mind.draws_left and style.wait_bonus and opened is Opening.RUNS:
        faces = faces_of(mind.hand)
        return [style.wait_bonus * waits(tile.face, faces, mind.rules) for tile in tiles]
    return [0.0] * len(tiles)
