"""A hint, and how far the player has followed it. No Qt."""

from dataclasses import dataclass

from cardak.bots.hint import Alternative, Hint
from cardak.engine.core import Deal


@dataclass(frozen=True, slots=True)
class FollowedHint:
    hint: Hint
    followed: int = 0

    @property
    def moves(self) -> tuple[str, ...]:
        """What is left of the turn: one move at least."""
        return self.hint.turn[self.followed :]

    @property
    def others(self) -> tuple[Alternative, ...]:
        """The next best choices, for as long as they are still open."""
        return () if self.followed else self.hint.others

    def after(self, before: Deal, after: Deal) -> "FollowedHint | None":
        """The hint once the player has moved; None if they left it, or it has run out."""
        seat, _ = made = after.moves[-1]
        if len(self.moves) > 1 and before.play(seat, self.moves[0]).moves[-1] == made:
            return FollowedHint(self.hint, self.followed + 1)
        return None
