"""A deal as one array. A tile is the index of its bit, or `OKEY`."""

from cardak.bots.search.compiled import Ints, kernel
from cardak.bots.search.kernel.masks import ALL

OKEY = 15
NO_TILE = -1

#: `TURNS` counts the turns played. The stock is a ring, whose top is at `TOP`. `CHOSEN` is the
#: discard that the network last chose, or `NO_TILE` for a finish.
SEATS, TURN, TURNS, STOCK, TOP, OFFERED, WINNER, LOSS, PARTNERS, CHOSEN = range(10)
#: Four of each, one a seat. `KNOWN` masks the tiles that all have seen go into the hand, and
#: `TAKEN` those of them that were taken. `THROWN` masks its discards, `SPURNED` also those that it
#: left lying, and `LATELY` those that it has spurned since its last take.
ONCE, TWICE, OKEYS, TAKES, DRAWS, KNOWN, TAKEN, THROWN, SPURNED, LATELY = range(12, 52, 4)
RING, RING_SIZE = 52, 128
SIZE = RING + RING_SIZE


@kernel
def add(state: Ints, seat: int, tile: int) -> None:
    if tile == OKEY:
        state[OKEYS + seat] += 1
    else:
        state[TWICE + seat] |= state[ONCE + seat] & 1 << tile
        state[ONCE + seat] |= 1 << tile


@kernel
def remove(state: Ints, seat: int, tile: int) -> None:
    if tile == OKEY:
        state[OKEYS + seat] -= 1
    else:
        state[ONCE + seat] ^= 1 << tile & ~state[TWICE + seat]
        state[TWICE + seat] &= ~(1 << tile)


@kernel
def copy(target: Ints, source: Ints) -> None:
    for place in range(SIZE):
        target[place] = source[place]


@kernel
def _spurn(state: Ints, seat: int, tile: int) -> None:
    state[SPURNED + seat] |= 1 << tile & ALL
    state[LATELY + seat] |= 1 << tile & ALL


@kernel
def fetch(state: Ints, takes: bool) -> int:
    """Takes or draws for the seat on turn. Gives the mask of a tile that must not be discarded.

    A take moves the top of the stock to its bottom, so that later turns draw the same tiles either
    way. The stock's order is random, and comparisons lose much of their noise.
    """
    seat, top = state[TURN], state[RING + state[TOP] % RING_SIZE]
    tile = int(state[OFFERED] if takes else top)
    if takes:
        state[RING + (state[TOP] + state[STOCK]) % RING_SIZE] = top
        state[TAKES + seat] += 1
        state[KNOWN + seat] |= 1 << tile & ALL
        state[TAKEN + seat] |= 1 << tile & ALL
        state[LATELY + seat] = 0
    else:
        state[STOCK] -= 1
        state[DRAWS + seat] += 1
        _spurn(state, seat, state[OFFERED])
    state[TOP] += 1
    add(state, seat, tile)
    return int(1 << tile & ~state[TWICE + seat]) if takes else 0


@kernel
def discard(state: Ints, tile: int) -> None:
    seat = state[TURN]
    remove(state, seat, tile)
    _spurn(state, seat, tile)
    state[THROWN + seat] |= 1 << tile & ALL
    state[KNOWN + seat] &= ~(1 << tile)
    state[TAKEN + seat] &= ~(1 << tile)
    state[OFFERED] = tile
    state[TURNS] += 1
    state[TURN] = (seat + 1) % state[SEATS]


@kernel
def are_allies(state: Ints, seat: int, other: int) -> bool:
    return bool(seat == other or (state[PARTNERS] != 0 and (seat - other) % 2 == 0))


@kernel
def lead(state: Ints, seat: int) -> float:
    """The seat's lead when the deal is over."""
    if are_allies(state, seat, state[WINNER]):
        return float(state[LOSS])
    return float(-state[LOSS] / (1 if state[PARTNERS] else state[SEATS] - 1))
