"""Warns of unsaved changes: a strip under the screen, and a question on quitting."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QStatusBar

from cardak.engine.errors import CardakError
from cardak.present.language import tr
from cardak.storage.names import file_name
from cardak.storage.rescue import rescue
from cardak.ui.shell import file_dialogs
from cardak.ui.shell.file_errors import breakable, failure_notice
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.notices import notice
from cardak.ui.shell.progress_sheet import wait_for
from cardak.ui.theme import BOLD, CORAL, NIGHT
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.sheet import Sheet

_FILES_NAMED = 5


class UnsavedStrip(QStatusBar):
    """The status bar that says so. It takes its own room, and covers nothing on the table."""

    def __init__(self) -> None:
        super().__init__()
        text = tr("Not saved: the disk is full or cannot be written to. Çardak keeps trying.")
        label = Text(text, 18, BOLD, NIGHT)
        label.setIndent(12)
        self.addWidget(label, 1)
        self.setSizeGripEnabled(False)
        self.setAccessibleName(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        QPainter(self).fillRect(event.rect(), CORAL)


def quit_question(
    navigator: Navigator, again: Callable[[], object], leave: Callable[[], object]
) -> Sheet:
    """`again` tries once more to save and quit, and `leave` quits whatever is unsaved."""
    text = tr(
        "The disk has not taken your latest changes. Free some room and try again, "
        "or save them to another disk."
    )
    sheet = Sheet(tr("Not everything is saved"), text, width=900)
    sheet.add_button(tr("Cancel"))
    sheet.add_button(tr("Quit anyway"), leave)
    sheet.add_button(tr("Try again"), again)
    elsewhere = partial(_save_elsewhere, navigator, sheet, leave)
    sheet.add_button(tr("Save elsewhere…"), elsewhere, primary=True, closes=False)
    # The home screen under it is built anew once it has read the saved games.
    sheet.sticky = True
    return sheet


def _save_elsewhere(navigator: Navigator, question: Sheet, leave: Callable[[], object]) -> None:
    context, stack = navigator.context, navigator.stack

    def done(files: list[Path]) -> None:
        question.dismiss()
        text = tr(
            "To get it back, import the profile under Players. "
            "A preset is imported under House rules."
        )
        sheet = notice(tr("Saved elsewhere"), text, *map(breakable, files[:_FILES_NAMED]))
        sheet.add_button(tr("Quit"), leave, primary=True)
        stack.open(sheet)

    def failed(error: CardakError | OSError) -> None:
        stack.open(failure_notice(tr("The profile could not be exported"), error, path))

    usual = file_name(context.profile.name, date.today().isoformat())
    if path := file_dialogs.file_to_save(stack, tr("Export the profile"), usual):
        job = partial(rescue, context.folders.data, context.folder.path.name, path)
        wait_for(stack, tr("Exporting the profile"), job, done, failed)
