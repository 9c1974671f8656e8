"""Loads each game's weights: plain arrays in `resources/master`, written by `training/`."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from cardak.assets import resource
from cardak.bots.search.compiled import Floats, Ints
from cardak.bots.search.kernel.net import SIZES, WEIGHTS

LAYERS = ("first", "second", "last")


def weights_path(name: str) -> Path:
    return resource("master", f"{name}.npz")


def pack_network(layers: Sequence[Floats], shared: int) -> Floats:
    """Packs layers, each with its biases as its first row, into the array that kernels take."""
    net = np.concatenate([np.zeros(WEIGHTS), *(layer.ravel() for layer in layers)], dtype="f4")
    net[SIZES : SIZES + 5] = shared, len(layers[0]) - 1, *(layer.shape[1] for layer in layers)
    return net


def load_network(name: str) -> Floats:
    """Loads a network. Each caller gets a copy, since the array is also its scratch space."""
    return _network(name).copy()


def load_beliefs(name: str) -> Floats:
    """Loads the weights of the hidden-hand likelihood, with a scratch row before and after."""
    return np.pad(_arrays(name)["beliefs"], ((1, 1), (0, 0))).ravel()


def load_array(name: str, key: str) -> Floats:
    """Loads one of the other arrays that a game's trainer keeps beside its network."""
    return _arrays(name)[key]


def make_rng(seed: int) -> Ints:
    return np.array([seed % (2**63 - 1) + 1], np.int64)


@cache
def _arrays(name: str) -> dict[str, Floats]:
    with np.load(weights_path(name), allow_pickle=False) as stored:
        return {key: stored[key].astype(np.float32).copy() for key in stored}


@cache
def _network(name: str) -> Floats:
    arrays = _arrays(name)
    return pack_network([arrays[layer] for layer in LAYERS], int(arrays["shared"]))
