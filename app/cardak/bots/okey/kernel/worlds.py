"""Deals the unseen tiles out in keeping with what each seat has done, and plays on from there.

A chain of swaps between the hidden hands and the stock, by Metropolis's rule, makes each hand as
common as it is likely. How likely is a weighted sum of its `traits`, fitted to real deals.
"""

from cardak.bots.okey.kernel.house import HIGH_ONE
from cardak.bots.okey.kernel.moves import draw
from cardak.bots.okey.kernel.packing import SUM, might_sum, pack
from cardak.bots.okey.kernel.regular import regular_turn
from cardak.bots.okey.kernel.scores import lead, score
from cardak.bots.okey.kernel.state import (
    A_SEAT,
    CLOSED,
    COULD_ADD,
    FREEING,
    HELD,
    KNOWN_OKEYS,
    LAST_NUMBER,
    LEFT,
    LOG,
    OKEY,
    OKEYS,
    ONE,
    OPENED,
    OVER,
    PAIRS,
    PASSED,
    RUNS,
    SAW_PLAYABLE,
    SEAT,
    SHOWN,
    SHOWN_OKEYS,
    SHOWN_TWICE,
    THROWN,
    TILES,
    TURN,
    TURNS,
    TWO,
    copy_state,
    give,
    high_numbers,
    needed,
    plays,
    points,
    remove,
    seat_at,
)
from cardak.bots.okey.kernel.turns import BEST, PLAYED, WORLD, best_turn, play_turn
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.dice import accepts, below, shuffle
from cardak.bots.search.kernel.masks import (
    ALL,
    alike,
    beside,
    count,
    in_runs,
    in_sets,
    near,
    outs,
    waiting,
)
from cardak.engine.okey.rules import OPENING_PAIRS, OPENING_SUM, SEATS

TRAITS = 22
#: A closed seat by its turns so far, and an opened one by its way and whether it could add.
CIRCUMSTANCES = 8
#: The most tiles that a seat has not seen.
MOST_UNSEEN = 106
#: The length of a world.
HIDDEN = LOG - SEAT
_SWAPS_TO_SETTLE, _SWAPS_A_WORLD = 1200, 150


