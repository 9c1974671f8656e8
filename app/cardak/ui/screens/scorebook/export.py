"""A notebook as a spreadsheet."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale

from cardak.present.language import tr
from cardak.session.scorebook import Scorebook
from cardak.storage.files import write_atomically
from cardak.storage.names import file_name
from cardak.storage.spreadsheet import Cell, csv_bytes
from cardak.ui.games.registry import score_form_of
from cardak.ui.screens.scorebook.words import deal_title
from cardak.ui.shell import file_dialogs
from cardak.ui.shell.file_errors import breakable, failure_notice
from cardak.ui.shell.notices import plain_notice
from cardak.ui.shell.stack import ScreenStack


def export(stack: ScreenStack, book: Scorebook) -> None:
    started = QDateTime.fromSecsSinceEpoch(int(book.started.timestamp()))
    usual = str(
        Path(file_name(book.game_name, started.toString("yyyy-MM-dd-HHmm"))).with_suffix(".csv")
    )
    if path := file_dialogs.file_to_save(
        stack, tr("Export the notebook"), usual, tr("Spreadsheets")
    ):
        try:
            write_atomically(path, csv_bytes(rows(book), separator()))
        except OSError as error:
            stack.open(failure_notice(tr("The notebook could not be exported"), error, path))
        else:
            text = tr("The file opens in Excel, LibreOffice and other spreadsheets.")
            stack.open(plain_notice(tr("The notebook is exported"), text, breakable(path)))


def separator() -> str:
    """Returns the list separator that Excel expects on this computer."""
    return ";" if QLocale.system().decimalPoint() == "," else ","


def rows(book: Scorebook) -> Iterator[list[Cell]]:
    """Yields the rows of the entries that count, so that each column adds up."""
    yield [tr("Deal", "column"), *book.names, tr("Ending")]
    if book.start:
        yield [tr("Starting points"), *[book.start] * len(book.names), ""]
    for line in book.lines:
        if line.counts:
            number = deal_title(book, line) if line.ended.result.extra else line.number
            yield [number, *line.written, score_form_of(book.game_name).summary(book, line)]
    if len(book.teams) < len(book.names):
        yield [tr("Total"), *book.written, ""]
        yield [tr("Team total"), *book.totals, ""]
    else:
        if book.totals != book.written:
            yield [
                tr("Bonus"),
                *(a - b for a, b in zip(book.totals, book.written, strict=True)),
                "",
            ]
        yield [tr("Total"), *book.totals, ""]
    yield [tr("Place"), *book.places, "" if book.over else tr("This game is not finished.")]
