"""Splits the review of one deal into jobs for the bots, and combines their answers.

Luck is how much better the pieces that came were than the mean of all that might have come in
their place, by the same measure. However rough that measure is, luck so averages zero.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from itertools import groupby
from typing import Any, cast

from msgspec import UNSET

from cardak.bots.grades import Judgement
from cardak.engine import chance
from cardak.engine.core import View
from cardak.engine.errors import CardakError
from cardak.engine.options import as_key
from cardak.session.match import Match
from cardak.session.review.findings import DealReview, Decision, Grade, Point
from cardak.session.review.jobs import EvaluateJob, GradeJob

#: Goes up only if kept reviews can no longer be shown, since each is then made again.
ANALYSIS = 1
#: The other first hands that a deal's luck is measured against.
_OTHER_DEALS = 96
_DIGITS = 2


class DealAnalysis:
    """One player's review of the round `deal`, from 0. Another `seed` gives other samples."""

    def __init__(self, match: Match, deal: int, player: int, seed: int = 0) -> None:
        played = match.rounds[deal]
        if played.deal.to_move or player not in played.seating:
            raise CardakError("only a finished deal that the player sat in can be reviewed")
        self._deal, self._player, self._seat = deal, player, played.seat_of(player)
        self._before = replace(match, rounds=match.rounds[:deal])
        self._start = self._before.with_deal(played.seating, played.shuffles)
        self._moves = played.deal.moves
        self._automatic = tuple(at for at in played.automatic if self._moves[at][0] == self._seat)
        setting = match.game.name, match.rules, self._start.standings, self._seat
        text = repr((ANALYSIS, seed, setting, played.shuffles, self._moves, *self._automatic))
        text = text.replace(repr(match.rules), as_key(match.rules), 1)
        self.key = sha256(text.encode()).hexdigest()[:32]

    @property
    def jobs(self) -> tuple[GradeJob | EvaluateJob, ...]:
        return tuple(job for _, job in self._steps)

    def finish(self, answers: Sequence[Any]) -> DealReview:
        """Builds the review from the answers of the jobs, in their order."""
        decisions, curve, par = [], [], None
        for (at, job), answer in zip(self._steps, answers, strict=True):
            if isinstance(job, EvaluateJob):
                expected, mean = answer
                par = mean if par is None else par
                curve.append(Point(at, round(expected, _DIGITS), round(expected - mean, _DIGITS)))
            elif answer:
                decisions.append(_decision(at, job.moves, answer))
        par, result = round(cast(float, par), _DIGITS), curve[-1].expected
        draws = round(sum(point.luck for point in curve[1:]), _DIGITS)
        choices = round(0 - sum(one.cost for one in decisions), _DIGITS)
        others = round(result - par - curve[0].luck - draws - choices, _DIGITS)
        parts = par, curve[0].luck, draws, choices, others, result
        whole = _with(decisions, [Point(0, par), *curve])
        return DealReview(
            self._deal, self._player, *parts, tuple(decisions), whole, self._automatic
        )

    def review(self) -> DealReview:
        """Runs all the jobs in this process, and returns the review."""
        return self.finish([job.answer() for job in self.jobs])

    @cached_property
    def _steps(self) -> list[tuple[int, GradeJob | EvaluateJob]]:
        """Each job, and how many moves came before its position."""
        game, seat, states = self._start.game.name, self._seat, [self._start.round.deal]
        for mover, move in self._moves:
            states.append(states[-1].play(mover, move))
        steps: list[tuple[int, GradeJob | EvaluateJob]] = []
        for at, state in enumerate(states):
            instead = state.other_luck(seat, states[max(at - 1, 0)])
            if not at and self._start.game.deals_hands:
                instead = self._other_hands()
            if instead or not state.to_move:
                steps.append((at, EvaluateJob(game, state.view(seat), tuple(instead))))
        for at, moves in self._decisions():
            seed = chance.number(self.key, at) % 2**63
            steps.append(
                (at, GradeJob(game, states[at].view(seat), moves, self._start.standings, seed))
            )
        return sorted(steps, key=lambda step: step[0])

    def _decisions(self) -> Iterator[tuple[int, tuple[str, ...]]]:
        """The player's own decisions: those that hold an automatic move are left out."""
        at = 0
        for mover, row in groupby(self._moves, key=lambda line: line[0]):
            turn = tuple(move for _, move in row)
            if mover == self._seat:
                decisions = self._start.game.decisions(self._start.rules, turn)
                ends = [*(place for place, _ in decisions[1:]), len(turn)]
                for (place, moves), end in zip(decisions, ends, strict=True):
                    if not any(at + place <= one < at + end for one in self._automatic):
                        yield at + place, moves
            at += len(turn)

    def _other_hands(self) -> list[View]:
        seating = self._start.round.seating
        dealers = (replace(self._before, seed=f"{self.key}/{n}") for n in range(_OTHER_DEALS))
        return [dealer.with_deal(seating).view(self._player) for dealer in dealers]


def _decision(at: int, played: tuple[str, ...], found: Judgement) -> Decision:
    cost, noise, expected = (round(x, _DIGITS) for x in (found.cost, found.noise, found.expected))
    grade = list(Grade)[found.severity]
    why = found.reason, dict(found.facts), found.outlooks or UNSET
    return Decision(at, played, found.best, grade, cost, noise, found.slip, expected, *why)


def _with(decisions: Sequence[Decision], curve: Sequence[Point]) -> tuple[Point, ...]:
    """The curve with each decision's outcome put in. A draw's point is replaced by its luck."""
    points = {
        one.at + len(one.played): Point(
            one.at + len(one.played), round(one.expected - one.cost, _DIGITS)
        )
        for one in decisions
    }
    points.update((point.at, point) for point in curve)
    return tuple(points[at] for at in sorted(points))
