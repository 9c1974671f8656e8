"""The tournament's lobby: the tables before a round, and the standings after it."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr, tr_n
from cardak.present.people import Person, level_names, people_of, place_name
from cardak.present.pineapple.words import kush_text
from cardak.session.tournament import Tournament
from cardak.storage.records import SavedGame
from cardak.ui.games.pineapple.other_tables import OtherTables
from cardak.ui.games.pineapple.royalty_table import RULE_DETAILS
from cardak.ui.games.pineapple.sheets import rules_text
from cardak.ui.models.rows import RowsModel
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.stack import Screen
from cardak.ui.table.controller import TableController
from cardak.ui.table.rules_sign import RulesSign
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED, box
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Panel, Picture, Text
from cardak.ui.widgets.layout import STRETCH, Box, column, row
from cardak.ui.widgets.ledger import Ledger

#: The number of the person among the entrants.
ME = 0

_WIDTH, _HEIGHT = 1240, 700
_HALF = 9


class Lobby(Screen):
    game_name = "pineapple"

    def __init__(self, navigator: Navigator, controller: TableController) -> None:
        super().__init__("festival")
        self.on_escape = navigator.show_home
        self._navigator, self.controller = navigator, controller
        self._body: QWidget | None = None
        self._others = OtherTables(controller, self, spare=0)
        self._others.progressed.connect(self._build)
        controller.save()
        self._build()
        self._others.start()

    @property
    def tournament(self) -> Tournament:
        assert isinstance(self.controller.series, Tournament)
        return self.controller.series

    def lay_out(self, width: float, height: float) -> None:
        top = height - _HEIGHT - 24 - (height - 900) / 3
        place = box((width - _WIDTH) / 2, top, _WIDTH, _HEIGHT).toRect()
        if self._body:
            self._body.setGeometry(place)

    def take_focus(self) -> None:
        self._first.setFocus()

    def leave(self) -> None:
        self._others.close()

    def _build(self) -> None:
        old, tournament = self._body, self.tournament
        own_table = tournament.table_of(ME)
        due = own_table is not None and own_table not in tournament.finished
        title, lead = headings(tournament, ME, due)
        words = column(Text(title, 32, HEAVY), Text(lead, 20, BOLD, GOLD, wrap=True), gap=0)
        head = row()
        head.add(words, stretch=1)
        head.add(
            RulesSign.of(
                self._navigator.stack, self.game_name, tournament.options, RULE_DETAILS, widest=440
            )
        )
        head.add(Picture("props/cup", 84))
        self._first = home = Button(tr("Home"), self._navigator.show_home, height=58, width=150)
        buttons = row(home, gap=12)
        rules = rules_text(self.controller.rules, tournament.time, stakes=False)
        buttons.add(Text(rules, 16, colour=MUTED, wrap=True), stretch=1)
        if due or tournament.over:
            text = tr("Ready") if due else tr("Another tournament")
            action = self._sit if due else self._another_game
            self._first = Button(text, action, primary=True, size=21, height=58, width=240)
            buttons.add(self._first)
        people = people_of(tournament.entrants, ME, self._navigator.context)
        pages = standings(tournament, people, ME, due)
        self._body = Panel(column(head, pages, STRETCH, buttons, margins=(30, 20)))
        self._body.setParent(self)
        if old:
            self._body.setGeometry(old.geometry())
            old.hide()
            old.deleteLater()
            self._body.show()
            if not self._navigator.stack.sheets:
                self.take_focus()

    def _another_game(self) -> None:
        self._navigator.another_game(self.controller.game_name, self.controller.rules)

    def _sit(self) -> None:
        tournament = replace(self.tournament, ready=True)
        match = tournament.match_at(tournament.table_of(ME) or 0)
        self._navigator.sit_down(SavedGame(match, series=tournament), new=True)


def headings(tournament: Tournament, me: int, due: bool) -> tuple[str, str]:
    place = tr("Your place: {place}", place=place_name(tournament.places[me]))
    if tournament.over:
        return tr("Final standings"), tr("You win!") if tournament.stacks[me] else place
    title = tr("Tournament, round {number}", number=tournament.round)
    if due:
        stake = kush_text(tournament.kush_a_point)
        return title, tr("A point: {amount}. It doubles every round.", amount=stake)
    playing = len(tournament.tables) - len(tournament.finished)
    waiting = tr_n("%n table is still playing.", "%n tables are still playing.", playing)
    return title, waiting if tournament.stacks[me] else f"{place} · {waiting}"


def standings(tournament: Tournament, people: Sequence[Person], me: int, due: bool) -> Box:
    stacks = list(tournament.stacks)
    # The other tables start early, but the last round's standings stay until the player sits.
    for number, exits in {} if due else tournament.finished.items():
        for entrant, own in zip(tournament.tables[number], exits, strict=True):
            stacks[entrant] = own.stack
    tables = {one: n for n, table in enumerate(tournament.tables, 1) for one in table}
    order = sorted(range(len(people)), key=lambda e: (tournament.places[e], tables.get(e, 0)))
    columns = [tr("Player"), tr("Level"), tr("Kush"), tr("Table", "of a tournament")]
    columns = columns[:-1] if tournament.over else columns
    pages = row(gap=14)
    for start in range(0, len(order), _HALF):
        shown = order[start : start + _HALF]
        cells = [
            [
                people[one].short_name,
                level_names().get(people[one].level or "", ""),
                str(stacks[one]) if stacks[one] else tr("out"),
                str(tables.get(one, "–")),
            ]
            for one in shown
        ]
        places = [place_name(tournament.places[e]) if tournament.round > 1 else "" for e in shown]
        own_row = [shown.index(me)] if me in shown else []
        page = Ledger(RowsModel(columns, places, cells, own_row), min(_HALF, len(order)), 46)
        pages.add(page, stretch=1)
    return pages
