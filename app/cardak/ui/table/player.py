"""What the person at a table can do in any game: make a move, or rearrange their pieces."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from cardak.engine.errors import IllegalMoveError
from cardak.present.language import tr
from cardak.ui.shell.context import AppContext
from cardak.ui.shell.stack import ScreenStack
from cardak.ui.table.controller import TableController
from cardak.ui.views.motion import Motion
from cardak.ui.views.plates import Bubble
from cardak.ui.widgets.sheet import Sheet


class PlayerInput(QObject):
    #: A move has gone to the host.
    sent = Signal()
    #: A move was not made, because of this `IllegalMoveError`.
    refused = Signal(object)
    #: The arrangement has changed, and the table is to show it.
    rearranged = Signal()
    #: Only the gap under a dragged piece has changed.
    previewed = Signal()

    def __init__(
        self,
        controller: TableController,
        context: AppContext,
        stack: ScreenStack,
        motion: Motion,
        note: Bubble,
    ) -> None:
        super().__init__(motion)
        self._controller, self._context, self._motion = controller, context, motion
        self._stack = stack
        self._question: Sheet | None = None
        self.unaided = controller.link.unaided
        self.say, self.show, self.set_unconfirmed = note.say, stack.open, controller.set_unconfirmed

    @property
    def tempo(self) -> float:
        return self._context.tempo

    @property
    def awaiting(self) -> bool:
        """Whether the host has yet to answer the last move, or the Master to grade it."""
        return self._controller.client.awaiting or self._controller.link.holding()

    def ask(self, question: Sheet) -> None:
        """Opens a sheet that asks about the move that the player is making."""
        self._question = question
        self._stack.open(question)

    def withdraw_question(self) -> None:
        """Closes that sheet, since a time-out has made the move meanwhile."""
        question, self._question = self._question, None
        if question and question in self._stack.sheets:
            question.dismiss()

    def play(self, move: object) -> bool:
        """Makes the player's move, or says in one sentence why it cannot be made."""
        if self._controller.link.holding():
            self.say(tr("One moment: the Master is looking at your move."))
            return False
        if self.awaiting:
            self.say(tr("One moment: the host has not answered yet."))
            return False
        try:
            self._controller.play(str(move))
        except IllegalMoveError as error:
            self.refused.emit(error)
            return False
        self.sent.emit()
        return True

    @contextmanager
    def rearranging(self, sound: str) -> Iterator[None]:
        """Shows and saves the enclosed change to the player's arrangement."""
        with self._motion.change():
            yield
            self.rearranged.emit()
        self._context.sounds.play(sound)
        self._controller.save()

    @contextmanager
    def previewing(self) -> Iterator[None]:
        """Shows the enclosed change, which lasts only as long as a drag."""
        with self._motion.change():
            yield
            self.previewed.emit()
