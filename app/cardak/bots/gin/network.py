"""Hard's value network in Gin: it estimates the lead over the average opponent, in points."""

import json
from enum import IntEnum
from functools import cache

import numpy as np

from cardak.assets import resource
from cardak.bots.gin.features import Floats

#: Each layer's weights, with its biases as their last row.
Layers = list[Floats]

#: The points that an output of 1 stands for.
SCALE = 20


class Output(IntEnum):
    """The network's output columns: what happens next to a hand of the dealt size."""

    PLAY_ON = 0
    KNOCK = 1
    DRAW = 2


def weights_file(hand_size: int) -> str:
    return f"weights{hand_size}.json"


@cache
def load_layers(hand_size: int) -> Layers:
    """Loads the layers for a hand size, in double precision so that machines agree on a move."""
    text = resource("gin", weights_file(hand_size)).read_bytes()
    return [np.array(layer, np.float64) for layer in json.loads(text)]


def activations(layers: Layers, inputs: Floats) -> list[Floats]:
    """Runs the forward pass, and gives the inputs and then each layer's outputs."""
    found = [inputs]
    for layer in layers:
        sums = found[-1] @ layer[:-1] + layer[-1]
        found.append(sums if layer is layers[-1] else np.maximum(sums, 0))
    return found


def values(layers: Layers, inputs: Floats) -> Floats:
    return activations(layers, inputs)[-1] * SCALE
