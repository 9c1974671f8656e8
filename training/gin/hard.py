"""Trains Hard's networks for Gin by self-play, with TD(λ) targets and Adam."""

import argparse
import json
from collections import deque
from itertools import pairwise
from pathlib import Path

import numpy as np

from cardak.assets import resource
from cardak.bots.gin.features import features
from cardak.bots.gin.network import SCALE, Layers, Output, activations, weights_file
from cardak.engine.gin.rules import HAND_SIZES
from training.gin.self_play import Examples, HandBatch, lead_over_plain, played

HIDDEN = (64, 32)
ROUNDS = 140
HANDS_A_ROUND = 2000
#: Examples are drawn from so many of the last rounds, and each is drawn about `REUSE` times.
MEMORY, REUSE = 12, 3
BATCH = 512
FIRST_RATE, LAST_RATE = 2e-3, 3e-5
DECIMALS = 4


class Adam:
    MOMENTUM, SPREAD_MOMENTUM, TINY = 0.9, 0.999, 1e-8

    def __init__(self, layers: Layers) -> None:
        self.layers, self.steps = layers, 0
        self.means = [np.zeros_like(layer) for layer in layers]
        self.spreads = [np.zeros_like(layer) for layer in layers]

    def step(self, gradients: Layers, rate: float) -> None:
        self.steps += 1
        rate *= (1 - self.SPREAD_MOMENTUM**self.steps) ** 0.5 / (1 - self.MOMENTUM**self.steps)
        for layer, gradient, mean, spread in zip(
            self.layers, gradients, self.means, self.spreads, strict=True
        ):
            mean += (1 - self.MOMENTUM) * (gradient - mean)
            spread += (1 - self.SPREAD_MOMENTUM) * (gradient * gradient - spread)
            layer -= rate * mean / (np.sqrt(spread) + self.TINY)


def gradients_of(layers: Layers, examples: Examples) -> Layers:
    """The gradient of the mean squared error."""
    *found, outputs = activations(layers, examples.inputs)
    taught = np.arange(len(outputs)), examples.outputs
    error = np.zeros_like(outputs)
    error[taught] = (outputs[taught] - examples.targets / SCALE) / len(outputs)
    gradients = []
    for layer, given in zip(layers[::-1], found[::-1], strict=True):
        gradients.append(np.vstack([given.T @ error, error.sum(axis=0)]))
        error = error @ layer[:-1].T * (given > 0)
    return gradients[::-1]


def untrained(rng: np.random.Generator) -> Layers:
    batch = HandBatch(rng, 2, 1)
    inputs = features(batch.observe(batch.on), batch.held[0], batch.held[0], batch.top).shape[1]
    return [
        rng.normal(0, wide**-0.5, (wide + 1, narrow)).astype(np.float32)
        for wide, narrow in pairwise((inputs, *HIDDEN, len(Output)))
    ]


def trained(size: int, rounds: int, seed: int) -> Layers:
    rng = np.random.default_rng(seed)
    tables = [seats for seats, dealt in HAND_SIZES.items() if dealt == size]
    adam, memory, leads = Adam(untrained(rng)), deque[Examples](maxlen=MEMORY), []
    for done in range(rounds):
        batch = HandBatch(rng, tables[done % len(tables)], HANDS_A_ROUND)
        memory.append(played(batch, adam.layers))
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - done / rounds) ** 2
        for _ in range(REUSE * len(memory[-1].outputs) // BATCH):
            known = memory[rng.integers(len(memory))]
            rows = rng.integers(len(known.outputs), size=BATCH)
            adam.step(gradients_of(adam.layers, Examples(*(part[rows] for part in known))), rate)
        leads.append(lead_over_plain(batch))
        if len(leads) % 10 == 0:
            print(f"round {len(leads)}: {np.mean(leads[-10:]):+.1f} beside plain seats", flush=True)
    return adam.layers


def as_json(layers: Layers) -> str:
    """A line for each row of weights."""
    rounded = (layer.astype(float).round(DECIMALS).tolist() for layer in layers)
    return json.dumps(list(rounded), separators=(",", ":")).replace("],", "],\n") + "\n"


def main(parser: argparse.ArgumentParser, argv: list[str]) -> None:
    sizes = sorted(set(HAND_SIZES.values()))
    parser.add_argument("--only", type=int, choices=sizes, help="one hand size, in place of all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--out", type=Path, metavar="FOLDER", default=resource("gin"))
    args = parser.parse_args(argv)
    args.out.mkdir(parents=True, exist_ok=True)
    for size in [args.only] if args.only else sizes:
        layers = trained(size, args.rounds, args.seed)
        (args.out / weights_file(size)).write_text(as_json(layers), encoding="utf-8")
