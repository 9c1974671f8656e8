"""Plays bots against each other in duplicate: each shuffle once in every rotation."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from statistics import fmean

from cardak.bots.levels import read_bot
from cardak.bots.players import choose
from cardak.engine.errors import CardakError
from cardak.engine.games import find_game
from cardak.session.match import Match, Player

#: The shortest match of any game. Void deals are dealt again within it.
ONE_DEAL: Mapping[str, object] = {"deals": 1}

#: Is given each finished match and its number from 0, in the process that played it.
Keep = Callable[[int, Match], None]

_QUEUED_A_JOB = 8
# Windows can wait for no more processes than this.
_MOST_JOBS = 61


@dataclass(frozen=True, slots=True)
class Sample:
    """One shuffle in all its rotations. `scores` are means a deal, by player."""

    scores: tuple[float, ...]
    move_ms: tuple[list[float], ...]
    rates: list[Mapping[str, float]]


@dataclass(frozen=True, slots=True)
class Arena:
    game: str
    bots: tuple[str, ...]
    shuffles: int
    seed: int
    #: The house rules.
    rules: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def of(
        cls, game: str, bots: Sequence[str], deals: int, seed: int, rules: Mapping[str, object] = {}
    ) -> "Arena":
        """An arena of at least so many deals. Raises `CardakError` for what cannot be played.

        >>> Arena.of("okey", ["easy", "hard"] * 2, deals=9, seed=1).deals
        12
        """
        names = tuple(str(read_bot(bot)) for bot in bots)
        if rules.get("deals", 1) != 1:
            raise CardakError("the arena plays each deal on its own, so it takes no rule deals")
        match = Match.start(game, _players(names), {**rules, **ONE_DEAL}, seed)
        return cls(match.game.name, names, -(-deals // len(names)), seed, dict(rules))

    @property
    def deals(self) -> int:
        return self.shuffles * len(self.bots)

    @property
    def lowest_wins(self) -> bool:
        game = find_game(self.game)
        return game.lowest_wins(game.rules(self.rules))

    def samples(self, jobs: int = 1, keep: Keep | None = None) -> Generator[Sample, None, None]:
        """Every sample in order, the same for any number of jobs."""
        jobs = min(jobs, self.shuffles, _MOST_JOBS)
        if jobs > 1:
            yield from self._in_processes(jobs, keep)
        else:
            yield from (self.sample(shuffle, keep) for shuffle in range(self.shuffles))

    def sample(self, shuffle: int, keep: Keep | None = None) -> Sample:
        players, seed = _players(self.bots), f"{self.seed}/{shuffle}"
        move_ms: tuple[list[float], ...] = tuple([] for _ in players)
        totals, rates, options = [], [], {**self.rules, **ONE_DEAL}
        for first in range(len(players)):
            match = self._played(Match.start(self.game, players, options, seed, first), move_ms)
            if keep:
                keep(shuffle * len(players) + first, match)
            start = match.game.starting_total(match.rules)
            totals.append([start - total if start else total for total in match.totals])
            counted = zip(match.rounds, match.counts, strict=True)
            rates += [match.game.rates(played.deal) for played, counts in counted if counts]
        return Sample(tuple(map(fmean, zip(*totals, strict=True))), move_ms, rates)

    def _played(self, match: Match, move_ms: Sequence[list[float]]) -> Match:
        while not match.over:
            if match.deal_over:
                match = match.next_deal()
            player = match.to_move[0]
            view, standings, seed = match.view(player), match.standings, match.bot_seed(player)
            start = time.perf_counter()
            move = choose(self.game, self.bots[player], view, standings, seed)
            move_ms[player].append((time.perf_counter() - start) * 1000)
            match = match.play(player, move)
        return match

    def _in_processes(self, jobs: int, keep: Keep | None) -> Iterator[Sample]:
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
        queued: deque[Future[Sample]] = deque()
        try:
            for shuffle in range(self.shuffles):
                queued.append(pool.submit(self.sample, shuffle, keep))
                if len(queued) >= jobs * _QUEUED_A_JOB:
                    yield queued.popleft().result()
            while queued:
                yield queued.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)


def _players(bots: Sequence[str]) -> list[Player]:
    return [Player(bot, bot) for bot in bots]


def _follow_parent() -> None:
    """Makes this process end at once and in silence on Ctrl-C, or if its parent is killed."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
