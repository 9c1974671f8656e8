"""The move clock and the time bank of one player."""

from collections.abc import Callable
from typing import Annotated

import msgspec

_Seconds = Annotated[float, msgspec.Meta(ge=0, le=86_400)]


class Time(msgspec.Struct, frozen=True):
    """A clock at rest. `used` is what the present move has taken so far, its limit included."""

    limit: _Seconds
    full_bank: _Seconds
    bank: _Seconds
    used: _Seconds = 0

    @classmethod
    def fresh(cls, limit: float, bank: float) -> "Time":
        return cls(limit, bank, bank)

    @property
    def move_left(self) -> float:
        return max(0, self.limit - self.used)

    @property
    def bank_left(self) -> float:
        # In this order no rounding leaves a crumb of a bank that has run out.
        return max(0, min(self.bank, self.limit + self.bank - self.used))

    @property
    def left(self) -> float:
        return self.move_left + self.bank_left


class Clock:
    """Runs a `Time` on a monotonic source of seconds.

    >>> seconds = iter([0, 40, 40]).__next__
    >>> clock = Clock(Time.fresh(30, 60), seconds)
    >>> clock.run(True)
    >>> clock.end_move()
    >>> clock.time.move_left, clock.time.bank_left
    (30, 50)
    """

    def __init__(self, time: Time, now: Callable[[], float]) -> None:
        self._time, self._now = time, now
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def time(self) -> Time:
        if self._since is None:
            return self._time
        used = min(self._time.used + self._now() - self._since, self._time.limit + self._time.bank)
        return msgspec.structs.replace(self._time, used=used)

    def run(self, running: bool) -> None:
        if running != self.running:
            self._time = self.time
            self._since = self._now() if running else None

    def end_move(self) -> None:
        """Stops the clock. The next move has its whole limit, and what is left of the bank."""
        self.run(False)
        self._time = msgspec.structs.replace(self._time, bank=self._time.bank_left, used=0)
