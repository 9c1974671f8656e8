"""Hard in Okey: the turn that the Master's network values most, without his search."""

from functools import lru_cache, partial

from cardak.bots.levels import Leaning
from cardak.bots.okey.agent import OkeyAgent
from cardak.bots.okey.feeding import feeding_costs
from cardak.bots.okey.leanings import AT_HARD
from cardak.bots.okey.position import OkeyPosition
from cardak.bots.search.position import Candidate, Moves
from cardak.engine.okey.moves import Discard
from cardak.engine.okey.view import OkeyView


def choose(view: OkeyView, leaning: Leaning | None) -> str:
    return OkeyPosition.next_move(view, partial(_turn, leaning))


@lru_cache(maxsize=2)
def _turn(leaning: Leaning | None, view: OkeyView) -> Moves:
    position, weight = OkeyPosition(view, 0), AT_HARD[leaning] if leaning else 0
    if position.forced_move:
        return position.forced_move.moves
    # Once the stock is empty only its own score is left to play for, and that is known exactly.
    exact = [one for one in position.candidates if one.always_search and not view.table.stock]

    def worth(one: Candidate) -> float:
        return one.prior_value + weight * position.leaning_bonus(leaning, one) - _fine(view, one)

    return max(exact or position.candidates, key=worth).moves


def _fine(view: OkeyView, candidate: Candidate) -> float:
    """The feeding penalty that a turn risks, which the network does not know."""
    last = view.table.read(candidate.moves[-1])
    if not view.table.rules.feeding_penalty or not isinstance(last, Discard):
        return 0
    return feeding_costs(OkeyAgent.medium(view), [last.tile])[0] * view.table.turn.has_tile
