"""Trains one of the Master's networks by self-play, and writes it to `resources/master`.

A run that is stopped goes on from its last round when it is started again, to the same end.
"""

import argparse
import os
from importlib import import_module
from pathlib import Path

# Sums that are shared among threads would depend on the number of cores.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from benchmarks.training.learning import trained
from cardak.bots.search.weights import file_of

#: The game of each network.
NAMES = {"okey": "okey", "gin10": "gin", "gin7": "gin", "pineapple": "pineapple"}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=NAMES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, help="in place of those of the shipped weights")
    parser.add_argument("--checkpoints", type=Path, default=Path("build/training"))
    parser.add_argument("--out", type=Path, metavar="FILE", help="in place of the shipped file")
    args = parser.parse_args()
    course = import_module(f"benchmarks.training.{NAMES[args.name]}").COURSES[args.name]
    course = course._replace(rounds=args.rounds or course.rounds)
    checkpoint = args.checkpoints / f"{args.name}-{args.seed}-{course.rounds}.npz"
    out = args.out or file_of(args.name)
    for folder in (args.checkpoints, out.parent):
        folder.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(out, **trained(course, args.seed, checkpoint))


if __name__ == "__main__":
    main()
