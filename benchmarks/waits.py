"""How long a player waits for the Master: `python -m benchmarks.waits GAME [COUNT]`.

All is processor time, with the jobs shared among two cores as the window shares them. A
tournament's other tables are played while the player plays, so the wait that is given is the worst:
that of one who is done at once.
"""

import argparse
from statistics import fmean

from benchmarks.games import MASTER_SEED
from benchmarks.review import SIZES
from benchmarks.rollouts import timed
from cardak.engine.games import TOURNAMENT_GAME
from cardak.session.match import Match, Player
from cardak.session.play_out import played_out
from cardak.session.review.analysis import DealAnalysis
from cardak.session.tournament import ENTRANTS, Tournament


def on_two_cores(seconds):
    """How long these jobs take if each goes to the core that is free first."""
    cores = [0.0, 0.0]
    for one in seconds:
        cores[cores.index(min(cores))] += one
    return max(cores)


def review_seconds(game, seed):
    """Times the whole review of an Easy player's deal among Mediums: grades and luck."""
    players = [Player("A", "easy"), *[Player("B", "medium")] * (SIZES[game].seats - 1)]
    match = played_out(Match.start(game, players, {"deals": 1}, seed))
    return on_two_cores(timed(job.answer)[1] for job in DealAnalysis(match, 0, 0).jobs)


def round_seconds(game, seed):
    """Times the other tables of the largest tournament's first round."""
    entrants = [Player(str(number), "master") for number in range(ENTRANTS[-1])]
    tournament = Tournament.start(game, entrants, {}, seed)
    tables = (tournament.match_at(game, number) for number in range(1, len(tournament.tables)))
    return on_two_cores(timed(played_out, table)[1] for table in tables)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SIZES)
    parser.add_argument("count", type=int, nargs="?", default=20, help="the deals reviewed")
    args = parser.parse_args()
    if args.count < 1:
        parser.error("COUNT is at least 1")
    review_seconds(args.game, "loads the kernels")
    seeds = [f"{MASTER_SEED}/waits/{number}" for number in range(args.count)]
    waits = {"a deal's review": (review_seconds, seeds)}
    if args.game == TOURNAMENT_GAME:
        waits["a tournament's round"] = round_seconds, seeds[::10]
    for name, (measure, some) in waits.items():
        seconds = [measure(args.game, seed) for seed in some]
        print(f"{name}: {fmean(seconds):.1f} s, and {max(seconds):.1f} s at worst of {len(some)}")


if __name__ == "__main__":
    main()
