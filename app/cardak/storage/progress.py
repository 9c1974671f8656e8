"""How far a long piece of work has come, and the way to stop it from another thread."""

from collections.abc import Collection, Iterator
from typing import TypeVar

T = TypeVar("T")


class CancelledError(Exception):
    """The work stopped because it was asked to."""


class Progress:
    def __init__(self) -> None:
        self.done = self.total = 0
        self.cancelled = False

    def through(self, items: Collection[T]) -> Iterator[T]:
        """Counts the items from nought as they are taken. Raises `CancelledError` between two."""
        self.done, self.total = 0, len(items)
        for item in items:
            if self.cancelled:
                raise CancelledError
            yield item
            self.done += 1
