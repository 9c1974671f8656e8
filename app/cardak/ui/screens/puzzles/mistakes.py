"""Goes through the player's mistakes that are due, and schedules each anew."""

from functools import partial

from cardak.present.language import tr, tr_n
from cardak.storage import records
from cardak.storage.puzzles import Collection, KeptPuzzles, Puzzles
from cardak.ui.forms.puzzle_count import keep_collected
from cardak.ui.screens.puzzles.game import Puzzle
from cardak.ui.screens.puzzles.table import show_puzzle
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.notices import plain_notice
from cardak.ui.shell.progress_sheet import wait_for
from cardak.ui.table.practice import way_out
from cardak.ui.widgets.numbers import day
from cardak.ui.widgets.sheet import Sheet


def show(navigator: Navigator) -> None:
    def begin(found: Collection) -> None:
        keep_collected(navigator.context, found)
        if due := found.due(records.now()):
            navigator.unless_with_friends(lambda: _Round(navigator, due).go_on())
        else:
            navigator.stack.open(_nothing_due(navigator, found))
        navigator.show_file_problems()

    def fail(error: Exception) -> None:
        navigator.stack.open(plain_notice(tr("A file could not be opened"), str(error)))

    wait_for(navigator.stack, tr("Puzzles"), Puzzles(navigator.context.folder).collect, begin, fail)


def _nothing_due(navigator: Navigator, found: Collection) -> Sheet:
    text = tr("Review a game, and each of your mistakes in it comes back here as a puzzle.")
    title = tr("No puzzles yet")
    if soonest := found.next_due:
        when = tr("The next one is due on {date}.", date=day(int(soonest.timestamp())))
        title, text = tr("No puzzles are due"), f"{when} {text}"
    sheet = Sheet(title, text, width=720)
    sheet.add_button(
        tr("Past games"), partial(navigator.unless_with_friends, navigator.show_past_games)
    )
    sheet.add_button(tr("Close"), primary=True)
    return sheet


class _Round:
    """The puzzles that were due when it began, one after another."""

    def __init__(self, navigator: Navigator, due: list[tuple[str, int]]) -> None:
        self._navigator, self._due, self._leave = navigator, due, way_out(navigator)
        self._store = Puzzles(navigator.context.folder)
        self._number = 0
        self._results: list[bool] = []

    def go_on(self) -> None:
        while self._number < len(self._due):
            (key, at), self._number = self._due[self._number], self._number + 1
            kept, trouble = self._store.slot(key).load()
            self._navigator.context.troubles += [(trouble, None)] if trouble else []
            if kept and at in kept.deal.puzzles:
                match, record = kept.deal.positions()[at], partial(self._record, kept, at)
                show_puzzle(
                    self._navigator, Puzzle(match, self._task, record, self.go_on, self._leave)
                )
                break
        else:
            self._finish()
        self._navigator.show_file_problems()

    def _task(self) -> str:
        return tr(
            "Puzzle {number} of {count}. You went wrong here once: find a better way.",
            number=self._number,
            count=len(self._due),
        )

    def _record(self, kept: KeptPuzzles, at: int, right: bool) -> None:
        self._results.append(right)
        later = KeptPuzzles(kept.game_id, kept.deal.answered(at, records.now(), right=right))
        self._navigator.context.write(self._store.slot(kept.key).saving(later))

    def _finish(self) -> None:
        self._leave()
        text = tr_n(
            "You solved {right} of %n puzzle at once. Those that you missed come back sooner.",
            "You solved {right} of %n puzzles at once. Those that you missed come back sooner.",
            len(self._results),
            right=sum(self._results),
        )
        if self._results:
            sheet = Sheet(tr("That is all for today"), text, width=720)
            sheet.add_button(tr("Close"), primary=True)
            self._navigator.stack.open(sheet)
