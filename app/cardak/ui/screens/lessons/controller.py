"""A lesson: a scripted solo game that accepts only the moves which its step asks for."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal

from cardak.engine.errors import IllegalMoveError
from cardak.present.language import tr
from cardak.session.campaign import neighbours
from cardak.session.host.dealers import ScriptedDealer
from cardak.session.match import Match, Player
from cardak.storage.records import SavedGame
from cardak.ui.games.common.lesson import SLIP, Step
from cardak.ui.games.registry import lesson_script
from cardak.ui.shell.context import AppContext
from cardak.ui.table.controller import TableLink
from cardak.ui.table.solo import SoloGame


class Ways(NamedTuple):
    """Where a lesson leads."""

    #: Out of it, at any step.
    skip: Callable[[], object]
    #: On from its last step.
    finish: Callable[[], object]


class Lesson(SoloGame):
    #: The step is another, or has begun, or the player's pieces lie otherwise.
    stepped = Signal()

    def __init__(self, context: AppContext, game: str, ways: Ways) -> None:
        self.script = script = lesson_script(game)
        others = (Player(neighbours()[key].name, f"easy:{key}") for key in script.NEIGHBOURS)
        match = Match.unstarted(game, [Player(context.name), *others], script.OPTIONS, "lesson")
        start = SavedGame(script.DEALS[0].dealt(match), table=script.ARRANGEMENT)
        super().__init__(context, start, practice=True, dealer=ScriptedDealer(script.DEALS))
        self.ways, self.steps = ways, script.steps()
        self.number = 0
        #: The moves of this step that are still to be made.
        self.wanted = self.step.moves
        #: The game as each step so far found it.
        self._starts: list[SavedGame] = []
        self._note_start()

    @property
    def step(self) -> Step:
        return self.steps[self.number]

    @property
    def begun(self) -> bool:
        """Whether the neighbours have made the moves that come before this step."""
        return self.controller.deal_over if self.step.showdown else self.controller.on_turn

    @property
    def ends_deal(self) -> bool:
        """Whether this step is the last at a showdown."""
        following = self.steps[self.number + 1 : self.number + 2]
        return self.step.showdown and not (following and following[0].showdown)

    def go_on(self) -> None:
        """Leaves a step that asks for no move."""
        if self.number + 1 == len(self.steps):
            self.ways.finish()
            return
        deals_anew = self.ends_deal
        self._turn_to(self.number + 1)
        if deals_anew:
            self.ready()
        self.controller.save()

    @property
    def back_changes_table(self) -> bool:
        return self._starts[self.number - 1] != self.snapshot()

    def go_back(self) -> None:
        """Goes one step back. If `back_changes_table`, no screen may be showing the lesson."""
        if self.back_changes_table:
            self._open(self._starts[self.number - 1])
        del self._starts[self.number :]
        self._turn_to(self.number - 1)
        self.stepped.emit()

    def save(self) -> None:
        self._note_start()
        self.stepped.emit()

    def _link(self) -> TableLink:
        link = super()._link()
        return link._replace(check_move=self._check_move, guided_moves=self._guided_moves)

    def _guided_moves(self) -> tuple[str, ...]:
        return self.wanted if self.begun and not self.step.points else ()

    def _check_move(self, move: str) -> str:
        """Advances the step, or raises `IllegalMoveError` for a move that it does not ask for."""
        step, view, normalize = self.step, self.controller.view, self.script.normalize
        self.controller.match.game.view_ops.predict(view, move)
        same = [one for one in self.wanted if normalize(view, one) == normalize(view, move)]
        if same:
            # The script's own wording keeps the melds in the order that its later moves expect.
            move, self.wanted = same[0], tuple(one for one in self.wanted if one != same[0])
        elif step.allows and step.allows(view, move):
            self.wanted = ()
        elif step.is_look:
            raise IllegalMoveError(SLIP, tr("Soon, my friend. First look here, then press Next."))
        else:
            wanted = self.wanted[0] if self.wanted else None
            raise IllegalMoveError(SLIP, self.script.explain_mistake(view, move, wanted))
        if not self.wanted:
            self._turn_to(self.number + 1)
        return move

    def _turn_to(self, number: int) -> None:
        self.number, self.wanted = number, self.steps[number].moves

    def _note_start(self) -> None:
        if self.begun and len(self._starts) == self.number:
            self._starts.append(self.snapshot())
