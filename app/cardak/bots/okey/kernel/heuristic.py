"""The opponents' rollout policy in Okey: a turn by heuristics, much as Medium plays it."""

from cardak.bots.okey.kernel import state as k
from cardak.bots.okey.kernel.house_rules import HIGH_ONE, PARTNERS, TAKE_FOR_PAIRS
from cardak.bots.okey.kernel.laying import ALL_DOWN, BY_PAIRS, apply_plan, opens, swap_all
from cardak.bots.okey.kernel.moves import discard, draw, show_if_held, take
from cardak.bots.okey.kernel.packing import LOOSE, LOOSE_TWICE, SUM, pack
from cardak.bots.okey.kernel.state import copy_state, has_rule, mover, needed, points, seat_at
from cardak.bots.okey.kernel.turns import BEST, TAKEN, lacks_discard, might_take
from cardak.bots.search.compiled import Ints, kernel
from cardak.bots.search.kernel.masks import ALL, count, pair_ranks, run_outs, same_rank
from cardak.engine.okey.rules import SEATS

# With its pairs it waits for runs that are this near the threshold, unless a rack is this short.
_NEARLY_OPEN, _ABOUT_TO_FINISH = 21, 3


@kernel
def _lays_all(state: Ints, work: Ints) -> bool:
    """Puts down all that can go, less a tile if that leaves a free discard."""
    laid = work[BEST:]
    copy_state(laid, state)
    swap_all(laid)
    applied = apply_plan(laid, work, ALL_DOWN, 0, 0)
    if lacks_discard(laid, applied):
        at, chosen, fewest = mover(state), 0, 99
        spares = state[at + k.ONE] & ~state[k.PLAYABLE] or state[at + k.ONE]
        while spares:
            copy_state(laid, state)
            fits = apply_plan(laid, work, ALL_DOWN, 0, spares & -spares)
            if fits and not lacks_discard(laid, True) and laid[at + k.HELD] < fewest:
                chosen, fewest = spares & -spares, laid[at + k.HELD]
            spares &= spares - 1
        if not chosen and state[k.LEFT] >= SEATS:
            return False
        copy_state(laid, state)
        applied = apply_plan(laid, work, ALL_DOWN, 0, chosen)
    if applied:
        copy_state(state, laid)
    return applied


@kernel
def _waits_for_runs(state: Ints, total: int) -> bool:
    waits = total >= needed(state, state[k.TURN], k.RUNS) - _NEARLY_OPEN and state[k.LEFT] >= SEATS
    for step in range(1, SEATS, 1 + has_rule(state, PARTNERS)):
        waits &= state[seat_at(state[k.TURN] + step) + k.HELD] > _ABOUT_TO_FINISH
    return bool(waits)


@kernel
def _choose_discard(state: Ints, loose: int, loose_twice: int) -> int:
    """Picks the discard: the tile least useful to a meld or, once opened, the costliest."""
    at = mover(state)
    one, two, opened = state[at + k.ONE], state[at + k.TWO], state[at + k.OPENED]
    lacking = needed(state, state[k.TURN], k.PAIRS) - count(two) - state[at + k.OKEYS]
    as_pair = 40 if lacking <= 0 else 15 if lacking == 1 else 4 if lacking == 2 else 0
    tiles, chosen, least = one & ~state[k.PLAYABLE] or one, k.OKEY, 1e6
    while tiles:
        tile = tiles & -tiles
        tiles ^= tile
        number, others = points(tile), loose & ~tile
        in_run = run_outs(others | tile) & ~run_outs(others) & (tile * 6 | tile >> 1 | tile >> 2)
        wanted = count(in_run & ALL) + count(pair_ranks(loose) & same_rank(tile) & ~loose)
        if not tile & loose:
            worth = 60.0 + number
        elif opened == k.PAIRS:
            worth = -2.0 * number
        elif opened == k.RUNS:
            worth = -number * (1 - min(0.8, 0.08 * wanted * (state[k.LEFT] // SEATS)))
        else:
            worth = as_pair * (tile & two != 0) + number * (
                0.15 + 0.4 * wanted * (not tile & loose_twice)
            )
        if worth < least:
            chosen, least = tile, worth
    return int(chosen)


@kernel
def heuristic_turn(state: Ints, work: Ints) -> None:
    at, taken, took = mover(state), work[TAKEN:], False
    if state[k.OFFERED]:
        if might_take(state):
            copy_state(taken, state)
            take(taken)
            show_if_held(taken)
            took = _lays_all(taken, work)
            if not took and has_rule(state, TAKE_FOR_PAIRS):
                took = apply_plan(taken, work, BY_PAIRS, 0, 0)
        if took:
            copy_state(state, taken)
        else:
            draw(state)
    if not took:
        show_if_held(state)
    one, two, okeys = state[at + k.ONE], state[at + k.TWO], state[at + k.OKEYS]
    if state[at + k.OPENED] == k.CLOSED:
        pack(work, one, two, okeys, 0, 0, 0, has_rule(state, HIGH_ONE))
        total, loose, loose_twice = work[SUM], work[LOOSE], work[LOOSE_TWICE]
        has_pairs = count(two) + okeys >= needed(state, state[k.TURN], k.PAIRS)
        if opens(state, work):
            _lays_all(state, work)
        elif has_pairs and not _waits_for_runs(state, total):
            copy_state(taken, state)
            if apply_plan(taken, work, BY_PAIRS, 0, 0):
                copy_state(state, taken)
        if state[at + k.OPENED] == k.CLOSED:
            discard(state, _choose_discard(state, loose, loose_twice))
            return
    elif not took:
        _lays_all(state, work)
    if not state[k.OVER]:
        discard(state, _choose_discard(state, state[at + k.ONE], state[at + k.TWO]))
