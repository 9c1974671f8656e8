"""The reason for the Master's move."""

from collections.abc import Sequence

from cardak.bots.hint import Hint
from cardak.bots.pineapple.outcomes import Outcome
from cardak.bots.pineapple.reasons import Why
from cardak.bots.pineapple.search import Weighed
from cardak.engine.pineapple.boards import Board
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.moves import Place
from cardak.engine.pineapple.rules import Fantasy
from cardak.engine.pineapple.scoring import Hand
from cardak.engine.pineapple.view import PineappleView

# Clearly above the chance of an average hand, in per cent.
_FAIR_CHANCE = 35


def explained_fantasy(view: PineappleView, board: Board) -> Hint:
    hand = Hand.of(board, view.rules, in_fantasy=True)
    why = Why.FANTASY_REPEAT if hand.earned else Why.FANTASY_POINTS
    return Hint(str(Place(board)), why, {"royalties": hand.royalty})


def explained(view: PineappleView, ranked: Sequence[Weighed]) -> Hint:
    """The first of these moves, and why."""
    best = ranked[0]
    move, board = str(best.move), view.board.plus(best.move.added)
    if certainly_dead(board, view.unseen()):
        return Hint(move, Why.DEAD_ANYWAY)
    if board.full:
        hand = Hand.of(board, view.rules)
        why = Why.FINISH_FANTASY if hand.earned else Why.FINISH
        return Hint(move, why, {"royalties": hand.royalty})
    alive, fantasy = _percent(best, Outcome.ALIVE), _percent(best, Outcome.FANTASY)
    if fantasy >= _FAIR_CHANCE and view.rules.fantasy is not Fantasy.OFF:
        return Hint(move, Why.FOR_FANTASY, {"fantasy": min(fantasy, alive), "alive": alive})
    safest = all(_percent(other, Outcome.ALIVE) <= alive for other in ranked)
    return Hint(move, Why.SAFEST if safest else Why.BEST_ON_AVERAGE, {"alive": alive})


def _percent(one: Weighed, outcome: Outcome) -> int:
    """An estimate never claims certainty."""
    return min(99, max(1, round(100 * float(one.outcomes[outcome]))))
