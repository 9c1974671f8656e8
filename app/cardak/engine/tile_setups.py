"""What the editors of the tile games share: the set, the indicator and the discard piles."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cardak.engine import chance
from cardak.engine.setups import INDICATOR, Area, Fault, Names, Setup, SetupError, ZoneKind
from cardak.engine.tiles import FALSE_JOKER, HIGHEST, PIECES, Colour, Hand, Role, Tile, TileSet

_ROWS = [PIECES[colour * HIGHEST :][:HIGHEST] for colour in Colour]
PALETTE: tuple[Names, ...] = (*_ROWS[:-1], (*_ROWS[-1], FALSE_JOKER))
#: The most discards that a position is taken to have lost to takes.
_MOST_TAKES = 40


def discards(after: int) -> Area:
    return Area(ZoneKind.DISCARDS, after)


def piece(setup: Setup, name: str) -> Tile:
    """Reads a tile. Until there is an indicator, none is the okey."""
    if shown := [one for one in setup[INDICATOR] if one != FALSE_JOKER]:
        return TileSet(shown[0]).read(name)
    is_false = name.upper() == FALSE_JOKER
    return Tile(Colour.YELLOW, 1, Role.FALSE) if is_false else TileSet(name).indicator


def tile_set_of(setup: Setup) -> TileSet:
    setup.check_size(INDICATOR, 1, 1)
    if FALSE_JOKER in setup[INDICATOR]:
        raise SetupError(Fault.MISPLACED, INDICATOR, piece=FALSE_JOKER)
    return TileSet(setup[INDICATOR][0])


def tiles_in(setup: Setup, area: Area) -> Hand:
    return tuple(piece(setup, name) for name in setup[area])


def turn_counts(setup: Setup) -> Iterator[tuple[int, list[int]]]:
    """Yields each number of turns that the piles allow, the least first, and the takes it needs.

    Every turn leaves a discard, so a pile is short by what the next seat has taken. The takes are
    listed by the seats after the one to move.
    """
    seats = setup.seats
    piles = [len(setup[discards(after)]) for after in range(seats)]
    for turns in range(sum(piles), sum(piles) + _MOST_TAKES):
        made = Counter((turn - turns) % seats for turn in range(turns))
        takes = [made[(after - 1) % seats] - piles[after - 1] for after in range(seats)]
        if min(takes) >= 0:
            yield turns, takes


def short_pile(takes: list[int]) -> SetupError:
    """The fault of a pile that is short, if the takes cannot have happened."""
    taker = takes.index(max(takes))
    return SetupError(Fault.TOO_FEW, discards((taker - 1) % len(takes)), count=takes[taker])


def shuffled(tile_set: TileSet, tiles: Iterable[Tile], seed: str) -> Iterator[Tile]:
    return map(tile_set.read, chance.shuffled(sorted(map(str, tiles)), seed, "play on"))
