"""Tells the player why the game cannot start, in a window that needs none of their files."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEventLoop, QSize
from PySide6.QtGui import QCloseEvent, QIcon

from cardak.assets import resource
from cardak.present.language import tr
from cardak.storage.folders import user_folders
from cardak.storage.settings import SettingsFile
from cardak.ui.shell.application import application, has_display
from cardak.ui.shell.crash_reporter import log_exception
from cardak.ui.shell.language import use_language
from cardak.ui.shell.notices import exception_notice, notice, path_text, plain_notice
from cardak.ui.shell.stack import Screen, ScreenStack
from cardak.ui.widgets.sheet import Sheet

_SIZE = QSize(1024, 640)


class NoticeWindow(ScreenStack):
    """A window with one sheet in it. It closes when the sheet does."""

    def __init__(self, make_sheet: Callable[[], Sheet]) -> None:
        super().__init__()
        self._loop = QEventLoop(self)
        self.setWindowTitle("Çardak")
        self.setWindowIcon(QIcon(str(resource("art", "icon.svg"))))
        room = self.screen().availableGeometry()
        self.setFixedSize(room.size().boundedTo(_SIZE))
        self.move(room.center() - self.rect().center())
        self.show()
        self.show_screen(Screen)
        sheet = make_sheet()
        sheet.closed.connect(self.close)
        self.open(sheet)

    def wait_until_closed(self) -> None:
        self._loop.exec()
        self.deleteLater()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._loop.quit()


def report_exception(error: Exception) -> None:
    """Logs an exception that stopped the launch, and shows it in place of the half-made window."""
    details, log = log_exception(error, user_folders().logs)
    if not has_display():
        return
    for window in application().topLevelWidgets():
        window.hide()
        window.deleteLater()

    def sheet() -> Sheet:
        text = tr("If this happens again, install Çardak anew. Your saved games will be kept.")
        return exception_notice(tr("Çardak could not start"), text, details, log)

    _show(sheet)


def ask_to_try_again(lock: Path) -> bool:
    """Says that another window has the files and is silent. True if the player wants to retry."""
    answers: list[bool] = []

    def sheet() -> Sheet:
        text = tr(
            "Its window does not answer, and two windows cannot share your games. Wait a moment, "
            "or end the other Çardak in your system's task manager, and try again."
        )
        made = notice(tr("Çardak is already running"), text, path_text(lock))
        made.add_button(tr("Quit"))
        made.add_button(tr("Try again"), lambda: answers.append(True), primary=True)
        return made

    _show(sheet)
    return bool(answers)


def unwritable_notice(folder: Path, error: OSError) -> Sheet:
    """The warning for a data folder that takes no files. It is shown in the main window."""
    text = tr("You can play, but nothing is saved until this folder can be written to.")
    title = tr("Çardak cannot write to its folder")
    return plain_notice(title, text, path_text(folder), error.strerror or str(error))


def _show(make_sheet: Callable[[], Sheet]) -> None:
    language = "system"
    # Only read, never repaired: the settings may be another window's, or the cause of the failure.
    with suppress(Exception):
        language = SettingsFile(user_folders().config).slot.peek().language
    use_language(language)
    NoticeWindow(make_sheet).wait_until_closed()
