"""The seats' scores at the end of a deal, and a seat's lead."""

from cardak.bots.okey.kernel.house_rules import CAPPED, FLAT_OKEY, PARTNERS
from cardak.bots.okey.kernel.state import (
    BAD,
    CLOSED,
    EXTRA,
    FACTOR,
    FINISHER,
    OKEYS,
    ONE,
    OPENED,
    TWO,
    has_rule,
    points,
    seat_at,
)
from cardak.bots.search.compiled import Ints, kernel
from cardak.engine.okey.pieces import OKEY_PENALTY
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.scoring import BAD_DISCARD, CLOSED_CAP, FINISHED, NOT_OPENED


@kernel
def entry(state: Ints, at: int) -> int:
    """The score that a seat would get now without a finish, before doublings and penalties."""
    if state[at + OPENED] == CLOSED:
        return NOT_OPENED
    left = points(state[at + ONE]) + points(state[at + TWO]) + OKEY_PENALTY * state[at + OKEYS]
    return int(left * state[at + OPENED])


@kernel
def closed_score(state: Ints) -> int:
    """What not opening costs after the doublings."""
    doubled = int(NOT_OPENED * state[FACTOR])
    return min(doubled, CLOSED_CAP) if has_rule(state, CAPPED) else doubled


@kernel
def _extras(state: Ints, seat: int) -> int:
    return int(BAD_DISCARD * state[seat_at(seat) + BAD] + state[seat_at(seat) + EXTRA])


@kernel
def score(state: Ints, seat: int) -> int:
    """A seat's score at the end of the deal."""
    at, factor = seat_at(seat), state[FACTOR]
    if seat == state[FINISHER]:
        own = FINISHED * factor
    elif has_rule(state, PARTNERS) and (seat + 2) % SEATS == state[FINISHER]:
        own = 0
    elif state[at + OPENED] == CLOSED:
        own = closed_score(state)
    else:
        flat = OKEY_PENALTY * state[at + OKEYS] * has_rule(state, FLAT_OKEY)
        own = (entry(state, at) - flat * state[at + OPENED]) * factor + flat
    return int((own + _extras(state, seat)) * (factor > 0))


@kernel
def lead_from(state: Ints, own: float, right: float, across: float, left: float) -> float:
    """The others' mean score less the seat's own, or the other team's less its team's."""
    if has_rule(state, PARTNERS):
        return right + left - own - across
    return (right + across + left) / (SEATS - 1) - own


@kernel
def lead_by_penalties(state: Ints, seat: int) -> float:
    """The part of a seat's lead that comes from the penalties so far."""
    right = _extras(state, seat + 1)
    across = _extras(state, seat + 2)
    left = _extras(state, seat + 3)
    return lead_from(state, _extras(state, seat), right, across, left)


@kernel
def lead(state: Ints, seat: int) -> float:
    """A seat's lead at the end."""
    right, across = score(state, (seat + 1) % SEATS), score(state, (seat + 2) % SEATS)
    return lead_from(state, score(state, seat), right, across, score(state, (seat + 3) % SEATS))
