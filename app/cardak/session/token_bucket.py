"""A limit on how often something may happen."""

from collections.abc import Callable


class TokenBucket:
    """Allows `burst` at once, and grows back by `a_second`.

    >>> seconds = [0.0]
    >>> bucket = TokenBucket(2, 0.5, lambda: seconds[0])
    >>> [bucket.spend() for _ in range(3)]
    [True, True, False]
    >>> seconds[0] = 2
    >>> bucket.spend(), bucket.spend()
    (True, False)
    """

    def __init__(self, burst: float, a_second: float, now: Callable[[], float]) -> None:
        self._burst, self._a_second, self._now = burst, a_second, now
        self._left, self._at = burst, now()

    @property
    def left(self) -> float:
        return min(self._burst, self._left + (self._now() - self._at) * self._a_second)

    def spend(self) -> bool:
        left = self.left
        if left >= 1:
            self._left, self._at = left - 1, self._now()
        return left >= 1
