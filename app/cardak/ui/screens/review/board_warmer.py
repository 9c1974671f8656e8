"""Has the analysis board's Master loaded while a review is read, so that he answers at once."""

import os

from cardak.bots.games import has_master
from cardak.session.position import warm_up
from cardak.ui.shell.context import AppContext


class BoardWarmer:
    def __init__(self, context: AppContext, game: str) -> None:
        self._context, self._game = context, game
        self._started = False

    def start(self) -> None:
        if not self._started and has_master(self._game) and not os.environ.get("CARDAK_NO_PREPARE"):
            self._started = True
            self._context.analysis_process.ask(warm_up(self._game), lambda _: None)

    def hand_over(self) -> None:
        """Leaves the worker to the board."""
        self._started = False

    def stop(self) -> None:
        if self._started:
            self._context.end_analysis()
