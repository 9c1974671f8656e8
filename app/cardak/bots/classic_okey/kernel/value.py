"""The value of a hand of 14 after its discard: the lead that the seat may expect.

Two fitted sigmoids of the same features give the chance that the seat finishes, and the chance
that another does if it does not. A linear fit gives what its finish costs the others. `model` holds
the three rows of weights, and then the mean cost of another seat's finish.
"""

import numpy as np

from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.classic_okey.kernel.hands import OKEY_FACTOR, pairs_promise, promise
from cardak.bots.search.compiled import Floats, Ints, kernel

FEATURES = 10
WINS, LOSES, COSTS, OTHERS_COST, INPUTS = 0, FEATURES, 2 * FEATURES, 3 * FEATURES, 3 * FEATURES + 1
MODEL_SIZE = INPUTS + FEATURES


@kernel
def _log2(number: float) -> float:
    """The logarithm to about three decimals, from plain arithmetic."""
    whole = 0
    while number < 1:
        number, whole = number * 2, whole - 1
    while number >= 2:
        number, whole = number / 2, whole + 1
    ratio = (number - 1) / (number + 1)
    return whole + ratio * (2.885 + 1.035 * ratio * ratio)


@kernel
def encode(memo: Ints, sums: Floats, model: Floats, state: Ints, seat: int) -> None:
    """Writes the features at `INPUTS`."""
    once, twice, okeys = state[k.ONCE + seat], state[k.TWICE + seat], state[k.OKEYS + seat]
    whole, seats = promise(memo, sums, once, twice), state[k.SEATS]
    level = _log2(whole) / 8 + okeys * _log2(sums[OKEY_FACTOR]) / 8
    rounds = state[k.TURNS] / seats
    late, short = rounds / (rounds + 8), seats / (seats + state[k.STOCK])
    takes = 0
    for other in range(seats):
        takes += 0 if k.are_allies(state, seat, other) else min(state[k.TAKES + other], 6)
    pairs = pairs_promise(sums, once, twice) / whole
    at = INPUTS
    for feature in (
        1.0, level, level * late, late, short, okeys / 2, takes / 4, pairs, late * late,
        max(level + 0.75, 0.0),
    ):  # fmt: skip
        model[at] = feature
        at += 1


@kernel
def _weighed(model: Floats, row: int) -> float:
    total = 0.0
    for place in range(FEATURES):
        total += model[row + place] * model[INPUTS + place]
    return total


@kernel
def _sigmoid(total: float) -> float:
    return float(1 + total / np.sqrt(1 + total * total)) / 2


@kernel
def finish_chance(model: Floats) -> float:
    """The chance that the seat finishes, for the features last encoded."""
    return _sigmoid(_weighed(model, WINS))


@kernel
def value(memo: Ints, sums: Floats, model: Floats, state: Ints, seat: int) -> float:
    encode(memo, sums, model, state, seat)
    wins, loses = finish_chance(model), _sigmoid(_weighed(model, LOSES))
    loss = float(model[OTHERS_COST] / (state[k.SEATS] - 1))
    return wins * max(_weighed(model, COSTS), 2.0) - (1 - wins) * loses * loss
