"""Sittings that leave no trace: lessons, and a reviewed deal played again."""

from collections.abc import Callable
from dataclasses import replace

from cardak.present.language import tr
from cardak.session.match import Match
from cardak.storage.records import HINTS_A_GAME, SavedGame
from cardak.ui.shell.context import AppContext
from cardak.ui.table.controller import TableController


class Practice(TableController):
    """Play of which nothing is saved or counted, and in which the hints never run out."""

    @property
    def hints_left(self) -> int:
        return HINTS_A_GAME

    def save(self) -> None:
        """Only the arrangement is kept, in memory, for a screen that is built anew."""
        if self.arrangement:
            self._game = replace(self._game, table=self.arrangement())

    def go_on(self) -> None:
        """What follows a showdown."""
        raise NotImplementedError

    def go_on_text(self) -> str:
        raise NotImplementedError


class Retry(Practice):
    """One reviewed deal played again."""

    def __init__(self, context: AppContext, match: Match, leave: Callable[[Match], object]) -> None:
        """`leave` leads back to the review, and is given the match as it stands."""
        super().__init__(context, SavedGame(match))
        self._leave = leave

    def leave(self) -> None:
        self._leave(self._match)

    def go_on(self) -> None:
        self.leave()

    def go_on_text(self) -> str:
        return tr("Compare")
