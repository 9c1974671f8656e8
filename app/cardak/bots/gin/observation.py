"""Hard's observation of a hand, with one row of numbers for each position."""

from typing import NamedTuple

import numpy as np

from cardak.bots.gin.basics import piled
from cardak.engine.gin.batch import Ints
from cardak.engine.gin.moves import Discard, Step
from cardak.engine.gin.pieces import BIT, Mask, mask_of
from cardak.engine.gin.table import GinPublicState
from cardak.engine.gin.view import GinView


class Observation(NamedTuple):
    """What a seat has observed. The *next* seat is the one that may take its discard."""

    #: The cards in the stock, or in other hands without having been seen to go in.
    unseen: Ints
    #: Every card that has lain on the pile. A new stock is made of them.
    piled: Ints
    next_known: Ints
    #: What the next seat has discarded, or has left on the pile.
    next_refused: Ints
    next_last_discard: Ints
    others_known: Ints
    #: The most cards that any one opponent is known to hold.
    most_known: Ints
    seats: Ints
    limit: Ints
    turns_played: Ints
    stock: Ints
    new_stocks: Ints
    tie_undercuts: Ints
    no_new_stock: Ints

    @classmethod
    def of(cls, view: GinView) -> "Observation":
        table, seats = view.table, len(view.table.seats)
        following = (view.seat + 1) % seats
        known = [mask_of(table.seats[(view.seat + step) % seats].known) for step in range(1, seats)]
        row = (
            mask_of(view.unseen()),
            piled(table),
            known[0],
            refused_by(table, following),
            mask_of([one.card for one in table.discards if one.seat == following][-1:]),
            sum(known),
            max(mask.bit_count() for mask in known),
            *(seats, table.limit, table.turns_played, table.stock, table.new_stocks),
            *(table.rules.tie_undercuts, table.rules.no_new_stock),
        )
        return cls(*np.array(row, np.int64)[:, None])

    @property
    def live(self) -> Ints:
        """The cards that may yet be drawn. All others stayed in hands through a whole stock."""
        return np.where(self.new_stocks > 0, self.unseen & self.piled, self.unseen)

    def rows(self, which: Ints) -> "Observation":
        return Observation(*(column[which] for column in self))

    def having_drawn(self, cards: Ints) -> "Observation":
        return self._replace(unseen=self.unseen & ~cards, stock=self.stock - 1)


def refused_by(table: GinPublicState, seat: int) -> Mask:
    """The cards that a seat has discarded, or has left on the pile."""
    refused, top = 0, table.upcard
    for mover, move in table.history:
        if isinstance(move, Discard):
            top = move.card
        if mover == seat and move is not Step.TAKE:
            refused |= BIT[top]
    return refused
