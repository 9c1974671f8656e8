"""Whether the rating measures play: `python -m benchmarks.rating COUNT [GAME …] --resume FOLDER`.

A trial draws 20 deals for each of Easy, Medium and Hard from the pool, with replacement, and
succeeds if their ratings are in that order. So does a rating from the results of the same deals.
It exits with 1 if under 90% succeed. `--write` makes the measured losses the levels' marks.
"""

import json
import sys
from itertools import pairwise
from random import Random
from statistics import fmean

from benchmarks.pool import SIZES, parser_of, pool
from cardak.assets import resource
from cardak.session.rating.deals import RatedDeal, lost_a_decision, rating_of
from cardak.session.rating.scale import MARKS, SETTLED, level_losses, on_scale

TRIALS, WANTED = 2000, 0.9
ORDERED = "easy", "medium", "hard"
#: The Master only sets a mark, and loses much the same in every deal.
_MASTER_SHARE = 4


def samples(game, level, count, folder):
    """Each deal of the pool as the rating counts it, and the lead that it ended with."""
    count = max(2, count // _MASTER_SHARE) if level == "master" else count
    return [
        (RatedDeal(len(one.grades), sum(max(g.cost, 0) for g in one.grades.values())), one.lead)
        for one in pool(game, level, count, folder)
        if one.grades
    ]


def trials(game, pools):
    """The shares of trials that the rating and the results order, and of intervals that hold."""
    rng, ordered, by_results, held = Random(game), 0, 0, 0
    whole = {
        level: on_scale(game, lost_a_decision([deal for deal, _ in pools[level]])[0])
        for level in ORDERED
    }
    for _ in range(TRIALS):
        ratings, leads = [], []
        for level in ORDERED:
            deals, results = zip(*rng.choices(pools[level], k=SETTLED), strict=True)
            rating = rating_of(game, deals)
            ratings.append(rating.value)
            leads.append(fmean(results))
            held += rating.low <= whole[level] <= rating.high
        ordered += all(low < high for low, high in pairwise(ratings))
        by_results += all(low < high for low, high in pairwise(leads))
    return ordered / TRIALS, by_results / TRIALS, held / TRIALS / len(ORDERED)


def write_marks(game, losses):
    if not all(more > less for more, less in pairwise(losses.values())):
        sys.exit(f"{game}: these losses do not fall from level to level: {losses}")
    level_losses()[game] = {level: float(f"{lost:.3g}") for level, lost in losses.items()}
    resource("master", "marks.json").write_text(
        json.dumps(level_losses(), indent=1) + "\n", "utf-8"
    )


def main():
    parser = parser_of(__doc__, "the deals of each level")
    parser.add_argument("--write", action="store_true", help="writes resources/master/marks.json")
    args, passed = parser.parse_args(), True
    print("| Game | Deals | Easy | Medium | Hard | Master | In order | By results | Holds |")
    print("|---|---|---|---|---|---|---|---|---|")
    for game in args.games or SIZES:
        pools = {level: samples(game, level, args.count, args.resume) for level in MARKS}
        losses = {level: lost_a_decision([one for one, _ in pools[level]]) for level in MARKS}
        if args.write:
            write_marks(game, {level: mean for level, (mean, _) in losses.items()})
        shares = trials(game, pools)
        cells = [f"{mean:.3g} ± {margin:.2g}" for mean, margin in losses.values()]
        cells += [f"{share:.0%}" for share in shares]
        print(f"| {game} | {args.count} | {' | '.join(cells)} |", flush=True)
        passed &= shares[0] >= WANTED
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
