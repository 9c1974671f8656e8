"""The tutor at a table: he stops a mistake, and offers to take it back or to play on."""

from cardak.present.language import tr
from cardak.ui.screens.play.game_over import SoloMode
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.graded import TutoredGame
from cardak.ui.table.hint_panel import HintPanel
from cardak.ui.table.screen import TableScreen
from cardak.ui.table.verdict_panel import VerdictPanel


class TutorMode(SoloMode):
    def __init__(self, navigator: Navigator, game: TutoredGame) -> None:
        super().__init__(navigator)
        self._game = game

    def hint_panel(self, table: TableScreen) -> HintPanel:
        return TutorVerdicts(table, self._game)


class TutorVerdicts(VerdictPanel):
    def __init__(self, table: TableScreen, game: TutoredGame) -> None:
        super().__init__(table, game)
        self.back = self._add_button(tr("Take it back"), "PgUp", game.take_back, primary=True)
        self.on = self._add_button(tr("Play on"), "PgDown", game.play_on)

    def ask(self) -> None:
        """Gives a hint, unless he is busy with the player's move."""
        if self._graded.attempt is None:
            super().ask()

    def _speak(self) -> None:
        attempt, judgement = self._graded.attempt, self._graded.judgement
        if attempt and judgement:
            self._offer(self.back, self.on)
            self._say_mistake(attempt.moves, judgement)
            self._focus(self.back)
        else:
            self._offer()
            self._show_advice()
