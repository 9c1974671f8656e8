"""A neighbour's leaning for the levels that use the network: a bonus on the turns that suit it."""

from cardak.bots.levels import Leaning
from cardak.bots.okey.agent import OkeyAgent
from cardak.bots.okey.feeding import next_seat_gains
from cardak.bots.okey.mistakes import okeys_held, view_after
from cardak.bots.okey.shapes import faces_of, waits
from cardak.bots.search.position import Moves
from cardak.engine.okey.moves import Step
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.view import OkeyView

#: About the most points that the Master gives up for a leaning in one decision.
_MAX_BONUS = 2.0
#: Hard gives up so many times as much: enough to be seen, and too little to cost it its level.
AT_HARD = {
    Leaning.CAREFUL: 3,
    Leaning.QUICK: 12,
    Leaning.TAKER: 25,
    Leaning.HOLDER: 20,
    Leaning.PAIRS: 4,
    Leaning.BOLD: 10,
}
# Laying so many tiles earns, or costs, the whole bonus. A small opening is about as many.
_MANY_TILES = 9


def leaning_bonus(leaning: Leaning, view: OkeyView, moves: Moves) -> float:
    if moves[-1] in (Step.DRAW, Step.RETURN, Step.UNDO) or view.table.stock < SEATS:
        return 0
    if moves[0] == Step.TAKE:
        # The rest of the turn is weighed again once the tile is in hand.
        return _MAX_BONUS * (leaning in (Leaning.TAKER, Leaning.QUICK))
    after = view_after(view, moves)
    return 0 if after.table.over else _MAX_BONUS * _liking(leaning, view, after)


def _liking(leaning: Leaning, view: OkeyView, after: OkeyView) -> float:
    """How well the rest of a turn suits a leaning, from about -1 to 1."""
    agent, own = OkeyAgent.medium(view), after.table.seats[view.seat]
    thrown, laid = own.pile[-1], len(view.hand) - 1 - own.tiles
    match leaning:
        case Leaning.CAREFUL:
            return -min(1, sum(next_seat_gains(agent, [thrown])) / 4)
        case Leaning.TAKER:
            awaited = waits(thrown.face, faces_of(after.hand), agent.rules)
            return -awaited / 25 * (own.opened is Opening.RUNS)
        case Leaning.PAIRS if not view.table.mover.opened:
            return (own.opened is Opening.PAIRS) - (not own.opened and thrown in after.hand) / 2
        case Leaning.BOLD:
            return okeys_held(after) > 0
        case Leaning.QUICK:
            return min(laid / _MANY_TILES, 1) - (okeys_held(after) > 0 and bool(own.opened)) / 2
        case Leaning.HOLDER if not (agent.partner and agent.partner.opened):
            spare = laid - (0 if view.table.mover.opened else _MANY_TILES)
            return -min(max(spare, 0) / _MANY_TILES, 1)
    return 0
