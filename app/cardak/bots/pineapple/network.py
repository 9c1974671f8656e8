"""The lower levels' value network for unfinished boards, and models of a typical opponent.

`training/pineapple/hard.py` writes the file. Weights are whole multiples of `WEIGHT_STEP`
and features of their own step, so every sum is exact in 64 bits, whatever its order, and a seed
gives the same move on any machine.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardak.assets import resource
from cardak.bots.pineapple.features import features
from cardak.bots.pineapple.masks import Masks
from cardak.bots.pineapple.opponents import OpponentModel
from cardak.engine.pineapple.solver import Values

Floats = NDArray[np.floating[Any]]
#: Weights with a row for each output, and a column of biases.
Layer = tuple[Floats, Floats]

FILE = resource("pineapple", "network.npz")
LAYERS = 3
WEIGHT_STEP = 1 / 4096
#: The network gives each outcome in these units, which set how much its errors count in training.
UNITS = np.array([4, 1, 1, 16, 16, 16])
# So many boards at a time stay in the processor's cache.
_CHUNK = 512


@dataclass(frozen=True, slots=True)
class Network:
    layers: Sequence[Layer]
    #: How a good player's ordinary hand ends, and how a Fantasy does.
    usual: OpponentModel
    usual_fantasy: OpponentModel

    def outcomes(self, boards: Masks, unseen: Masks) -> Values:
        """Estimates the outcomes of unfinished boards, each with its unseen cards."""
        chunks = (slice(at, at + _CHUNK) for at in range(0, len(boards), _CHUNK))
        found = [self.activations(features(boards[some], unseen[some]))[-1] for some in chunks]
        return np.asarray(np.concatenate(found, axis=1).T * UNITS, np.float64)

    def activations(self, inputs: Floats) -> list[Floats]:
        """Runs the forward pass, and gives the inputs and then each layer's outputs."""
        found = [inputs.astype(self.layers[0][0].dtype, copy=False)]
        for depth, (weights, biases) in enumerate(self.layers, 1):
            sums = weights @ found[-1]
            sums += biases
            found.append(sums if depth == len(self.layers) else np.maximum(sums, 0, out=sums))
        return found


@cache
def trained_network() -> Network:
    with np.load(FILE, allow_pickle=False) as arrays:
        layers = [
            (arrays[f"weights{depth}"] * WEIGHT_STEP, arrays[f"biases{depth}"] * WEIGHT_STEP)
            for depth in range(LAYERS)
        ]
        usual = OpponentModel(float(arrays["usual_alive"]), arrays["usual"])
        return Network(layers, usual, OpponentModel(1.0, arrays["usual_fantasy"]))
