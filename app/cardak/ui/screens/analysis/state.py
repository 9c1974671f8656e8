"""What the board keeps while its screen is rebuilt, or while a position is played on."""

from cardak.engine.setups import HAND, Area
from cardak.session.position import Position
from cardak.ui.shell.navigator import Action


class BoardState:
    def __init__(self, position: Position, back: Action) -> None:
        self.back = back
        #: The area that a click sends a piece to.
        self.chosen: Area = HAND
        self.stopped = False
        self._positions, self._at = [position], 0

    @property
    def position(self) -> Position:
        return self._positions[self._at]

    def change(self, position: Position) -> None:
        if position != self.position:
            self._positions[self._at + 1 :] = [position]
            self.step(1)

    def can_step(self, by: int) -> bool:
        return 0 <= self._at + by < len(self._positions)

    def step(self, by: int) -> None:
        """Takes a change back, or makes it again."""
        if self.can_step(by):
            self._at, self.stopped = self._at + by, False
        if self.chosen not in self.position.areas:
            self.chosen = HAND

    def last_of(self, game: str) -> Position:
        """The position that this game last had on the board."""
        own = [one for one in self._positions[: self._at + 1] if one.game == game]
        return own[-1] if own else Position.empty(game)
