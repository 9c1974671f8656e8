"""A whole turn by the network: every plan with every sensible discard, and the best of them.

`work` is a scratch row of `WORK` numbers.
"""

from cardak.bots.okey.kernel.features import (
    AFTER_DISCARD,
    BEFORE_DRAW,
    SCALE,
    arrange,
    describe,
    look_around,
)
from cardak.bots.okey.kernel.house import HIGH_ONE, ONES, PAIRS_FOR_ALL, PARTNERS
from cardak.bots.okey.kernel.laying import ALL_DOWN, NOTHING, follow, swap_all
from cardak.bots.okey.kernel.moves import discard, draw, show_if_held, take
from cardak.bots.okey.kernel.packing import LOOSE, LOOSE_TWICE, ROOM, might_sum
from cardak.bots.okey.kernel.scores import lead_by_penalties, lead_from
from cardak.bots.okey.kernel.state import (
    CLOSED,
    FACTOR,
    FINISHER,
    FREEING,
    HELD,
    LOGGED,
    OFFERED,
    OKEY,
    OKEYS,
    ONE,
    OPENED,
    OVER,
    PAIRS,
    PLAYABLE,
    RUNS,
    SIZE,
    TURN,
    TWO,
    copy_state,
    mover,
    needed,
    plays,
    seat_at,
)
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.dice import wobble
from cardak.bots.search.kernel.masks import alike, beside, chained, count, near, outs
from cardak.bots.search.kernel.net import OUTPUTS, think
from cardak.engine.okey.scoring import FINISHED, NOT_OPENED

#: Less than any position is worth.
NO_MOVE = -1e6
#: Scratch: two packings, and then states.
_OTHER, _SWAPPED = ROOM, 2 * ROOM
_LAID, _ENDED, BEST, TAKEN, WORLD, PLAYED = (_SWAPPED + part * SIZE for part in range(1, 7))
WORK = PLAYED + SIZE
# What a tile in another opened hand is taken to count, when a finish leaves it there.
_A_HIDDEN_TILE = 6


@kernel
def _caught(state: Ints, seat: int) -> int:
    at = seat_at(seat)
    return int(state[at + OPENED] * state[at + HELD] * _A_HIDDEN_TILE or NOT_OPENED)


@kernel
def _finished(state: Ints, seat: int) -> float:
    """About the lead of a finisher, who does not see what the others are left with."""
    across = 0 if plays(state, PARTNERS) else _caught(state, seat + 2)
    ahead = lead_from(state, FINISHED, _caught(state, seat + 1), across, _caught(state, seat + 3))
    return float(ahead * state[FACTOR])


@kernel
def judged(net: Floats, state: Ints, seat: int, packed: Ints, output: int) -> float:
    """The lead that a seat expects between its turns, after `look_around`."""
    if not state[FACTOR]:
        return 0.0
    settled = lead_by_penalties(state, seat)
    if state[FINISHER] == seat:
        return settled + _finished(state, seat)
    describe(net, state, seat, packed, state[OFFERED] if output == AFTER_DISCARD else 0)
    think(net)
    return settled + float(net[OUTPUTS + output]) * SCALE


@kernel
def glance(net: Floats, state: Ints, seat: int, work: Ints, output: int) -> float:
    look_around(net, state, seat)
    arrange(work, state, seat_at(seat))
    return judged(net, state, seat, work, output)


@kernel
def before_draw(net: Floats, state: Ints, work: Ints) -> float:
    """What the mover expects of a draw, and of showing what there is to show."""
    shown = work[_ENDED:]
    copy_state(shown, state)
    shown[LOGGED] = 0
    show_if_held(shown)
    return glance(net, shown, state[TURN], work, BEFORE_DRAW)


@kernel
def worth_trying(state: Ints, packed: Ints) -> int:
    """The tiles worth discarding: the loose ones that cost nothing, or else the least harm."""
    at = mover(state)
    free = state[at + ONE] & ~state[PLAYABLE]
    if state[at + OPENED] == CLOSED and count(state[at + TWO]) + state[at + OKEYS] >= 4:
        return int(free or state[at + ONE])
    return int(packed[LOOSE] & free or free or state[at + ONE] or OKEY)


