"""Plays many hands of Gin at once in NumPy, to make training examples for Hard.

Some seats are *plain*: they take what melds, keep their deadwood low and knock at once. No first
card is offered, and there is no Big Gin.
"""

from typing import NamedTuple

import numpy as np

from cardak.bots.gin import medium
from cardak.bots.gin.discards import (
    Discards,
    DiscardValues,
    after_taking,
    all_discards,
    best_of,
    evaluate_discards,
    pruned,
)
from cardak.bots.gin.features import Floats, features
from cardak.bots.gin.network import Layers, Output, values
from cardak.bots.gin.observation import Observation
from cardak.bots.gin.shapes import half_melds, outs
from cardak.engine.bits import bits
from cardak.engine.cards import DECK
from cardak.engine.gin.batch import Ints, count, loose_cards, points
from cardak.engine.gin.defence import least_defence
from cardak.engine.gin.pieces import ALL_CARDS, BIT
from cardak.engine.gin.rules import GIN_BONUS, HAND_SIZES, LAST_CARDS, PLAIN_LIMIT, UNDERCUT_BONUS
from cardak.engine.gin.solver import best_melds

#: A hand still on after so many turns is dropped as void.
LONGEST = 90
PLAIN_SEATS = 0.35
#: The share of the plain seats that keep half-made melds, as Medium does.
HOPEFUL_SEATS = 0.7
#: More than any hand can cost, so that a knock comes before every discard.
ANY_COST = 1000
HOUSE_RULE_CHANCE = 0.2
#: Hands that are gin only whatever the upcard: they cost the most, and aces are few.
EXTRA_GIN_ONLY = 0.06
#: How much of what really followed a move goes into its example, beside the next move's value.
LAMBDA = 0.6
#: Exploring: the noise on a discard's value in points, and the share of knocks passed up.
NOISE, KNOCKS_PASSED = 0.3, 0.1


class Examples(NamedTuple):
    """Training examples: the inputs, the output that each one teaches, and its target in points."""

    inputs: Floats
    outputs: Ints
    targets: Floats

    @classmethod
    def on(cls, output: Output, inputs: Floats, targets: Floats) -> "Examples":
        return cls(inputs, np.full(len(inputs), output), targets)

    @classmethod
    def joined(cls, parts: "list[Examples]") -> "Examples":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


class Turns(NamedTuple):
    """One turn in many hands: the discard made, and the position after it."""

    hands: Ints
    took: Ints
    card: Ints
    knocks: Ints


class Trail(NamedTuple):
    """What the learners of one turn expected, to be set beside what followed."""

    seat: int
    hands: Ints
    inputs: Floats
    knocks: Ints
    expected: Floats
    best: Floats