@kernel
def circumstance(state: Ints, at: int) -> int:
    if state[at + OPENED] == CLOSED:
        return int(min((state[at + TURNS] + 1) // 2, 3))
    return int(2 + 2 * state[at + OPENED] + state[at + COULD_ADD])


@kernel
def traits(row: Floats, state: Ints, at: int, work: Ints) -> None:
    one, two, okeys = state[at + ONE], state[at + TWO], state[at + OKEYS]
    thrown, passed, melded = state[at + THROWN], state[at + PASSED], in_runs(one) | in_sets(one)
    loose = one ^ melded
    idle = loose & ~waiting(loose, ALL) & ~two & ~state[at + SAW_PLAYABLE]
    higher = high_numbers(state[at + LAST_NUMBER] + 1)
    # Under a higher threshold, a closed hand counts as one that is as far from the usual one.
    rise = more_pairs = 0
    if state[at + OPENED] == CLOSED:
        rise = needed(state, (at - SEAT) // A_SEAT, RUNS) - OPENING_SUM
        more_pairs = needed(state, (at - SEAT) // A_SEAT, PAIRS) - OPENING_PAIRS
    total = might_sum(one, two, okeys, plays(state, HIGH_ONE)) - rise
    if state[at + OPENED] == CLOSED and total >= OPENING_SUM:
        pack(work, one, two, okeys, 0, 0, 0, plays(state, HIGH_ONE))
        total = work[SUM] - rise
    row[0], row[1], row[2] = okeys, (points(one) + points(two)) / 10, count(two)
    row[3], row[4], row[5] = count(melded), melded != 0, total >= OPENING_SUM
    row[6], row[7] = min(total, OPENING_SUM) / 20, count(two) + okeys - more_pairs >= OPENING_PAIRS
    row[8], row[9] = count(one & state[at + SAW_PLAYABLE]), count(one & state[FREEING])
    row[10], row[11] = count(one & thrown), count(one & beside(thrown))
    row[12], row[13] = count(one & near(thrown)), count(one & alike(thrown))
    row[14], row[15] = count(outs(loose) & thrown), count(outs(loose) & passed)
    row[16], row[17] = count(idle & higher), count(idle & ~higher)
    row[18], row[19] = count(loose & higher), count(one & high_numbers(9))
    row[20], row[21] = count(one & high_numbers(4)), count(one & state[SHOWN])


@kernel
def _likeness(beliefs: Floats, state: Ints, seat: int, work: Ints) -> float:
    """The logarithm of how likely a hand is. `beliefs` starts with room for its traits."""
    at = seat_at(seat)
    if state[at + OKEYS] < state[at + KNOWN_OKEYS]:
        return -1e6
    if not state[at + TURNS]:
        return 0.0
    traits(beliefs, state, at, work)
    weights, total = beliefs[(1 + circumstance(state, at)) * TRAITS :], 0.0
    for trait in range(TRAITS):
        total += weights[trait] * beliefs[trait]
    return total


@kernel
def _deal_out(world: Ints, seat: int, unseen: Ints, dice: Ints) -> int:
    """Gives the others their tiles at random, and says how many are unseen.

    Each number of `unseen` is a tile. They go seat by seat, and the stock's come last.
    """
    own, size = seat_at(seat), 0
    one, two = world[own + ONE], world[own + TWO]
    once = ALL & ~(two | world[SHOWN_TWICE] | one & world[SHOWN])
    for faces in (once, ALL & ~(one | world[SHOWN])):
        while faces:
            unseen[size] = faces & -faces
            size, faces = size + 1, faces & faces - 1
    for _ in range(2 - world[own + OKEYS] - world[SHOWN_OKEYS]):
        unseen[size] = OKEY
        size += 1
    shuffle(dice, unseen[:size])
    given = 0
    for step in range(1, SEATS):
        at = seat_at(seat + step)
        world[at + ONE] = world[at + TWO] = world[at + OKEYS] = 0
        for tile in unseen[given : given + world[at + HELD]]:
            give(world, at, tile)
        given += world[at + HELD]
    return size


@kernel
def _holder(world: Ints, seat: int, place: int) -> int:
    """The seat that holds the unseen tile in this place, or `seat` itself for the stock."""
    for step in range(1, SEATS):
        place -= world[seat_at(seat + step) + HELD]
        if place < 0:
            return (seat + step) % SEATS
    return seat


@kernel
def _exchange(world: Ints, holder: int, seat: int, gone: int, come: int) -> None:
    if holder != seat:
        remove(world, seat_at(holder), gone)
        give(world, seat_at(holder), come)


@kernel
def _stir(
    beliefs: Floats, world: Ints, seat: int, unseen: Ints, work: Ints, dice: Ints, swaps: int
) -> None:
    likeness = beliefs[(1 + CIRCUMSTANCES) * TRAITS :]
    for other in range(SEATS):
        likeness[other] = 0 if other == seat else _likeness(beliefs, world, other, work)
    for _ in range(swaps):
        a, b = below(dice, len(unseen)), below(dice, len(unseen))
        first, second = _holder(world, seat, a), _holder(world, seat, b)
        if first == second:
            continue
        _exchange(world, first, seat, unseen[a], unseen[b])
        _exchange(world, second, seat, unseen[b], unseen[a])
        one = 0.0 if first == seat else _likeness(beliefs, world, first, work)
        two = 0.0 if second == seat else _likeness(beliefs, world, second, work)
        if accepts(dice, one + two - likeness[first] - likeness[second]):
            likeness[first], likeness[second] = one, two
            unseen[a], unseen[b] = unseen[b], unseen[a]
        else:
            _exchange(world, first, seat, unseen[b], unseen[a])
            _exchange(world, second, seat, unseen[a], unseen[b])
    stock = unseen[len(unseen) - world[LEFT] :]
    shuffle(dice, stock)
    for place in range(len(stock)):
        world[TILES + place] = stock[place]


@kernel
def imagine(
    beliefs: Floats, state: Ints, seat: int, work: Ints, unseen: Ints, dice: Ints, worlds: Ints
) -> None:
    """Fills `worlds` with the hidden parts of states: the seats' numbers and then the stock."""
    world = work[WORLD:]
    copy_state(world, state)
    unseen = unseen[: _deal_out(world, seat, unseen, dice)]
    for at in range(0, len(worlds), HIDDEN):
        _stir(beliefs, world, seat, unseen, work, dice, _SWAPS_A_WORLD if at else _SWAPS_TO_SETTLE)
        for place in range(HIDDEN):
            worlds[at + place] = world[SEAT + place]


@kernel
def play_on(
    net: Floats, state: Ints, seat: int, work: Ints, dice: Ints, turns: int, drawing: bool
) -> float:
    """Plays a whole state on, and gives the seat's lead.

    That is the mean of what it expects after each of its next so many turns, the end standing for
    those that never come. With `turns` below 0 it goes on to the end all the same.
    """
    total, seen = 0.0, 0
    if drawing:
        draw(state)
        best_turn(net, state, work, dice, 0.0)
        copy_state(state, work[BEST:])
    while not state[OVER] and (turns < 0 or seen < turns):
        if state[TURN] != seat:
            regular_turn(state, work)
            continue
        expected = play_turn(net, state, work, dice, 0.0)
        if seen < abs(turns) and not state[OVER]:
            total, seen = total + expected, seen + 1
    return (total + (abs(turns) - seen) * (lead(state, seat) if state[OVER] else 0)) / abs(turns)


@kernel
def rollouts(
    net: Floats,
    option: Ints,
    seat: int,
    drawing: bool,
    worlds: Ints,
    turns: int,
    work: Ints,
    dice: Ints,
    found: Floats,
) -> None:
    """Plays an option on in each world. A row of `found` is the lead, and each seat's score."""
    state = work[PLAYED:]
    for number in range(len(worlds) // HIDDEN):
        world, row = worlds[number * HIDDEN :], found[number * (1 + SEATS) :]
        copy_state(state, option)
        for step in range(1, SEATS):
            at = seat_at(seat + step)
            for field in (ONE, TWO, OKEYS):
                state[at + field] = world[at - SEAT + field]
        for place in range(state[LEFT]):
            state[TILES + place] = world[TILES - SEAT + place]
        row[0] = play_on(net, state, seat, work, dice, turns, drawing)
        for other in range(SEATS):
            row[1 + other] = score(state, other) if state[OVER] else 0
