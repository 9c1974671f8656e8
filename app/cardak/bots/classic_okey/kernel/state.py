"""A deal as one array. A tile is the index of its bit, or `OKEY`."""

from cardak.bots.search.compiled import Ints, kernel

OKEY = 15
NO_TILE = -1

#: `TURNS` counts the turns played. The stock is a ring, whose top is at `TOP`.
SEATS, TURN, TURNS, STOCK, TOP, OFFERED, WINNER, LOSS, PARTNERS = range(9)
#: Four of each, one a seat. `KNOWN` masks the tiles that all have seen go into the hand,
#: `TAKEN` those of them that were taken, and `SPURNED` those that it discarded or left lying.
ONCE, TWICE, OKEYS, TAKES, DRAWS, KNOWN, TAKEN, SPURNED = range(12, 44, 4)
RING, RING_SIZE = 44, 128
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
    else:
        state[STOCK] -= 1
    state[TOP] += 1
    add(state, seat, tile)
    return int(1 << tile & ~state[TWICE + seat]) if takes else 0


@kernel
def discard(state: Ints, tile: int) -> None:
    remove(state, state[TURN], tile)
    state[OFFERED] = tile
    state[TURNS] += 1
    state[TURN] = (state[TURN] + 1) % state[SEATS]


@kernel
def are_allies(state: Ints, seat: int, other: int) -> bool:
    return bool(seat == other or (state[PARTNERS] != 0 and (seat - other) % 2 == 0))
