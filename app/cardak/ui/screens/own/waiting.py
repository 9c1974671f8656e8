"""The sheet that shows long work going on, and lets the player call it off."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from cardak.engine.errors import CardakError
from cardak.storage.progress import CancelledError, Progress
from cardak.ui.kit.controls import Meter
from cardak.ui.kit.errand import Errand
from cardak.ui.kit.host import Host
from cardak.ui.kit.labels import Text
from cardak.ui.kit.numbers import number
from cardak.ui.kit.sheet import Sheet
from cardak.ui.language import tr
from cardak.ui.theme import MUTED

T = TypeVar("T")


def wait_for(
    host: Host,
    title: str,
    job: Callable[[Progress], T],
    done: Callable[[T], object],
    failed: Callable[[CardakError | OSError], object],
) -> None:
    """Runs `job` in the background. If the player cancels it in time, nothing follows."""
    errand = Errand(job, host)

    def end() -> None:
        errand.deleteLater()
        try:
            result = errand.result()
        except CancelledError:
            pass
        except (CardakError, OSError) as error:
            failed(error)
        else:
            done(result)

    if errand.start():
        end()
    else:
        sheet = WaitingSheet(title, errand)
        errand.ended.connect(sheet.closing(end))
        host.open(sheet)


class WaitingSheet(Sheet):
    """It stays until the work has really stopped, so that nothing else touches the files."""

    sticky = True

    def __init__(self, title: str, errand: Errand) -> None:
        super().__init__(title)
        self._errand = errand
        self._meter, self._count = Meter(), Text(tr("Reading the games…"), 17, colour=MUTED)
        self.add(self._meter, self._count)
        self.add_button(tr("Cancel"), errand.cancel, closes=False)
        errand.advanced.connect(self._advance)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._errand.cancel()

    def _advance(self, done: int, total: int) -> None:
        if total:
            self._meter.set_share(done / total)
            text = tr("Games: {done} of {total}", done=number(done), total=number(total))
            self._count.setText(text)
