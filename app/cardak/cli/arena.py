"""`cardak arena`: computer players against each other."""

import json
import secrets
import sys
from argparse import Namespace
from collections.abc import Iterable
from concurrent.futures import BrokenExecutor
from contextlib import closing
from dataclasses import asdict
from functools import partial
from pathlib import Path

from cardak.cli import output
from cardak.cli.arguments import WrongCallError
from cardak.cli.house_rules import read_options
from cardak.engine.errors import CardakError
from cardak.engine.notation import words
from cardak.session.arena import Arena, Sample
from cardak.session.match import Match
from cardak.session.report import Report, report
from cardak.storage.records import write_record


def run(call: Namespace) -> int:
    seed = secrets.randbits(48) if call.seed is None else call.seed
    try:
        arena = Arena.of(
            call.game, words(call.players), call.deals, seed, read_options(call.game, call.rules)
        )
    except CardakError as error:
        raise WrongCallError(str(error)) from error
    keep = partial(_keep, _folder(call.record), arena) if call.record else None
    try:
        with closing(arena.samples(call.jobs, keep)) as samples:
            results = report(arena, _gathered(samples, arena))
    except BrokenExecutor:
        output.complain("a process that was playing deals has died")
        return 1
    if call.json:
        output.say_json(asdict(results))
    else:
        output.say(_tables(results, arena))
    return 0


def _folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WrongCallError(f"cannot make the folder {output.trouble(error)}") from error
    return path


def _keep(folder: Path, arena: Arena, deal: int, match: Match) -> None:
    write_record(folder / f"{arena.game}-{arena.seed}-{deal + 1:05}.json", match)


def _gathered(samples: Iterable[Sample], arena: Arena) -> list[Sample]:
    """All the samples, counted on standard error as they come if that is a terminal."""
    if not sys.stderr.isatty():
        return list(samples)
    gathered: list[Sample] = []

    def show(text: str) -> None:
        print(f"\r{text:<40}\r", end="", file=sys.stderr, flush=True)

    try:
        show(f"0 of {arena.deals} deals")
        for sample in samples:
            gathered.append(sample)
            show(f"{len(gathered) * len(arena.bots)} of {arena.deals} deals")
    finally:
        show("")
    return gathered


def _tables(results: Report, arena: Arena) -> str:
    better = "lower" if arena.lowest_wins else "higher"
    players = [
        (player.name, f"{player.mean:.1f}", _margin(player.ci95), f"{player.move_ms_p99:.1f}")
        for player in results.players
    ]
    leads = [
        (f"{lead.of} over {lead.over}", f"{lead.mean:.1f}", _margin(lead.ci95), _yes(lead.beats))
        for lead in results.leads
        if lead.mean > 0 or (lead.mean == 0 and lead.of < lead.over)
    ]
    parts = [
        f"{results.game}: {results.deals} deals, seed {results.seed}. A {better} score is better.",
        f"House rules: {json.dumps(results.rules)}" if results.rules else "",
        output.table([("Player", "Score a deal", "95%", "Move ms, p99"), *players]),
        output.table([("Lead", "A deal", "95%", "Beats"), *leads]) if leads else "",
        ", ".join(f"{name} {rate:.3f}" for name, rate in results.stats.items()),
    ]
    return "\n\n".join(part for part in parts if part)


def _margin(ci95: float | None) -> str:
    return "-" if ci95 is None else f"±{ci95:.1f}"


def _yes(holds: bool) -> str:
    return "yes" if holds else "no"
