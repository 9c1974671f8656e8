"""Random numbers for kernels: Marsaglia's xorshift. `rng` holds its state, which is never 0."""

import numpy as np

from cardak.bots.search.compiled import Ints, kernel

_STEPS = 256
# Rounded, so that no machine's logarithm differs.
_LOGS = np.log((np.arange(_STEPS) + 0.5) / _STEPS).round(4)


@kernel
def rand_below(rng: Ints, limit: int) -> int:
    """Draws a number from 0 to `limit - 1`."""
    state = int(rng[0])
    state ^= state << 13
    state ^= state >> 7 & (1 << 57) - 1
    state ^= state << 17
    rng[0] = state
    return (state >> 20 & (1 << 32) - 1) * limit >> 32


@kernel
def shuffle(rng: Ints, items: Ints) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = rand_below(rng, last + 1)
        items[last], items[other] = items[other], items[last]


@kernel
def metropolis_accepts(rng: Ints, log_odds: float) -> bool:
    """Applies the Metropolis acceptance rule to a step with this log-likelihood ratio."""
    return bool(log_odds >= 0 or _LOGS[rand_below(rng, _STEPS)] < log_odds)


@kernel
def rand_noise(rng: Ints, size: float) -> float:
    """Draws exponential noise of this mean, which makes a player in training explore."""
    return float(-size * _LOGS[rand_below(rng, _STEPS)]) if size else 0.0
