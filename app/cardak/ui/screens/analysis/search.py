"""Runs the board's search in a worker process, one short step after another."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cardak.bots.outlook import RankedOption
from cardak.bots.worker import RankingStep
from cardak.engine.setups import Solution
from cardak.session.position import Position, warm_up
from cardak.ui.shell.bot_process import BotProcess

#: The most options that are ranked, by the network's first look at them.
_OPTIONS = 30
#: The search ends by itself after so many sampled deals, when the noise is all but gone.
_MOST_WORLDS = 100_000
#: Where the leads and the odds are counted, the scores are still sampled, in so many deals.
_SCORE_WORLDS = 5_000


class Search(QObject):
    """At most one step is under way, so a new position never waits for more than that."""

    #: There are new options, or the search has started or ended.
    changed = Signal()
    solved = Signal()

    def __init__(self, parent: QObject, process: BotProcess) -> None:
        super().__init__(parent)
        self.options: list[RankedOption] = []
        self.solution: Solution | None = None
        self.worlds = 0
        self.running = self.failed = False
        self.position: Position | None = None
        self._solved: Position | None = None
        self._warm: set[str] = set()
        self._waiting = False
        self._process = process
        self._process.failed.connect(self._fail)

    @property
    def exact(self) -> bool:
        counted = (not (option.noise or option.outlook.samples) for option in self.options)
        return bool(self.options) and all(counted)

    @property
    def complete(self) -> bool:
        return self.worlds >= (_SCORE_WORLDS if self.exact else _MOST_WORLDS)

    def follow(self, position: Position, *, running: bool) -> None:
        if position is not self.position:
            if not (self.position and self.position.view == position.view):
                self.options, self.worlds = [], 0
            self.position, self.solution = position, None
            self.solved.emit()
        self.running = running and position.view is not None and not self.complete
        self.failed = False
        self._go_on()

    def close(self) -> None:
        """Asks for no further step. The one that is under way is thrown away."""
        self.position, self.running = None, False
        self._process.failed.disconnect(self._fail)

    def _go_on(self) -> None:
        if (position := self.position) is None:
            return
        if not self._waiting:
            self._waiting = True
            if self._solved is not position:
                self._process.ask(position, partial(self._take_solution, position))
            elif self.running or position.game not in self._warm:
                self._rank(position)
            else:
                self._waiting = False
        self.changed.emit()

    def _rank(self, position: Position) -> None:
        """Without a position it ranks any, so that the Master has loaded when there is one."""
        self._warm.add(position.game)
        if position.view is None:
            step = warm_up(position.game)
        else:
            step = RankingStep(position.game, position.view, _OPTIONS, position.played)
        self._process.ask(step, partial(self._take_options, position))

    def _take_solution(self, position: Position, solution: Solution | None) -> None:
        self._waiting, self._solved = False, position
        if position is self.position:
            self.solution = solution
            self.solved.emit()
        self._go_on()

    def _take_options(self, position: Position, found: tuple[list[RankedOption], int]) -> None:
        self._waiting = False
        # A stopped list stays as it was read.
        wanted = self.running or not self.options
        if wanted and position.view and self.position and position.view == self.position.view:
            self.options, self.worlds = found
            self.running &= not self.complete
        self._go_on()

    def _fail(self) -> None:
        self._waiting, self.running, self.failed = False, False, True
        self.changed.emit()
