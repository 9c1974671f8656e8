"""How a table with friends differs: its clock and chat, and what its endings offer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject

from cardak.present.language import tr
from cardak.present.people import Person
from cardak.session.protocol.fairness import Verdict
from cardak.session.tournament import Tournament
from cardak.ui.screens.friends.chat_page import toggle_chat
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.screens.friends.end_buttons import EndButtons
from cardak.ui.screens.friends.overlay import TableOverlay
from cardak.ui.screens.friends.words import verdict_text
from cardak.ui.table.endings import Endings
from cardak.ui.table.screen import TableMode, TableScreen
from cardak.ui.table.talk_page import TALK_KEY
from cardak.ui.theme import BOLD, CORAL, MUTED, TEAL
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.sheet import Sheet


class FriendsMode(TableMode):
    def __init__(self, multiplayer: MultiplayerController) -> None:
        self._multiplayer = multiplayer

    def endings(self, table: TableScreen) -> Endings:
        return _FriendsEndings(table, self._multiplayer)

    def entrants(self, table: TableScreen, tournament: Tournament) -> list[Person]:
        return [self._multiplayer.person(member) for member in range(len(tournament.entrants))]

    def add_extras(self, table: TableScreen) -> None:
        table.multiplayer = self._multiplayer
        TableOverlay(table, self._multiplayer)


class _FriendsEndings(Endings):
    """The end of a game is when people talk, so its sheet has the chat too."""

    def __init__(self, table: TableScreen, multiplayer: MultiplayerController) -> None:
        super().__init__(table)
        self._client, self._multiplayer = table.controller.client, multiplayer

    def _complete_showdown(self, sheet: Sheet) -> None:
        if self._multiplayer.online and (verdict := self._client.verdicts.get(self._client.deal)):
            sheet.add(_verdict_label(verdict))
        super()._complete_showdown(sheet)

    def _end_game(self, sheet: Sheet, places: Sequence[int]) -> None:
        if self._multiplayer.online:
            _ChatButton(self._multiplayer, sheet)
        self._offer_review(sheet)
        multiplayer, controller = self._multiplayer, self._controller
        tournament = multiplayer.state.tournament
        if not (multiplayer.online or tournament):
            first = [controller.members[one] for one, place in enumerate(places) if place == 1]
            sheet.title.setText(tr("First place: {names}", names=multiplayer.names(first)))
        to_standings = partial(multiplayer.leave_table, controller.id) if tournament else None
        EndButtons(multiplayer, sheet, to_standings)
        self._open_places(sheet, won=places[controller.me] == 1 or not multiplayer.online)


def _verdict_label(verdict: Verdict) -> Text:
    colour = {Verdict.HELD: TEAL.lighter(130), Verdict.BROKEN: CORAL}.get(verdict, MUTED)
    return Text(verdict_text(verdict), 15, BOLD, colour)


class _ChatButton(QObject):
    """A sheet's way to the chat, for as long as there is anything to say or to read there."""

    def __init__(self, multiplayer: MultiplayerController, sheet: Sheet) -> None:
        super().__init__(sheet)
        self._multiplayer = multiplayer
        self._button = sheet.add_button(
            tr("Chat"), lambda: toggle_chat(multiplayer), closes=False, key=TALK_KEY
        )
        self._show()
        multiplayer.changed.connect(self._show)

    def _show(self) -> None:
        self._button.setVisible(bool(self._multiplayer.chat) or not self._multiplayer.trouble)
