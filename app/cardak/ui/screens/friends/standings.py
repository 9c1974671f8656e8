"""The standings of a tournament with friends, between its rounds."""

from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.present.standings import headings
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.friends.chat_page import add_chat_page, label_chat, toggle_chat
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.shell.page import Holder, Page
from cardak.ui.table.hall import hall
from cardak.ui.table.rules_sign import RulesSign
from cardak.ui.theme import BOLD, CORAL, GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import column, row
from cardak.ui.widgets.side_panel import SidePanel


class Standings(Page):
    def __init__(self, multiplayer: MultiplayerController) -> None:
        super().__init__(multiplayer.navigator, multiplayer.go_home)
        self.multiplayer = self._multiplayer = multiplayer
        self._title, self._lead = Text("", 32, HEAVY), Text("", 20, BOLD, GOLD, wrap=True)
        self._pages, self._status = Holder(), Text("", 18, BOLD, MUTED, wrap=True)
        self._drawn: object = None
        self._ready = Button(
            tr("Ready"), multiplayer.ready, primary=True, size=21, height=58, width=240
        )
        head, foot = row(), row(self.home, gap=18)
        head.add(column(self._title, self._lead, gap=0), stretch=1)
        self.game_name = game = multiplayer.state.plan.game
        options = multiplayer.state.plan.options
        details = GAME_UI[game].table().rule_details
        head.add(RulesSign.of(self.navigator.stack, game, options, details, widest=440))
        self._chat = Button("", lambda: toggle_chat(multiplayer), width=150)
        if multiplayer.online:
            self.side_panel = SidePanel(self)
            add_chat_page(self.side_panel, multiplayer)
        foot.add(self._chat if multiplayer.online else None)
        foot.add(self._status, stretch=1)
        foot.add(self._ready)
        self.body.add(head)
        self.body.add(self._pages, stretch=1)
        self.body.add(foot)
        self._show()
        multiplayer.changed.connect(self._show)

    def take_focus(self) -> None:
        waiting = self._chat if self._multiplayer.online else self.home
        (waiting if self._ready.isHidden() else self._ready).setFocus()

    def _show(self) -> None:
        multiplayer, state = self._multiplayer, self._multiplayer.state
        label_chat(self._chat, multiplayer)
        self._ready.setVisible(multiplayer.due)
        self._status.setText(multiplayer.trouble or multiplayer.waiting_text())
        self._status.set_colour(CORAL if multiplayer.trouble else MUTED)
        tournament, due = state.tournament, multiplayer.due or state.gate is not None
        if tournament is None or (tournament, due) == self._drawn:
            return
        self._drawn = tournament, due
        title, lead = headings(tournament, state.you, due)
        if tournament.over and not multiplayer.online:
            winner = [tournament.places.index(1)]
            lead = tr("First place: {names}", names=multiplayer.names(winner))
        self._title.setText(title)
        self._lead.setText(lead)
        people = [multiplayer.person(member) for member in range(state.plan.seats)]
        pages = QWidget()
        cloth = self.context.settings.cloth
        pages.setLayout(hall(tournament, people, state.you, due=due, cloth=cloth))
        self._pages.hold(pages)
