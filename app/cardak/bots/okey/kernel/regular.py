"""A whole turn by rules of thumb, much as Medium plays it: how the Master imagines the others."""

from cardak.bots.okey.kernel.house import HIGH_ONE, PARTNERS
from cardak.bots.okey.kernel.laying import ALL_DOWN, BY_PAIRS, follow, swap_all
from cardak.bots.okey.kernel.moves import discard, draw, show_if_held, take
from cardak.bots.okey.kernel.packing import LOOSE, LOOSE_TWICE, SUM, pack
from cardak.bots.okey.kernel.state import (
    CLOSED,
    HELD,
    LEFT,
    OFFERED,
    OKEY,
    OKEYS,
    ONE,
    OPENED,
    OVER,
    PAIRS,
    PLAYABLE,
    RUNS,
    TURN,
    TWO,
    copy_state,
    mover,
    needed,
    plays,
    points,
    seat_at,
)
from cardak.bots.okey.kernel.turns import BEST, TAKEN, is_awkward, might_take
from cardak.bots.search.compiled import Ints, kernel
from cardak.bots.search.kernel.masks import ALL, alike, count, run_outs, twice
from cardak.engine.okey.rules import SEATS

# With its pairs it waits for runs that are this near the threshold, unless a rack is this short.
_NEARLY_OPEN, _ABOUT_TO_FINISH = 21, 3


@kernel
def _lays_all(state: Ints, work: Ints) -> bool:
    """Puts down all that can go, less a tile if that leaves a free discard."""
    laid = work[BEST:]
    copy_state(laid, state)
    swap_all(laid)
    followed = follow(laid, work, ALL_DOWN, 0, 0)
    if is_awkward(laid, followed):
        at, chosen, fewest = mover(state), 0, 99
        spares = state[at + ONE] & ~state[PLAYABLE] or state[at + ONE]
        while spares:
            copy_state(laid, state)
            fits = follow(laid, work, ALL_DOWN, 0, spares & -spares)
            if fits and not is_awkward(laid, True) and laid[at + HELD] < fewest:
                chosen, fewest = spares & -spares, laid[at + HELD]
            spares &= spares - 1
        if not chosen and state[LEFT] >= SEATS:
            return False
        copy_state(laid, state)
        followed = follow(laid, work, ALL_DOWN, 0, chosen)
    if followed:
        copy_state(state, laid)
    return followed


@kernel
def _waits_for_runs(state: Ints, total: int) -> bool:
    waits = total >= needed(state, state[TURN], RUNS) - _NEARLY_OPEN and state[LEFT] >= SEATS
    for step in range(1, SEATS, 1 + plays(state, PARTNERS)):
        waits &= state[seat_at(state[TURN] + step) + HELD] > _ABOUT_TO_FINISH
    return bool(waits)


@kernel
def _least_missed(state: Ints, loose: int, loose_twice: int) -> int:
    """The discard: before opening the tile that does least for a meld, and then the costliest."""
    at = mover(state)
    one, two, opened = state[at + ONE], state[at + TWO], state[at + OPENED]
    lacking = needed(state, state[TURN], PAIRS) - count(two) - state[at + OKEYS]
    as_pair = 40 if lacking <= 0 else 15 if lacking == 1 else 4 if lacking == 2 else 0
    tiles, chosen, least = one & ~state[PLAYABLE] or one, OKEY, 1e6
    while tiles:
        tile = tiles & -tiles
        tiles ^= tile
        number, others = points(tile), loose & ~tile
        in_run = run_outs(others | tile) & ~run_outs(others) & (tile * 6 | tile >> 1 | tile >> 2)
        wanted = count(in_run & ALL) + count(twice(loose) & alike(tile) & ~loose)
        if not tile & loose:
            worth = 60.0 + number
        elif opened == PAIRS:
            worth = -2.0 * number
        elif opened == RUNS:
            worth = -number * (1 - min(0.8, 0.08 * wanted * (state[LEFT] // SEATS)))
        else:
            worth = as_pair * (tile & two != 0) + number * (
                0.15 + 0.4 * wanted * (not tile & loose_twice)
            )
        if worth < least:
            chosen, least = tile, worth
    return int(chosen)


@kernel
def regular_turn(state: Ints, work: Ints) -> None:
    at, taken, took = mover(state), work[TAKEN:], False
    if state[OFFERED]:
        if might_take(state):
            copy_state(taken, state)
            take(taken)
            show_if_held(taken)
            took = _lays_all(taken, work)
        if took:
            copy_state(state, taken)
        else:
            draw(state)
    if not took:
        show_if_held(state)
    one, two, okeys = state[at + ONE], state[at + TWO], state[at + OKEYS]
    if state[at + OPENED] == CLOSED:
        pack(work, one, two, okeys, 0, 0, 0, plays(state, HIGH_ONE))
        total, loose, loose_twice = work[SUM], work[LOOSE], work[LOOSE_TWICE]
        has_pairs = count(two) + okeys >= needed(state, state[TURN], PAIRS)
        if total >= needed(state, state[TURN], RUNS):
            _lays_all(state, work)
        elif has_pairs and not _waits_for_runs(state, total):
            copy_state(taken, state)
            if follow(taken, work, BY_PAIRS, 0, 0):
                copy_state(state, taken)
        if state[at + OPENED] == CLOSED:
            discard(state, _least_missed(state, loose, loose_twice))
            return
    elif not took:
        _lays_all(state, work)
    if not state[OVER]:
        discard(state, _least_missed(state, state[at + ONE], state[at + TWO]))
