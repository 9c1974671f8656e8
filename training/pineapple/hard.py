"""Trains the Pineapple network of Medium and Hard by self-play.

Each board that play reaches is taught the outcomes of the best board that its next cards can
make, and a board of 11 cards those of its real endings. Leg 0 starts from nothing, and each later
leg goes on from the file, with smaller steps. Rounding differs between processors, so another
machine gets a network as strong, not the same one.
"""

import argparse
from collections import deque
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cardak.bots.pineapple import network
from cardak.bots.pineapple.features import features
from cardak.bots.pineapple.lookahead import Evaluator, expand
from cardak.bots.pineapple.masks import BITS, Masks, boards_of, box_strengths
from cardak.bots.pineapple.network import UNITS, WEIGHT_STEP, Floats, Network
from cardak.bots.pineapple.opponents import OpponentModel
from cardak.bots.pineapple.outcomes import Objective, OutcomeColumn
from cardak.engine.cards import DECK
from cardak.engine.pineapple.rules import (
    FANTASY_CARDS,
    FIRST_CARDS,
    LATER_CARDS,
    LATER_PLACED,
    MOST_CARDS,
    ROUNDS,
)
from cardak.engine.pineapple.solver import most_royalties

#: The learning rate at the start and at the end of each leg.
LEGS = ((3e-3, 1.5e-3), (1.5e-3, 8e-4), (8e-4, 3e-4), (3e-4, 2e-5))
BATCHES_A_LEG = 200
HANDS_A_BATCH = 2048
#: So many hands share their first five cards, whose 232 placements are then judged only once.
SHARING = 16
#: The last cards are cheap to judge, so each board of 11 is tried with several deals.
LAST_DEALS = 5
HIDDEN = (160, 64)
REMEMBERED_BATCHES = 24
STEPS_A_BATCH = 48
EXAMPLES_A_STEP = 512
#: Points of noise in each hand's choices: poor boards must be met to be known as poor.
NOISES = (0.0, 0.5, 1.0, 2.5)
#: The other players' cards in sight after round 1, and those added each round, for each seat.
IN_SIGHT = np.array([(0, 0), (0, 1), (5, 1), (0, 1), (5, 1), (0, 2), (5, 2), (10, 2)])
QUANTILES = 64


class Examples(NamedTuple):
    """One row a board."""

    inputs: Floats
    targets: Floats


