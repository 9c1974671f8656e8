"""Has the analysis board's Master loaded while a review is read, so that he answers at once."""

import os

from cardak.bots.games import has_master
from cardak.bots.worker import RankingStep
from cardak.ui.screens.review.state import ReviewState
from cardak.ui.shell.context import AppContext


class BoardWarmer:
    def __init__(self, context: AppContext, state: ReviewState) -> None:
        self._context, self._state = context, state
        self._started = False

    def start(self) -> None:
        game, deal = self._state.match.game.name, self._state.positions[0]
        if not self._started and has_master(game) and not os.environ.get("CARDAK_NO_PREPARE"):
            self._started = True
            step = RankingStep(game, deal.view(deal.to_move[0]), 1)
            self._context.analysis_process.ask(step, lambda _: None)

    def hand_over(self) -> None:
        """Leaves the worker to the board."""
        self._started = False

    def stop(self) -> None:
        if self._started:
            self._context.end_analysis()
