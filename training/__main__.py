"""Trains a level's network by self-play: `python -m training GAME LEVEL [--help]`."""

import argparse
import os
from importlib import import_module
from importlib.util import find_spec

from cardak.bots.levels import Level
from cardak.engine.games import GAMES

# Sums that are shared among threads would depend on the number of cores.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("level", choices=list(map(str, Level)))
    parser.add_argument("rest", nargs=argparse.REMAINDER, help="the trainer's own arguments")
    args = parser.parse_args()
    module = f"training.{args.game}.{args.level}"
    if find_spec(module) is None:
        parser.error(f"{args.level} has no network of its own in {args.game}")
    trainer = argparse.ArgumentParser(f"{parser.prog} {args.game} {args.level}")
    import_module(module).main(trainer, args.rest)


if __name__ == "__main__":
    main()
