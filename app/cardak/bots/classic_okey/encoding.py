"""Turns a view into the arrays that the kernels take."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from cardak.bots.classic_okey.kernel import hands
from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.search.compiled import Floats, Ints
from cardak.engine.classic_okey.moves import Discard, Step
from cardak.engine.classic_okey.solver import bit_of, masks_of
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.tiles import Tile

NETWORK = "classic_okey"


def index_of(tile: Tile) -> int:
    return k.OKEY if tile.is_okey else bit_of(tile).bit_length() - 1


def state_of(view: ClassicView) -> Ints:
    """The others hold only their known tiles, and the stock's tiles are left blank."""
    table, state = view.table, np.zeros(k.SIZE, np.int64)
    state[[k.SEATS, k.TURN, k.TURNS]] = len(table.seats), table.turn, table.turns_played
    state[[k.STOCK, k.PARTNERS]] = table.stock, table.rules.partners
    state[k.OFFERED] = k.NO_TILE if table.offered is None else index_of(table.offered)
    for seat, one in enumerate(table.seats):
        held = view.hand if seat == view.seat else one.known
        state[[k.ONCE + seat, k.TWICE + seat, k.OKEYS + seat]] = masks_of(held)
        state[k.KNOWN + seat] = _mask(one.known)
    last = 0
    for seat, move in table.history:
        if isinstance(move, Discard):
            last = _mask([move.tile])
            state[k.THROWN + seat] |= last
        if move is Step.TAKE:
            state[k.TAKES + seat] += 1
            state[k.TAKEN + seat] |= last & state[k.KNOWN + seat]
            state[k.LATELY + seat] = 0
        elif move is not Step.SHOW:
            state[k.DRAWS + seat] += move is Step.DRAW
            state[k.SPURNED + seat] |= last
            state[k.LATELY + seat] |= last
    return state


def blank_memo() -> tuple[Ints, Floats]:
    """The two arrays of `kernel/hands.py`. Clearing their entries would take longer than a move."""
    memo, sums = np.empty(hands.MEMO_SIZE, np.int64), np.empty(hands.SUMS_SIZE, np.float32)
    memo[: hands.MEMO] = sums[: hands.SUMS] = 0
    return memo, sums


def copies_of(tiles: Counter[Tile]) -> Ints:
    copies = np.zeros(64, np.int64)
    for tile, count in tiles.items():
        copies[index_of(tile)] += count
    return copies


def _mask(tiles: Iterable[Tile]) -> int:
    return masks_of(tiles).once
