"""Sets a Fantasy board with the exact solver, weighing royalties, boxes won and a repeat."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np

from cardak.bots.pineapple.opponents import OpponentModel
from cardak.engine.pineapple.batch import Ints, royalties_of
from cardak.engine.pineapple.boards import Board, Box
from cardak.engine.pineapple.fantasy import repeat_cards, repeating
from cardak.engine.pineapple.hands import strength
from cardak.engine.pineapple.rules import FANTASY_CARDS, SCOOP_BONUS, Rules
from cardak.engine.pineapple.scoring import Hand
from cardak.engine.pineapple.solver import Values, best_board, best_board_above
from cardak.engine.pineapple.view import PineappleView

# A box won from an unknown hand also brings a share of the three-box bonus.
_BOX_WITH_BONUS = 1.6
# About what each card beyond the fourteenth adds to a Fantasy's royalties.
_A_CARD = 4.0


def kept_cards_worth(rules: Rules, dealt: int) -> float:
    """What a repeat is worth beyond the usual, for keeping the cards of a larger Fantasy."""
    return _A_CARD * max(repeat_cards(rules, dealt) - FANTASY_CARDS, 0)


class FantasySolver(NamedTuple):
    view: PineappleView
    opponents: Sequence[OpponentModel]
    #: What earning Fantasy again is worth.
    repeat: float

    def best(self) -> Board:
        """The best board for the dealt cards. Against full boards no other scores more."""
        dealt, repeats = self.view.dealt, repeating(self.view.rules)
        plain = best_board(dealt, partial(self._worth, (0, 0, 0)), repeats, self._repeat)
        # The solver adds up boxes, so the three-box bonus needs a search for each way to earn or
        # escape it, among the boards that are near enough for that to matter.
        best, merit = plain, self._merit(plain)
        for floors, most_bonus in _floors(self.opponents):
            worth = partial(self._worth, floors)
            board = best_board_above(dealt, worth, repeats, self._repeat, merit - most_bonus)
            if board and self._merit(board) > merit:
                best, merit = board, self._merit(board)
        return best

    @property
    def _repeat(self) -> float:
        return self.repeat + kept_cards_worth(self.view.rules, len(self.view.dealt))

    def _worth(self, floors: Sequence[int], box: Box, strengths: Ints) -> Values:
        """The points from each opponent for these strengths in one box, if they reach its floor."""
        worth = royalties_of(self.view.rules.royalty_table, box, strengths).astype(np.float64)
        for opponent in self.opponents:
            wins, losses = opponent.odds(box, strengths)
            weight = opponent.alive * (1 if opponent.known else _BOX_WITH_BONUS)
            worth += (wins - losses) * weight / len(self.opponents)
        return np.where(strengths >= floors[box], worth, -np.inf)

    def _merit(self, board: Board) -> float:
        """Values a board as the solver does, plus the scoop bonuses against full boards."""
        strengths = np.array([[strength(box)] for box in board], np.int32)
        merit = sum(float(self._worth((0, 0, 0), box, strengths[box])[0]) for box in Box)
        for opponent in filter(_is_full_and_live, self.opponents):
            leads = np.sign(strengths - opponent.endings)
            merit += int(leads.sum() / len(Box)) * SCOOP_BONUS / len(self.opponents)
        hand = Hand.of(board, self.view.rules, len(self.view.dealt))
        return merit + self._repeat * (hand.earned > 0)


def _is_full_and_live(opponent: OpponentModel) -> bool:
    return opponent.known and opponent.alive == 1


def _floors(opponents: Sequence[OpponentModel]) -> Iterator[tuple[Sequence[int], float]]:
    """Yields each combination of results against full boards: its least strengths, its bonus."""
    ways = [_ways(opponent.endings[:, 0]) for opponent in filter(_is_full_and_live, opponents)]
    for chosen in product(*ways) if ways else ():
        floors, scoops = zip(*chosen, strict=True)
        yield np.max(floors, axis=0).tolist(), sum(scoops) * SCOOP_BONUS / len(opponents)


def _ways(theirs: Ints) -> list[tuple[Ints, int]]:
    """Lists the least strengths that scoop a board, avoid being scooped, or may be scooped."""
    holding_one = [(floors, 0) for floors in np.diag(theirs)]
    return [(theirs + 1, 1), *holding_one, (theirs * 0, -1)]
