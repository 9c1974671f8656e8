"""Samples the hidden tiles (determinization), by what each seat has taken, left and discarded."""

from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.classic_okey.kernel.hands import HAND, HOLDING
from cardak.bots.classic_okey.kernel.turns import loss_now, quick_discard
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import count, lowest_bit, outs
from cardak.bots.search.kernel.rng import rand_below, shuffle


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
    """A place in the stock. It seldom has a tile that goes against what the seat has done.

    That is one that the seat discarded, or one with which it would have wanted a tile it spurned.
    """
    once, place = world[k.ONCE + seat], 0
    unwanted = world[k.SPURNED + seat] & ~outs(once) & ~once
    for _ in range(4):
        place = rand_below(rng, world[k.STOCK])
        bit = 1 << world[k.RING + place]
        fits = not (bit & world[k.THROWN + seat] or outs(once | bit) & unwanted & ~bit)
        if fits or not rand_below(rng, 4):
            break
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
        k.copy(world, state)
        for step in range(1, state[k.SEATS]):
            _meld_taken(world, (own + step) % state[k.SEATS], rng)
        for step in range(1, state[k.SEATS]):
            seat = (own + step) % state[k.SEATS]
            while _held(world, seat) < HAND:
                _give(world, seat, _pick(world, seat, rng))
            if world[k.STOCK]:
                _improve(memo, sums, world, seat, tries, rng)
        shuffle(rng, world[k.RING : k.RING + world[k.STOCK]])
