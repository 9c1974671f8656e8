"""Samples worlds (determinizations) of Okey that fit each seat's play, and runs rollouts there.

A Metropolis chain swaps tiles between the hidden hands and the stock. A hand's log-likelihood is
a weighted sum of its `hand_features`, fitted to real deals.
"""

from cardak.bots.okey.kernel import state as k
from cardak.bots.okey.kernel.heuristic import heuristic_turn
from cardak.bots.okey.kernel.house_rules import HIGH_ONE
from cardak.bots.okey.kernel.moves import draw
from cardak.bots.okey.kernel.packing import SUM, might_sum, pack
from cardak.bots.okey.kernel.scores import lead, score
from cardak.bots.okey.kernel.state import (
    copy_state,
    give,
    has_rule,
    high_numbers,
    needed,
    points,
    remove,
    seat_at,
)
from cardak.bots.okey.kernel.turns import BEST, PLAYED, WORLD, best_turn, play_turn
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import (
    ALL,
    adjacent,
    count,
    half_melds,
    in_runs,
    in_sets,
    outs,
    same_rank,
    two_apart,
)
from cardak.bots.search.kernel.rng import metropolis_accepts, rand_below, shuffle
from cardak.engine.okey.rules import OPENING_PAIRS, OPENING_SUM, SEATS

HAND_FEATURES = 22
#: A closed seat by its turns so far, and an opened one by its way and whether it could add.
BUCKETS = 8
#: The most tiles that a seat has not seen.
MOST_UNSEEN = 106
#: A world is the seats' fields, the stock, and then its `network_seats`.
_NETWORK_SEATS = k.LOG - k.SEAT
WORLD_SIZE = _NETWORK_SEATS + 1
_SWAPS_TO_SETTLE, _SWAPS_A_WORLD = 1200, 150


