"""What follows the last move of a deal: the showdown, the next deal or the end of the game."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, Signal

from cardak.present.language import tr
from cardak.present.moments import won_game
from cardak.storage.album import AlbumSurvey
from cardak.ui.shell.album_reader import AlbumReader
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.cheer import ABOVE, celebrate
from cardak.ui.table.commands import Commands
from cardak.ui.table.controller import TableController
from cardak.ui.table.keepsakes import new_keepsakes
from cardak.ui.table.result_bar import ResultBar
from cardak.ui.table.reveal import Reveal
from cardak.ui.views.plates import Bubble
from cardak.ui.widgets.sheet import Sheet

#: How much higher a sheet reaches with a line of keepsakes, as a share of the window.
_KEEPSAKES = 0.045


class GameEnd(NamedTuple):
    """The sheet that ends a game, without its buttons, and the places that it shows."""

    sheet: Sheet
    places: Sequence[int]


class EndSheets(Protocol):
    """What a table supplies for its endings."""

    navigator: Navigator
    controller: TableController
    note: Bubble
    reveal: Reveal

    def sums(self) -> Sheet:
        """The sheet that accounts for a deal's scores, without its buttons."""

    def end_of_game(self) -> GameEnd: ...

    def next_deal_text(self) -> str: ...


class Endings(QObject):
    """Opens the bar that ends a deal, and the sheet that ends a game. A mode says where to."""

    #: A showdown's bar has been made, and is about to get its buttons.
    showdown_made = Signal(Sheet)
    #: The player has asked to go on from a deal.
    going_on = Signal()

    def __init__(self, table: EndSheets) -> None:
        super().__init__(table.note)
        self._navigator, self._controller = table.navigator, table.controller
        self._sheets, self._note, self._reveal = table, table.note, table.reveal
        self._bar: Sheet | None = None
        self._sums: Sheet | None = None
        self._reveal.ended.connect(self.show_showdown)

    @property
    def due(self) -> bool:
        """Whether the deal is over and its showdown is still being told."""
        return self._reveal.running

    def announce(self) -> None:
        """Tells the showdown, unless it has been told."""
        if self._bar is None:
            self._reveal.start()

    def call_off(self) -> None:
        self._reveal.stop()

    def withdraw(self) -> None:
        """Takes the last deal's showdown away, whether it is told or still being told."""
        self._reveal.rewind()
        self.close_showdown()
        self._bar = self._sums = None

    def close_showdown(self) -> None:
        for sheet in (self._sums, self._bar):
            if sheet and sheet in self._navigator.stack.sheets:
                sheet.dismiss()

    def show_showdown(self) -> None:
        """Goes to the end of the showdown, and shows the bar that leads on from it."""
        self._reveal.skip()
        self.close_showdown()
        now, story, stack = self._controller, self._reveal.story, self._navigator.stack
        if story is None:
            return
        people = [now.people[player] for player in now.seating]
        self._bar = bar = ResultBar(story, people, now.seating.index(now.me))
        if now.client.timed_out:
            bar.title.setText(f"{story.title} · {tr('Your time ran out')}")
        bar.add_button(tr("The sums"), self.show_sums, closes=False)
        self.showdown_made.emit(bar)
        self._complete_showdown(bar)
        stack.open(bar, beneath_sticky=True)

    def show_sums(self) -> None:
        """Opens the account of every point of the deal that has just ended."""
        if not self._controller.deal_over:
            self._note.say(tr("The sums are made once the deal is over."))
            return
        if self.due:
            self.show_showdown()
        self._sums = sheet = self._sheets.sums()
        sheet.asks = False
        now = self._controller
        if not now.link.is_practice and now.me in now.seating:
            game = now.finished_deals
            challenge = partial(self._navigator.challenge, game, len(game.match.rounds) - 1, now.me)
            sheet.add_button(tr("Challenge a friend"), challenge)
        sheet.add_button(tr("Look at the table"), primary=True)
        self._navigator.stack.open(sheet)

    def go_on(self) -> None:
        """Goes on from a finished deal. However quick the player is, the showdown comes first."""
        self.going_on.emit()
        if self.due:
            self.show_showdown()
        else:
            self.close_showdown()
            self._leave_deal()

    def go_on_text(self) -> str:
        return tr("Final places") if self._controller.over else self._sheets.next_deal_text()

    def show_end_of_game(self) -> None:
        self.call_off()
        self._reveal.skip()
        self.close_showdown()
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
        sheet.add_button(tr("Review"), self.review)
        sheet.add_button(self.go_on_text(), self.go_on, primary=True)

    def _open_places(self, sheet: Sheet, *, won: bool) -> None:
        AlbumReader(self._navigator.context, sheet, AlbumSurvey.read_history)
        keepsakes = new_keepsakes(self._navigator.context.profile.album, self._controller.id)
        sheet.add(keepsakes)
        self._navigator.stack.open(sheet)
        if won:
            height = ABOVE - _KEEPSAKES * bool(keepsakes)
            celebrate(self._navigator.context, sheet, won_game(), height)

    def _leave_deal(self) -> None:
        if self._controller.over:
            self.show_end_of_game()
        elif self._controller.deal_over:
            self._controller.next_deal()

    def _end_game(self, sheet: Sheet, places: Sequence[int]) -> None:
        """Gives the sheet that ends a game its buttons, and opens it."""
        raise NotImplementedError
