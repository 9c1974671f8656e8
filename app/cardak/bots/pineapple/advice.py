"""The reason for the Master's move."""

from collections.abc import Sequence

from cardak.bots.hint import Choice, Reason
from cardak.bots.pineapple.position import PineapplePosition
from cardak.bots.pineapple.reasons import Why
from cardak.bots.search.position import Option
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.rules import Fantasy
from cardak.engine.pineapple.scoring import Hand

# Clearly above the chance of an average hand, in per cent.
_FAIR_CHANCE = 35


def explain(position: PineapplePosition, best: Option, others: Sequence[Choice]) -> Reason:
    view, board = position.view, position.board_after(best)
    if certainly_dead(board, view.unseen()):
        return Why.DEAD_ANYWAY, {}
    if board.full:
        hand = Hand.of(board, view.rules, view.in_fantasy)
        if view.in_fantasy:
            why = Why.FANTASY_REPEAT if hand.earned else Why.FANTASY_POINTS
        else:
            why = Why.FINISH_FANTASY if hand.earned else Why.FINISH
        return why, {"royalties": hand.royalty}
    alive, fantasy = map(_percent, position.prospects(best)[:2])
    if fantasy >= _FAIR_CHANCE and view.rules.fantasy is not Fantasy.OFF:
        return Why.FOR_FANTASY, {"fantasy": min(fantasy, alive), "alive": alive}
    safest = all(_percent(position.prospects(other).alive) <= alive for other in position.options)
    return Why.SAFEST if safest else Why.BEST_ON_AVERAGE, {"alive": alive}


def _percent(chance: float) -> int:
    """An estimate never claims certainty."""
    return min(99, max(1, round(100 * chance)))
