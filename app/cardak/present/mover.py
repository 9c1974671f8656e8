"""What a hand or a rack needs of the window or a guest's page, to make the player's move."""

from typing import Protocol


class Mover(Protocol):
    @property
    def awaiting(self) -> bool:
        """Whether the host has yet to answer the last move."""

    def play(self, move: object) -> bool:
        """Makes a move, or says in one sentence why it cannot be made."""
