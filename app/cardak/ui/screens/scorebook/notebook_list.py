"""The list of a profile's notebooks."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView

from cardak.present.games import labels
from cardak.present.language import tr
from cardak.session.scorebook import Scorebook
from cardak.storage.notebooks import is_copy
from cardak.ui.games.registry import games_with_score_form
from cardak.ui.models.rows import RowsModel
from cardak.ui.screens.scorebook.page import open_book, start_book
from cardak.ui.screens.scorebook.paper import Paper
from cardak.ui.screens.scorebook.words import game_title, standing_text
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.page import Page, empty_state
from cardak.ui.theme import HEAVY, MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.numbers import moment
from cardak.ui.widgets.sheet import Sheet

_SHARES = (0.18, 0.16, 0.32, 0.1, 0.24)


def show(navigator: Navigator) -> None:
    context = navigator.context
    context.troubles += [(trouble, None) for trouble in context.folder.notebooks.catch_up()]
    navigator.stack.show_screen(lambda: NotebookListPage(navigator))
    navigator.show_file_problems()


def _cells(key: str, book: Scorebook) -> list[str]:
    started, names = moment(int(book.started.timestamp())), ", ".join(book.names)
    if is_copy(key):
        names = tr("Copy: {names}", names=names)
    return [started, game_title(book), names, str(len(book.rounds)), standing_text(book)]


class _List(Paper):
    def __init__(self, rows: list[list[str]]) -> None:
        titles = [tr("Date"), tr("Game"), tr("Players"), tr("Deals"), tr("Standing")]
        super().__init__(tr("Notebooks"), RowsModel(titles, [], rows), 48)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.selectRow(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for place, share in enumerate(_SHARES):
            self.setColumnWidth(place, int(self.viewport().width() * share))


class NotebookListPage(Page):
    """Lists the notebooks, the latest first."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._notebooks, self._back = self.context.folder.notebooks, partial(show, navigator)
        games = games_with_score_form()
        books = {key: one for key, one in self._notebooks.books.items() if one.game_name in games}
        self._keys = sorted(books, key=lambda key: books[key].started)[::-1]
        lead = tr(
            "Playing with real tiles or cards? Say how each deal ended, and the sums are done."
        )
        title = Text(tr("Keep score"), 29, HEAVY)
        self.body.add(column(title, Text(lead, 17, colour=MUTED), gap=0))
        latest = books[self._keys[0]] if books else None
        start = partial(start_book, navigator, self._back, latest)
        self.new = Button(tr("New notebook…"), start, primary=not books, width=190)
        self.list = _List([_cells(key, books[key]) for key in self._keys]) if books else None
        if self.list:
            self.list.opened.connect(self._open)
            self.list.erased.connect(self._ask_to_delete)
            delete = Button(tr("Delete…"), self._ask_to_delete, size=17)
            open_ = Button(tr("Open", "notebook"), self._open, primary=True, width=190)
            self.body.add(self.list, stretch=1)
            self.body.add(row(self.home, STRETCH, delete, self.new, open_, gap=8))
        else:
            titles = ", ".join(labels(game).title for game in games)
            text = tr("A notebook keeps the score of one game: {titles}.", titles=titles)
            self.body.add(empty_state(tr("No notebooks yet"), text, self.new), stretch=1)
            self.body.add(row(self.home, STRETCH))

    def take_focus(self) -> None:
        (self.list or self.new).setFocus()

    def _chosen(self) -> str:
        return self._keys[max(0, self.list.row) if self.list else 0]

    def _open(self) -> None:
        open_book(self.navigator, self._chosen(), self._back)

    def _ask_to_delete(self) -> None:
        key = self._chosen()
        sheet = Sheet(tr("Delete this notebook?"), tr("It cannot be brought back."), width=760)
        sheet.add(Text(" · ".join(_cells(key, self._notebooks.books[key])[:3]), 19, wrap=True))
        sheet.add_button(tr("Delete"), partial(self._delete, key))
        sheet.add_button(tr("Cancel"), primary=True)
        self.navigator.stack.open(sheet)

    def _delete(self, key: str) -> None:
        self.context.write(self._notebooks.delete(key))
        show(self.navigator)
