"""The network's turn in a rollout of Okey: the plan and discard that it values most.

`work` is a scratch row of `WORK` numbers. It also lists the endings of the turn last weighed.
"""

from cardak.bots.okey.kernel import state as k
from cardak.bots.okey.kernel.features import (
    AFTER_DISCARD,
    BEFORE_DRAW,
    arrange,
    encode_move,
    encode_shared,
    scale,
)
from cardak.bots.okey.kernel.house_rules import (
    HIGH_ONE,
    ONES,
    PAIRS_FOR_ALL,
    PARTNERS,
    TAKE_FOR_PAIRS,
    WHOLE_HAND,
)
from cardak.bots.okey.kernel.laying import ALL_DOWN, NOTHING, apply_plan, swap_all
from cardak.bots.okey.kernel.moves import discard, draw, show_if_held, take
from cardak.bots.okey.kernel.packing import LOOSE, LOOSE_TWICE, PACK_SIZE, might_sum
from cardak.bots.okey.kernel.scores import closed_score, lead_by_penalties, lead_from
from cardak.bots.okey.kernel.state import copy_state, has_rule, mover, needed, seat_at
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import adjacent, chained, count, outs, same_rank, two_apart
from cardak.bots.search.kernel.net import OUTPUTS, forward
from cardak.engine.okey.scoring import FINISHED

#: Less than any position is worth.
NO_MOVE = -1e6
#: Scratch: two packings, and then states.
_OTHER, _SWAPPED = PACK_SIZE, 2 * PACK_SIZE
_LAID, _SHOWN, BEST, TAKEN, WORLD, PLAYED = (_SWAPPED + part * k.SIZE for part in range(1, 7))
#: How many endings are listed, the value of each in whole `TICKS`, and their states.
LISTED, _MOST_LISTED, TICKS = PLAYED + k.SIZE, 48, 64
VALUES, _ENDINGS = LISTED + 1, LISTED + 1 + _MOST_LISTED
WORK = _ENDINGS + (_MOST_LISTED + 1) * k.SIZE
# What a tile in another opened hand is taken to count, when a finish leaves it there.
_A_HIDDEN_TILE = 6


@kernel
def _hidden_score(state: Ints, seat: int) -> float:
    at = seat_at(seat)
    if state[at + k.OPENED] == k.CLOSED:
        return float(closed_score(state) / state[k.FACTOR])
    return float(state[at + k.OPENED] * state[at + k.HELD] * _A_HIDDEN_TILE)


@kernel
def _finished(state: Ints, seat: int) -> float:
    """Estimates the lead of a finisher, who does not see what the others are left with."""
    across = 0.0 if has_rule(state, PARTNERS) else _hidden_score(state, seat + 2)
    ahead = lead_from(
        state, FINISHED, _hidden_score(state, seat + 1), across, _hidden_score(state, seat + 3)
    )
    return float(ahead * state[k.FACTOR])


@kernel
def evaluate(net: Floats, state: Ints, seat: int, packed: Ints, output: int) -> float:
    """Gives the lead that a seat expects between its turns, after `encode_shared`."""
    if not state[k.FACTOR]:
        return 0.0
    settled = lead_by_penalties(state, seat)
    if state[k.FINISHER] == seat:
        return settled + _finished(state, seat)
    encode_move(net, state, seat, packed, state[k.OFFERED] if output == AFTER_DISCARD else 0)
    forward(net)
    return settled + float(net[OUTPUTS + output]) * scale(state)


@kernel
def prior_value(net: Floats, state: Ints, seat: int, work: Ints, output: int) -> float:
    encode_shared(net, state, seat)
    arrange(work, state, seat_at(seat))
    return evaluate(net, state, seat, work, output)


@kernel
def before_draw(net: Floats, state: Ints, work: Ints) -> float:
    """Gives the lead that the mover expects before a draw, after showing the twin if it can."""
    shown = work[_SHOWN:]
    copy_state(shown, state)
    shown[k.LOGGED] = 0
    show_if_held(shown)
    return prior_value(net, shown, state[k.TURN], work, BEFORE_DRAW)


@kernel
def discards_to_try(state: Ints, packed: Ints) -> int:
    """Gives the discards to try: loose ones with no penalty, or else the least harmful."""
    at = mover(state)
    free = state[at + k.ONE] & ~state[k.PLAYABLE]
    if state[at + k.OPENED] == k.CLOSED and count(state[at + k.TWO]) + state[at + k.OKEYS] >= 4:
        return int(free or state[at + k.ONE])
    return int(packed[LOOSE] & free or free or state[at + k.ONE] or k.OKEY)


@kernel
def ending_at(number: int) -> int:
    return _ENDINGS + number * k.SIZE


