"""Whether the Master's reasons are true: `python -m benchmarks.reasons COUNT [GAME …]`.

Easy's deals are taken from the pool until COUNT decisions a game are graded, and the reason for
each slip is held against the engine. It exits with 1 if one is false, or if 5% of them fall back on
the search.
"""

import sys
from collections import Counter

from benchmarks.pool import SIZES, endless, parser_of
from cardak.bots.differences import Difference
from cardak.bots.master import explained, master_of
from training.claims import SAMPLED, holds

MOST_FALLBACKS = 0.05


def tally(game, count, folder):
    found, deals = Counter(), endless(game, "easy", folder)
    while found["graded"] < count:
        for _, job, grade in next(deals).decisions():
            found["graded"] += 1
            if not grade.slip:
                continue
            position = master_of(game).position(job.view, job.seed)
            one = explained(game, job.view, position, job.moves, grade, job.seed)
            if one.reason == Difference.SEARCH:
                found["search"] += 1
                print("only the search:", job.moves, one.best, file=sys.stderr)
            else:
                found["sampled" if one.reason in SAMPLED else "counted"] += 1
                if not holds(job, one):
                    found["false"] += 1
                    print("false:", job.moves, one.best, one.reason, one.facts, file=sys.stderr)
    return found


def main():
    args, passed = parser_of(__doc__, "the graded decisions a game").parse_args(), True
    print("| Game | Graded | Slips | Counted | Sampled | Only the search | False |")
    print("|---|---|---|---|---|---|---|")
    for game in args.games or SIZES:
        found = tally(game, args.count, args.resume)
        slips = found["counted"] + found["sampled"] + found["search"]
        share = found["search"] / max(slips, 1)
        cells = game, found["graded"], slips, found["counted"], found["sampled"]
        more = f"{found['search']} ({share:.1%})", found["false"]
        print("|", " | ".join(map(str, (*cells, *more))), "|", flush=True)
        passed &= share < MOST_FALLBACKS and not found["false"]
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
