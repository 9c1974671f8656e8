"""The two policies of a rollout: the network's, and a quick one for the other seats."""

from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.classic_okey.kernel.features import (
    AFTER_DISCARD,
    BEFORE_DRAW,
    encode_shared,
    evaluate,
)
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
#: The value of a move that is not to be made.
NEVER = -99.0
#: A discard is not weighed if another leaves so many times its promise.
_HOPELESS = 8
#: A take must multiply the promise by so much. One that gains nothing could go on for ever, as it
#: leaves the stock as it is.
_LEAST_GAIN = 1.2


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
def loss_now(memo: Ints, sums: Floats, state: Ints, seat: int) -> int:
    once, twice = state[k.ONCE + seat], state[k.TWICE + seat]
    return finish_loss(memo, sums, once, twice, state[k.OKEYS + seat])


@kernel
def _loss_with(memo: Ints, sums: Floats, state: Ints, tile: int) -> int:
    """What the seat on turn could finish for with one more tile."""
    k.add(state, state[k.TURN], tile)
    loss = loss_now(memo, sums, state, state[k.TURN])
    k.remove(state, state[k.TURN], tile)
    return loss


@kernel
def sensible_discards(memo: Ints, sums: Floats, state: Ints, kept: int) -> int:
    """The mask of the discards that are worth weighing. It has none of the mask `kept`."""
    once, twice = state[k.ONCE + state[k.TURN]], state[k.TWICE + state[k.TURN]]
    most, found = 0.0, 0
    for sifting in range(2):
        left = once & ~kept
        while left:
            bit = left & -left
            promised = promise(memo, sums, once ^ bit & ~twice, twice & ~bit)
            most, left = max(most, promised), left ^ bit
            found |= bit * sifting * (promised * _HOPELESS > most)
    return found


@kernel
def best_ending(memo: Ints, sums: Floats, net: Floats, state: Ints, kept: int) -> float:
    """The value of the best way to end the turn, which it notes at `CHOSEN`."""
    seat = state[k.TURN]
    loss = loss_now(memo, sums, state, seat)
    best, state[k.CHOSEN] = float(loss) if loss else NEVER, k.NO_TILE
    if loss and (not state[k.OKEYS + seat] or state[k.STOCK] < state[k.SEATS]):
        return best
    encode_shared(memo, net, state, seat)
    left = sensible_discards(memo, sums, state, kept)
    while left:
        tile, left = lowest_bit(left), left & left - 1
        found = evaluate(memo, sums, net, state, seat, tile, AFTER_DISCARD)
        if found > best:
            best, state[k.CHOSEN] = found, tile
    return best


@kernel
def draw_value(memo: Ints, sums: Floats, net: Floats, state: Ints) -> float:
    """What the network expects of a draw. With an empty stock it is the value of passing."""
    seat = state[k.TURN]
    if not state[k.STOCK]:
        return 0.0
    encode_shared(memo, net, state, seat)
    found = evaluate(memo, sums, net, state, seat, k.NO_TILE, BEFORE_DRAW)
    # A hand that is finished already finishes with any draw, and perhaps with the okey.
    loss = loss_now(memo, sums, state, seat)
    return max(found, loss + 0.01) if loss else found


@kernel
def take_helps(memo: Ints, sums: Floats, state: Ints) -> bool:
    """Whether taking is allowed, and does anything for the hand."""
    seat, tile = state[k.TURN], state[k.OFFERED]
    loss = _loss_with(memo, sums, state, tile)
    if not state[k.STOCK]:
        return loss > 0
    if loss or tile == k.OKEY:
        return bool(tile == k.OKEY or loss > loss_now(memo, sums, state, seat))
    once, twice = state[k.ONCE + seat], state[k.TWICE + seat]
    more = promise(memo, sums, once | 1 << tile, twice | once & 1 << tile)
    return more > _LEAST_GAIN * promise(memo, sums, once, twice)


@kernel
def take_value(memo: Ints, sums: Floats, net: Floats, state: Ints, trial: Ints) -> float:
    if not take_helps(memo, sums, state):
        return NEVER
    k.copy(trial, state)
    return best_ending(memo, sums, net, trial, k.fetch(trial, True))


@kernel
def end_turn(memo: Ints, sums: Floats, state: Ints, tile: int) -> bool:
    """Discards the tile, or finishes if it is `NO_TILE`. Says whether the deal goes on."""
    if tile == k.NO_TILE:
        state[k.LOSS], state[k.WINNER] = loss_now(memo, sums, state, state[k.TURN]), state[k.TURN]
        return False
    k.discard(state, tile)
    return bool(state[k.TURNS] < MOST_TURNS)


@kernel
def network_turn(memo: Ints, sums: Floats, net: Floats, state: Ints, trial: Ints) -> bool:
    """Plays a turn by the network, and says whether the deal goes on."""
    taking = take_value(memo, sums, net, state, trial)
    takes = taking > NEVER and taking > draw_value(memo, sums, net, state)
    if not takes and not state[k.STOCK]:
        return False
    best_ending(memo, sums, net, state, k.fetch(state, takes))
    return end_turn(memo, sums, state, state[k.CHOSEN])


@kernel
def quick_turn(memo: Ints, sums: Floats, state: Ints, unwanted: int) -> bool:
    """Plays a turn much as Medium does, and says whether the deal goes on.

    The seat takes a tile of the mask `unwanted` only to finish.
    """
    seat, tile = state[k.TURN], state[k.OFFERED]
    takes = _loss_with(memo, sums, state, tile) > 0
    if not takes and not state[k.STOCK]:
        return False
    once, twice = state[k.ONCE + seat], state[k.TWICE + seat]
    more, doubled = once | 1 << tile, twice | once & 1 << tile
    melds = count(loose_faces(more, doubled)) < count(loose_faces(once, twice)) + (more != once)
    kept = k.fetch(state, takes or (melds and not unwanted >> tile & 1) or tile == k.OKEY)
    finishes = loss_now(memo, sums, state, seat) > 0
    return end_turn(memo, sums, state, k.NO_TILE if finishes else quick_discard(state, seat, kept))
