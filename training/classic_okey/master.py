"""Trains Classic Okey's network by TD(λ) self-play, with some seats that play the quick policy."""

from functools import partial

import numpy as np

from cardak.bots.classic_okey.encoding import NETWORK, blank_memo, index_of
from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.classic_okey.kernel import turns
from cardak.bots.classic_okey.kernel.features import (
    AFTER_DISCARD,
    BEFORE_DRAW,
    INPUTS,
    SCALE,
    SHARED,
    evaluate,
)
from cardak.bots.classic_okey.kernel.hands import HAND, weigh
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import count, lowest_bit
from cardak.bots.search.kernel.net import copy_floats
from cardak.bots.search.kernel.rng import rand_below, shuffle
from cardak.engine.tiles import PIECES, TileSet
from training.fitting import Recipe, train_master

EXAMPLES_A_ROUND = 25_000
#: An example costs far more to make than to learn, so those of so many rounds are learnt again.
REPLAYED = 24
#: How much of an example is what happened later, and not what the network expected next.
LAMBDA = 0.5
#: One seat in so many plays the quick policy, and gives no examples.
QUICK = 4
#: One discard in so many is any sensible one: poor moves must be met to be known as poor.
EXPLORING = 12
#: The tables that it learns at: the seats, and whether they are partners.
TABLES = ((2, 0), (2, 0), (2, 0), (2, 0), (3, 0), (4, 0), (4, 0), (4, 1))
_MOST_EXAMPLES = 2 * turns.MOST_TURNS + 2
# Of each example: its seat, its output, the best move's value, and whether another move was made.
_SEAT, _OUTPUT, _VALUE, _EXPLORED, _NOTE = range(5)
#: For each indicator, the other tiles.
_DECKS = [
    [index_of(TileSet(shown).read(piece)) for piece in PIECES[:at] + PIECES[at + 1 :]]
    for at, shown in enumerate(PIECES)
    if shown[1:].isdigit()
]


@kernel
def deal(state: Ints, deck: Ints, seats: int, partners: int, rng: Ints) -> None:
    for place in range(k.SIZE):
        state[place] = 0
    shuffle(rng, deck)
    state[k.SEATS], state[k.PARTNERS], state[k.OFFERED] = seats, partners, k.NO_TILE
    state[k.STOCK] = len(deck) - HAND * seats - 1
    for place in range(len(deck)):
        if place < state[k.STOCK]:
            state[k.RING + place] = deck[place]
        else:
            k.add(state, (place - state[k.STOCK]) % seats, deck[place])


@kernel
def look(memo: Ints, sums: Floats, state: Ints, copies: Ints) -> None:
    """Weighs the tiles that the seat on turn has not seen."""
    for tile in range(len(copies)):
        copies[tile] = 0
    for place in range(state[k.TOP], state[k.TOP] + state[k.STOCK]):
        copies[state[k.RING + place % k.RING_SIZE]] += 1
    for step in range(1, state[k.SEATS]):
        seat = (state[k.TURN] + step) % state[k.SEATS]
        copies[k.OKEY] += state[k.OKEYS + seat]
        for tiles in (state[k.ONCE + seat] & ~state[k.KNOWN + seat], state[k.TWICE + seat]):
            for tile in range(len(copies)):
                copies[tile] += tiles >> tile & 1
    weigh(memo, sums, copies)


