"""One seat's hints in one game: how many are spent, and the one that is being followed."""

from cardak.bots.hint import Hint
from cardak.engine.core import Deal
from cardak.session.client.followed_hint import FollowedHint

HINTS_A_GAME = 3


class Hints:
    """A hint is paid for once a turn, however often the Master has to think again in it."""

    def __init__(self, used: int, *, paid: bool, offered: bool, free: bool) -> None:
        self.used, self.paid, self.offered, self._free = used, paid, offered, free
        self.advice: FollowedHint | None = None
        #: Identifies the open question to the Master. The player's own move cancels it.
        self.question: object = None

    @property
    def left(self) -> int:
        return HINTS_A_GAME if self._free else max(0, HINTS_A_GAME - self.used)

    @property
    def available(self) -> bool:
        return self.offered and (self.paid or self.left > 0)

    def take(self, hint: Hint) -> None:
        self.used += not self.paid
        self.advice, self.paid, self.question = FollowedHint(hint), True, None

    def follow(self, before: Deal, after: Deal, *, turn_over: bool) -> bool:
        """Follows the player's own move, and says whether the Master must think again."""
        advice, asking = self.advice, self.question is not None
        self.forget(turn_over=turn_over)
        if not self.paid or not (advice or asking):
            return False
        self.advice = advice.after(before, after) if advice else None
        return self.advice is None

    def forget(self, *, turn_over: bool) -> None:
        self.advice = self.question = None
        self.paid &= not turn_over
