"""What follows the last move of a deal: the showdown, the next deal or the end of the game."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from cardak.present.language import tr
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.commands import Commands
from cardak.ui.table.controller import TableController
from cardak.ui.views.plates import Bubble
from cardak.ui.widgets.sheet import Sheet


class GameEnd(NamedTuple):
    """The sheet that ends a game, without its buttons, and the places that it shows."""

    sheet: Sheet
    places: Sequence[int]


class EndSheets(Protocol):
    """What a game supplies for its endings."""

    def showdown(self) -> Sheet:
        """The sheet that ends a deal, without its buttons."""

    def end_of_game(self) -> GameEnd: ...

    def next_deal_text(self) -> str: ...


class Endings(QObject):
    """Opens the sheets that end a deal and a game. Each kind of table says where they lead."""

    #: A showdown's sheet has been made, and is about to get its buttons.
    showdown_made = Signal(Sheet)
    #: The player has asked to go on from a deal.
    going_on = Signal()
    #: Time to see the last move before the showdown covers it.
    wait_ms = 1100

    def __init__(
        self, navigator: Navigator, controller: TableController, sheets: EndSheets, note: Bubble
    ) -> None:
        super().__init__(note)
        self._navigator, self._controller = navigator, controller
        self._sheets, self._note = sheets, note
        self._showdown: Sheet | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.show_showdown)

    @property
    def due(self) -> bool:
        """Whether the deal is over and its showdown has yet to come."""
        return self._timer.isActive()

    def announce(self, *, at_once: bool = False) -> None:
        """Has the showdown follow shortly, unless it has been shown."""
        if self._showdown is None:
            self._timer.start(0 if at_once else round(self.wait_ms * self._navigator.context.tempo))

    def call_off(self) -> None:
        self._timer.stop()

    def withdraw(self) -> None:
        """Takes the last deal's showdown away, whether it is open or still due."""
        self.call_off()
        sheet, self._showdown = self._showdown, None
        if sheet and sheet in self._navigator.stack.sheets:
            sheet.dismiss()

    def show_showdown(self) -> None:
        self.call_off()
        self._showdown = sheet = self._sheets.showdown()
        sheet.asks = False
        if self._controller.client.timed_out:
            # The sheet covers the table's own notice.
            sheet.title.setText(f"{sheet.title.text()} · {tr('Your time ran out')}")
        self.showdown_made.emit(sheet)
        self._complete_showdown(sheet)
        self._navigator.stack.open(sheet, beneath_sticky=True)

    def go_on(self) -> None:
        """Goes on from a finished deal. However quick the player is, the showdown comes first."""
        self.going_on.emit()
        if self.due:
            self.show_showdown()
        else:
            self._leave_deal()

    def go_on_text(self) -> str:
        return tr("Final places") if self._controller.over else self._sheets.next_deal_text()

    def show_end_of_game(self) -> None:
        self.call_off()
        self._end_game(*self._sheets.end_of_game())

    def add_command(self, commands: Commands) -> None:
        commands.add(tr("Review the last deal"), ["Ctrl+R"], self.review)

    def review(self, *, from_end_of_game: bool = False) -> None:
        """Opens the review of the last finished deal, which leads back to where the player was."""
        stack, game = self._navigator.stack, self._controller.finished_deals
        if not game.match.rounds:
            self._note.say(tr("A deal can be reviewed once it is over."))
            return
        reopen = stack.way_back()

        def back() -> None:
            reopen()
            if from_end_of_game and stack.current and (new := stack.current.findChild(Endings)):
                new.show_end_of_game()

        self._navigator.show_review(game, own=self._controller.link.is_own, back=back, last=True)

    def _offer_review(self, sheet: Sheet) -> None:
        sheet.add_button(tr("Review"), partial(self.review, from_end_of_game=True), key="Ctrl+R")

    def _complete_showdown(self, sheet: Sheet) -> None:
        sheet.add_button(tr("Look at the table"))
        sheet.add_button(tr("Review"), self.review, key="Ctrl+R")
        sheet.add_button(self.go_on_text(), self.go_on, primary=True)

    def _leave_deal(self) -> None:
        if self._controller.over:
            self.show_end_of_game()
        elif self._controller.deal_over:
            self._controller.next_deal()

    def _end_game(self, sheet: Sheet, places: Sequence[int]) -> None:
        """Gives the sheet that ends a game its buttons, and opens it."""
        raise NotImplementedError
