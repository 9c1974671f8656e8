"""Encodes a seat's view as a kernel state."""

import numpy as np

from cardak.bots.gin.kernel import state as k
from cardak.bots.search.compiled import Ints
from cardak.engine.gin.moves import Discard, Step
from cardak.engine.gin.pieces import BIT, mask_of
from cardak.engine.gin.rules import HAND_SIZES
from cardak.engine.gin.table import Phase
from cardak.engine.gin.view import GinView

_PHASES = dict(zip(Phase, (k.OFFER, k.MUST_DRAW, k.DRAW, k.DISCARD, k.OVER), strict=True))


def network_of(view: GinView) -> str:
    """Names the network for the size of the hands at this table."""
    return f"gin{HAND_SIZES[len(view.table.seats)]}"


def state_of(view: GinView) -> Ints:
    """Encodes all that the seat knows. The other hands and the stock are left empty."""
    table, rules = view.table, view.table.rules
    row = [0] * k.SIZE
    row[k.SEATS], row[k.LIMIT], row[k.FACTOR] = len(table.seats), table.limit, table.factor
    row[k.TIE_UNDERCUTS], row[k.NO_NEW_STOCK] = rules.tie_undercuts, rules.no_new_stock
    row[k.BIG_GIN], row[k.TURN], row[k.PHASE] = rules.big_gin, table.turn, _PHASES[table.phase]
    row[k.GIN_BONUS], row[k.BIG_GIN_BONUS] = rules.gin_bonus, rules.big_gin_bonus
    row[k.UNDERCUT_BONUS] = rules.undercut_bonus
    row[k.TURNS_PLAYED], row[k.NEW_STOCKS] = table.turns_played, table.new_stocks
    row[k.LEFT], row[k.PILE] = table.stock, mask_of(table.pile)
    row[k.TAKEN] = 0 if table.taken is None else BIT[table.taken]
    top = row[k.PILED] = BIT[table.upcard]
    for seat, move in table.history:
        at = k.SEAT + seat * k.SEAT_SIZE
        if isinstance(move, Discard):
            top = BIT[move.card]
            row[at + k.EARLIER], row[at + k.LAST] = row[at + k.LAST], top
            row[at + k.THROWN] |= top
            row[k.PILED] |= top
        elif move is Step.TAKE:
            top = 0
        elif isinstance(move, Step):
            row[at + k.PASSED] |= top
    row[k.TOP] = top
    for seat, shown in enumerate(table.seats):
        row[k.SEAT + seat * k.SEAT_SIZE + k.KNOWN] = mask_of(shown.known)
    row[k.SEAT + view.seat * k.SEAT_SIZE + k.HAND] = mask_of(view.hand)
    return np.array(row, np.int64)