@kernel
def _discards(net: Floats, work: Ints, best: float, dice: Ints, noise: float) -> float:
    """Tries the discards after a plan, and keeps in `BEST` one that is better than the best."""
    laid, ended, other = work[_LAID:], work[_ENDED:], work[_OTHER:]
    seat, at = laid[TURN], mover(laid)
    if laid[OVER]:
        if best < 0:
            copy_state(work[BEST:], laid)
        return max(best, 0.0)
    arrange(work, laid, at)
    tiles, loose, loose_twice = worth_trying(laid, work), work[LOOSE], work[LOOSE_TWICE]
    whim = wobble(dice, noise)
    while tiles:
        tile = tiles & -tiles
        tiles ^= tile
        copy_state(ended, laid)
        discard(ended, tile)
        if tile & loose:
            work[LOOSE], work[LOOSE_TWICE] = loose ^ tile & ~loose_twice, loose_twice & ~tile
        else:
            arrange(other, ended, at)
        worth = judged(net, ended, seat, work if tile & loose else other, AFTER_DISCARD)
        worth += whim + wobble(dice, noise)
        if worth > best:
            best = worth
            copy_state(work[BEST:], ended)
    return best


@kernel
def is_awkward(laid: Ints, followed: bool) -> bool:
    """Whether a plan has left no tile to discard, or none that is free."""
    at = mover(laid)
    if not followed:
        return bool(laid[at + HELD] == 0)
    return bool(laid[at + HELD] > 1 and not laid[at + ONE] & ~laid[PLAYABLE])


@kernel
def best_turn(net: Floats, state: Ints, work: Ints, dice: Ints, noise: float) -> float:
    """The worth of the best rest of a turn that has its tile, which is left in `BEST`."""
    swapped, laid, at, best = work[_SWAPPED:], work[_LAID:], mover(state), NO_MOVE
    show_if_held(state)
    look_around(net, state, state[TURN])
    copy_state(swapped, state)
    swap_all(swapped)
    for plan in range(NOTHING + 1):
        before = -1
        for kept in range(1 if plan == NOTHING else swapped[at + OKEYS] + 1):
            start = state if plan == NOTHING else swapped
            copy_state(laid, start)
            followed = follow(laid, work, plan, kept, 0)
            awkward = plan == ALL_DOWN and is_awkward(laid, followed)
            if not followed and not awkward:
                break
            is_new = plan == NOTHING or (laid[LOGGED] > state[LOGGED] and laid[at + HELD] != before)
            before = laid[at + HELD]
            if followed and is_new:
                best = _discards(net, work, best, dice, noise)
            spares = (start[at + ONE] & ~start[PLAYABLE] or start[at + ONE]) if awkward else 0
            while spares:
                copy_state(laid, start)
                if follow(laid, work, plan, kept, spares & -spares):
                    best = _discards(net, work, best, dice, noise)
                spares &= spares - 1
    return best


@kernel
def might_take(state: Ints) -> bool:
    """A quick test that nearly every legal take passes."""
    at, tile = mover(state), state[OFFERED]
    one, two, okeys = state[at + ONE], state[at + TWO], state[at + OKEYS]
    if state[at + OPENED] == PAIRS or not tile:
        return False
    if tile == OKEY:
        return True
    if state[at + OPENED] == CLOSED:
        most = might_sum(one | tile, two | one & tile, okeys, plays(state, HIGH_ONE))
        if most < needed(state, state[TURN], RUNS):
            return False
    elif tile & (state[FREEING] | chained(state[PLAYABLE], one | tile)):
        return True
    else:
        okeys += one & state[FREEING] != 0
        if plays(state, PAIRS_FOR_ALL) and (okeys or tile & one):
            return True
        if okeys and tile & beside(state[PLAYABLE]):
            return True
    rest = one & ~tile
    reach = beside(rest) | near(rest) | alike(rest) if okeys else outs(rest)
    if plays(state, HIGH_ONE):
        reach |= (rest >> 11 | rest >> 12) & ONES | (rest & ONES) * (0b11 << 11)
    return bool(tile & reach or okeys > 1)


@kernel
def play_turn(net: Floats, state: Ints, work: Ints, dice: Ints, noise: float) -> float:
    """Plays a whole turn, and gives the lead that its seat then expects."""
    taken = work[TAKEN:]
    if state[OFFERED]:
        if might_take(state):
            copy_state(taken, state)
            take(taken)
            worth = best_turn(net, taken, work, dice, noise)
            if worth > NO_MOVE and worth > before_draw(net, state, work) + 2 * wobble(dice, noise):
                copy_state(state, work[BEST:])
                return worth
        draw(state)
    worth = best_turn(net, state, work, dice, noise)
    copy_state(state, work[BEST:])
    return worth
