"""Plays a candidate on in sampled worlds.

The luck of the seat's own draw would drown the small differences between candidates. So that draw
is not left to chance: `mean_draw` goes through every unseen tile once for a candidate, and the
worlds decide only what the other seats do.
"""

from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.classic_okey.kernel import turns
from cardak.bots.classic_okey.kernel.hands import UNSEEN_ONCE, UNSEEN_TWICE
from cardak.bots.search.compiled import Floats, Ints, kernel

#: In place of a tile to discard: the candidate draws, or ends the deal.
DRAWING, ENDING = -2, -3


@kernel
def mean_draw(
    memo: Ints, sums: Floats, net: Floats, state: Ints, trial: Ints, copies: Ints
) -> float:
    """The mean value of the best end of the turn, over the unseen tiles that a draw may bring."""
    total, unseen, once, twice = 0.0, 0, memo[UNSEEN_ONCE], memo[UNSEEN_TWICE]
    for tile in range(len(copies)):
        if copies[tile]:
            k.copy(trial, state)
            trial[k.RING] = tile
            memo[UNSEEN_ONCE] = once & ~(1 << tile & ~twice)
            memo[UNSEEN_TWICE] = twice & ~(1 << tile)
            total += copies[tile] * turns.best_ending(memo, sums, net, trial, k.fetch(trial, False))
            unseen += copies[tile]
    memo[UNSEEN_ONCE], memo[UNSEEN_TWICE] = once, twice
    return total / unseen


@kernel
def _rollout(
    memo: Ints, sums: Floats, net: Floats, state: Ints, trial: Ints, tile: int, to_end: bool,
    exact: float,
) -> float:  # fmt: skip
    own, luck = int(state[k.TURN]), 0.0
    if tile == DRAWING:
        drawn = turns.best_ending(memo, sums, net, state, k.fetch(state, False))
        tile, luck, exact = state[k.CHOSEN], 0.0 if to_end else drawn - exact, 0.0
    going = turns.end_turn(memo, sums, state, tile)
    while going:
        if state[k.TURN] != own:
            # A sampled hand wants what its seat has spurned four times as often as a real one.
            spurned = 0 if to_end else state[k.SPURNED + state[k.TURN]]
            going = turns.quick_turn(memo, sums, state, spurned)
        elif to_end:
            going = turns.network_turn(memo, sums, net, state, trial)
        else:
            drawing = turns.draw_value(memo, sums, net, state) + exact * (state[k.STOCK] > 0)
            return max(drawing, turns.take_value(memo, sums, net, state, trial)) - luck
    return k.lead(state, own) - luck


@kernel
def rollouts(
    memo: Ints, sums: Floats, net: Floats, worlds: Ints, trial: Ints, takes: bool, tile: int,
    to_end: bool, exact: float, leads: Floats,
) -> None:  # fmt: skip
    """Finds a candidate's lead in each world, at the seat's next turn or at the deal's end.

    The candidate `takes` or not, and discards `tile`. For `DRAWING`, `exact` is its `mean_draw`.
    For a discard it is what the next turn's `mean_draw` adds to the network's value of that draw.
    """
    for place in range(len(leads)):
        state = worlds[place * k.SIZE : (place + 1) * k.SIZE]
        if takes:
            k.fetch(state, True)
        leads[place] = _rollout(memo, sums, net, state, trial, tile, to_end, exact)
