"""Chance inside kernels: Marsaglia's xorshift generator. `dice` holds its one number, never 0."""

import numpy as np

from cardak.bots.search.compiled import Ints, kernel

_STEPS = 256
# Rounded, so that no machine's logarithm differs.
_LOGS = np.log((np.arange(_STEPS) + 0.5) / _STEPS).round(4)


@kernel
def below(dice: Ints, limit: int) -> int:
    """A number from 0 to `limit - 1`."""
    state = int(dice[0])
    state ^= state << 13
    state ^= state >> 7 & (1 << 57) - 1
    state ^= state << 17
    dice[0] = state
    return (state >> 20 & (1 << 32) - 1) * limit >> 32


@kernel
def shuffle(dice: Ints, items: Ints) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = below(dice, last + 1)
        items[last], items[other] = items[other], items[last]


@kernel
def accepts(dice: Ints, log_odds: float) -> bool:
    """Metropolis's rule for a step that makes things so much likelier."""
    return bool(log_odds >= 0 or _LOGS[below(dice, _STEPS)] < log_odds)


@kernel
def wobble(dice: Ints, size: float) -> float:
    """Noise with a long upper tail, which makes a player in training try other moves."""
    return float(-size * _LOGS[below(dice, _STEPS)]) if size else 0.0
