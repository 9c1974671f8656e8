"""A Fantasy board: royalties, boxes won and a repeat, weighed together by the exact solver."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np

from cardak.bots.pineapple.masks import boards_of, box_strengths
from cardak.bots.pineapple.rivals import Rival
from cardak.engine.pineapple.batch import Ints, royalties_of
from cardak.engine.pineapple.boards import Board, Box
from cardak.engine.pineapple.rules import SCOOP_BONUS
from cardak.engine.pineapple.scoring import Hand
from cardak.engine.pineapple.solver import Values, best_board, best_board_above
from cardak.engine.pineapple.view import PineappleView

# A box won from an unknown hand also brings a share of the three-box bonus.
_BOX_WITH_BONUS = 1.6


class Arranger(NamedTuple):
    view: PineappleView
    rivals: Sequence[Rival]
    #: What earning Fantasy again is worth.
    repeat: float

    def best(self) -> Board:
        """The best board for the dealt cards. Against full boards no other scores more."""
        dealt, mode = self.view.dealt, self.view.rules.fantasy
        plain = best_board(dealt, partial(self._worth, (0, 0, 0)), mode, self.repeat)
        # The solver adds up boxes, so the three-box bonus needs a search for each way to earn or
        # escape it, among the boards that are near enough for that to matter.
        best, merit = plain, self._merit(plain)
        for floors, most_bonus in _floors(self.rivals):
            worth = partial(self._worth, floors)
            board = best_board_above(dealt, worth, mode, self.repeat, merit - most_bonus)
            if board and self._merit(board) > merit:
                best, merit = board, self._merit(board)
        return best

    def _worth(self, floors: Sequence[int], box: Box, strengths: Ints) -> Values:
        """The points from each rival for these strengths in one box, if they reach its floor."""
        worth = royalties_of(self.view.rules.royalty_table, box, strengths).astype(np.float64)
        for rival in self.rivals:
            wins, losses = rival.odds(box, strengths)
            weight = rival.alive * (1 if rival.known else _BOX_WITH_BONUS)
            worth += (wins - losses) * weight / len(self.rivals)
        return np.where(strengths >= floors[box], worth, -np.inf)

    def _merit(self, board: Board) -> float:
        """The solver's worth of a board, and the three-box bonuses against full boards."""
        strengths = box_strengths(boards_of([board]))
        merit = sum(float(self._worth((0, 0, 0), box, strengths[box])[0]) for box in Box)
        for rival in filter(_stands, self.rivals):
            leads = np.sign(np.stack(strengths) - rival.endings)
            merit += int(leads.sum() / len(Box)) * SCOOP_BONUS / len(self.rivals)
        return merit + self.repeat * (Hand.of(board, self.view.rules, in_fantasy=True).earned > 0)


def _stands(rival: Rival) -> bool:
    return rival.known and rival.alive == 1


def _floors(rivals: Sequence[Rival]) -> Iterator[tuple[Sequence[int], float]]:
    """The least strengths of each way to stand to all full boards, and the bonus that it brings."""
    ways = [_ways(rival.endings[:, 0]) for rival in filter(_stands, rivals)]
    for chosen in product(*ways) if ways else ():
        floors, scoops = zip(*chosen, strict=True)
        yield np.max(floors, axis=0).tolist(), sum(scoops) * SCOOP_BONUS / len(rivals)


def _ways(theirs: Ints) -> list[tuple[Ints, int]]:
    """To win all three boxes, to hold any one of them, or to lose them all."""
    holding_one = [(floors, 0) for floors in np.diag(theirs)]
    return [(theirs + 1, 1), *holding_one, (theirs * 0, -1)]
