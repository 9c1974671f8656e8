"""One position to solve. The decision is graded but never played, so nothing is uncovered."""

from collections.abc import Callable
from typing import NamedTuple

from cardak.bots.grades import Judgement
from cardak.bots.hint import Hint
from cardak.bots.worker import MoveRequest
from cardak.session.attempt import Attempt, search_seed
from cardak.session.match import Match
from cardak.storage.records import SavedGame
from cardak.ui.shell.context import AppContext
from cardak.ui.table.controller import TableLink
from cardak.ui.table.graded import MISTAKE, GradedGame

_GOOD = Judgement((), 0, 0, 0, 0, None)


class Puzzle(NamedTuple):
    """A position at which the match's only person is to move, and what follows from it."""

    match: Match
    #: Words the task, in the language of the moment.
    task: Callable[[], str]
    #: Takes the result of the first attempt: whether it was right.
    record: Callable[[bool], object]
    go_on: Callable[[], object]
    leave: Callable[[], object]
    #: Whether moves answer a drill's question rightly. An inaccuracy in the rest then passes.
    agrees: Callable[[tuple[str, ...]], bool] = lambda _: False


class PuzzleGame(GradedGame):
    def __init__(self, context: AppContext, puzzle: Puzzle) -> None:
        match, self.puzzle = puzzle.match, puzzle
        #: The Master's own move. It is asked for first, so it is here before any grade.
        self.solution: Hint | None = None
        self.answered = self.right = False
        super().__init__(context, SavedGame(match), practice=True)
        me = self.controller.me
        self._no_attempt = Attempt(match, me, ())
        seed = search_seed(match, me)
        question = MoveRequest(match.game.name, None, match.view(me), match.standings, seed)
        context.bot_process.ask(question, self._take_solution)

    def shown_moves(self) -> tuple[str, ...]:
        if self.judgement and self.solution and (self.right or not self.judgement.severity):
            return self.solution.turn
        return super().shown_moves()

    def give_up(self) -> None:
        """Shows the solution as soon as there is one. It counts as a wrong answer."""
        if self.solution is None:
            self._set(self._no_attempt, None)
        else:
            self._conclude(self._no_attempt, _GOOD, right=False)

    def _link(self) -> TableLink:
        return super()._link()._replace(unaided=True)

    def _take_solution(self, hint: Hint) -> None:
        self.solution = hint
        if self.attempt is self._no_attempt:
            self.give_up()

    def _graded(self, attempt: Attempt, judgement: Judgement | None, move: str) -> None:
        judgement = judgement or _GOOD
        passes = judgement.severity < MISTAKE and self.puzzle.agrees(attempt.moves)
        self._conclude(attempt, judgement, right=passes or not judgement.severity)

    def _conclude(self, attempt: Attempt, judgement: Judgement, *, right: bool) -> None:
        first, self.answered, self.right = not self.answered, True, right
        if first:
            self.puzzle.record(right)
        self._stop(attempt, judgement)

    def _pause(self, paused: bool) -> None:
        """The computer players never move, not even beside a Fantasy."""
        super()._pause(True)
