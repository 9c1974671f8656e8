"""Plays many hands of Gin at once in NumPy, to make training examples for Hard.

Some seats are *plain*: they take what melds, keep their deadwood low and knock at once. No first
card is offered, and there is no Big Gin.
"""

from typing import NamedTuple

import numpy as np

from cardak.bots.gin import medium
from cardak.bots.gin.features import Floats, features
from cardak.bots.gin.options import (
    Discards,
    Options,
    after_taking,
    all_discards,
    best_of,
    sensible,
    weighed,
)
from cardak.bots.gin.shapes import outs, waiting
from cardak.bots.gin.sight import Sight
from cardak.bots.gin.values import Layers, Plan, values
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
#: How much of what really followed a move goes into its lesson, beside the next move's value.
TRACE = 0.6
#: Exploring: the noise on a discard's value in points, and the share of knocks passed up.
NOISE, KNOCKS_PASSED = 0.3, 0.1


class Lessons(NamedTuple):
    """Positions, the plan that each is a lesson on, and the points that it turned out worth."""

    inputs: Floats
    plans: Ints
    targets: Floats

    @classmethod
    def on(cls, plan: Plan, inputs: Floats, targets: Floats) -> "Lessons":
        return cls(inputs, np.full(len(inputs), plan), targets)

    @classmethod
    def joined(cls, parts: "list[Lessons]") -> "Lessons":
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


class Room:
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

    def sight(self, hands: Ints) -> Sight:
        following = (self.seat + 1) % self.seats
        known = np.delete(self.known[:, hands], self.seat, axis=0)
        seen = self.held[self.seat, hands] | self.pile[hands] | known.sum(axis=0)
        return Sight(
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


def plain_turns(room: Room, hands: Ints) -> Turns:
    held, top = room.held[room.seat, hands], room.top[hands]
    took = loose_cards(held | top) & top == 0
    held = held | np.where(took, top, room.next_cards(hands))
    discards = all_discards(held, top * took)
    row, card, loose, deadwood = discards
    live, limit = (ALL_CARDS & ~(held | room.pile[hands]))[row], room.limit[hands][row]
    melding = count((outs(loose) | outs(held[row] ^ card ^ loose)) & live)
    hope = medium.HOPE * points(waiting(loose, live)) + medium.OUT * melding
    hope += (limit == 0) * (medium.GIN_ONLY_OUT * melding - medium.GIN_ONLY_CARD * count(loose))
    cost = deadwood - hope * room.hopes[room.seat, hands][row] + room.rng.random(len(row)) / 10
    best = discards.only(best_of(row, -np.where(deadwood <= limit, deadwood - ANY_COST, cost)))
    return Turns(hands, took, best.card, best.deadwood <= room.limit[hands])


class Learners:
    """The seats that play by the values, and the lessons that their play yields."""

    def __init__(self, room: Room, layers: Layers, exploring: bool) -> None:
        self.room, self.layers, self.exploring = room, layers, exploring
        self.lessons: list[Lessons] = []
        self.trails: list[Trail] = []

    def turns(self, hands: Ints) -> Turns:
        room = self.room
        took, options = self._options(hands)
        rows, chance = options.discards.row, room.rng.random(len(hands))
        noise = room.rng.gumbel(0, NOISE * self.exploring, len(rows))
        discard, knock = best_of(rows, options.play_on + noise), best_of(rows, options.knock)
        gin = options.discards.deadwood[knock] == 0
        knocks = options.knock[knock] >= options.play_on[discard]
        knocks &= gin | (chance >= KNOCKS_PASSED * self.exploring)
        held = room.held[room.seat, hands] | np.where(took, room.top[hands], room.next_cards(hands))
        legal = np.flatnonzero(np.isfinite(options.knock[knock]))
        kept = held[legal] ^ options.discards.card[knock[legal]]
        leads = room.knock_leads(hands[legal], kept)[room.seat]
        self.lessons.append(Lessons.on(Plan.KNOCK, options.inputs[knock[legal]], leads))
        expected = np.where(knocks, options.knock[knock], options.play_on[discard])
        best = options.worth[best_of(rows, options.worth)]
        self.trails.append(Trail(room.seat, hands, options.inputs[discard], knocks, expected, best))
        return Turns(hands, took, options.discards.card[np.where(knocks, knock, discard)], knocks)

    def _options(self, hands: Ints) -> tuple[Ints, Options]:
        """Whether each takes, and its options once it has its card."""
        room, layers = self.room, self.layers
        sight, held = room.sight(hands), room.held[room.seat, hands]
        top, drawn, none = room.top[hands], room.next_cards(hands), np.zeros_like(hands)
        taking = weighed(layers, sight, held | top, after_taking(held | top, top))
        discards = sensible(all_discards(held | drawn, none))
        drawing = weighed(layers, sight.having_drawn(drawn), held | drawn, discards)
        before = features(sight, held, loose_cards(held), none)
        found = drawing.worth[best_of(discards.row, drawing.worth)]
        self.lessons.append(Lessons.on(Plan.DRAW, before, found))
        best = best_of(taking.discards.row, taking.worth)
        rows, took = taking.discards.row[best], none > 0
        noise = room.rng.logistic(0, NOISE * self.exploring, len(rows))
        took[rows] = taking.worth[best] + noise > values(layers, before[rows])[:, Plan.DRAW]
        return took, _merged(taking, drawing, took)

    def all_lessons(self) -> Lessons:
        """Works back from the ends of the hands, so that each discard learns from what followed."""
        worth = self.room.leads.copy()
        for seat, hands, inputs, knocks, expected, best in reversed(self.trails):
            followed = worth[seat, hands]
            self.lessons.append(Lessons.on(Plan.PLAY_ON, inputs[~knocks], followed[~knocks]))
            worth[seat, hands] = best + TRACE * (followed - expected)
        return Lessons.joined(self.lessons)


def _merged(taking: Options, drawing: Options, took: Ints) -> Options:
    rows = np.concatenate([taking.discards.row, drawing.discards.row])
    which = np.flatnonzero(np.concatenate([took[taking.discards.row], ~took[drawing.discards.row]]))
    which = which[np.argsort(rows[which], kind="stable")]
    both = zip((*taking.discards, *taking[1:]), (*drawing.discards, *drawing[1:]), strict=True)
    *discards, inputs, play_on, knock = (np.concatenate(pair)[which] for pair in both)
    return Options(Discards(*discards), inputs, play_on, knock)


def played(room: Room, layers: Layers, exploring: bool = True) -> Lessons:
    learners = Learners(room, layers, exploring)
    while room.on.size and room.turn < LONGEST:
        learns = room.learns[room.seat, room.on]
        learning, plain = room.on[learns], room.on[~learns]
        if learning.size:
            room.play(learners.turns(learning))
        if plain.size:
            room.play(plain_turns(room, plain))
        room.end_turn()
    return learners.all_lessons()


def lead_over_plain(room: Room) -> float:
    """The learners' mean lead a hand, at the tables that had both kinds of seat."""
    mixed = room.learns.any(axis=0) & ~room.learns.all(axis=0)
    return float(room.leads[room.learns & mixed].mean())
