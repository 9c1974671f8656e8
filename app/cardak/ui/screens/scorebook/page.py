"""One notebook: its page, and all that can be done to it. Every change is saved at once."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QAction

from cardak.present.language import tr, tr_n
from cardak.session.scorebook import MOST_ENTRIES, Entry, EntryError, Scorebook, ScoredEntry
from cardak.storage.notebooks import new_key
from cardak.ui.art.brush import RIGHT
from cardak.ui.games.registry import score_form_of
from cardak.ui.models.scorebook import ScorebookModel
from cardak.ui.screens.scorebook.entry import EntrySheet
from cardak.ui.screens.scorebook.export import export
from cardak.ui.screens.scorebook.paper import LineDelegate, Paper
from cardak.ui.screens.scorebook.setup import NotebookSetupSheet, rules_text
from cardak.ui.screens.scorebook.words import deal_title, game_title, next_title, standing_text
from cardak.ui.shell.context import AppContext
from cardak.ui.shell.navigator import Action, Navigator
from cardak.ui.shell.notices import plain_notice
from cardak.ui.shell.page import Page
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.commands import command
from cardak.ui.widgets.labels import FittedText
from cardak.ui.widgets.layout import STRETCH, column, row

#: By notebook, what was on the next deal's sheet when Escape closed it.
_drafts: dict[str, Any] = {}


def open_book(navigator: Navigator, key: str, back: Action) -> None:
    navigator.stack.show_screen(lambda: NotebookPage(navigator, key, back))


def start_book(navigator: Navigator, back: Action, like: Scorebook | None) -> None:
    """Asks for the names and rules of a new notebook, starting from those of another."""

    def start(book: Scorebook) -> None:
        key = new_key()
        _keep(navigator.context, key, book)
        open_book(navigator, key, back)

    navigator.stack.open(NotebookSetupSheet(navigator, like, start, new=True))


def _keep(context: AppContext, key: str, book: Scorebook) -> None:
    notebooks = context.folder.notebooks
    notebooks.books[key] = book
    context.write(notebooks.slot(key).saving(book))


class NotebookPage(Page):
    def __init__(self, navigator: Navigator, key: str, back: Action) -> None:
        super().__init__(navigator, back)
        self._key, self._back = key, back
        self.game_name = self.book.game_name
        self._parts = score_form_of(self.book.game_name)
        self.model = ScorebookModel(self.book, deal_title, self._parts.explain)
        self.paper = Paper(tr("Notebook"), self.model, row_height=80)
        self.paper.setItemDelegate(LineDelegate(self.paper))
        self.paper.opened.connect(self._open_row)
        self.paper.erased.connect(self._strike)
        self.paper.selectionModel().currentChanged.connect(self._follow_row)
        self.standing = FittedText("", 25, HEAVY, GOLD, align=RIGHT)
        self.rules = FittedText("", 17, colour=MUTED)
        self.coming = FittedText("", 17, BOLD, align=RIGHT)
        head = row(gap=24)
        head.add(column(FittedText(game_title(self.book), 29, HEAVY), self.rules, gap=0), stretch=1)
        head.add(column(self.standing, self.coming, gap=5), stretch=1)
        self.home.set_text(tr("Notebooks"))
        self._names = Button(tr("Names and rules…"), self._change, size=17)
        self._export = Button(tr("Export to CSV…"), self._export_file, size=17)
        self.strike = Button(tr("Strike out"), self._strike, size=17, width=160)
        self.correct = Button(tr("Correct…"), self._correct, size=17)
        self.onward = Button(tr("Write a deal…"), self._go_on, primary=True, width=220)
        self.body.add(head)
        self.body.add(self.paper, stretch=1)
        foot = row(self.home, self._names, self._export, STRETCH, gap=6)
        foot.add(self.strike, self.correct, self.onward)
        self.body.add(foot)
        self._commands = [
            command(self, self.onward.text(), ["Ctrl+N"], self._go_on),
            command(self, self.correct.text(), ["F2"], self._correct, self.correct),
            command(self, self._names.text(), ["Ctrl+R"], self._change, self._names),
            command(self, self._export.text(), ["Ctrl+S"], self._export_file, self._export),
        ]
        self._show(len(self.book.lines) - 1)
        self.paper.show_the_end()

    @property
    def book(self) -> Scorebook:
        return self.context.folder.notebooks.books[self._key]

    def commands(self) -> list[QAction]:
        return self._commands

    def take_focus(self) -> None:
        self.onward.setFocus()

    def _show(self, row: int) -> None:
        book, scrolled = self.book, self.paper.verticalScrollBar().value()
        self.model.show(book)
        self.paper.verticalScrollBar().setValue(scrolled)
        self.paper.selectRow(max(0, row))
        if row >= len(book.lines) - 1:
            self.paper.show_the_end()
        self.standing.set_text(standing_text(book))
        self.table_rules = self.book.rules
        self.rules.set_text(rules_text(book, letters=64))
        self.coming.set_text(self._coming_text())
        self.onward.set_text(tr("Another game") if book.over else tr("Write a deal…"))
        self._commands[0].setText(self.onward.text())
        self._follow_row()

    def _coming_text(self) -> str:
        book = self.book
        if book.next_seating:
            starts = tr("{name} starts the next deal.", name=book.names[book.next_seating[0]])
            return self._parts.outlook(book) or starts
        if any(line.late and not line.entry.struck for line in book.lines):
            return tr("Entries after the end count only if you make the game longer.")
        return tr("The game is over.")

    def _chosen(self) -> ScoredEntry | None:
        return self.model.line(self.paper.row)

    def _follow_row(self) -> None:
        line = self._chosen()
        self.strike.set_text(tr("Bring back") if line and line.entry.struck else tr("Strike out"))
        for button in (self.strike, self.correct):
            button.setEnabled(line is not None)

    def _replace(self, book: Scorebook, row: int) -> None:
        was_over = self.book.over
        _keep(self.context, self._key, book)
        self._show(row)
        if book.over and not was_over:
            self.context.sounds.play("win")

    def _write(self, row: int, ending: Any) -> None:
        if row == len(self.book.entries):
            _drafts.pop(self._key, None)
        self._replace(self.book.with_entry(row, Entry(ending)), row)

    def _ask(self, title: str, row: int, ending: Any) -> EntrySheet:
        write = partial(self._write, row)
        before, new = self.book.before(row), row == len(self.book.entries)
        sheet = EntrySheet(title, before, ending, self.context.settings, write, draft=new)
        self.navigator.stack.open(sheet)
        return sheet

    def _go_on(self) -> None:
        book = self.book
        if book.over:
            start_book(self.navigator, self._back, book)
        elif len(book.entries) >= MOST_ENTRIES:
            text = tr_n("A notebook holds %n entry.", "A notebook holds %n entries.", MOST_ENTRIES)
            self.navigator.stack.open(plain_notice(tr("The notebook is full"), text))
        else:
            draft = _drafts.pop(self._key, None)
            sheet = self._ask(next_title(book), len(book.entries), draft)
            sheet.on_escape(lambda: _drafts.update({self._key: sheet.form.ending()}))

    def _open_row(self) -> None:
        (self._correct if self._chosen() or self.book.over else self._go_on)()

    def _correct(self) -> None:
        if line := self._chosen():
            title = tr("Correct: {deal}", deal=deal_title(self.book, line))
            self._ask(title, self.paper.row, line.entry.ending)

    def _strike(self) -> None:
        if line := self._chosen():
            entry = line.entry._replace(struck=not line.entry.struck)
            self._replace(self.book.with_entry(self.paper.row, entry), self.paper.row)

    def _change(self) -> None:
        def take(chosen: Scorebook) -> None:
            self._carry_over(replace(chosen, started=self.book.started), self.book.entries)

        self.navigator.stack.open(NotebookSetupSheet(self.navigator, self.book, take, new=False))

    def _carry_over(self, blank: Scorebook, entries: tuple[Entry, ...]) -> None:
        """Moves the entries to new rules, and first asks for any tiles that those need."""
        try:
            book = replace(blank, entries=entries)
        except EntryError as error:
            before, (entry, *after) = entries[: error.place], entries[error.place :]

            def mend(ending: Any) -> None:
                self._carry_over(blank, (*before, entry._replace(ending=ending), *after))

            deal = deal_title(self.book, self.book.lines[error.place])
            title = tr("The new rules need more about: {deal}", deal=deal)
            earlier = replace(blank, entries=before)
            self.navigator.stack.open(
                EntrySheet(title, earlier, entry.ending, self.context.settings, mend)
            )
        else:
            self._replace(book, self.paper.row)

    def _export_file(self) -> None:
        export(self.navigator.stack, self.book)
