"""The Master's learned numbers: plain arrays in `resources/master`, by `training/`."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from cardak.assets import resource
from cardak.bots.search.compiled import Floats, Ints
from cardak.bots.search.kernel.net import SIZES, WEIGHTS

LAYERS = ("first", "second", "last")


def file_of(name: str) -> Path:
    return resource("master", f"{name}.npz")


def packed(layers: Sequence[Floats], shared: int) -> Floats:
    """A network as kernels take it. Each layer has its biases as its first row."""
    net = np.concatenate([np.zeros(WEIGHTS), *(layer.ravel() for layer in layers)], dtype="f4")
    net[SIZES : SIZES + 5] = shared, len(layers[0]) - 1, *(layer.shape[1] for layer in layers)
    return net


def network(name: str) -> Floats:
    """A copy of its own for each caller, since a network is also the room that it works in."""
    return _network(name).copy()


def beliefs(name: str) -> Floats:
    """The weights by which hidden hands are judged likely, between two rows to work in."""
    return np.pad(_arrays(name)["beliefs"], ((1, 1), (0, 0))).ravel()


def dice_of(seed: int) -> Ints:
    return np.array([seed % (2**63 - 1) + 1], np.int64)


@cache
def _arrays(name: str) -> dict[str, Floats]:
    with np.load(file_of(name), allow_pickle=False) as stored:
        return {key: stored[key].astype(np.float32).copy() for key in stored}


@cache
def _network(name: str) -> Floats:
    arrays = _arrays(name)
    return packed([arrays[layer] for layer in LAYERS], int(arrays["shared"]))
