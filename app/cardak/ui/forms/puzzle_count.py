"""The button that leads to the puzzles, and says how many are due."""

from collections.abc import Callable

from cardak.present.language import tr, tr_n
from cardak.storage import records
from cardak.storage.puzzles import Collection, Puzzles
from cardak.ui.shell.background_task import BackgroundTask
from cardak.ui.shell.context import AppContext
from cardak.ui.widgets.buttons import Button


def keep_collected(context: AppContext, found: Collection) -> None:
    """Saves the puzzles that have just been made, and notes the files that were set aside."""
    store = Puzzles(context.folder)
    for kept in found.new:
        context.write(store.slot(kept.key).saving(kept))
    context.troubles += [(trouble, None) for trouble in found.troubles]


class PuzzlesButton(Button):
    """It counts in the background, and has no number until then, or if none is due."""

    def __init__(self, context: AppContext, action: Callable[[], object]) -> None:
        super().__init__(tr("Puzzles"), action, width=190)
        self._context = context
        self._task = BackgroundTask(Puzzles(context.folder).collect, self)
        self._task.ended.connect(self._show_count)
        if self._task.start():
            self._show_count()

    def stop_counting(self) -> None:
        self._task.abandon()

    def _show_count(self) -> None:
        found: Collection = self._task.result()
        keep_collected(self._context, found)
        if due := len(found.due(records.now())):
            self.set_text(tr_n("Puzzles · %n due", "Puzzles · %n due", due))
