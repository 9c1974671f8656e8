"""Every single way in which a hand can put tiles on the table."""

from collections.abc import Iterator
from itertools import combinations

from cardak.engine.okey.packing import End, Play
from cardak.engine.okey.rules import Rules
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.tile_melds import SHORTEST, MeldKind
from cardak.engine.tiles import COPIES, HIGHEST, Colour, Hand, Role, Tile, printed

# Any longer run is two shorter ones.
_LONGEST_RUN = 2 * SHORTEST - 1
_COLOURS = tuple(Colour)
_OKEY_AS = [[Tile(c, printed(n), Role.OKEY) for n in range(HIGHEST + 2)] for c in _COLOURS]


def runs_and_groups(hand: Hand, rules: Rules) -> list[Play]:
    real, okeys = _spread(hand)
    plays, top = [], rules.top
    for colour in _COLOURS:
        held = sum(1 << number for number in range(1, top + 1) if real[colour][number])
        for low in range(1, top - SHORTEST + 2):
            if (held >> low & 0b111).bit_count() + okeys >= SHORTEST:
                numbers = range(low, min(low + _LONGEST_RUN, top + 1))
                chains = _chains(real, okeys, colour, numbers)
                plays += [Play(tiles, MeldKind.RUN) for tiles in chains if len(tiles) >= SHORTEST]
    for number, column in zip(range(HIGHEST + 1), zip(*real, strict=True), strict=False):
        there = [tile for tile in column if tile]
        if len(there) + okeys >= SHORTEST:
            plays += _groups(there, okeys, number)
    return plays


def pairs(hand: Hand) -> list[Play]:
    has_okey = any(tile.is_okey for tile in hand)
    plays = []
    for tile in dict.fromkeys(tile for tile in hand if not tile.is_okey):
        if hand.count(tile) == COPIES:
            plays.append(Play((tile, tile), MeldKind.PAIR))
        if has_okey:
            plays.append(Play((tile, _OKEY_AS[tile.colour][tile.number]), MeldKind.PAIR))
    return plays


def additions(hand: Hand, table: OkeyPublicState) -> list[Play]:
    real, okeys = _spread(hand)
    plays, top = [], table.rules.top
    for index, meld in enumerate(table.melds):
        for (colour, number), step in meld.extensions(table.rules):
            numbers = range(number, number + 1)
            if meld.kind is MeldKind.RUN:
                number = meld.tiles[0].number + (len(meld.tiles) if step > 0 else -1)
                numbers = range(number, top + 1) if step > 0 else range(number, 0, -1)
            chains = _chains(real, okeys, colour, numbers[: table.room_left(index, step)])
            plays += [Play(tiles, End(index, number, step)) for tiles in chains]
    return plays


def _spread(hand: Hand) -> tuple[list[list[Tile | None]], int]:
    """The tiles that are not wild by colour and number, and how many okeys there are."""
    real: list[list[Tile | None]] = [[None] * (HIGHEST + 2) for _ in _COLOURS]
    okeys = 0
    for tile in hand:
        if tile.role is Role.OKEY:
            okeys += 1
        else:
            real[tile.colour][tile.number] = tile
    for row in real:
        row[HIGHEST + 1] = row[1]
    return real, okeys


def _chains(
    real: list[list[Tile | None]], okeys: int, colour: Colour, numbers: range
) -> list[tuple[Tile, ...]]:
    """Every way to cover the first one or more of these numbers.

    An okey may stand for a tile that is held too, since another play may need that tile.
    """
    chains: list[tuple[Tile, ...]] = []
    growing: list[tuple[tuple[Tile, ...], int]] = [((), okeys)]
    for number in numbers:
        tile, okey = real[colour][number], _OKEY_AS[colour][number]
        longer = [((*tiles, tile), spare) for tiles, spare in growing] if tile else []
        growing = longer + [((*tiles, okey), spare - 1) for tiles, spare in growing if spare]
        if not growing:
            break
        chains += [tiles for tiles, _ in growing]
    return chains


def _groups(there: list[Tile], okeys: int, number: int) -> Iterator[Play]:
    for size in range(max(1, SHORTEST - okeys), len(there) + 1):
        for tiles in combinations(there, size):
            colours = [tile.colour for tile in tiles]
            wild = [_OKEY_AS[colour][number] for colour in _COLOURS if colour not in colours]
            for count in range(max(0, SHORTEST - size), min(okeys, len(wild)) + 1):
                yield Play((*tiles, *wild[:count]), MeldKind.GROUP)
