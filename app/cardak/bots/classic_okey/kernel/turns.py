"""The two policies of a rollout: the Master's own, by promise, and a quick one for the others."""

from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.classic_okey.kernel.hands import finish_loss, in_any_run, promise
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import (
    EVERY_LANE,
    adjacent,
    count,
    in_sets,
    lowest_bit,
    pair_ranks,
    two_apart,
)

MOST_TURNS = 400


@kernel
def _left_by(once: int, twice: int, runs_first: bool) -> int:
    """The faces left when runs and groups are taken out by turns, greedily."""
    for step in range(4):
        melded = in_any_run(once) if (step % 2 == 0) == runs_first else in_sets(once)
        once, twice = once ^ melded & ~twice, twice & ~melded
    return once


@kernel
def loose_faces(once: int, twice: int) -> int:
    first, second = _left_by(once, twice, True), _left_by(once, twice, False)
    return first if count(first) <= count(second) else second


@kernel
def quick_discard(state: Ints, seat: int, kept: int) -> int:
    """The loose tile that goes with the fewest others. It is none of the mask `kept`."""
    once = int(state[k.ONCE + seat])
    loose = loose_faces(once, state[k.TWICE + seat])
    choice = loose & ~kept or once & ~kept or once
    for linked in (adjacent(loose), pair_ranks(loose), two_apart(loose), adjacent(once)):
        choice = choice & ~linked or choice
    # The colours take turns at going first.
    lane = (1 << 13) - 1 << 16 * (count(once & 0x5555 * EVERY_LANE) % 4)
    return lowest_bit(choice & lane or choice)


@kernel
def best_discard(memo: Ints, sums: Floats, once: int, twice: int, kept: int) -> int:
    """The discard that leaves the most promise. It is none of the mask `kept`."""
    best, most, left = 0, 0.0, once & ~kept
    while left:
        bit = left & -left
        found = promise(memo, sums, once ^ bit & ~twice, twice & ~bit)
        if found > most:
            best, most = lowest_bit(bit), found
        left ^= bit
    return best


@kernel
def loss_now(memo: Ints, sums: Floats, state: Ints, seat: int) -> int:
    once, twice = state[k.ONCE + seat], state[k.TWICE + seat]
    return finish_loss(memo, sums, once, twice, state[k.OKEYS + seat])


@kernel
def _takes(memo: Ints, sums: Floats, state: Ints, gain: float) -> bool:
    seat, tile = state[k.TURN], int(state[k.OFFERED])
    once, twice, okeys = state[k.ONCE + seat], state[k.TWICE + seat], state[k.OKEYS + seat]
    if tile == k.OKEY:
        return bool(state[k.STOCK] > 0) or finish_loss(memo, sums, once, twice, okeys + 1) > 0
    more, doubled = once | 1 << tile, twice | once & 1 << tile
    loss = finish_loss(memo, sums, more, doubled, okeys)
    if not state[k.STOCK]:
        return loss > 0
    if loss:
        return loss > finish_loss(memo, sums, once, twice, okeys)
    if not gain:
        return bool(
            count(loose_faces(more, doubled)) < count(loose_faces(once, twice)) + (more != once)
        )
    bit = 1 << best_discard(memo, sums, more, doubled, more ^ once)
    after = promise(memo, sums, more ^ bit & ~doubled, doubled & ~bit)
    return after > gain * promise(memo, sums, once, twice)


@kernel
def end_turn(memo: Ints, sums: Floats, state: Ints, kept: int, gain: float) -> None:
    """Finishes if it can, and otherwise discards."""
    seat = state[k.TURN]
    state[k.LOSS] = loss_now(memo, sums, state, seat)
    if state[k.LOSS]:
        state[k.WINNER] = seat
    elif gain:
        once, twice = state[k.ONCE + seat], state[k.TWICE + seat]
        k.discard(state, best_discard(memo, sums, once, twice, kept))
    else:
        k.discard(state, quick_discard(state, seat, kept))


@kernel
def play_turn(memo: Ints, sums: Floats, state: Ints, gain: float) -> bool:
    """Plays a turn, and says whether the deal goes on.

    The seat takes a tile that multiplies its promise by `gain`. With 0 it plays the quick policy.
    """
    takes = _takes(memo, sums, state, gain)
    if not takes and not state[k.STOCK]:
        return False
    end_turn(memo, sums, state, k.fetch(state, takes), gain)
    return bool(state[k.LOSS] == 0 and state[k.TURNS] < MOST_TURNS)
