"""Trains Hard's networks for Gin by self-play, with TD(λ) targets and Adam."""

import argparse
import json
from collections import deque
from itertools import pairwise
from pathlib import Path

import numpy as np

from cardak.assets import resource
from cardak.bots.gin.features import features
from cardak.bots.gin.values import SCALE, Layers, Plan, activations, weights_file
from cardak.engine.gin.rules import HAND_SIZES
from training.gin.self_play import Lessons, Room, lead_over_plain, played

HIDDEN = (64, 32)
ROUNDS = 140
HANDS_A_ROUND = 2000
#: Lessons are drawn from so many of the last rounds, and each is drawn about `REUSE` times.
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

    def step(self, slopes: Layers, rate: float) -> None:
        self.steps += 1
        rate *= (1 - self.SPREAD_MOMENTUM**self.steps) ** 0.5 / (1 - self.MOMENTUM**self.steps)
        for layer, slope, mean, spread in zip(
            self.layers, slopes, self.means, self.spreads, strict=True
        ):
            mean += (1 - self.MOMENTUM) * (slope - mean)
            spread += (1 - self.SPREAD_MOMENTUM) * (slope * slope - spread)
            layer -= rate * mean / (np.sqrt(spread) + self.TINY)


def slopes_of(layers: Layers, lessons: Lessons) -> Layers:
    """The gradient of the mean squared error."""
    *found, outputs = activations(layers, lessons.inputs)
    taught = np.arange(len(outputs)), lessons.plans
    error = np.zeros_like(outputs)
    error[taught] = (outputs[taught] - lessons.targets / SCALE) / len(outputs)
    slopes = []
    for layer, given in zip(layers[::-1], found[::-1], strict=True):
        slopes.append(np.vstack([given.T @ error, error.sum(axis=0)]))
        error = error @ layer[:-1].T * (given > 0)
    return slopes[::-1]


def untrained(rng: np.random.Generator) -> Layers:
    room = Room(rng, 2, 1)
    inputs = features(room.sight(room.on), room.held[0], room.held[0], room.top).shape[1]
    return [
        rng.normal(0, wide**-0.5, (wide + 1, narrow)).astype(np.float32)
        for wide, narrow in pairwise((inputs, *HIDDEN, len(Plan)))
    ]


def trained(size: int, rounds: int, seed: int) -> Layers:
    rng = np.random.default_rng(seed)
    tables = [seats for seats, dealt in HAND_SIZES.items() if dealt == size]
    adam, memory, leads = Adam(untrained(rng)), deque[Lessons](maxlen=MEMORY), []
    for done in range(rounds):
        room = Room(rng, tables[done % len(tables)], HANDS_A_ROUND)
        memory.append(played(room, adam.layers))
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - done / rounds) ** 2
        for _ in range(REUSE * len(memory[-1].plans) // BATCH):
            known = memory[rng.integers(len(memory))]
            rows = rng.integers(len(known.plans), size=BATCH)
            adam.step(slopes_of(adam.layers, Lessons(*(part[rows] for part in known))), rate)
        leads.append(lead_over_plain(room))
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