class HandBatch:
    """Hands that are all at the same turn. Arrays by seat have the seat first."""

    def __init__(self, rng: np.random.Generator, seats: int, hands: int) -> None:
        self.rng, self.seats, self.turn = rng, seats, 0
        self.on = np.arange(hands)
        self.deck = rng.permuted(np.tile(np.array(BIT), (hands, 1)), axis=1)
        size = HAND_SIZES[seats]
        self.held = self.deck[:, -seats * size :].reshape(hands, seats, size).sum(axis=2).T.copy()
        self.stock = np.full(hands, len(DECK) - seats * size - 1)
        self.top = self.deck[self.on, self.stock]
        self.pile, self.piled = self.top.copy(), self.top.copy()
        self.known, self.refused, self.last = np.zeros((3, seats, hands), np.int64)
        self.new_stocks = np.zeros(hands, np.int64)
        plain, self.ties, self.one_stock = rng.random((3, hands)) < HOUSE_RULE_CHANCE
        self.limit = np.where(plain, PLAIN_LIMIT, points(self.top) * (points(self.top) > 1))
        self.limit *= rng.random(hands) >= EXTRA_GIN_ONLY
        self.learns = rng.random((seats, hands)) >= PLAIN_SEATS
        self.hopes = rng.random((seats, hands)) < HOPEFUL_SEATS
        self.leads = np.zeros((seats, hands))

    @property
    def seat(self) -> int:
        return self.turn % self.seats

    def observe(self, hands: Ints) -> Observation:
        following = (self.seat + 1) % self.seats
        known = np.delete(self.known[:, hands], self.seat, axis=0)
        seen = self.held[self.seat, hands] | self.pile[hands] | known.sum(axis=0)
        return Observation(
            ALL_CARDS & ~seen,
            self.piled[hands],
            *(by_seat[following, hands] for by_seat in (self.known, self.refused, self.last)),
            *(known.sum(axis=0), count(known).max(axis=0), np.full(len(hands), self.seats)),
            *(self.limit[hands], np.full(len(hands), self.turn), self.stock[hands]),
            *(self.new_stocks[hands], self.ties[hands], self.one_stock[hands]),
        )

    def next_cards(self, hands: Ints) -> Ints:
        return self.deck[hands, self.stock[hands] - 1]

    def knock_leads(self, hands: Ints, kept: Ints) -> Floats:
        """Each seat's lead over the average other, were the mover to knock with these cards."""
        order = np.roll(np.arange(self.seats), -self.seat)
        defenders, own = self.held[order[1:]][:, hands], points(loose_cards(kept))
        deadwood = np.vstack([own, *(points(loose_cards(cards)) for cards in defenders)])
        for at in np.flatnonzero(own):
            melds = best_melds(int(kept[at]))
            deadwood[1:, at] = [least_defence(cards, melds) for cards in defenders[:, at].tolist()]
        undercut = (own > 0) & (deadwood[1:].min(axis=0) < own + self.ties[hands])
        penalties = deadwood - deadwood.min(axis=0)
        penalties[0] += UNDERCUT_BONUS * undercut
        penalties[1:] += GIN_BONUS * (own == 0)
        leads = (penalties.sum(axis=0) - penalties) / (self.seats - 1) - penalties
        return np.roll(leads, self.seat, axis=0)

    def play(self, turns: Turns) -> None:
        (hands, took, card, knocks), seat = turns, self.seat
        top = self.top[hands]
        self.held[seat, hands] ^= np.where(took, top, self.next_cards(hands)) ^ card
        self.stock[hands] -= ~took
        self.known[seat, hands] = (self.known[seat, hands] | top * took) & ~card
        self.refused[seat, hands] |= top * ~took | card
        self.pile[hands] ^= top * took | card
        self.piled[hands] |= card
        self.top[hands] = self.last[seat, hands] = card
        ended = hands[knocks]
        self.leads[:, ended] = self.knock_leads(ended, self.held[seat, ended])
        self.on = np.setdiff1d(self.on, ended)

    def end_turn(self) -> None:
        self.turn += 1
        spent = self.on[self.stock[self.on] <= LAST_CARDS]
        self.on = np.setdiff1d(self.on, spent[self.one_stock[spent]])
        for hand in spent:
            cards = [*self.deck[hand, :LAST_CARDS], *bits(int(self.pile[hand] ^ self.top[hand]))]
            self.deck[hand, : len(cards)] = self.rng.permutation(cards)
            self.stock[hand], self.pile[hand] = len(cards), self.top[hand]
        self.new_stocks[spent] += 1


def plain_turns(batch: HandBatch, hands: Ints) -> Turns:
    held, top = batch.held[batch.seat, hands], batch.top[hands]
    took = loose_cards(held | top) & top == 0
    held = held | np.where(took, top, batch.next_cards(hands))
    discards = all_discards(held, top * took)
    row, card, loose, deadwood = discards
    live, limit = (ALL_CARDS & ~(held | batch.pile[hands]))[row], batch.limit[hands][row]
    melding = count((outs(loose) | outs(held[row] ^ card ^ loose)) & live)
    hope = medium.HOPE * points(half_melds(loose, live)) + medium.OUT * melding
    hope += (limit == 0) * (medium.GIN_ONLY_OUT * melding - medium.GIN_ONLY_CARD * count(loose))
    cost = deadwood - hope * batch.hopes[batch.seat, hands][row] + batch.rng.random(len(row)) / 10
    best = discards.only(best_of(row, -np.where(deadwood <= limit, deadwood - ANY_COST, cost)))
    return Turns(hands, took, best.card, best.deadwood <= batch.limit[hands])


