"""A Fantasy board: royalties, boxes won and a repeat, weighed together by the exact solver."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

import numpy as np

from cardak.bots.pineapple.masks import boards_of, box_strengths
from cardak.bots.pineapple.mind import Mind
from cardak.bots.pineapple.outcomes import FANTASY_WORTH
from cardak.bots.pineapple.rivals import Rival
from cardak.engine.pineapple.batch import Ints, royalties_of
from cardak.engine.pineapple.boards import Board, Box
from cardak.engine.pineapple.rules import SCOOP_BONUS
from cardak.engine.pineapple.scoring import Hand
from cardak.engine.pineapple.solver import Values, best_board, best_board_above

# A box won from an unknown hand also brings a share of the three-box bonus.
_BOX_WITH_BONUS = 1.6


def arranged(mind: Mind) -> Board:
    """The best board for the dealt cards. Against full boards no other scores more."""
    view = mind.view
    repeat = FANTASY_WORTH[view.rules.fantasy]
    plain = best_board(view.dealt, partial(_worth, mind, (0, 0, 0)), view.rules.fantasy, repeat)
    # The solver adds up boxes, so the three-box bonus needs a search for each way to earn or
    # escape it, among the boards that are near enough for that to matter.
    best, merit = plain, _merit(mind, plain)
    for floors, most_bonus in _floors(mind.rivals):
        worth = partial(_worth, mind, floors)
        board = best_board_above(view.dealt, worth, view.rules.fantasy, repeat, merit - most_bonus)
        if board and _merit(mind, board) > merit:
            best, merit = board, _merit(mind, board)
    return best


def _worth(mind: Mind, floors: Sequence[int], box: Box, strengths: Ints) -> Values:
    """The points from each rival for these strengths in one box, if they reach its floor."""
    worth = royalties_of(mind.aims.royalties, box, strengths).astype(np.float64)
    for rival in mind.rivals:
        wins, losses = rival.odds(box, strengths)
        weight = rival.alive * (1 if rival.known else _BOX_WITH_BONUS)
        worth += (wins - losses) * weight / len(mind.rivals)
    return np.where(strengths >= floors[box], worth, -np.inf)


def _merit(mind: Mind, board: Board) -> float:
    """The solver's worth of a board, and the three-box bonuses against full boards."""
    rules, strengths = mind.view.rules, box_strengths(boards_of([board]))
    merit = sum(float(_worth(mind, (0, 0, 0), box, strengths[box])[0]) for box in Box)
    for rival in filter(_stands, mind.rivals):
        leads = np.sign(np.stack(strengths) - rival.endings)
        merit += int(leads.sum() / len(Box)) * SCOOP_BONUS / len(mind.rivals)
    repeats = Hand.of(board, rules, in_fantasy=True).earned > 0
    return merit + FANTASY_WORTH[rules.fantasy] * repeats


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