class Adam:
    def __init__(self, net: Network) -> None:
        self.values = [array for layer in net.layers for array in layer]
        self.means = [np.zeros_like(array) for array in self.values]
        self.squares = [np.zeros_like(array) for array in self.values]
        self.steps = 0

    def step(self, gradients: list[Floats], rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 * min(1, self.steps / 100)
        for value, mean, square, gradient in zip(
            self.values, self.means, self.squares, gradients, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            value -= rate * mean / (np.sqrt(square) + 1e-8)
            # Units that never fire would otherwise sink into slow subnormal numbers.
            mean[np.abs(mean) < 1e-20] = 0


def gradients_of(net: Network, examples: Examples) -> list[Floats]:
    """The slope of the mean squared error by each weight and bias."""
    found = net.activations(examples.inputs.T)
    error = (found[-1] - examples.targets.T) / len(examples.inputs)
    gradients: list[Floats] = []
    for (weights, _), inputs in zip(net.layers[::-1], found[-2::-1], strict=True):
        gradients[:0] = [error @ inputs.T, error.sum(axis=1, keepdims=True)]
        if inputs is not found[0]:
            error = weights.T @ error * (inputs > 0)
    return gradients


def decks(rng: np.random.Generator) -> Masks:
    """A shuffled deck for each hand, with the same first five for every `SHARING` of them."""
    firsts = rng.permuted(np.tile(BITS, (HANDS_A_BATCH // SHARING, 1)), axis=1)
    cards = np.repeat(firsts, SHARING, axis=0)
    cards[:, FIRST_CARDS:] = rng.permuted(cards[:, FIRST_CARDS:], axis=1)
    return cards


def unseen_after(cards: Masks, seats: Masks, played: int) -> Masks:
    """What is unseen after so many rounds. Others' cards come from the end of the deck."""
    first, opponents = IN_SIGHT[seats].T
    later = (
        opponents * FIRST_CARDS + (first // FIRST_CARDS + opponents * (played - 2)) * LATER_PLACED
    )
    shown = first if played == 1 else later
    places = np.arange(len(DECK))
    own = FIRST_CARDS + LATER_CARDS * (played - 1)
    return (cards * ((places >= own) & (places < len(DECK) - shown[:, None]))).sum(axis=1)


def first_boards(
    net: Network, cards: Masks, unseen: Masks, noise: Floats, rng: np.random.Generator
) -> Masks:
    """Round 1. Hands that share their first five are all judged by the first one's unseen cards."""
    some = slice(None, None, SHARING)
    empty = np.zeros((len(cards[some]), 3), np.int64)
    found = expand(net.outcomes, empty, cards[some, :FIRST_CARDS], unseen[some], FIRST_CARDS)
    places = np.repeat(found.places, SHARING, axis=0)
    worth = np.append(found.outcomes[:, OutcomeColumn.WORTH], -np.inf)[places]
    chosen = (worth + noise[:, None] * rng.gumbel(size=worth.shape)).argmax(axis=1)
    return found.boards[places[np.arange(len(places)), chosen]]


def last_outcomes(
    evaluate: Evaluator, boards: Masks, cards: Masks, unseen: Masks
) -> tuple[Floats, Masks]:
    """The mean outcomes of several last deals, and the boards that one of them makes."""
    start = MOST_CARDS - LATER_CARDS
    dealt = cards[:, start : start + LAST_DEALS * LATER_CARDS].reshape(-1, LATER_CARDS)
    repeated = (np.repeat(array, LAST_DEALS, axis=0) for array in (boards, unseen))
    found = expand(evaluate, next(repeated), dealt, next(repeated), LATER_PLACED)
    best = found.best().reshape(-1, LAST_DEALS)
    return found.outcomes[best].mean(axis=1), found.boards[best[:, 0]]


def self_play(net: Network, rng: np.random.Generator) -> tuple[Examples, Masks]:
    """The examples of one batch of hands, and the full boards of those played without noise."""
    cards, noise = decks(rng), rng.choice(NOISES, HANDS_A_BATCH)
    seats = np.repeat(rng.integers(len(IN_SIGHT), size=HANDS_A_BATCH // SHARING), SHARING)
    unseen = unseen_after(cards, seats, 1)
    boards = first_boards(net, cards, unseen, noise, rng)
    inputs, targets = [features(boards, unseen)], []
    for played in range(2, ROUNDS):
        start = FIRST_CARDS + LATER_CARDS * (played - 2)
        unseen = unseen_after(cards, seats, played)
        dealt = cards[:, start : start + LATER_CARDS]
        found = expand(net.outcomes, boards, dealt, unseen, LATER_PLACED)
        targets.append(found.outcomes[found.best()])
        spread = np.repeat(noise, (found.places >= 0).sum(axis=1))
        boards = found.boards[found.best(spread * rng.gumbel(size=len(spread)))]
        inputs.append(features(boards, unseen))
    last, full = last_outcomes(
        lambda b, _: Objective().of_full([net.usual], b), boards, cards, unseen
    )
    wanted = (np.concatenate([*targets, last]) / UNITS).astype(np.float32)
    return Examples(np.concatenate(inputs, axis=1).T.copy(), wanted), full[noise == 0]


def usual_of(boards: Masks) -> OpponentModel:
    opponent = OpponentModel.of(box_strengths(boards))
    middles = (np.arange(QUANTILES) * 2 + 1) * opponent.endings.shape[1] // (2 * QUANTILES)
    return OpponentModel(opponent.alive, opponent.endings[:, middles])


def untrained(rng: np.random.Generator) -> Network:
    hands = [
        tuple(DECK[at] for at in rng.permutation(len(DECK))[:FANTASY_CARDS]) for _ in DECK * 20
    ]
    fantasy = usual_of(boards_of(most_royalties(hand, Objective().royalties) for hand in hands))
    inputs = len(features(BITS[None, :3], BITS[3:].sum(keepdims=True)))
    layers = [
        (rng.normal(0, wide**-0.5, (narrow, wide)).astype("f4"), np.zeros((narrow, 1), "f4"))
        for wide, narrow in pairwise((inputs, *HIDDEN, len(OutcomeColumn)))
    ]
    return Network(layers, fantasy, fantasy)


def resumed() -> Network:
    network.trained_network.cache_clear()
    net = network.trained_network()
    return replace(net, layers=[(w.astype("f4"), b.astype("f4")) for w, b in net.layers])


def save(net: Network) -> None:
    arrays = {
        f"{name}{depth}": np.rint(array / WEIGHT_STEP).clip(-32767, 32767).astype(np.int16)
        for depth, layer in enumerate(net.layers)
        for name, array in zip(("weights", "biases"), layer, strict=True)
    }
    np.savez_compressed(
        network.FILE,
        usual=net.usual.endings,
        usual_alive=net.usual.alive,
        usual_fantasy=net.usual_fantasy.endings,
        **arrays,
    )


def train(leg: int) -> None:
    rng = np.random.default_rng(leg)
    net = resumed() if leg else untrained(rng)
    adam, size = Adam(net), HANDS_A_BATCH * (ROUNDS - 1)
    memory: Examples | None = None
    endings: deque[Masks] = deque(maxlen=REMEMBERED_BATCHES)
    for batch, rate in enumerate(np.geomspace(*LEGS[leg], BATCHES_A_LEG)):
        examples, full = self_play(net, rng)
        memory = memory or Examples(*(np.tile(part, (REMEMBERED_BATCHES, 1)) for part in examples))
        start = batch % REMEMBERED_BATCHES * size
        for kept, part in zip(memory, examples, strict=True):
            kept[start : start + size] = part
        endings.append(full)
        net = replace(net, usual=usual_of(np.concatenate(endings)))
        for rows in rng.integers(len(endings) * size, size=(STEPS_A_BATCH, EXAMPLES_A_STEP)):
            adam.step(gradients_of(net, Examples(*(part[rows] for part in memory))), float(rate))
        if (batch + 1) % REMEMBERED_BATCHES == 0 or batch + 1 == BATCHES_A_LEG:
            means = Objective().of_full([net.usual], np.concatenate(endings)).mean(axis=0)
            shown = ", ".join(f"{name.name.lower()} {means[name]:.3f}" for name in OutcomeColumn)
            print(f"Leg {leg}, batch {batch + 1}: {shown}", flush=True)
    save(net)


def main(parser: argparse.ArgumentParser, argv: list[str]) -> None:
    parser.add_argument("--legs", nargs="+", type=int, choices=range(len(LEGS)))
    for leg in parser.parse_args(argv).legs or range(len(LEGS)):
        train(leg)
