"""Hard in Okey: the turn that the Master's network values most, without his search."""

from functools import lru_cache, partial

from cardak.bots.levels import Leaning
from cardak.bots.okey.leanings import AT_HARD
from cardak.bots.okey.position import OkeyPosition
from cardak.bots.search.position import Moves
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
    return max(
        exact or position.candidates,
        key=lambda one: one.prior_value + weight * position.leaning_bonus(leaning, one),
    ).moves
