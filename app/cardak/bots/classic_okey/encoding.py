"""Turns a view into the arrays that the kernels take."""

import json
from collections import Counter
from collections.abc import Iterable
from functools import cache

import numpy as np

from cardak.assets import resource
from cardak.bots.classic_okey import odds
from cardak.bots.classic_okey.kernel import hands, value
from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.search.compiled import Floats, Ints
from cardak.engine.classic_okey.moves import Discard, Step
from cardak.engine.classic_okey.solver import bit_of, masks_of
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.tiles import Tile

MODELS = resource("classic_okey", "value.json")


def index_of(tile: Tile) -> int:
    return k.OKEY if tile.is_okey else bit_of(tile).bit_length() - 1


def state_of(view: ClassicView) -> Ints:
    """The others hold only their known tiles, and the stock holds all the unseen ones."""
    table, state = view.table, np.zeros(k.SIZE, np.int64)
    unseen = sorted(map(index_of, view.unseen().elements()))
    state[[k.SEATS, k.TURN, k.TURNS]] = len(table.seats), table.turn, table.turns_played
    state[[k.STOCK, k.PARTNERS]] = len(unseen), table.rules.partners
    state[k.OFFERED] = k.NO_TILE if table.offered is None else index_of(table.offered)
    state[k.RING : k.RING + len(unseen)] = unseen
    for seat, one in enumerate(table.seats):
        held = view.hand if seat == view.seat else one.known
        state[[k.ONCE + seat, k.TWICE + seat, k.OKEYS + seat]] = masks_of(held)
        state[k.KNOWN + seat] = _mask(one.known)
    last: list[Tile] = []
    for seat, move in table.history:
        if isinstance(move, Discard):
            last = [move.tile]
        if move is Step.TAKE:
            state[k.TAKES + seat] += 1
            state[k.TAKEN + seat] |= _mask(last) & state[k.KNOWN + seat]
        elif move is not Step.SHOW:
            state[k.DRAWS + seat] += move is Step.DRAW
            state[k.SPURNED + seat] |= _mask(last)
    return state


def blank_memo() -> Ints:
    return np.zeros(hands.MEMO_SIZE, np.int64)


def sums_for(unseen: Counter[Tile]) -> Floats:
    """The kernels' sums, with the weights that `odds.Promise` has for these unseen tiles."""
    sums = np.zeros(hands.SUMS_SIZE, np.float32)
    sums[: hands.OKEY_FACTOR] = 1 / odds.PARTS
    for tile, copies in unseen.items():
        sums[index_of(tile)] = (2 * copies + 1) / odds.PARTS
    sums[[hands.OKEY_FACTOR, hands.PAIRS_WEIGHT]] = odds.OKEY_FACTOR, odds.PAIRS_WEIGHT
    return sums


def load_model(seats: int) -> Floats:
    """The fitted value for so many seats, followed by room for its inputs."""
    return np.array(_models()[str(seats)] + [0] * value.FEATURES, np.float32)


@cache
def _models() -> dict[str, list[float]]:
    models: dict[str, list[float]] = json.loads(MODELS.read_bytes())
    return models


def _mask(tiles: Iterable[Tile]) -> int:
    return masks_of(tiles).once
