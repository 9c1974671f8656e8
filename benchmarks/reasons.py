"""Whether the Master's reasons are true: `python -m benchmarks.reasons COUNT [GAME …]`.

An Easy player among Mediums is reviewed until COUNT decisions a game are graded, and the reason for
each slip is held against the engine. It exits with 1 if one is false, or if 5% of them fall back on
the search.
"""

import argparse
import sys
import time
from collections import Counter

from benchmarks.games import MASTER_SEED
from benchmarks.review import SIZES
from cardak.bots.differences import Difference
from training.claims import SAMPLED, graded, holds

MOST_FALLBACKS = 0.05


def tally(game, count):
    found, seconds = Counter(), []
    while found["graded"] < count:
        start = time.process_time()
        decisions = list(graded(game, SIZES[game].seats, f"{MASTER_SEED}/reasons/{len(seconds)}"))
        seconds.append(time.process_time() - start)
        found["graded"] += len(decisions)
        for job, one in decisions:
            if one.reason == Difference.SEARCH:
                found["search"] += 1
                print("only the search:", job.moves, one.best, file=sys.stderr)
            elif one.reason:
                found["sampled" if one.reason in SAMPLED else "counted"] += 1
                if not holds(job, one):
                    found["false"] += 1
                    print("false:", job.moves, one.best, one.reason, one.facts, file=sys.stderr)
    return found, sum(seconds) / len(seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, metavar="COUNT", help="the graded decisions a game")
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(SIZES))
    args, passed = parser.parse_args(), True
    if unknown := [game for game in args.games if game not in SIZES]:
        parser.error(f"unknown game {unknown[0]}")
    if args.count < 1:
        parser.error("COUNT is at least 1")
    print("| Game | Graded | Slips | Counted | Sampled | Only the search | False | CPU a deal |")
    print("|---|---|---|---|---|---|---|---|")
    for game in args.games or SIZES:
        found, seconds = tally(game, args.count)
        slips = found["counted"] + found["sampled"] + found["search"]
        share = found["search"] / max(slips, 1)
        cells = game, found["graded"], slips, found["counted"], found["sampled"]
        more = f"{found['search']} ({share:.1%})", found["false"], f"{seconds:.1f} s"
        print("|", " | ".join(map(str, (*cells, *more))), "|", flush=True)
        passed &= share < MOST_FALLBACKS and not found["false"]
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
