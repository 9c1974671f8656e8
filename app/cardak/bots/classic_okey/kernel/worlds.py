"""Samples the hidden tiles (determinization), and rolls a candidate out in those worlds."""

from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.classic_okey.kernel.hands import HAND, HOLDING
from cardak.bots.classic_okey.kernel.turns import end_turn, loss_now, play_turn, quick_discard
from cardak.bots.classic_okey.kernel.value import value
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import adjacent, count, lowest_bit
from cardak.bots.search.kernel.rng import rand_below, shuffle

#: In place of a tile to discard: the candidate draws, or ends the deal.
DRAWING, ENDING = -1, -2


@kernel
def _give(world: Ints, seat: int, place: int) -> None:
    """Moves a tile from this place in the stock to the seat."""
    k.add(world, seat, world[k.RING + place])
    world[k.STOCK] -= 1
    world[k.RING + place] = world[k.RING + world[k.STOCK]]


@kernel
def _held(world: Ints, seat: int) -> int:
    return count(world[k.ONCE + seat]) + count(world[k.TWICE + seat]) + int(world[k.OKEYS + seat])


@kernel
def _meld_taken(world: Ints, seat: int, rng: Ints) -> None:
    """Gives the seat, for each tile that it took, two that make a meld with it, if it can."""
    taken = int(world[k.TAKEN + seat])
    while taken and _held(world, seat) <= HAND - 2:
        unseen = 0
        for place in range(world[k.STOCK]):
            unseen |= 1 << world[k.RING + place]
        for _ in range(4):
            meld = int(HOLDING[lowest_bit(taken), rand_below(rng, 6)])
            lacking = meld & ~world[k.ONCE + seat]
            if count(meld) == 3 and not lacking & (~unseen | world[k.SPURNED + seat]):
                for place in range(world[k.STOCK] - 1, -1, -1):
                    if lacking >> world[k.RING + place] & 1:
                        lacking ^= 1 << world[k.RING + place]
                        _give(world, seat, place)
                break
        taken &= taken - 1


@kernel
def _pick(world: Ints, seat: int, rng: Ints) -> int:
    """A place in the stock. A tile like those that the seat spurned is half as likely."""
    place, spurned = rand_below(rng, world[k.STOCK]), world[k.SPURNED + seat]
    if (spurned | adjacent(spurned)) >> world[k.RING + place] & rand_below(rng, 2):
        return rand_below(rng, world[k.STOCK])
    return place


@kernel
def _improve(memo: Ints, sums: Floats, world: Ints, seat: int, tries: int, rng: Ints) -> None:
    """Lets the seat exchange tiles with the stock, as it has done in its turns so far."""
    draws = world[k.DRAWS + seat]
    for attempt in range(tries * draws // 4):
        place = _pick(world, seat, rng)
        tile = world[k.RING + place]
        if tile != k.OKEY or attempt < draws:
            k.add(world, seat, tile)
            world[k.RING + place] = quick_discard(world, seat, world[k.KNOWN + seat])
            k.remove(world, seat, world[k.RING + place])
    # It would have finished with a finished hand.
    free = world[k.ONCE + seat] & ~world[k.KNOWN + seat]
    if free and loss_now(memo, sums, world, seat):
        for _ in range(rand_below(rng, count(free))):
            free &= free - 1
        place = rand_below(rng, world[k.STOCK])
        k.remove(world, seat, lowest_bit(free))
        k.add(world, seat, world[k.RING + place])
        world[k.RING + place] = lowest_bit(free)


@kernel
def sample_worlds(
    memo: Ints, sums: Floats, state: Ints, own: int, tries: int, rng: Ints, worlds: Ints
) -> None:
    """Fills `worlds`. In `state` the others hold their known tiles, and the stock all the unseen.

    Each hand gets `tries` exchanges for every four tiles that it has drawn.
    """
    for start in range(0, len(worlds), k.SIZE):
        world = worlds[start : start + k.SIZE]
        for place in range(k.SIZE):
            world[place] = state[place]
        for step in range(1, state[k.SEATS]):
            _meld_taken(world, (own + step) % state[k.SEATS], rng)
        for step in range(1, state[k.SEATS]):
            seat = (own + step) % state[k.SEATS]
            while _held(world, seat) < HAND:
                _give(world, seat, _pick(world, seat, rng))
            if world[k.STOCK]:
                _improve(memo, sums, world, seat, tries, rng)
        shuffle(rng, world[k.RING : k.RING + world[k.STOCK]])


@kernel
def rollout(
    memo: Ints, sums: Floats, model: Floats, state: Ints, takes: bool, tile: int, turns: int,
    gain: float,
) -> float:  # fmt: skip
    """Plays a candidate and then so many turns of the seat's, and gives its lead.

    The candidate `takes` or not, and discards `tile`. Below 0, `turns` has no limit.
    """
    own = int(state[k.TURN])
    if takes or tile == DRAWING:
        k.fetch(state, takes)
    if tile >= 0:
        k.discard(state, tile)
    elif _held(state, own) > HAND:
        end_turn(memo, sums, state, 0, gain)
    going = tile != ENDING and state[k.LOSS] == 0
    while going and turns:
        mine = state[k.TURN] == own
        going = play_turn(memo, sums, state, gain if mine else 0.0)
        turns -= mine
    if going:
        return value(memo, sums, model, state, own)
    if k.are_allies(state, own, state[k.WINNER]):
        return float(state[k.LOSS])
    return float(-state[k.LOSS] / (1 if state[k.PARTNERS] else state[k.SEATS] - 1))


@kernel
def rollouts(
    memo: Ints, sums: Floats, model: Floats, worlds: Ints, takes: bool, tile: int, turns: int,
    gain: float, leads: Floats,
) -> None:  # fmt: skip
    """Plays `rollout` in each of the worlds, which it changes."""
    for place in range(len(leads)):
        state = worlds[place * k.SIZE : (place + 1) * k.SIZE]
        leads[place] = rollout(memo, sums, model, state, takes, tile, turns, gain)
