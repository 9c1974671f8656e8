"""How the Pineapple levels play: `python -m benchmarks.pineapple_strength [TABLE …] [--deals N]`.

A table is levels with commas between them. Rates are of the hands that count, not of extra ones.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from cardak.session.arena import Arena
from cardak.session.match import Match
from cardak.session.report import report

#: Nothing was tuned on this seed.
SEED = 2026
#: The deals at each table: the closer the levels, the more it takes to tell them apart.
TABLES = {"medium,easy": 400, "hard,medium": 1400, "hard,medium,easy": 600}
DEALS = 600


def rows(table: str, deals: int, seed: int) -> Iterator[str]:
    sums: dict[str, Counter[str]] = defaultdict(Counter)

    def keep(_: int, match: Match) -> None:
        first = match.rounds[0]
        for seat, player in enumerate(first.seating):
            sums[match.players[player].name].update(match.game.figures(first.deal, seat), hands=1)

    arena = Arena.of("pineapple", table.split(","), deals, seed)
    found = report(arena, list(arena.samples(keep=keep)))
    below = dict(pairwise(dict.fromkeys(arena.bots)))
    leads = {one.of: one for one in found.leads if below.get(one.of) == one.over}
    for name, score in {score.name: score for score in found.players}.items():
        own, lead = sums[name], leads.get(name)
        foul, fantasy, royalties = (
            own[k] / own["hands"] for k in ("foul", "fantasy", "royalty_points")
        )
        shown = f"{lead.mean:+.1f} ± {lead.ci95:.1f}" if lead else ""
        yield (
            f"| {table} | {found.deals} | {name} | {score.mean:+.1f} | {shown} "
            f"| {foul:.0%} | {fantasy:.0%} | {royalties:.1f} | {score.move_ms_p99:.0f} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", default=list(TABLES))
    parser.add_argument("--deals", type=int)
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    print(
        "| Table | Deals | Level | Points | Lead over next | Dead | Fantasy | Royalties | p99 ms |"
    )
    print("|---" * 9 + "|")
    for table in args.tables:
        deals = args.deals or TABLES.get(table, DEALS)
        print(*rows(table, deals, args.seed), sep="\n", flush=True)


if __name__ == "__main__":
    main()
