"""A pool of graded deals, which the benchmarks of ratings, reasons and real losses share.

In each deal one level plays among Mediums, and the Master grades its decisions as in a review.
With a folder, a deal is played and graded only once. Empty it when a level or the Master changes.
"""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from benchmarks.games import MASTER_SEED, suites
from benchmarks.resume import resumed
from cardak.bots.grades import Judgement
from cardak.bots.master import master_of
from cardak.bots.search.grading import grade_moves
from cardak.session.match import Match, Player
from cardak.session.play_out import played_out
from cardak.session.record import Record, record_of, replay
from cardak.session.review.analysis import DealAnalysis
from cardak.session.review.jobs import GradeJob

SIZES = {game: suite.review for game, suite in suites().items() if suite.review}


class GradedDeal(NamedTuple):
    """Player 0's deal: the lead that it ended with, and the grades by their places in its jobs."""

    record: Record
    lead: float
    grades: dict[int, Judgement]

    def decisions(self) -> Iterator[tuple[Match, GradeJob, Judgement]]:
        match = replay(self.record)
        jobs = DealAnalysis(match, 0, 0).jobs
        return ((match, jobs[place], found) for place, found in self.grades.items())


def played(game: str, level: str, number: int) -> Match:
    players = [Player("A", level), *[Player("B", "medium")] * (SIZES[game].seats - 1)]
    return played_out(Match.start(game, players, {"deals": 1}, f"{MASTER_SEED}/{level}/{number}"))


def _graded(game: str, level: str, number: int) -> object:
    match, root, grades = played(game, level, number), master_of(game).position, {}
    for place, job in enumerate(DealAnalysis(match, 0, 0).jobs):
        if isinstance(job, GradeJob) and not (position := root(job.view, job.seed)).has_one_move:
            chance = position.win_chance(job.standings)
            grades[place] = grade_moves(position, job.moves, chance, job.seed)
    first = match.rounds[0]
    lead = root.expected_lead(first.deal.view(first.seat_of(0)))
    return msgspec.to_builtins(GradedDeal(record_of(match), lead, grades), enc_hook=float)


def pool(game: str, level: str, deals: int, folder: Path | None) -> list[GradedDeal]:
    path = folder and folder / f"{game}-{level}.jsonl"
    found = resumed(path, deals, partial(_graded, game, level))
    return msgspec.convert(found, list[GradedDeal], str_keys=True)


def endless(game: str, level: str, folder: Path | None) -> Iterator[GradedDeal]:
    """Yields the pool's deals, and adds to it once they run out."""
    for number in count():
        if folder:
            yield pool(game, level, number + 1, folder)[-1]
        else:
            yield msgspec.convert(_graded(game, level, number), GradedDeal)


def parser_of(description: str, counted: str) -> argparse.ArgumentParser:
    """The arguments that all users of the pool take: `COUNT [GAME …] [--resume FOLDER]`."""

    def game(name: str) -> str:
        if name not in SIZES:
            raise argparse.ArgumentTypeError(f"unknown game {name}")
        return name

    def several(text: str) -> int:
        if not text.isdecimal() or int(text) < 2:
            raise argparse.ArgumentTypeError("it is a whole number from 2")
        return int(text)

    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("count", type=several, metavar="COUNT", help=counted)
    parser.add_argument("games", nargs="*", type=game, metavar="GAME", help=", ".join(SIZES))
    parser.add_argument("--resume", type=Path, metavar="FOLDER", help="keeps the pool")
    return parser
