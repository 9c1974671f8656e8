"""Fits a network to self-play examples with Adam, round by round, with checkpoints."""

import argparse
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cardak.bots.search.weights import LAYERS, make_rng, pack_network, weights_path

BATCH = 512
_TINY = 1e-20


class Recipe(NamedTuple):
    """How to train a network. `examples(net, rng)` gives inputs, targets (or NaN) and a remark."""

    shared: int
    sizes: tuple[int, int, int, int]
    rounds: int
    passes: int
    examples: Callable
    #: From the trained network and rng, the other arrays of the file.
    extras: Callable
    first_rate: float = 1.5e-3
    last_rate: float = 1e-5


class Trainer:
    """A network's layers, with their biases as first rows, and Adam's moment estimates."""

    def __init__(self, sizes, seed):
        rng = np.random.default_rng(seed)
        self.layers = [
            rng.normal(0, (wide * 2) ** -0.5, (wide + 1, narrow)).astype("f4")
            for wide, narrow in pairwise(sizes)
        ]
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.steps = self.rounds = 0

    def start_from(self, layers):
        """Takes over a network that may be narrower. Its outputs stay as they are."""
        for layer, known in zip(self.layers, layers, strict=True):
            rows, units = known.shape
            layer[:, :units] = 0
            layer[:rows, :units] = known

    def learn(self, inputs, targets, rate):
        """Takes one Adam step on the squared error, and gives that error."""
        found = [inputs]
        for layer in self.layers:
            sums = found[-1] @ layer[1:]
            sums += layer[0]
            found.append(sums if layer is self.layers[-1] else np.maximum(sums, 0, out=sums))
        error = np.nan_to_num(found.pop() - targets, copy=False)
        loss = float((error[:, 0] ** 2).mean())
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 * min(1, self.steps / 200)
        for depth in reversed(range(len(self.layers))):
            given = found[depth]
            gradient = np.vstack([error.sum(axis=0), given.T @ error])
            if depth:
                error = error @ self.layers[depth][1:].T
                error *= given > 0
            mean, square = self.means[depth], self.squares[depth]
            # The tiny terms keep units that never fire out of the slow subnormal numbers.
            mean += 0.1 * (gradient - mean + _TINY)
            square += 0.001 * (gradient * gradient - square + _TINY)
            self.layers[depth] -= np.float32(rate) * mean / (np.sqrt(square) + np.float32(1e-5))
        return loss

    def save(self, path):
        arrays = [*self.layers, *self.means, *self.squares, [self.steps, self.rounds]]
        with path.with_suffix(".tmp").open("wb") as file:
            np.savez(file, *arrays)
        path.with_suffix(".tmp").replace(path)

    def load(self, path):
        with np.load(path, allow_pickle=False) as stored:
            *arrays, counts = stored.values()
        self.layers, self.means, self.squares = arrays[:3], arrays[3:6], arrays[6:]
        self.steps, self.rounds = map(int, counts)


def trained(
    recipe: Recipe, seed: int, checkpoint: Path, warm: Path | None = None
) -> dict[str, np.ndarray]:
    """Trains a network, and gives its file's arrays. Each round is seeded by its number."""
    trainer, start = Trainer(recipe.sizes, seed), time.process_time()
    if checkpoint.exists():
        trainer.load(checkpoint)
    elif warm:
        with np.load(warm, allow_pickle=False) as stored:
            trainer.start_from([stored[layer] for layer in LAYERS])
    while trainer.rounds < recipe.rounds:
        rng, progress = (
            np.random.default_rng([seed, trainer.rounds]),
            trainer.rounds / recipe.rounds,
        )
        net = pack_network(trainer.layers, recipe.shared)
        inputs, targets, remark = recipe.examples(net, _kernel_rng(rng))
        rate = recipe.last_rate + (recipe.first_rate - recipe.last_rate) * (1 - progress) ** 2
        order = np.concatenate([rng.permutation(len(inputs)) for _ in range(recipe.passes)])
        batches = np.array_split(order, max(1, len(order) // BATCH))
        losses = [trainer.learn(inputs[rows], targets[rows], rate) for rows in batches]
        trainer.rounds += 1
        trainer.save(checkpoint)
        if trainer.rounds % max(1, recipe.rounds // 50) == 0:
            took = time.process_time() - start
            print(
                f"{trainer.rounds:5} {took:5.0f} s  loss {np.mean(losses):.4f}  {remark}",
                flush=True,
            )
    return arrays_of(recipe, trainer, seed)


def arrays_of(recipe: Recipe, trainer: Trainer, seed: int) -> dict[str, np.ndarray]:
    layers = [layer.astype("f2") for layer in trainer.layers]
    extras = recipe.extras(
        pack_network(layers, recipe.shared), _kernel_rng(np.random.default_rng(seed))
    )
    return {**dict(zip(LAYERS, layers, strict=True)), "shared": np.array(recipe.shared), **extras}


def _kernel_rng(rng):
    return make_rng(int(rng.integers(2**62)))


def train_master(
    recipes: dict[str, Recipe], parser: argparse.ArgumentParser, argv: list[str]
) -> None:
    """Trains a game's networks for the Master. A stopped run resumes from its last round."""
    parser.add_argument("--only", choices=recipes, help="one network, in place of all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, help="in place of those of the shipped weights")
    parser.add_argument("--warm", action="store_true", help="starts from the shipped weights")
    parser.add_argument("--rate", type=float, help="the first learning rate")
    parser.add_argument("--checkpoints", type=Path, default=Path("build/training"))
    parser.add_argument("--out", type=Path, metavar="FOLDER", help="in place of resources/master")
    args = parser.parse_args(argv)
    for name in [args.only] if args.only else recipes:
        recipe = recipes[name]._replace(rounds=args.rounds or recipes[name].rounds)
        recipe = recipe._replace(first_rate=args.rate or recipe.first_rate)
        warm = weights_path(name) if args.warm else None
        run = f"{name}-{args.seed}-{recipe.rounds}{'-warm' if warm else ''}"
        checkpoint = args.checkpoints / f"{run}.npz"
        out = args.out / weights_path(name).name if args.out else weights_path(name)
        for folder in (args.checkpoints, out.parent):
            folder.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(out, **trained(recipe, args.seed, checkpoint, warm))
