"""Whether grades are true: `python -m benchmarks.losses COUNT [GAME …] --resume FOLDER`.

COUNT of Easy's mistakes and blunders in the pool are played on from both moves in the engine, with
Hard in every seat. The other hands are the real ones, and what is still to be dealt is shuffled
anew each time, alike for both moves. Nothing of the Master's search is used. It exits with 1 if
the mean real loss is not within a quarter of the stated one.
"""

import sys
from functools import partial
from itertools import islice
from random import Random
from statistics import fmean

from benchmarks.games import suites
from benchmarks.pool import SIZES, endless, parser_of
from benchmarks.resume import resumed
from cardak.bots.master import master_of
from cardak.bots.players import choose
from cardak.session.practice import positions
from cardak.session.report import interval

MISTAKE, TOLERANCE = 2, 0.25


def mistakes(game, folder):
    """Yields each mistake's real position, its job and its grade."""
    for deal in endless(game, "easy", folder):
        if any(found.severity >= MISTAKE for found in deal.grades.values()):
            for match, job, found in deal.decisions():
                if found.severity >= MISTAKE:
                    states = (one for one in positions(match, 0) if job.view.seat in one.to_move)
                    yield next(s for s in states if s.view(job.view.seat) == job.view), job, found


def played_on(state, job, moves, seed):
    """The lead with which the seat ends the deal after these moves."""
    seat = job.view.seat
    for move in moves:
        state = state.play(seat, move)
    while state.to_move:
        mover = state.to_move[0]
        state = state.play(mover, choose(job.game, "hard", state.view(mover), job.standings, seed))
    return master_of(job.game).position.expected_lead(state.view(seat))


def real_loss(cases, shuffle, number):
    state, job, found = cases[number]
    state = suites()[job.game].reshuffled(state, Random(f"{job.seed}/{shuffle}"))
    best, played = (played_on(state, job, moves, shuffle) for moves in (found.best, job.moves))
    return best - played


def main():
    parser = parser_of(__doc__, "the mistakes and blunders a game")
    parser.add_argument("--shuffles", type=int, default=8, help="the play-outs of each move")
    args, passed = parser.parse_args(), True
    if args.shuffles < 1:
        parser.error("--shuffles is at least 1")
    print("| Game | Mistakes | Play-outs of each | Stated loss | Real loss | Real / stated |")
    print("|---|---|---|---|---|---|")
    for game in args.games or SIZES:
        cases = list(islice(mistakes(game, args.resume), args.count))
        rounds = [
            resumed(
                args.resume and args.resume / f"{game}-losses-{shuffle}.jsonl",
                args.count,
                partial(real_loss, cases, shuffle),
            )
            for shuffle in range(args.shuffles)
        ]
        stated = fmean(found.cost for _, _, found in cases)
        real, margin = interval([fmean(losses) for losses in zip(*rounds, strict=True)])
        ratio = f"{real / stated:.2f} ± {margin / stated:.2f}"
        cells = f"{stated:.2f} | {real:.2f} ± {margin:.2f} | {ratio}"
        print(f"| {game} | {args.count} | {args.shuffles} | {cells} |", flush=True)
        passed &= abs(real / stated - 1) <= TOLERANCE
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
