"""A neighbour's leaning at the Master's level: a small bonus that breaks near ties."""

from cardak.bots.levels import Leaning
from cardak.bots.okey.agent import OkeyAgent
from cardak.bots.okey.feeding import next_seat_gains
from cardak.bots.okey.mistakes import okeys_held, view_after
from cardak.bots.okey.shapes import faces_of
from cardak.bots.search.position import Moves
from cardak.engine.okey.moves import Step
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.view import OkeyView
from cardak.engine.tiles import COPIES

#: About the most points that a leaning gives up in one decision.
_MAX_BONUS = 2.0


def leaning_bonus(leaning: Leaning, view: OkeyView, moves: Moves) -> float:
    if moves[-1] in (Step.DRAW, Step.RETURN, Step.UNDO) or view.table.stock < SEATS:
        return 0
    after = view_after(view, moves)
    own = after.table.seats[view.seat]
    match leaning:
        case Leaning.CAREFUL:
            return -min(_MAX_BONUS, sum(next_seat_gains(OkeyAgent.medium(view), own.pile[-1:])) / 2)
        case Leaning.TAKER:
            return _MAX_BONUS * (moves[0] == Step.TAKE)
        case Leaning.PAIRS:
            twins = sum(count == COPIES for count in faces_of(after.hand).values())
            return 0 if view.table.mover.opened else _MAX_BONUS / 2 * twins
        case Leaning.BOLD:
            return _MAX_BONUS * (okeys_held(after) > 0)
    laid = min(len(view.hand) - own.tiles, 9) / 9
    return _MAX_BONUS * (
        laid if leaning is Leaning.QUICK else -laid * bool(view.table.mover.opened)
    )
