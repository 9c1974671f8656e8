"""The compiled parts that all games share, and the files that they read."""

from collections import Counter

import numpy as np
import pytest

from cardak.assets import resource
from cardak.bots.search.kernel import masks, net
from cardak.bots.search.kernel.rng import shuffle
from cardak.bots.search.weights import LAYERS, make_rng, pack_network
from training.fitting import Recipe, trained


def test_a_network_gives_what_plain_arithmetic_does():
    rng = np.random.default_rng(0)
    layers = [rng.normal(size=shape).astype("f4") for shape in ((31, 24), (25, 9), (10, 3))]
    compiled = pack_network(layers, shared=11)
    for _ in range(20):
        values = compiled[:30] = np.maximum(rng.normal(size=30), 0)
        net.forward_shared(compiled)
        net.forward(compiled)
        for layer in layers:
            sums = values @ layer[1:] + layer[0]
            values = np.maximum(sums, 0)
        assert compiled[net.OUTPUTS : net.OUTPUTS + 3] == pytest.approx(sums, abs=1e-3)


@pytest.mark.parametrize("mask", [0, 1, 0b10110000, 1 << 60 | 1 << 17, masks.ALL])
def test_the_highest_bit_is_found_as_in_python(mask):
    assert masks.height(mask) == mask.bit_length()


def test_every_order_is_shuffled_about_as_often():
    state, orders = make_rng(2**62 + 12345), Counter()
    for _ in range(6000):
        items = np.arange(3)
        shuffle(state, items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())


@pytest.mark.parametrize(
    "path", sorted(resource("master").glob("*.npz")), ids=lambda path: path.stem
)
def test_weights_are_small_plain_arrays(path):
    with np.load(path, allow_pickle=False) as stored:
        assert all(np.isfinite(stored[key]).all() for key in stored)
        assert max(max(stored[layer].shape) for layer in LAYERS) <= net.WIDEST
    assert path.stat().st_size < 200_000


def test_training_that_is_stopped_goes_on_to_the_same_weights(tmp_path):
    def examples(_, state, stop=()):
        if next(iter(stop), False):
            raise KeyboardInterrupt
        inputs = np.random.default_rng(state).random((600, 5), "f4")
        return inputs, inputs.sum(axis=1, keepdims=True), ""

    recipe = Recipe(2, (5, 8, 4, 1), 4, 1, examples, lambda *_: {})
    whole = trained(recipe, 1, tmp_path / "whole.npz")
    stops = iter([False, False, True])
    with pytest.raises(KeyboardInterrupt):
        trained(recipe._replace(examples=lambda *a: examples(*a, stops)), 1, tmp_path / "cut.npz")
    resumed, other = (
        trained(recipe, 1, tmp_path / "cut.npz"),
        trained(recipe, 2, tmp_path / "2.npz"),
    )
    assert all((whole[layer] == resumed[layer]).all() for layer in LAYERS)
    assert (whole["first"] != other["first"]).any()
