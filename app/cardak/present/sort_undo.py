"""Remembers how a hand was arranged before it was sorted, in any game."""

from typing import Generic, TypeVar

T = TypeVar("T")


class SortUndo(Generic[T]):
    """Several sorts in a row are undone as one, back to the player's own arrangement."""

    def __init__(self) -> None:
        #: What an undo would bring back, if anything.
        self.before: T | None = None

    def note(self, before: T, after: T) -> T:
        """Notes a sort, and returns its result."""
        if self.before is None and before != after:
            self.before = before
        return after

    def take(self) -> T | None:
        """Returns the arrangement to go back to, and forgets it."""
        before, self.before = self.before, None
        return before
