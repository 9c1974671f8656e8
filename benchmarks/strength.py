"""Who beats whom in the arena: `python -m benchmarks.strength [--game GAME] [--group GROUP]`.

A row gives one player's mean score and its lead over the next player listed, each with its 95%
interval. `A hand` has the game's own figures, as means over the hands that are not extra.
`In all` counts every hand, the void deals and the Master's obvious errors.
"""

import argparse
import multiprocessing
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import Any

from benchmarks.games import suites
from benchmarks.resume import resumed
from cardak.bots.levels import Level
from cardak.cli.house_rules import read_options
from cardak.session.arena import Arena, Sample
from cardak.session.match import Match
from cardak.session.report import report
from training.sanity import count_errors

COLUMNS = (
    *("Game", "Table", "Deals", "Player", "Score", "Lead", "Beats"),
    *("p99 ms a move", "A hand", "In all"),
)


def play_shuffle(arena: Arena, shuffle: int) -> dict[str, Any]:
    """Plays one shuffle in all its rotations, and counts what each player did."""
    figures, totals = ({bot: Counter[str]() for bot in arena.bots} for _ in range(2))

    def count(_: int, match: Match) -> None:
        for one in match.rounds:
            for seat, player in enumerate(one.seating):
                bot = match.players[player].name
                totals[bot]["hands"] += 1
                if not one.deal.result.extra:
                    figures[bot].update(match.game.figures(one.deal, seat), hands=1)
                if bot == Level.MASTER:
                    totals[bot].update(count_errors(match, one, seat))
            for counts in totals.values():
                counts["void deals"] += one.deal.result.void

    sample = arena.sample(shuffle, count)
    return {"scores": sample.scores, "ms": sample.move_ms, "figures": figures, "totals": totals}


def rows(arena: Arena, folder: Path | None, mapper: Callable) -> Iterator[list[object]]:
    """Plays a match-up, and gives the cells from `Deals` on for each different player."""
    key = sha256(repr((arena.bots, arena.seed, arena.rules)).encode()).hexdigest()[:12]
    path = folder and folder / f"{arena.game}-{key}.jsonl"
    results = resumed(path, arena.shuffles, partial(play_shuffle, arena), mapper)
    found = report(arena, [Sample(one["scores"], one["ms"], []) for one in results])
    following = dict(pairwise(dict.fromkeys(arena.bots)))
    leads = {lead.of: lead for lead in found.leads if following.get(lead.of) == lead.over}
    for bot in dict.fromkeys(arena.bots):
        score, lead = found.players[arena.bots.index(bot)], leads.get(bot)
        figures, totals = Counter[str](), Counter[str]()
        for one in results:
            figures.update(one["figures"][bot])
            totals.update(one["totals"][bot])
        hands = figures.pop("hands")
        yield [
            *(found.deals, bot, _with_interval(score.mean, score.ci95)),
            _with_interval(lead.mean, lead.ci95) if lead else "",
            "" if not lead else "yes" if lead.beats else "not shown",
            f"{score.move_ms_p99:.1f}",
            ", ".join(f"{name} {total / hands:.2f}" for name, total in sorted(figures.items())),
            ", ".join(f"{name} {total}" for name, total in sorted(totals.items())),
        ]


def _with_interval(mean: float, ci95: float | None) -> str:
    return f"{mean:+.2f} ± {'?' if ci95 is None else f'{ci95:.2f}'}"


def main() -> None:
    match_ups = [(game, one) for game, suite in suites().items() for one in suite.match_ups]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=suites())
    parser.add_argument("--group", choices=sorted({one.group for _, one in match_ups}))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of deals")
    parser.add_argument("--seed", type=int, help="in place of each match-up's own")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--resume", type=Path, metavar="FOLDER", help="keeps the results so far")
    args = parser.parse_args()
    if args.jobs < 1:
        parser.error("--jobs is 1 at least")
    print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
    with multiprocessing.get_context("spawn").Pool(args.jobs) as pool:
        for game, one in match_ups:
            if args.game in (None, game) and args.group in (None, one.group):
                deals = max(1, round(one.deals * args.scale))
                seed = one.seed if args.seed is None else args.seed
                rules = read_options(game, one.rules)
                arena = Arena.of(game, one.players.split(","), deals, seed, rules)
                table = f"{one.players} {one.rules}".strip()
                for cells in rows(arena, args.resume, pool.imap):
                    print(f"| {' | '.join(map(str, (game, table, *cells)))} |", flush=True)


if __name__ == "__main__":
    main()
