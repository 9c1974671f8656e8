"""Who beats whom in the arena: `python -m benchmarks.strength [GROUP …] [--scale X] [--jobs N]`."""

import argparse
from typing import NamedTuple

from cardak.session.arena import Arena
from cardak.session.campaign import neighbours
from cardak.session.report import report

#: Nothing was tuned on this seed.
SEED = 2026


class MatchUp(NamedTuple):
    """`of` is meant to beat `over`. Each fills half of the seats."""

    group: str
    game: str
    seats: int
    of: str
    over: str
    deals: int

    @property
    def players(self) -> list[str]:
        # Side by side: seated in turn, half of the rotations would repeat the others.
        return [self.of] * (self.seats // 2) + [self.over] * (self.seats - self.seats // 2)


MATCH_UPS = [
    MatchUp("ladder", "okey", 4, "medium", "easy", 1000),
    MatchUp("ladder", "okey", 4, "hard", "medium", 2000),
    *(MatchUp("medium", "okey", 4, f"medium:{key}", "easy", 400) for key in neighbours()),
    *(MatchUp("hard", "okey", 4, f"hard:{key}", "medium", 2000) for key in neighbours()),
]


def row(match_up: MatchUp, scale: float, seed: int, jobs: int) -> str:
    arena = Arena.of(match_up.game, match_up.players, max(1, round(match_up.deals * scale)), seed)
    found = report(arena, list(arena.samples(jobs)))
    lead = next(lead for lead in found.leads if lead.of == match_up.of)
    margin = "?" if lead.ci95 is None else f"{lead.ci95:.1f}"
    return (
        f"| {match_up.game} | {lead.of} | {lead.over} | {found.deals} "
        f"| {lead.mean:+.1f} ± {margin} | {'yes' if lead.beats else 'not shown'} "
        f"| {found.players[0].move_ms_p99:.0f} |"
    )


def main() -> None:
    groups = list(dict.fromkeys(match_up.group for match_up in MATCH_UPS))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(groups))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of deals")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    if unknown := [group for group in args.groups if group not in groups]:
        parser.error(f"unknown group {unknown[0]}: the groups are {', '.join(groups)}")
    print("| Game | Player | Against | Deals | Lead a deal | Beats | p99 ms a move |")
    print("|---|---|---|---|---|---|---|")
    for match_up in MATCH_UPS:
        if match_up.group in (args.groups or groups):
            print(row(match_up, args.scale, args.seed, args.jobs), flush=True)


if __name__ == "__main__":
    main()
