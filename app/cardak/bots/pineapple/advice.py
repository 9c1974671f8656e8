"""Explains the Master's move in Pineapple."""

from collections.abc import Sequence

from cardak.bots.hint import Reason
from cardak.bots.pineapple.contrast import differences, flush_outs
from cardak.bots.pineapple.position import PineapplePosition
from cardak.bots.pineapple.reasons import Why
from cardak.bots.search.position import Candidate, Master, Moves
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.rules import Fantasy
from cardak.engine.pineapple.scoring import Hand

# Clearly above the chance of an average hand, in per cent.
_FAIR_CHANCE = 35
_CLEARLY_SAFER = 5


def explain(position: PineapplePosition, best: Candidate, others: Sequence[Moves]) -> Reason:
    view, board = position.view, position.board_after(best)
    if certainly_dead(board, view.unseen()):
        return Why.DEAD_ANYWAY, {}
    if board.full:
        hand = Hand.of(board, view.rules, view.table.fantasy[view.seat])
        if view.in_fantasy:
            why = Why.FANTASY_REPEAT if hand.earned else Why.FANTASY_POINTS
        else:
            why = Why.FINISH_FANTASY if hand.earned else Why.FINISH
        return why, {"royalties": hand.royalty}
    alive, fantasy, royalties = _figures(position, best)
    if fantasy >= _FAIR_CHANCE and view.rules.fantasy is not Fantasy.OFF:
        return Why.FOR_FANTASY, {"fantasy": min(fantasy, alive), "alive": alive}
    runner_up = position.candidate(others[0]) if others else best
    if (count := len(flush_outs(view, board))) > len(
        flush_outs(view, position.board_after(runner_up))
    ):
        return Why.FLUSH_DRAW, {"count": count, "alive": alive}
    other, _, other_royalties = _figures(position, runner_up)
    if other + _CLEARLY_SAFER <= alive:
        return Why.SAFER, {"alive": alive, "fewer": other}
    if (more := round(royalties - other_royalties)) > 0:
        return Why.FOR_ROYALTIES, {"royalties": more, "alive": alive}
    safest = all(_figures(position, other)[0] <= alive for other in position.candidates)
    return Why.SAFEST if safest else Why.BEST_ON_AVERAGE, {"alive": alive}


def _figures(position: PineapplePosition, candidate: Candidate) -> tuple[int, int, float]:
    """The percentages that live and earn Fantasy, and the mean royalties: counted if possible."""
    if odds := position.exact_odds(position.board_after(candidate)):
        shares = 1 - odds["foul"], odds["fantasy"]
        alive, fantasy = (round(100 * one) if one in (0, 1) else _percent(one) for one in shares)
        return alive, fantasy, odds["royalties"]
    estimates = position.estimates(candidate)
    return _percent(estimates.alive), _percent(estimates.fantasy), estimates.royalties


def _percent(chance: float) -> int:
    """Rounds a chance to 1 to 99 per cent, so that it does not claim certainty."""
    return min(99, max(1, round(100 * chance)))


MASTER = Master(PineapplePosition, explain, differences)