@kernel
def _play_turn(
    memo: Ints, sums: Floats, net: Floats, state: Ints, work: Ints, rng: Ints, notes: Floats,
    inputs: Floats,
) -> int:  # fmt: skip
    """Plays a turn up to its discard, which it leaves at `CHOSEN`. Counts its examples."""
    seat, examples, kept = state[k.TURN], 0, 0
    if state[k.TURNS]:
        taking = turns.take_value(memo, sums, net, state, work)
        takes = taking > turns.draw_value(memo, sums, net, state)
        if not takes:
            notes[_SEAT], notes[_OUTPUT], examples = seat, BEFORE_DRAW, 1
            copy_floats(inputs[:INPUTS], net)
        kept = k.fetch(state, takes)
    best, note = turns.best_ending(memo, sums, net, state, kept), notes[_NOTE * examples :]
    note[_SEAT], note[_OUTPUT], note[_VALUE] = seat, AFTER_DISCARD, best
    finishes = state[k.CHOSEN] == k.NO_TILE
    may_wait = state[k.OKEYS + seat] > 0 and state[k.STOCK] >= state[k.SEATS]
    note[_EXPLORED] = not rand_below(rng, 4 if finishes else EXPLORING)
    if finishes and not (may_wait and note[_EXPLORED]):
        return examples
    if note[_EXPLORED]:
        tiles = turns.sensible_discards(memo, sums, state, kept)
        for _ in range(rand_below(rng, count(tiles))):
            tiles &= tiles - 1
        state[k.CHOSEN] = lowest_bit(tiles)
    evaluate(memo, sums, net, state, seat, state[k.CHOSEN], AFTER_DISCARD)
    copy_floats(inputs[INPUTS * examples :][:INPUTS], net)
    return examples + 1


@kernel
def _play_deal(
    memo: Ints, sums: Floats, net: Floats, state: Ints, work: Ints, rng: Ints, notes: Floats,
    inputs: Floats, targets: Floats,
) -> int:  # fmt: skip
    """Plays a deal, and says how many examples it gave."""
    examples, quick, going = 0, 0, True
    for seat in range(state[k.SEATS]):
        quick |= (rand_below(rng, QUICK) == 0) << seat
    while going:
        if (quick >> state[k.TURN] & 1 and state[k.TURNS]) or not state[k.STOCK]:
            going = turns.quick_turn(memo, sums, state, 0)
        else:
            look(memo, sums, state, work[:64])
            rows = notes[_NOTE * examples :], inputs[INPUTS * examples :]
            examples += _play_turn(memo, sums, net, state, work, rng, *rows)
            going = turns.end_turn(memo, sums, state, state[k.CHOSEN])
    for seat in range(state[k.SEATS]):
        ending = k.lead(state, seat)
        for example in range(examples - 1, -1, -1):
            note = notes[_NOTE * example :]
            if note[_SEAT] == seat:
                if not quick >> seat & 1:
                    targets[2 * example + int(note[_OUTPUT])] = ending / SCALE
                if note[_OUTPUT] == AFTER_DISCARD:
                    ending = note[_VALUE] + LAMBDA * (1 - note[_EXPLORED]) * (ending - note[_VALUE])
    return examples


def examples(net, rng):
    inputs = np.zeros((EXAMPLES_A_ROUND + _MOST_EXAMPLES, INPUTS), "f4")
    targets = np.full((len(inputs), 2), np.nan, "f4")
    state, work, decks = np.zeros(k.SIZE, np.int64), np.zeros(k.SIZE, np.int64), np.array(_DECKS)
    memo, notes, done, rounds = blank_memo(), np.zeros(_NOTE * _MOST_EXAMPLES, "f4"), 0, []
    while done < EXAMPLES_A_ROUND:
        deal(state, decks[rand_below(rng, len(decks))], *TABLES[len(rounds) % len(TABLES)], rng)
        rows = inputs[done:].ravel(), targets[done:].ravel()
        done += _play_deal(*memo, net, state, work, rng, notes, *rows)
        rounds.append(state[k.TURNS] / state[k.SEATS])
    return inputs[:done], targets[:done], f"{np.mean(rounds):.2f} rounds a deal"


def replayed(kept, net, rng):
    """A round's examples, and those of the rounds before. The oldest go soonest at the start."""
    inputs, targets, remark = examples(net, rng)
    kept.append((len(kept) and kept[-1][0] + 1, inputs, targets))
    del kept[: -min(REPLAYED, 1 + kept[-1][0] // 2)]
    _, inputs, targets = zip(*kept, strict=True)
    return np.vstack(inputs), np.vstack(targets), remark


def main(parser, arguments):
    recipe = Recipe(SHARED, (INPUTS, 64, 32, 2), 70, 1, partial(replayed, []), lambda *_: {}, 2e-3)
    train_master({NETWORK: recipe}, parser, arguments)
