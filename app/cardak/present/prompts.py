"""The inputs of a prompt, the line that says what to do, besides the player's view."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cardak.present.language import tr


class HandlingState(NamedTuple):
    """What the player is doing with their pieces."""

    holding: bool = False
    dragging: bool = False
    has_targets: bool = False
    #: What would happen at the target that is aimed at, if one is.
    aim: str | None = None
    by_keyboard: bool = False
    by_touch: bool = False


class SeatNames(NamedTuple):
    """The players' names by seat, and the seats of those who are not connected."""

    names: Sequence[str]
    away: Collection[int] = ()

    def away_text(self, seat: int) -> str:
        """The prompt for the turn of somebody who is not connected; for anybody else, nothing."""
        if seat not in self.away:
            return ""
        return tr("{name} is away from the table.", name=self.names[seat])


def last_draw_warning(draws_left: int, seats: int) -> str:
    """Warns a player who is about to draw if the stock will not last until their next turn.

    It is only probable, since a neighbour who takes a discard spares the stock.
    """
    return tr("This is probably your last draw.") if 0 < draws_left <= seats else ""
