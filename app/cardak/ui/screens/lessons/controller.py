"""The controller of a lesson: it lets through the moves that the script asks for, and no others."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Signal

from cardak.engine.errors import IllegalMoveError
from cardak.present.language import tr
from cardak.session.campaign import neighbours
from cardak.session.match import Match, Player
from cardak.storage.records import SavedGame
from cardak.ui.games.common.lesson import SLIP, Step
from cardak.ui.games.registry import lesson_script
from cardak.ui.shell.context import AppContext
from cardak.ui.table.practice import Practice


class Ways(NamedTuple):
    """Where a lesson leads."""

    #: Out of it, at any step.
    skip: Callable[[], object]
    #: On from its last step.
    finish: Callable[[], object]


class Lesson(Practice):
    #: The step is another, or has begun, or the player's pieces lie otherwise.
    stepped = Signal()

    def __init__(self, context: AppContext, game: str, ways: Ways) -> None:
        self.script = script = lesson_script(game)
        others = (Player(neighbours()[key].name, f"easy:{key}") for key in script.NEIGHBOURS)
        match = Match.unstarted(game, [Player(context.name), *others], script.OPTIONS, "lesson")
        super().__init__(context, SavedGame(script.DEALS[0].dealt(match), table=script.ARRANGEMENT))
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
        return self.deal_over if self.step.showdown else self.me in self.to_move

    @property
    def ends_deal(self) -> bool:
        """Whether this step is the last at a showdown."""
        following = self.steps[self.number + 1 : self.number + 2]
        return self.step.showdown and not (following and following[0].showdown)

    @property
    def hinted_moves(self) -> tuple[str, ...]:
        return self.wanted if self.begun and not self.step.points else ()

    def play(self, move: str) -> None:
        """Raises `IllegalMoveError` too for a move that the lesson has no use for."""
        self._match.play(self.me, move)
        step, view, normalize = self.step, self.view, self.script.normalize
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
        self._make(self.me, move)

    def go_on(self) -> None:
        """Leaves a step that asks for no move."""
        if self.number + 1 == len(self.steps):
            self.ways.finish()
            return
        deals_anew = self.ends_deal
        self._turn_to(self.number + 1)
        if deals_anew:
            self._hurrying = False
            match = self.script.DEALS[len(self._match.rounds)].dealt(self._match)
            self._game = replace(self._game, match=match, table={})
            self.announce_deal()
        self.save()

    @property
    def back_changes_table(self) -> bool:
        return self._starts[self.number - 1] != self._game

    def go_back(self) -> None:
        """To the step before. If `back_changes_table`, no table may be showing this sitting."""
        self._game, self._asked, self._answer = self._starts[self.number - 1], None, None
        del self._starts[self.number :]
        self._turn_to(self.number - 1)
        self.stepped.emit()

    def save(self) -> None:
        super().save()
        self._note_start()
        self.stepped.emit()

    def _turn_to(self, number: int) -> None:
        self.number, self.wanted = number, self.steps[number].moves

    def _note_start(self) -> None:
        if self.begun and len(self._starts) == self.number:
            self._starts.append(self._game)

    def _wake_the_bots(self) -> None:
        """The neighbours have their script, and need no process to think in."""

    def _ask_bot(self, player: int) -> None:
        reply = self.script.DEALS[len(self._match.rounds) - 1].reply(self._match)
        self._take_move(self._match, player, reply)
