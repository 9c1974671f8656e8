"""Solo games in which the Master grades each decision before the host hears of its end."""

from functools import partial

from PySide6.QtCore import Signal

from cardak.bots.grades import Judgement
from cardak.bots.hint import Hint
from cardak.session.attempt import Attempt
from cardak.session.client.followed_hint import FollowedHint
from cardak.storage.records import SavedGame
from cardak.ui.shell.context import AppContext
from cardak.ui.table.controller import TableLink
from cardak.ui.table.solo import SoloGame

#: The severity of a mistake. The tutor lets an inaccuracy pass.
MISTAKE = 2


class GradedGame(SoloGame):
    """Holds back the move that ends a decision, so that it uncovers nothing before its grade.

    The clock and the computer players wait meanwhile. A subclass says what follows a grade.
    """

    #: The Master has begun to think, has spoken, or has nothing more to say.
    spoke = Signal()

    def __init__(self, context: AppContext, game: SavedGame, *, practice: bool = False) -> None:
        #: The decision that is being graded or talked about, and its grade once he talks.
        self.attempt: Attempt | None = None
        self.judgement: Judgement | None = None
        #: His turn, once the person has begun to play it and he has stopped talking.
        self._followed: FollowedHint | None = None
        self._covered = True
        self._releasing = False
        super().__init__(context, game, practice=practice)
        context.bot_process.failed.connect(self.take_back)

    @property
    def grading(self) -> bool:
        return self.attempt is not None and self.judgement is None

    def shown_moves(self) -> tuple[str, ...]:
        """The moves that he points out on the table."""
        return self.judgement.best if self.judgement else ()

    def guide(self) -> FollowedHint | None:
        """The turn that he has shown, for as long as the person follows it."""
        if moves := self.shown_moves():
            return FollowedHint(Hint(moves[0], "", then=moves[1:]))
        return self._followed

    def take_back(self) -> None:
        """Drops the held decision. It is the player's move again."""
        self._set(None, None)

    def set_shown(self, shown: bool) -> None:
        super().set_shown(shown)
        if self.grading and not shown:
            self.attempt = None

    def _graded(self, attempt: Attempt, judgement: Judgement | None, move: str) -> None:
        """Acts on a grade, which is None if there was no choice. `move` is the held one."""
        raise NotImplementedError

    def _stop(self, attempt: Attempt, judgement: Judgement) -> None:
        """Puts the table back to where the decision began, and has the Master speak."""
        self.controller.drop_hint()
        self._rewind(attempt)
        self._set(attempt, judgement)

    def _rewind(self, attempt: Attempt) -> None:
        table = self._schedule.table
        if table.match is not attempt.start:
            table.match = attempt.start
            self._host.arrive(table.members[attempt.player])
            self._pump()

    def _release(self, moves: tuple[str, ...]) -> None:
        self.take_back()
        self._releasing = True
        try:
            for move in moves:
                self.controller.play(move)
        finally:
            self._releasing = False

    def _link(self) -> TableLink:
        return (
            super()
            ._link()
            ._replace(hold=self._hold, holding=lambda: self.grading, guided_moves=self._guided)
        )

    def _guided(self) -> tuple[str, ...]:
        return self._followed.moves if self._followed else self.shown_moves()

    def _hold(self, move: str) -> bool:
        if self._releasing:
            return False
        match, me, guide = self._schedule.table.match, self.controller.me, self.guide()
        attempt = Attempt.ending_with(match, me, move)
        self._set(attempt, None)
        if attempt:
            self._context.bot_process.ask(attempt.job, partial(self._answered, attempt, move))
        elif guide:
            self._followed = guide.after(match.round.deal, match.play(me, move).round.deal)
        return attempt is not None

    def _answered(self, attempt: Attempt, move: str, judgement: Judgement | None) -> None:
        if attempt is self.attempt:
            self._graded(attempt, judgement, move)

    def _set(self, attempt: Attempt | None, judgement: Judgement | None) -> None:
        self.attempt, self.judgement, self._followed = attempt, judgement, None
        self._pause(self._covered)
        self.spoke.emit()

    def _pause(self, paused: bool) -> None:
        self._covered = paused
        super()._pause(paused or self.attempt is not None)


class TutoredGame(GradedGame):
    """A game in which the Master stops the player at a mistake or a blunder."""

    def play_on(self) -> None:
        """Plays the decision that he has stopped."""
        if self.attempt and self.judgement:
            self._release(self.attempt.moves)

    def _graded(self, attempt: Attempt, judgement: Judgement | None, move: str) -> None:
        if judgement and judgement.severity >= MISTAKE:
            self._stop(attempt, judgement)
        else:
            self._release((move,))
