"""The list of drills, and an endless run of one theme that follows the player's level."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QObject

from cardak.bots.games import GAME_BOTS
from cardak.present.drills import drill_task, drill_title
from cardak.present.games import labels
from cardak.present.language import tr
from cardak.session.drills import LEVELS, Drill, DrillJob, next_level
from cardak.session.match import seed_text
from cardak.ui.screens.puzzles.game import Puzzle
from cardak.ui.screens.puzzles.table import puzzle_on, show_puzzle
from cardak.ui.shell.bot_process import BotProcess
from cardak.ui.shell.context import AppContext
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.hint_panel import patience_text
from cardak.ui.table.practice import way_out
from cardak.ui.theme import HEAVY, MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Text, plate
from cardak.ui.widgets.layout import column, row
from cardak.ui.widgets.sheet import Sheet

#: So many buttons fit in a row. One fewer go there if the last would stand alone.
_IN_A_ROW = 3


def show_list(navigator: Navigator) -> None:
    text = tr(
        "The Master finds them in real deals. There are five levels, and a right answer leads "
        "one up."
    )
    sheet, games = Sheet(tr("Drills"), text, width=1240), column(gap=8)
    buttons = []
    for game, bots in GAME_BOTS.items():
        title = labels(game).title
        line = row(Text(title, 22, HEAVY, wrap=True, width=190), margins=(18, 8))
        themes = column(gap=2)
        line.add(themes, stretch=1)
        across = _IN_A_ROW - (len(bots.themes()) % _IN_A_ROW == 1)
        for place, theme in enumerate(bots.themes()):
            if place % across == 0:
                themes.add(last := row(gap=8))
            run = partial(navigator.start_drill, game, theme)
            button = Button(
                f"{drill_title(theme)} · {_level(navigator.context, game, theme)}/{LEVELS}",
                sheet.closing(partial(navigator.unless_with_friends, run)),
                size=17,
                width=300,
            )
            button.setAccessibleDescription(title)
            last.add(button, stretch=1)
            buttons.append(button)
        if bots.themes():
            games.add(plate(line))
    sheet.add(games)
    sheet.add_button(tr("Close"))
    sheet.focus_first(buttons[0])
    navigator.stack.open(sheet)


def _level(context: AppContext, game: str, theme: str) -> int:
    return min(LEVELS, max(1, context.profile.drills.get(f"{game}.{theme}", 1)))


class DrillRun(QObject):
    """Has the next drills made in a process of its own, while the player solves the present one."""

    def __init__(self, navigator: Navigator, game: str, theme: str) -> None:
        super().__init__(navigator.stack)
        self._navigator, self._game, self._theme = navigator, game, theme
        self._leave = way_out(navigator)
        #: The next drill, for each level that the player may be at by then.
        self._ready: dict[int, Drill] = {}
        self._asked = False
        self._waiting: Sheet | None = None
        self._process: BotProcess | None = None
        self._puzzle: Puzzle | None = None
        navigator.stack.changed.connect(self._watch)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self._stop)

    @property
    def _level(self) -> int:
        return _level(self._navigator.context, self._game, self._theme)

    def go_on(self) -> None:
        if self._level in self._ready:
            self._show()
            return
        sheet = self._waiting = Sheet(tr("The Master is looking for a deal."), width=720)
        sheet.add(Text(patience_text(), 17, colour=MUTED, wrap=True))
        sheet.add_button(tr("Cancel"), primary=True)
        self._navigator.stack.open(sheet)
        self._ask(self._level)

    def _ask(self, *levels: int) -> None:
        if self._process is None:
            self._process = BotProcess(self, last_resort=False)
            self._process.failed.connect(self._fail)
        if not self._asked:
            self._asked = True
            job = DrillJob(self._game, self._theme, levels, seed_text(None))
            self._process.ask(job, self._take)

    def _take(self, drills: dict[int, Drill]) -> None:
        self._ready, self._asked = drills, False
        if self._waiting not in self._navigator.stack.sheets:
            return
        if self._level in drills:
            self._show()
        else:
            self._ask(self._level)

    def _show(self) -> None:
        context, game, theme = self._navigator.context, self._game, self._theme
        level = self._level
        drill, self._ready = self._ready[level], {}
        match, answer = drill.match_for(context.name), GAME_BOTS[game].themes()[theme].answer
        view = match.view(drill.player)

        def task() -> str:
            words = tr("Level {level} of {levels}.", level=level, levels=LEVELS)
            return f"{words} {drill_task(theme)}"

        def record(right: bool) -> None:
            levels = {f"{game}.{theme}": next_level(level, right=right)}
            context.change_profile(drills=context.profile.drills | levels)

        def agrees(moves: tuple[str, ...]) -> bool:
            return answer(view, moves) == answer(view, drill.best)

        self._puzzle = Puzzle(match, task, record, self.go_on, self._leave, agrees)
        show_puzzle(self._navigator, self._puzzle)
        self._ask(next_level(level, right=True), next_level(level, right=False))

    def _watch(self) -> None:
        """Ends the process once the player has gone elsewhere. It starts again if they return."""
        stack = self._navigator.stack
        here = self._puzzle is not None and puzzle_on(stack.current) is self._puzzle
        if self._process and not (here or self._waiting in stack.sheets):
            self._stop()

    def _stop(self) -> None:
        if self._process:
            self._process.close()
            self._process.deleteLater()
        self._process, self._asked = None, False

    def _fail(self) -> None:
        self._stop()
        if self._waiting and self._waiting in self._navigator.stack.sheets:
            self._waiting.title.setText(tr("The Master could not find a deal."))
