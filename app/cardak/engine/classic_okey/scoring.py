"""How a deal ends, and each seat's loss."""

from dataclasses import dataclass
from enum import StrEnum

from cardak.engine.classic_okey.rules import FINISH_LOSS, SHOW_LOSS, Rules
from cardak.engine.tiles import Hand


class Ending(StrEnum):
    FINISH = "finish"
    STOCK_OUT = "stock_out"
    TURN_LIMIT = "turn_limit"


def finish_loss(okey: bool, pairs: bool) -> int:
    """What a finish costs each of the others, before a coloured deal doubles it.

    >>> finish_loss(False, False), finish_loss(True, False), finish_loss(True, True)
    (2, 4, 8)
    """
    return FINISH_LOSS << okey + pairs


@dataclass(frozen=True, slots=True)
class Showdown:
    """The end of a deal, seat by seat."""

    rules: Rules
    seats: int
    ending: Ending
    winner: int | None = None
    #: Whether the last discard was an okey.
    okey: bool = False
    pairs: bool = False
    shown_by: int | None = None
    #: 2 in a coloured deal.
    factor: int = 1
    #: Every hand, the winner's without the last discard. None are known of a real table.
    hands: tuple[Hand, ...] = ()

    def lost_to_finish(self, seat: int) -> int:
        return self._lost(seat, self.winner, finish_loss(self.okey, self.pairs))

    def lost_to_show(self, seat: int) -> int:
        return self._lost(seat, self.shown_by, SHOW_LOSS)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.lost_to_finish(s) + self.lost_to_show(s) for s in range(self.seats))

    def _lost(self, seat: int, to: int | None, loss: int) -> int:
        return 0 if to is None or to in self.rules.team_of(seat) else loss * self.factor
