"""Whether reviews can be trusted: `python -m benchmarks.review [GAME …] [--resume FOLDER]`.

An Easy player among Mediums is reviewed. Each mistake and blunder is graded again with a fresh
seed, and the luck of many deals is added up. It exits with 1 if a check fails.
"""

import argparse
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.games import MASTER_SEED
from benchmarks.pool import SIZES
from benchmarks.resume import resumed
from cardak.session.match import Match, Player
from cardak.session.play_out import played_out
from cardak.session.report import interval
from cardak.session.review.analysis import DealAnalysis
from cardak.session.review.jobs import GradeJob

MISTAKE, CONFIRMED = 2, 0.95


def plan_of(game, number):
    players = [Player("A", "easy"), *[Player("B", "medium")] * (SIZES[game].seats - 1)]
    return DealAnalysis(
        played_out(Match.start(game, players, {"deals": 1}, f"{MASTER_SEED}/{number}")), 0, 0
    )


def grades(game, number):
    """For each mistake or blunder: whether it costs beyond the noise again, and is one again."""
    jobs = (job for job in plan_of(game, number).jobs if isinstance(job, GradeJob))
    faults = (job for job in jobs if (found := job.answer()) and found.severity >= MISTAKE)
    again = [replace(job, seed=job.seed + 1).answer() for job in faults]
    return [(one.cost > one.noise, one.severity >= MISTAKE) for one in again]


def luck(game, number):
    plan = plan_of(game, number)
    review = plan.finish([None if isinstance(job, GradeJob) else job.answer() for job in plan.jobs])
    return review.deal_luck, review.draw_luck


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(SIZES))
    parser.add_argument("--resume", type=Path, metavar="FOLDER", help="keeps the results so far")
    args, passed = parser.parse_args(), True
    if unknown := [game for game in args.games if game not in SIZES]:
        parser.error(f"unknown game {unknown[0]}")
    print("| Game | Mistakes | A loss again | A mistake again | Deals | Deal | Draws | All luck |")
    print("|---|---|---|---|---|---|---|---|")
    for game in args.games or SIZES:
        graded, lucks = (
            resumed(
                args.resume and args.resume / f"{game}-{work.__name__}.jsonl",
                count,
                partial(work, game),
            )
            for work, count in zip((grades, luck), SIZES[game][1:], strict=True)
        )
        faults = [fault for deal in graded for fault in deal]
        loss, mistake = (sum(column) / len(faults) for column in zip(*faults, strict=True))
        means = [interval(column) for column in (*zip(*lucks, strict=True), list(map(sum, lucks)))]
        cells = " | ".join(f"{mean:+.2f} ± {margin:.2f}" for mean, margin in means)
        print(
            f"| {game} | {len(faults)} | {loss:.1%} | {mistake:.1%} | {len(lucks)} | {cells} |",
            flush=True,
        )
        passed &= loss >= CONFIRMED and abs(means[-1][0]) < means[-1][1]
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