@kernel
def _discards(net: Floats, work: Ints, best: float) -> float:
    """Tries each discard after a plan, and keeps the state in `BEST` if it beats `best`."""
    laid, other = work[_LAID:], work[_OTHER:]
    seat, at = laid[k.TURN], mover(laid)
    if laid[k.OVER]:
        if best < 0:
            copy_state(work[BEST:], laid)
        return max(best, 0.0)
    arrange(work, laid, at)
    tiles, loose, loose_twice = discards_to_try(laid, work), work[LOOSE], work[LOOSE_TWICE]
    while tiles:
        tile = tiles & -tiles
        tiles ^= tile
        ended = work[ending_at(work[LISTED]) :]
        copy_state(ended, laid)
        discard(ended, tile)
        if tile & loose:
            work[LOOSE], work[LOOSE_TWICE] = loose ^ tile & ~loose_twice, loose_twice & ~tile
        else:
            arrange(other, ended, at)
        worth = evaluate(net, ended, seat, work if tile & loose else other, AFTER_DISCARD)
        if work[LISTED] < _MOST_LISTED:
            work[VALUES + work[LISTED]] = int(worth * TICKS)
            work[LISTED] += 1
        if worth > best:
            best = worth
            copy_state(work[BEST:], ended)
    return best


@kernel
def lacks_discard(laid: Ints, applied: bool) -> bool:
    """Whether a plan has left no tile to discard, or none that is free."""
    at = mover(laid)
    if not applied:
        return bool(laid[at + k.HELD] == 0)
    return bool(laid[at + k.HELD] > 1 and not laid[at + k.ONE] & ~laid[k.PLAYABLE])


@kernel
def best_turn(net: Floats, state: Ints, work: Ints) -> float:
    """Finds the best rest of a turn that has its tile, leaves it in `BEST`, and gives its value."""
    swapped, laid, at, best = work[_SWAPPED:], work[_LAID:], mover(state), NO_MOVE
    work[LISTED] = 0
    show_if_held(state)
    encode_shared(net, state, state[k.TURN])
    copy_state(swapped, state)
    swap_all(swapped)
    for plan in range(NOTHING + 1):
        before = -1
        for kept in range(1 if plan == NOTHING else swapped[at + k.OKEYS] + 1):
            start = state if plan == NOTHING else swapped
            copy_state(laid, start)
            applied = apply_plan(laid, work, plan, kept, 0)
            no_discard = plan == ALL_DOWN and lacks_discard(laid, applied)
            if not applied and not no_discard:
                break
            is_new = plan == NOTHING or (
                laid[k.LOGGED] > state[k.LOGGED] and laid[at + k.HELD] != before
            )
            before = laid[at + k.HELD]
            if applied and is_new:
                best = _discards(net, work, best)
            spares = (
                (start[at + k.ONE] & ~start[k.PLAYABLE] or start[at + k.ONE]) if no_discard else 0
            )
            while spares:
                copy_state(laid, start)
                if apply_plan(laid, work, plan, kept, spares & -spares):
                    best = _discards(net, work, best)
                spares &= spares - 1
    return best


@kernel
def might_take(state: Ints) -> bool:
    """Filters takes quickly: nearly every legal one passes."""
    at, tile = mover(state), state[k.OFFERED]
    one, two, okeys = state[at + k.ONE], state[at + k.TWO], state[at + k.OKEYS]
    if state[at + k.OPENED] == k.PAIRS or not tile:
        return False
    if tile == k.OKEY:
        return True
    if state[at + k.OPENED] == k.CLOSED:
        pairs = count(two | one & tile) + okeys
        if has_rule(state, TAKE_FOR_PAIRS) and pairs >= needed(state, state[k.TURN], k.PAIRS):
            return True
        most = might_sum(one | tile, two | one & tile, okeys, has_rule(state, HIGH_ONE))
        if most < needed(state, state[k.TURN], k.RUNS) and not has_rule(state, WHOLE_HAND):
            return False
    elif tile & (state[k.FREEING] | chained(state[k.PLAYABLE], one | tile)):
        return True
    else:
        okeys += one & state[k.FREEING] != 0
        if has_rule(state, PAIRS_FOR_ALL) and (okeys or tile & one):
            return True
        if okeys and tile & adjacent(state[k.PLAYABLE]):
            return True
    rest = one & ~tile
    reach = adjacent(rest) | two_apart(rest) | same_rank(rest) if okeys else outs(rest)
    if has_rule(state, HIGH_ONE):
        reach |= (rest >> 11 | rest >> 12) & ONES | (rest & ONES) * (0b11 << 11)
    return bool(tile & reach or okeys > 1)


@kernel
def play_turn(net: Floats, state: Ints, work: Ints) -> float:
    """Plays a whole turn, and gives the lead that its seat then expects."""
    taken = work[TAKEN:]
    if state[k.OFFERED]:
        if might_take(state):
            copy_state(taken, state)
            take(taken)
            worth = best_turn(net, taken, work)
            if worth > NO_MOVE and worth > before_draw(net, state, work):
                copy_state(state, work[BEST:])
                return worth
        draw(state)
    worth = best_turn(net, state, work)
    copy_state(state, work[BEST:])
    return worth
