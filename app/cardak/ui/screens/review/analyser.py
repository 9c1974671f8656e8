"""Analyses deals in separate processes, and stores the reviews."""

import os
from collections import deque
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from cardak.bots.games import has_master
from cardak.engine.errors import CardakError
from cardak.session.host.context import BotJob
from cardak.session.practice import positions
from cardak.session.record import record_of
from cardak.session.review.analysis import DealAnalysis
from cardak.session.review.findings import DealReview
from cardak.storage.files import Fault, FileError
from cardak.storage.puzzles import Puzzles
from cardak.storage.records import now
from cardak.storage.reviews import KeptReview, Reviews
from cardak.ui.screens.review.state import ReviewState
from cardak.ui.shell.bot_pool import BotPool
from cardak.ui.shell.context import AppContext

#: A deal's place in its match, and the player whose decisions are graded.
Subject = tuple[int, int]
#: The processes that share a deal's jobs. Each must load the Master, so more would gain little.
WORKERS = min(2, os.cpu_count() or 1)


class Analyser(QObject):
    #: `busy`, `share` or `failed` has changed.
    advanced = Signal()
    found = Signal()

    def __init__(self, context: AppContext, state: ReviewState, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._state = context, state
        #: Without a Master a game's deals can be replayed, but not analysed.
        self.available = has_master(state.match.game.name)
        self._store = Reviews(context.folder)
        self._plans: dict[Subject, DealAnalysis] = {}
        self._reviews: dict[Subject, DealReview | None] = {}
        self._queue: deque[Subject] = deque()
        #: For the first deal in the queue, the answers so far by the places of their jobs.
        self._answers: dict[int, object] = {}
        self._pool = BotPool(self, last_resort=False)
        self._pool.failed.connect(self._fail)
        #: How many deals the present run has, and whether the last one broke down.
        self.wanted, self.failed = 0, False
        #: What was wrong with each kept review that had to be set aside.
        self.faults: dict[Subject, Fault] = {}

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def done(self) -> int:
        return self.wanted - len(self._queue)

    @property
    def share(self) -> float:
        jobs = len(self._plan(self._queue[0]).jobs) if self._queue else 1
        return (self.done + len(self._answers) / max(1, jobs)) / max(1, self.wanted)

    @property
    def process_ids(self) -> set[int]:
        return self._pool.process_ids

    def review(self, subject: Subject) -> DealReview | None:
        if not self.available:
            return None
        if subject not in self._reviews:
            self._reviews[subject] = self._load(subject)
        return self._reviews[subject]

    def analyse(self, subjects: Sequence[Subject]) -> None:
        """Replaces the queue with those of these subjects that have no review yet."""
        missing = [one for one in subjects if self.available and self.review(one) is None]
        going_on = self.busy and missing[:1] == [self._queue[0]]
        if self.busy and not going_on:
            self._stop()
        self._queue, self.wanted, self.failed = deque(missing), len(missing), False
        if going_on:
            self.advanced.emit()
        else:
            self._go_on()

    def cancel(self) -> None:
        self._stop()
        self.advanced.emit()

    def _stop(self) -> None:
        self._pool.cancel()
        self._queue, self._answers = deque(), {}

    def _plan(self, subject: Subject) -> DealAnalysis:
        if subject not in self._plans:
            self._plans[subject] = DealAnalysis(self._state.match, *subject)
        return self._plans[subject]

    def _go_on(self) -> None:
        while self._queue:
            plan = self._plan(self._queue[0])
            if len(self._answers) < len(plan.jobs):
                if not self._answers:
                    self._hand_out(plan)
                self.advanced.emit()
                return
            answers = [self._answers.pop(place) for place in range(len(plan.jobs))]
            subject = self._queue.popleft()
            self._reviews[subject] = review = plan.finish(answers)
            self._keep(KeptReview(plan.key, now(), self._state.counts_for(subject[1]), review))
            self.found.emit()
        # The processes wait for the next deal, with the Master loaded.
        self.advanced.emit()

    def _hand_out(self, plan: DealAnalysis) -> None:
        self._pool.start(WORKERS)
        for place, job in enumerate(plan.jobs):
            self._pool.run(BotJob(job, partial(self._take, place)))

    def _take(self, place: int, answer: object) -> None:
        self._answers[place] = answer
        try:
            self._go_on()
        except Exception:
            self._fail()
            raise

    def _fail(self) -> None:
        self.failed = True
        self.cancel()

    def _keep(self, kept: KeptReview) -> None:
        self._context.write(self._store.saving(kept))
        for write in Puzzles(self._context.folder).adding(record_of(self._state.match), kept):
            self._context.write(write)

    def _load(self, subject: Subject) -> DealReview | None:
        key, (deal, player) = self._plan(subject).key, subject
        try:
            kept = self._store.read(key)
            if kept is None:
                return None
            self._check(kept.review, subject)
        except CardakError as error:
            self.faults[subject] = error.fault if isinstance(error, FileError) else Fault.DAMAGED
            self._store.set_aside(key, self.faults[subject])
            return None
        review = replace(kept.review, deal=deal, player=player)
        # The deal may first have been reviewed from a copy of the game in a file.
        if (game_id := self._state.counts_for(player)) and not kept.game_id:
            self._keep(replace(kept, game_id=game_id, review=review))
        return review

    def _check(self, review: DealReview, subject: Subject) -> None:
        """Raises `CardakError` unless every move that the review names could have been made."""
        match, (deal, player) = self._state.match, subject
        seat, states = match.rounds[deal].seat_of(player), positions(match, deal)
        if not all(0 <= point.at < len(states) for point in review.curve):
            raise CardakError("its chart is not of this deal")
        for decision in review.decisions:
            if not (0 <= decision.at < len(states) and decision.played and decision.best):
                raise CardakError("its decisions are not of this deal")
            for moves in (decision.played, decision.best):
                state = states[decision.at]
                for move in moves:
                    state = state.play(seat, move)