@kernel
def belief_bucket(state: Ints, at: int) -> int:
    if state[at + k.OPENED] == k.CLOSED:
        return int(min((state[at + k.TURNS] + 1) // 2, 3))
    return int(2 + 2 * state[at + k.OPENED] + state[at + k.COULD_ADD])


@kernel
def hand_features(row: Floats, state: Ints, at: int, work: Ints) -> None:
    one, two, okeys = state[at + k.ONE], state[at + k.TWO], state[at + k.OKEYS]
    thrown, passed, melded = state[at + k.THROWN], state[at + k.PASSED], in_runs(one) | in_sets(one)
    loose = one ^ melded
    idle = loose & ~half_melds(loose, ALL) & ~two & ~state[at + k.SAW_PLAYABLE]
    higher = high_numbers(state[at + k.LAST_NUMBER] + 1)
    # Under another threshold, a closed hand counts as one that is as far from the usual one.
    rise = more_pairs = 0
    if state[at + k.OPENED] == k.CLOSED:
        rise = needed(state, (at - k.SEAT) // k.SEAT_SIZE, k.RUNS) - OPENING_SUM
        more_pairs = needed(state, (at - k.SEAT) // k.SEAT_SIZE, k.PAIRS) - OPENING_PAIRS
    total = might_sum(one, two, okeys, has_rule(state, HIGH_ONE)) - rise
    if state[at + k.OPENED] == k.CLOSED and total >= OPENING_SUM:
        pack(work, one, two, okeys, 0, 0, 0, has_rule(state, HIGH_ONE))
        total = work[SUM] - rise
    row[0], row[1], row[2] = okeys, (points(one) + points(two)) / 10, count(two)
    row[3], row[4], row[5] = count(melded), melded != 0, total >= OPENING_SUM
    row[6], row[7] = min(total, OPENING_SUM) / 20, count(two) + okeys - more_pairs >= OPENING_PAIRS
    row[8], row[9] = count(one & state[at + k.SAW_PLAYABLE]), count(one & state[k.FREEING])
    row[10], row[11] = count(one & thrown), count(one & adjacent(thrown))
    row[12], row[13] = count(one & two_apart(thrown)), count(one & same_rank(thrown))
    row[14], row[15] = count(outs(loose) & thrown), count(outs(loose) & passed)
    row[16], row[17] = count(idle & higher), count(idle & ~higher)
    row[18], row[19] = count(loose & higher), count(one & high_numbers(9))
    row[20], row[21] = count(one & high_numbers(4)), count(one & state[k.SHOWN])


@kernel
def _log_likelihood(beliefs: Floats, state: Ints, seat: int, work: Ints) -> float:
    """Gives a hand's log-likelihood. `beliefs` starts with a scratch row for its features."""
    at = seat_at(seat)
    if state[at + k.OKEYS] < state[at + k.KNOWN_OKEYS]:
        return -1e6
    if not state[at + k.TURNS]:
        return 0.0
    hand_features(beliefs, state, at, work)
    weights, total = beliefs[(1 + belief_bucket(state, at)) * HAND_FEATURES :], 0.0
    for feature in range(HAND_FEATURES):
        total += weights[feature] * beliefs[feature]
    return total


@kernel
def _deal_out(world: Ints, seat: int, unseen: Ints, rng: Ints) -> int:
    """Gives the others their tiles at random, and says how many are unseen.

    Each number of `unseen` is a tile. They go seat by seat, and the stock's come last.
    """
    own, size = seat_at(seat), 0
    one, two = world[own + k.ONE], world[own + k.TWO]
    once = ALL & ~(two | world[k.SHOWN_TWICE] | one & world[k.SHOWN])
    for faces in (once, ALL & ~(one | world[k.SHOWN])):
        while faces:
            unseen[size] = faces & -faces
            size, faces = size + 1, faces & faces - 1
    for _ in range(2 - world[own + k.OKEYS] - world[k.SHOWN_OKEYS]):
        unseen[size] = k.OKEY
        size += 1
    shuffle(rng, unseen[:size])
    given = 0
    for step in range(1, SEATS):
        at = seat_at(seat + step)
        world[at + k.ONE] = world[at + k.TWO] = world[at + k.OKEYS] = 0
        for tile in unseen[given : given + world[at + k.HELD]]:
            give(world, at, tile)
        given += world[at + k.HELD]
    return size


@kernel
def _holder(world: Ints, seat: int, place: int) -> int:
    """The seat that holds the unseen tile in this place, or `seat` itself for the stock."""
    for step in range(1, SEATS):
        place -= world[seat_at(seat + step) + k.HELD]
        if place < 0:
            return (seat + step) % SEATS
    return seat


@kernel
def _exchange(world: Ints, holder: int, seat: int, gone: int, come: int) -> None:
    if holder != seat:
        remove(world, seat_at(holder), gone)
        give(world, seat_at(holder), come)


@kernel
def _metropolis_swaps(
    beliefs: Floats, world: Ints, seat: int, unseen: Ints, work: Ints, rng: Ints, swaps: int
) -> None:
    log_p = beliefs[(1 + BUCKETS) * HAND_FEATURES :]
    for other in range(SEATS):
        log_p[other] = 0 if other == seat else _log_likelihood(beliefs, world, other, work)
    for _ in range(swaps):
        a, b = rand_below(rng, len(unseen)), rand_below(rng, len(unseen))
        first, second = _holder(world, seat, a), _holder(world, seat, b)
        if first == second:
            continue
        _exchange(world, first, seat, unseen[a], unseen[b])
        _exchange(world, second, seat, unseen[b], unseen[a])
        one = 0.0 if first == seat else _log_likelihood(beliefs, world, first, work)
        two = 0.0 if second == seat else _log_likelihood(beliefs, world, second, work)
        if metropolis_accepts(rng, one + two - log_p[first] - log_p[second]):
            log_p[first], log_p[second] = one, two
            unseen[a], unseen[b] = unseen[b], unseen[a]
        else:
            _exchange(world, first, seat, unseen[b], unseen[a])
            _exchange(world, second, seat, unseen[a], unseen[b])
    stock = unseen[len(unseen) - world[k.LEFT] :]
    shuffle(rng, stock)
    for place in range(len(stock)):
        world[k.TILES + place] = stock[place]


@kernel
def network_seats(rng: Ints, seat: int) -> int:
    """Draws the seats that play as this one does, as bits. The rest play by heuristics.

    At one table in three, each of the others is as likely to as not.
    """
    return 1 << seat | (0 if rand_below(rng, 3) else rand_below(rng, 1 << SEATS))


@kernel
def sample_worlds(
    beliefs: Floats, state: Ints, seat: int, work: Ints, unseen: Ints, rng: Ints, worlds: Ints
) -> None:
    """Fills `worlds` with sampled hidden parts of states, and with who plays how."""
    world = work[WORLD:]
    copy_state(world, state)
    unseen = unseen[: _deal_out(world, seat, unseen, rng)]
    for at in range(0, len(worlds), WORLD_SIZE):
        _metropolis_swaps(
            beliefs, world, seat, unseen, work, rng, _SWAPS_A_WORLD if at else _SWAPS_TO_SETTLE
        )
        for place in range(_NETWORK_SEATS):
            worlds[at + place] = world[k.SEAT + place]
        worlds[at + _NETWORK_SEATS] = network_seats(rng, seat)


@kernel
def _skip_tile(state: Ints) -> None:
    """Moves the stock's next tile to its bottom, after a turn without a draw.

    Any order is as likely as another. This way a take leaves each later turn its tile, and so
    the rollouts of two candidates differ by less luck.
    """
    last = k.TILES + state[k.LEFT] - 1
    for place in range(last, k.TILES, -1):
        state[place], state[place - 1] = state[place - 1], state[place]


@kernel
def rollout(
    net: Floats, state: Ints, seat: int, work: Ints, by_network: int, turns: int, drawing: bool
) -> float:
    """Rolls out one whole state, and gives the seat's lead.

    That is the mean of what it expects after each of its next so many turns, the end standing for
    those that never come. With `turns` below 0 it goes on to the end all the same.
    """
    total, seen = 0.0, 0
    if drawing:
        draw(state)
        best_turn(net, state, work)
        copy_state(state, work[BEST:])
    else:
        _skip_tile(state)
    while not state[k.OVER] and (turns < 0 or seen < turns):
        mover, left = state[k.TURN], state[k.LEFT]
        if by_network >> mover & 1:
            expected = play_turn(net, state, work)
            if mover == seat and seen < abs(turns) and not state[k.OVER]:
                total, seen = total + expected, seen + 1
        else:
            heuristic_turn(state, work)
        if state[k.LEFT] == left:
            _skip_tile(state)
    return (total + (abs(turns) - seen) * (lead(state, seat) if state[k.OVER] else 0)) / abs(turns)


@kernel
def rollouts(
    net: Floats,
    start: Ints,
    seat: int,
    drawing: bool,
    worlds: Ints,
    turns: int,
    work: Ints,
    found: Floats,
) -> None:
    """Rolls out a candidate in each world. A row of `found` is the lead and each score."""
    state = work[PLAYED:]
    for number in range(len(worlds) // WORLD_SIZE):
        world, row = worlds[number * WORLD_SIZE :], found[number * (1 + SEATS) :]
        copy_state(state, start)
        for step in range(1, SEATS):
            at = seat_at(seat + step)
            for field in (k.ONE, k.TWO, k.OKEYS):
                state[at + field] = world[at - k.SEAT + field]
        for place in range(state[k.LEFT]):
            state[k.TILES + place] = world[k.TILES - k.SEAT + place]
        row[0] = rollout(net, state, seat, work, world[_NETWORK_SEATS], turns, drawing)
        for other in range(SEATS):
            row[1 + other] = score(state, other) if state[k.OVER] else 0