class Learners:
    """The seats that play by the values, and the examples that their play yields."""

    def __init__(self, batch: HandBatch, layers: Layers, exploring: bool) -> None:
        self.batch, self.layers, self.exploring = batch, layers, exploring
        self.examples: list[Examples] = []
        self.trails: list[Trail] = []

    def turns(self, hands: Ints) -> Turns:
        batch = self.batch
        took, valued = self._valued_discards(hands)
        rows, chance = valued.discards.row, batch.rng.random(len(hands))
        noise = batch.rng.gumbel(0, NOISE * self.exploring, len(rows))
        discard, knock = best_of(rows, valued.play_on + noise), best_of(rows, valued.knock)
        gin = valued.discards.deadwood[knock] == 0
        knocks = valued.knock[knock] >= valued.play_on[discard]
        knocks &= gin | (chance >= KNOCKS_PASSED * self.exploring)
        held = batch.held[batch.seat, hands] | np.where(
            took, batch.top[hands], batch.next_cards(hands)
        )
        legal = np.flatnonzero(np.isfinite(valued.knock[knock]))
        kept = held[legal] ^ valued.discards.card[knock[legal]]
        leads = batch.knock_leads(hands[legal], kept)[batch.seat]
        self.examples.append(Examples.on(Output.KNOCK, valued.inputs[knock[legal]], leads))
        expected = np.where(knocks, valued.knock[knock], valued.play_on[discard])
        best = valued.worth[best_of(rows, valued.worth)]
        self.trails.append(Trail(batch.seat, hands, valued.inputs[discard], knocks, expected, best))
        return Turns(hands, took, valued.discards.card[np.where(knocks, knock, discard)], knocks)

    def _valued_discards(self, hands: Ints) -> tuple[Ints, DiscardValues]:
        """Whether each takes, and its options once it has its card."""
        batch, layers = self.batch, self.layers
        obs, held = batch.observe(hands), batch.held[batch.seat, hands]
        top, drawn, none = batch.top[hands], batch.next_cards(hands), np.zeros_like(hands)
        taking = evaluate_discards(layers, obs, held | top, after_taking(held | top, top))
        discards = pruned(all_discards(held | drawn, none))
        drawing = evaluate_discards(layers, obs.having_drawn(drawn), held | drawn, discards)
        before = features(obs, held, loose_cards(held), none)
        found = drawing.worth[best_of(discards.row, drawing.worth)]
        self.examples.append(Examples.on(Output.DRAW, before, found))
        best = best_of(taking.discards.row, taking.worth)
        rows, took = taking.discards.row[best], none > 0
        noise = batch.rng.logistic(0, NOISE * self.exploring, len(rows))
        took[rows] = taking.worth[best] + noise > values(layers, before[rows])[:, Output.DRAW]
        return took, _merged(taking, drawing, took)

    def all_examples(self) -> Examples:
        """Works back from the ends of the hands, so that each discard learns from what followed."""
        worth = self.batch.leads.copy()
        for seat, hands, inputs, knocks, expected, best in reversed(self.trails):
            followed = worth[seat, hands]
            self.examples.append(Examples.on(Output.PLAY_ON, inputs[~knocks], followed[~knocks]))
            worth[seat, hands] = best + LAMBDA * (followed - expected)
        return Examples.joined(self.examples)


def _merged(taking: DiscardValues, drawing: DiscardValues, took: Ints) -> DiscardValues:
    rows = np.concatenate([taking.discards.row, drawing.discards.row])
    which = np.flatnonzero(np.concatenate([took[taking.discards.row], ~took[drawing.discards.row]]))
    which = which[np.argsort(rows[which], kind="stable")]
    both = zip((*taking.discards, *taking[1:]), (*drawing.discards, *drawing[1:]), strict=True)
    *discards, inputs, play_on, knock = (np.concatenate(pair)[which] for pair in both)
    return DiscardValues(Discards(*discards), inputs, play_on, knock)


def played(batch: HandBatch, layers: Layers, exploring: bool = True) -> Examples:
    learners = Learners(batch, layers, exploring)
    while batch.on.size and batch.turn < LONGEST:
        learns = batch.learns[batch.seat, batch.on]
        learning, plain = batch.on[learns], batch.on[~learns]
        if learning.size:
            batch.play(learners.turns(learning))
        if plain.size:
            batch.play(plain_turns(batch, plain))
        batch.end_turn()
    return learners.all_examples()


def lead_over_plain(batch: HandBatch) -> float:
    """The learners' mean lead a hand, at the tables that had both kinds of seat."""
    mixed = batch.learns.any(axis=0) & ~batch.learns.all(axis=0)
    return float(batch.leads[batch.learns & mixed].mean())
