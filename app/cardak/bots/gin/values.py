"""Hard's learned values: the points by which it expects to end ahead of the average opponent."""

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


class Plan(IntEnum):
    """What happens next to a hand of the dealt size. Each has a column of the values."""

    PLAY_ON = 0
    KNOCK = 1
    DRAW = 2


def weights_file(hand_size: int) -> str:
    return f"weights{hand_size}.json"


@cache
def learned(hand_size: int) -> Layers:
    """The layers for hands of this size, in double precision so that machines agree on a move."""
    text = resource("gin", weights_file(hand_size)).read_bytes()
    return [np.array(layer, np.float64) for layer in json.loads(text)]


def activations(layers: Layers, inputs: Floats) -> list[Floats]:
    """The inputs, and then what each layer gives."""
    found = [inputs]
    for layer in layers:
        sums = found[-1] @ layer[:-1] + layer[-1]
        found.append(sums if layer is layers[-1] else np.maximum(sums, 0))
    return found


def values(layers: Layers, inputs: Floats) -> Floats:
    return activations(layers, inputs)[-1] * SCALE
