"""The worker process in which bots compute their moves.

It reads one question at a time from standard input and writes each answer to standard output. It
ends when its input closes, so it cannot outlive the window even if that is killed.
"""

import contextlib
import os
import pickle
import signal
import struct
import sys
import traceback
from dataclasses import dataclass
from typing import Protocol

from cardak.bots.hint import Hint
from cardak.bots.outlook import RankedOption
from cardak.bots.players import advise, choose
from cardak.engine.core import Standings, View

HEADER = struct.Struct("!I")
_NICENESS = 5


class Job(Protocol):
    def answer(self) -> object: ...


@dataclass(frozen=True, slots=True)
class MoveRequest:
    """A job that asks a bot for a move or, with no `bot`, the Master for a hint."""

    game: str
    bot: str | None
    view: View
    standings: Standings
    seed: int

    def answer(self) -> str | Hint:
        if self.bot is None:
            return advise(self.game, self.view, self.standings, self.seed)
        return choose(self.game, self.bot, self.view, self.standings, self.seed)


@dataclass(frozen=True, slots=True)
class RankingStep:
    """A job that sharpens the ranking of a view's options. The worker keeps the samples so far."""

    game: str
    view: View
    count: int
    #: A turn that is ranked beside the `count` likeliest.
    played: tuple[str, ...] = ()

    def answer(self) -> tuple[list[RankedOption], int]:
        from cardak.bots import master

        return master.sharpen(self.game, self.view, self.count, self.played)


@dataclass(frozen=True, slots=True)
class Failure:
    details: str


def framed(message: object) -> bytes:
    """Pickles a message behind its length, for our own pipe only and never for a file."""
    body = pickle.dumps(message)
    return HEADER.pack(len(body)) + body


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    if sys.platform == "linux":
        # A question would otherwise wake it on the window's core, in the middle of a frame.
        with contextlib.suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    source, sink = sys.stdin.buffer, sys.stdout.buffer
    # On Windows a closed pipe is a plain `OSError`, not a `BrokenPipeError`.
    with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError):
        while len(header := source.read(HEADER.size)) == HEADER.size:
            question: Job = pickle.loads(source.read(HEADER.unpack(header)[0]))
            try:
                answer: object = question.answer()
            except Exception:
                answer = Failure(traceback.format_exc())
            sink.write(framed(answer))
            sink.flush()
    # If the window has gone, an answer is left in the buffer: Python would complain of it on exit.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sink.fileno())
    return 0
