"""Who beats whom at Gin: `python -m benchmarks.gin_ladder [--seats 2 3 4] [--deals N]`."""

import argparse
from itertools import pairwise

from cardak.engine.gin.rules import HAND_SIZES
from cardak.session.arena import Arena
from cardak.session.match import Match
from cardak.session.report import report

#: Nothing was tuned on this seed.
SEED = 2026
#: Luck counts for more with seven cards, so a lead takes more deals to show.
DEALS = {2: 1000, 3: 2400, 4: 3200}
LEVELS = ("easy", "medium", "hard")


def row(of: str, over: str, seats: int, deals: int, seed: int) -> str:
    # Side by side: seated in turn, half of the rotations would repeat the others.
    arena = Arena.of("gin", [of] * (seats // 2) + [over] * (seats - seats // 2), deals, seed)
    voids: list[int] = []

    def keep(_: int, match: Match) -> None:
        voids.append(sum(played.deal.result.void for played in match.rounds))

    found = report(arena, list(arena.samples(keep=keep)))
    lead = next(lead for lead in found.leads if lead.of == of)
    return (
        f"| {seats} | {of} | {over} | {found.deals} | {lead.mean:+.1f} ± {lead.ci95:.1f} "
        f"| {'yes' if lead.beats else 'not shown'} | {sum(voids)} "
        f"| {found.players[0].move_ms_p99:.1f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int)
    parser.add_argument("--seats", type=int, nargs="+", choices=HAND_SIZES, default=[2, 4])
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    print("| Seats | Player | Against | Deals | Lead a deal | Beats | Void hands | p99 ms a move |")
    print("|---|---|---|---|---|---|---|---|")
    for seats in args.seats:
        deals = max(args.deals or DEALS[seats], 2 * seats)
        for over, of in pairwise(LEVELS):
            print(row(of, over, seats, deals, args.seed), flush=True)


if __name__ == "__main__":
    main()
