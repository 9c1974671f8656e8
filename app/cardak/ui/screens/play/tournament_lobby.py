"""A solo tournament's lobby: the tables before a round, and the standings after it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cardak.present.house_rules import summary
from cardak.present.language import tr
from cardak.present.people import people_of
from cardak.present.progress import clock_text
from cardak.present.standings import headings
from cardak.session.tournament import Tournament
from cardak.ui.games.registry import GAME_UI
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.stack import Screen
from cardak.ui.table.hall import hall
from cardak.ui.table.rules_sign import RulesSign
from cardak.ui.table.solo import SoloGame
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED, box
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Panel, Text
from cardak.ui.widgets.layout import column, row

_WIDTH, _HEIGHT = 1300, 740


class TournamentLobby(Screen):
    def __init__(self, navigator: Navigator, game: SoloGame, tournament: Tournament) -> None:
        super().__init__("festival")
        self.on_escape = navigator.show_home
        self._navigator, self._game, self.tournament = navigator, game, tournament
        self.controller, self.game_name = game.controller, game.controller.game_name
        self._body: QWidget | None = None
        self._build()
        game.save()
        game.changed.connect(self._follow)
        game.set_shown(True)

    def lay_out(self, width: float, height: float) -> None:
        top = height - _HEIGHT - 24 - (height - 900) / 3
        place = box((width - _WIDTH) / 2, top, _WIDTH, _HEIGHT).toRect()
        if self._body:
            self._body.setGeometry(place)

    def take_focus(self) -> None:
        self._first.setFocus()

    def leave(self) -> None:
        self._game.changed.disconnect(self._follow)
        self._game.set_shown(False)

    def _follow(self) -> None:
        if self._game.lobby and self._game.lobby != self.tournament:
            self.tournament = self._game.lobby
            self._build()

    def _build(self) -> None:
        old, tournament, controller = self._body, self.tournament, self.controller
        game, me = controller.game_name, controller.members[controller.me]
        own_table = tournament.table_of(me)
        due = own_table is not None and own_table not in tournament.finished
        title, lead = headings(tournament, me, due)
        words = column(Text(title, 32, HEAVY), Text(lead, 20, BOLD, GOLD, wrap=True), gap=0)
        head = row()
        head.add(words, stretch=1)
        details = GAME_UI[game].table().rule_details
        head.add(RulesSign.of(self._navigator.stack, game, tournament.options, details, widest=440))
        self._first = home = Button(tr("Home"), self._navigator.show_home, height=58, width=150)
        buttons = row(home, gap=12)
        facts = [summary(game, controller.rules)]
        if time := tournament.time:
            facts.append(tr("Clock: {times}", times=clock_text(time.limit, time.full_bank)))
        buttons.add(Text(" · ".join(facts), 16, colour=MUTED, wrap=True), stretch=1)
        if due or tournament.over:
            text = tr("Ready") if due else tr("Another tournament")
            another = partial(self._navigator.another_game, game, controller.rules)
            action = self._game.ready if due else another
            if not due and (saved := self._game.snapshot()).stake:
                text, action = tr("Continue"), partial(self._navigator.show_league, saved)
            self._first = Button(text, action, primary=True, size=21, height=58, width=240)
            buttons.add(self._first)
        people = people_of(tournament.entrants, me, self._navigator.context)
        cloth, lines = self._navigator.context.settings.cloth, column(head, margins=(30, 20))
        lines.add(hall(tournament, people, me, due=due, cloth=cloth), stretch=1)
        lines.add(buttons)
        self._body = Panel(lines)
        self._body.setParent(self)
        if old:
            self._body.setGeometry(old.geometry())
            old.hide()
            old.deleteLater()
            self._body.show()
            if not self._navigator.stack.sheets:
                self.take_focus()
