"""Fits a network to the lessons of self-play, round after round, and can stop and go on."""

import argparse
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cardak.bots.search.weights import LAYERS, dice_of, file_of, packed

BATCH = 512
_TINY = 1e-20


class Course(NamedTuple):
    """`lessons(net, dice)` gives inputs, targets (NaN where untaught) and a remark."""

    shared: int
    sizes: tuple[int, int, int, int]
    rounds: int
    passes: int
    lessons: Callable
    #: From the trained network and dice, the other arrays of the file.
    extras: Callable
    first_rate: float = 1.5e-3
    last_rate: float = 1e-5


class Pupil:
    """Layers, with their biases as first rows, and Adam's memory of their slopes."""

    def __init__(self, sizes, seed):
        rng = np.random.default_rng(seed)
        self.layers = [
            rng.normal(0, (wide * 2) ** -0.5, (wide + 1, narrow)).astype("f4")
            for wide, narrow in pairwise(sizes)
        ]
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.steps = self.rounds = 0

    def learn(self, inputs, targets, rate):
        """One step down the squared error, which it also gives."""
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
            slope = np.vstack([error.sum(axis=0), given.T @ error])
            if depth:
                error = error @ self.layers[depth][1:].T
                error *= given > 0
            mean, square = self.means[depth], self.squares[depth]
            # The tiny terms keep units that never fire out of the slow subnormal numbers.
            mean += 0.1 * (slope - mean + _TINY)
            square += 0.001 * (slope * slope - square + _TINY)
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


def trained(course: Course, seed: int, checkpoint: Path) -> dict[str, np.ndarray]:
    """The arrays of a weights file. Each round's chance follows from the seed and its number."""
    pupil, start = Pupil(course.sizes, seed), time.process_time()
    if checkpoint.exists():
        pupil.load(checkpoint)
    while pupil.rounds < course.rounds:
        rng, progress = np.random.default_rng([seed, pupil.rounds]), pupil.rounds / course.rounds
        net = packed(pupil.layers, course.shared)
        inputs, targets, remark = course.lessons(net, _dice(rng))
        rate = course.last_rate + (course.first_rate - course.last_rate) * (1 - progress) ** 2
        order = np.concatenate([rng.permutation(len(inputs)) for _ in range(course.passes)])
        batches = np.array_split(order, max(1, len(order) // BATCH))
        losses = [pupil.learn(inputs[rows], targets[rows], rate) for rows in batches]
        pupil.rounds += 1
        pupil.save(checkpoint)
        if pupil.rounds % max(1, course.rounds // 50) == 0:
            took = time.process_time() - start
            print(
                f"{pupil.rounds:5} {took:5.0f} s  loss {np.mean(losses):.4f}  {remark}", flush=True
            )
    return arrays_of(course, pupil, seed)


def arrays_of(course: Course, pupil: Pupil, seed: int) -> dict[str, np.ndarray]:
    layers = [layer.astype("f2") for layer in pupil.layers]
    extras = course.extras(packed(layers, course.shared), _dice(np.random.default_rng(seed)))
    return {**dict(zip(LAYERS, layers, strict=True)), "shared": np.array(course.shared), **extras}


def _dice(rng):
    return dice_of(int(rng.integers(2**62)))


def train_master(
    courses: dict[str, Course], parser: argparse.ArgumentParser, argv: list[str]
) -> None:
    """Trains a game's networks for the Master. A stopped run resumes from its last round."""
    parser.add_argument("--only", choices=courses, help="one network, in place of all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, help="in place of those of the shipped weights")
    parser.add_argument("--checkpoints", type=Path, default=Path("build/training"))
    parser.add_argument("--out", type=Path, metavar="FOLDER", help="in place of resources/master")
    args = parser.parse_args(argv)
    for name in [args.only] if args.only else courses:
        course = courses[name]._replace(rounds=args.rounds or courses[name].rounds)
        checkpoint = args.checkpoints / f"{name}-{args.seed}-{course.rounds}.npz"
        out = args.out / file_of(name).name if args.out else file_of(name)
        for folder in (args.checkpoints, out.parent):
            folder.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(out, **trained(course, args.seed, checkpoint))
