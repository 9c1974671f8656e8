"""A puzzle at its game's table: the task above it, and then the Master's move and reason."""

from cardak.present.language import tr
from cardak.present.people import MASTER
from cardak.ui.games.registry import show_table
from cardak.ui.screens.puzzles.game import Puzzle, PuzzleGame
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.stack import Screen
from cardak.ui.table.hint_panel import HintPanel
from cardak.ui.table.practice import PracticeEndings
from cardak.ui.table.screen import TableMode, TableScreen
from cardak.ui.table.verdict_panel import VerdictPanel


def show_puzzle(navigator: Navigator, puzzle: Puzzle) -> None:
    game = PuzzleGame(navigator.context, puzzle)
    show_table(navigator, game.controller, _PuzzleMode(game))


def puzzle_on(screen: Screen | None) -> Puzzle | None:
    """Returns the puzzle that a screen shows, if any."""
    panel = screen.hint_panel if isinstance(screen, TableScreen) else None
    return panel.game.puzzle if isinstance(panel, PuzzlePanel) else None


class _PuzzleMode(TableMode):
    def __init__(self, game: PuzzleGame) -> None:
        self._game = game

    def endings(self, table: TableScreen) -> PracticeEndings:
        return PracticeEndings(table, tr("Next"), self._game.puzzle.go_on)

    def hint_panel(self, table: TableScreen) -> HintPanel:
        return PuzzlePanel(table, self._game)


class PuzzlePanel(VerdictPanel):
    def __init__(self, table: TableScreen, game: PuzzleGame) -> None:
        super().__init__(table, game)
        self.game = game
        self.next = self._add_button(tr("Next"), "PgDown", game.puzzle.go_on, primary=True)
        self.stop = self._add_button(tr("Leave"), "Ctrl+R", game.puzzle.leave)

    def ask(self) -> None:
        if not self.game.grading:
            self._table.handling.cancel()
            self.game.give_up()

    def _show_button(self) -> None:
        self.button.set_text(tr("Show me"))

    def _wait(self) -> None:
        self._offer(self.stop)

    def _speak(self) -> None:
        game = self.game
        attempt, judgement, solution = game.attempt, game.judgement, game.solution
        self._offer(*[self.next] * game.answered, self.stop)
        if not (attempt and judgement):
            self.banner.say(game.puzzle.task(), MASTER)
            return
        self._focus(self.next)
        if judgement.severity and not game.right:
            self._say_mistake(attempt.moves, judgement)
            return
        lines = [self._line(tr("Played:"), attempt.moves)] if attempt.moves else []
        words = [tr("Right!")] if game.right else []
        if solution:
            if solution.turn != attempt.moves:
                lines.append(self._line(tr("My move:"), solution.turn))
            words.append(self._game.words.hint_text(solution))
        self.banner.say(" ".join(words), MASTER, lines)
