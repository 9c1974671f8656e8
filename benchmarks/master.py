"""The Master against the levels below: `python -m benchmarks.master [NAME …] [--resume FOLDER]`.

It also counts what a club player would call foolish in his play.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from benchmarks.follies import follies
from cardak.cli.house_rules import read_options
from cardak.session.arena import Arena, Sample
from cardak.session.report import report

#: Nothing was tuned on this seed.
SEED = 7001


class Table(NamedTuple):
    game: str
    players: str
    deals: int
    rules: str = ""


_MANY_RULES = (
    "rising_threshold,feeding_penalty,run_12_13_1,add_on_opening_turn,pairs_for_all,"
    "two_tiles_a_side,swaps=use_at_once,full_group_swap"
)
# Side by side but for partners: seated in turn, half of the rotations repeat the others.
TABLES = {
    "okey-medium": Table("okey", "master,medium,medium,medium", 1400),
    "okey-hard": Table("okey", "master,master,hard,hard", 600),
    "okey-partners": Table("okey", "master,medium,master,medium", 800, "partners"),
    "okey-house": Table("okey", "master,medium,medium,medium", 600, _MANY_RULES),
    "gin2-hard": Table("gin", "master,hard", 3000),
    "gin4-hard": Table("gin", "master,master,hard,hard", 2400),
    "pineapple-hard": Table("pineapple", "master,hard", 2400),
    "pineapple-medium": Table("pineapple", "master,medium", 1200),
}


def resumed(path, count, play):
    """The results of `play(0)`, `play(1)` and so on. A file keeps them, a line each."""
    lines = path.read_text("utf-8").splitlines(keepends=True) if path and path.exists() else []
    lines = [line for line in lines if line.endswith("\n")]
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(lines), "utf-8")
    for number in range(len(lines), count):
        lines.append(json.dumps(play(number)) + "\n")
        if path:
            with path.open("a", encoding="utf-8") as file:
                file.write(lines[-1])
    return [json.loads(line) for line in lines[:count]]


def played(arena, shuffle):
    counts = Counter()

    def count(_, match):
        for one in match.rounds:
            for seat, player in enumerate(one.seating):
                if match.players[player].bot == "master":
                    counts.update(follies(match, one, seat))

    return {"scores": arena.sample(shuffle, count).scores, "counts": counts}


def row(name, table, deals, seed, folder):
    rules = read_options(table.game, table.rules)
    arena = Arena.of(table.game, table.players.split(","), deals, seed, rules)
    path = folder and folder / f"{name}-{seed}.jsonl"
    results = resumed(path, arena.shuffles, lambda shuffle: played(arena, shuffle))
    samples = [Sample(one["scores"], tuple([] for _ in arena.bots), []) for one in results]
    found = report(arena, samples)
    lead, own = next(one for one in found.leads if one.of == "master"), found.players[0]
    counts = sum((Counter(one["counts"]) for one in results), Counter())
    print(
        f"| {name} | {table.players} | {found.deals} | {own.mean:.2f} ± {own.ci95:.2f} "
        f"| {lead.mean:+.2f} ± {lead.ci95:.2f} | {'yes' if lead.beats else 'not shown'} "
        f"| {', '.join(f'{what} {times}' for what, times in sorted(counts.items()))} |",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(TABLES))
    parser.add_argument("--deals", type=int, help="in place of each table's own number")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--resume", type=Path, metavar="FOLDER", help="keeps the results so far")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in TABLES]:
        parser.error(f"unknown table {unknown[0]}: the tables are {', '.join(TABLES)}")
    print("| Name | Table | Deals | The Master's score | Lead a deal | Beats | In his hands |")
    print("|---|---|---|---|---|---|---|")
    for name in args.names or TABLES:
        row(name, TABLES[name], args.deals or TABLES[name].deals, args.seed, args.resume)


if __name__ == "__main__":
    main()
