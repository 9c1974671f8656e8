"""A progress sheet for a background job, with a Cancel button."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from cardak.engine.errors import CardakError
from cardak.present.language import tr, tr_n
from cardak.storage.progress import CancelledError, Progress
from cardak.ui.shell.background_task import BackgroundTask
from cardak.ui.shell.stack import ScreenStack
from cardak.ui.theme import MUTED
from cardak.ui.widgets.controls import Meter
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.numbers import number
from cardak.ui.widgets.sheet import Sheet

T = TypeVar("T")


def wait_for(
    stack: ScreenStack,
    title: str,
    job: Callable[[Progress], T],
    done: Callable[[T], object],
    failed: Callable[[CardakError | OSError], object],
) -> None:
    """Runs `job` in the background. If the player cancels it in time, nothing follows."""
    task = BackgroundTask(job, stack)

    def end() -> None:
        task.deleteLater()
        try:
            result = task.result()
        except CancelledError:
            pass
        except (CardakError, OSError) as error:
            failed(error)
        else:
            done(result)

    if task.start():
        end()
    else:
        sheet = WaitingSheet(title, task)
        task.ended.connect(sheet.closing(end))
        stack.open(sheet)


class WaitingSheet(Sheet):
    """A progress sheet. It stays until the job has stopped, so nothing else touches its files."""

    sticky = True

    def __init__(self, title: str, task: BackgroundTask) -> None:
        super().__init__(title)
        self._task = task
        self._meter, self._count = Meter(), Text(tr("Reading the games…"), 17, colour=MUTED)
        self.add(self._meter, self._count)
        self.add_button(tr("Cancel"), task.cancel, closes=False)
        task.advanced.connect(self._advance)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._task.cancel()

    def _advance(self, done: int, total: int) -> None:
        if total:
            self._meter.set_share(done / total)
            text = tr_n("{some} of %n game", "{some} of %n games", total, some=number(done))
            self._count.setText(text)
