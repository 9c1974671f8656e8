"""Past games: the list of them, each one's notebook, and games as files."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime

from cardak.engine.errors import CardakError
from cardak.present.games import titles
from cardak.present.language import tr, tr_n
from cardak.present.people import people_of
from cardak.session.campaign import campaign
from cardak.session.finished_deals import deals_seen_by
from cardak.session.match import Player
from cardak.session.statistics import Outcome
from cardak.storage.files import read_bytes, write_atomically
from cardak.storage.names import file_name
from cardak.storage.records import RECORD, SavedGame, read_game
from cardak.ui.games.registry import GAME_UI
from cardak.ui.models.past_games import Filter, Opponents, PastGamesModel
from cardak.ui.screens.history.game_list import GameList, keys_text
from cardak.ui.screens.history.page import HistoryPage
from cardak.ui.shell import file_dialogs
from cardak.ui.shell.file_errors import breakable, failure_notice
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.notices import plain_notice
from cardak.ui.shell.page import Holder, empty_state
from cardak.ui.table.notebook import notebook_sheet
from cardak.ui.theme import MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.controls import Field, Switch
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.numbers import moment, number
from cardak.ui.widgets.sheet import Sheet


def show(navigator: Navigator) -> None:
    navigator.stack.show_screen(lambda: PastGamesScreen(navigator))


def open_file(navigator: Navigator, path: Path, *, own: bool = False) -> None:
    """Shows the notebook of the game in a file, as far as it goes. The game is not stored."""
    if game := read_or_report(navigator, path):
        navigator.stack.open(_notebook(navigator, game, own))


def read_or_report(navigator: Navigator, path: Path) -> SavedGame | None:
    """Reads the game in a file, or else shows the error and returns None."""
    try:
        game = read_game(path)
        if game.match.game.name not in GAME_UI:
            raise CardakError(f"this version has no table for {game.match.game.name}")
    except (CardakError, FileNotFoundError) as error:
        navigator.stack.open(failure_notice(tr("The game could not be opened"), error, path))
        return None
    return game


def title_of(game: str, evening: str | None) -> str:
    title, known = titles().get(game, game), campaign().evening(evening)
    return f"{title} · {tr(known.title)}" if known else title


def _notebook(navigator: Navigator, game: SavedGame, own: bool) -> Sheet:
    match, me = game.match, game.person
    # In somebody else's game the player keeps the name that the file gives them.
    people = people_of(match.players, me if own else -1, navigator.context)
    names = [" ".join(person.name[:40].split()) for person in people]
    sheet = notebook_sheet(
        match.game.name, names, deals_seen_by(match, me), match.totals, teams=match.teams
    )
    title = title_of(match.game.name, game.evening)
    sheet.title.setText(f"{title} · {moment(int(game.played.timestamp()))}" if own else title)
    if game.abandoned:
        sheet.add(Text(tr("This game was abandoned, and counts as no win."), 17, colour=MUTED))
    if game.tutored:
        text = tr("This game was played with the tutor, and counts in no statistics.")
        sheet.add(Text(text, 17, colour=MUTED, wrap=True))
    if not own:
        notes = [] if match.over or game.abandoned else [tr("This game is not finished.")]
        notes.append(tr("A game opened from a file does not count in your statistics."))
        sheet.add(Text(" ".join(notes), 17, colour=MUTED, wrap=True))
    if any(match.written):
        review = sheet.add_button(tr("Review"), partial(navigator.show_review, game, own=own))
        sheet.buttons.insertWidget(1, review)
    return sheet


class PastGamesScreen(HistoryPage):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.model = PastGamesModel(title_of, self._company)
        self.list = GameList(self.model)
        self.list.opened.connect(self._open)
        self.wins = Switch(tr("Wins only"), False)
        self.wins.toggled.connect(self._choose)
        self.search = Field(tr("Opponent or evening"), width=300)
        self.search.textChanged.connect(self._choose)
        self._instead = Holder()
        self._keys = Text(keys_text(), 15, colour=MUTED)
        self.save = Button(tr("Save to a file…"), self._save, size=17)
        self.review = Button(tr("Review"), self._review, width=150)
        self.open = Button(tr("Notebook"), self._open, primary=True, width=190)
        self.body.add(self.heading(tr("Past games"), self.wins, self.search), self.filters())
        self.body.add(self.list, self._instead, stretch=1)
        from_file = Button(tr("Open a file…"), self._pick_file, size=17)
        self.body.add(self._keys, self.foot(from_file, self.save, self.review, self.open))
        self.refresh()

    def take_focus(self) -> None:
        (self.list if self.model.rowCount() else self.home).setFocus()

    def refresh(self) -> None:
        wanted = Filter(
            self.game.value, self.level.value, self.wins.isChecked(), self.search.text()
        )
        self.model.show(self.outcomes, wanted)
        shown, count = self.model.rowCount(), len(self.outcomes)
        games = tr_n("%n game", "%n games", count)
        part = tr_n("{some} of %n game", "{some} of %n games", count, some=number(shown))
        counted = f"{self.context.name} · {games if shown == count else part}"
        self.lead.setText(self.context.name if self.busy else counted)
        self._instead.setVisible(not shown)
        for widget in (self.list, self._keys):
            widget.setVisible(bool(shown))
        for button in (self.save, self.review, self.open):
            button.setEnabled(bool(shown))
        if shown:
            self.list.selectRow(0)
        elif count:
            everything = Button(tr("Show all games"), self._show_all, primary=True)
            text = tr("None of your games fits all that you have chosen.")
            self._instead.hold(empty_state(tr("No such game"), text, everything))
        else:
            text = tr("Every game that you finish is kept here, with its notebook.")
            self._instead.hold(self.nothing_yet(text))

    def _company(self, opponents: Opponents) -> str:
        people = people_of([Player(*one) for one in opponents], -1, self.context)
        return ", ".join(person.short_name[:40] for person in people)

    def _show_all(self) -> None:
        self.search.clear()
        self.wins.setChecked(False)
        self.game.set_value(None)
        self.level.set_value(None)
        self.take_focus()

    def _chosen(self) -> Outcome:
        return self.model.outcome(max(0, self.list.currentIndex().row()))

    def _open(self) -> None:
        open_file(self.navigator, self.history.path_of(self._chosen().id), own=True)

    def _review(self) -> None:
        if game := read_or_report(self.navigator, self.history.path_of(self._chosen().id)):
            self.navigator.show_review(game, own=True)

    def _pick_file(self) -> None:
        if path := file_dialogs.file_to_open(self, tr("Open a game")):
            open_file(self.navigator, path)

    def _save(self) -> None:
        outcome = self._chosen()
        source = self.history.path_of(outcome.id)
        when = QDateTime.fromSecsSinceEpoch(outcome.played).toString("yyyy-MM-dd-HHmm")
        usual = str(Path(file_name(outcome.game, when)).with_suffix(".cardak"))
        if path := file_dialogs.file_to_save(self, tr("Save the game"), usual):
            try:
                write_atomically(path, read_bytes(source, RECORD.limit))
            except (CardakError, OSError) as error:
                notice = failure_notice(tr("The game could not be saved"), error, path)
            else:
                text = tr("Anyone with Çardak can open it from Past games.")
                notice = plain_notice(tr("The game is saved"), text, breakable(path))
            self.navigator.stack.open(notice)
