"""Looking ahead: what a player may expect to write after each discard, if a turn is to come."""

import numpy as np
from numpy.typing import NDArray

from cardak.bots.okey import room
from cardak.bots.okey.forecast import Best, Forecast
from cardak.bots.okey.futures import SAMPLES, Futures, Values
from cardak.bots.okey.mind import Mind
from cardak.bots.okey.shapes import faces_of, shapes
from cardak.engine.okey.pieces import COPIES, Hand, Tile, without
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.scoring import NOT_OPENED, Opening

#: An entry for each future in hundredths of a point: whole numbers add up alike on any machine.
_Costs = NDArray[np.int64]
_CENTS = 100

# Somebody finishes in about half of all deals, so this share of the futures is cut short.
_CUT_SHORT = 0.5
# A closed opponent will add about this many tiles of its hand to the table, given room.
_ADDS_LATER = 7
# A drawn okey fills the best gap: about this much for the sum, and this many tiles laid.
_OKEY_SUM = 27
_OKEY_TILES = 2
# The futures leave things out, so a sum up to this far below the threshold still has a hope,
_NEAR = 25
# which is this many hundredths for a sum that only just fails.
_NEAR_HOPE = 30
# The entry by the number of tiles that find no place, before their numbers count. None left is a
# finish, which also stops the others; one or two left still have a hope of it.
_BY_TILES_LEFT = np.array([-105, -22, -5, *range(2, 48, 2)]) * _CENTS
# The hundredths of a finish that no tile, one and two tiles left come to.
_FINISHES = np.array([100, 22, 5, *[0] * (len(_BY_TILES_LEFT) - 3)])
# What a finish spares a partner who is closed now, and for each tile one who has opened.
_SPARES_CLOSED, _SPARES_A_TILE = 110, 3
# Where an empty stock voids the deal, half of all other entries are never written.
_RATHER_THAN_VOID = 100
# Hundredths of a tile's number that it will cost, by the turns to come: high ones get discarded.
_STAYS = (65, 50, 40, 35, 35)
# Who opens with pairs cannot take and lays no runs, which costs this on top of the doubling.
_PAIRS_HANDICAP = 35
# Five pairs and later turns leave this many hundredths of the hand's numbers, doubling included.
_PAIRS_STAY = 40


class Outlook:
    def __init__(self, mind: Mind) -> None:
        self._hand, self._opened = mind.hand, mind.table.mover.opened
        self._needed, self._prize = mind.view.threshold, _more_for_a_finish(mind)
        self._adds = mind.table.ever_adds(self._opened)
        turns = max(mind.draws_left, 1)
        self._stays = _STAYS[turns - 1]
        draws = _turns_to_come(turns)
        closed = sum(not seat.opened for seat in mind.table.seats) - (not self._opened)
        # Each turn also offers a discard, but few can be taken and most are poor.
        offered = draws + (draws + np.arange(SAMPLES, dtype=np.int16) % 2) // 2
        anyones = draws * np.int16(SEATS - 1) + np.int16(closed * _ADDS_LATER)
        futures = Futures(mind.view, mind.dice("futures"), int(anyones.max()))
        self._drawn, self._okey = futures.within(draws), futures.okey_within(draws)
        self._forecast = self._prospects(mind, futures, offered, anyones)
        # Drawn tiles that go straight to the table, whatever is discarded now.
        self._lucky = self._okey * np.int16(_OKEY_TILES)
        for face in mind.table.open_faces if self._adds else ():
            self._lucky += self._drawn[face]

    def chance_of_runs(self) -> float:
        sums = self._sums(self._forecast.without(None))
        return int(np.sum(sums >= self._needed.total)) / SAMPLES

    def cost(self, tile: Tile) -> float:
        """The mean entry after this discard."""
        rest = without(self._hand, [tile])
        best = self._forecast.without(tile)
        costs = self._once_opened(rest, best)
        if not self._opened:
            costs = self._by_pairs_if_better(rest, self._by_runs(best, costs))
        return int(costs.sum()) / (SAMPLES * _CENTS)

    def _prospects(self, mind: Mind, futures: Futures, own: Values, anyones: Values) -> Forecast:
        forecast = Forecast(mind.hand)
        if mind.table.lays_pairs(self._opened):
            for face in faces_of(mind.hand):
                forecast.note_pair(face, self._drawn)
        if self._opened is not Opening.PAIRS:
            coming = futures.within(own)
            for shape in shapes(mind.rules):
                forecast.note_meld(shape, coming)
        if not self._adds:
            return forecast
        filled = futures.within(anyones)
        for row in room.rows_at_ends(mind):
            forecast.note_addition(row, filled, None)
        for row, chance in room.rows_at_new_melds(mind):
            forecast.note_addition(row, filled, futures.by_chance(chance))
        return forecast

    def _once_opened(self, rest: Hand, best: Best) -> _Costs:
        real = [tile.number for tile in rest if not tile.is_okey]
        left = np.maximum(len(real) - best.tiles - self._lucky, 0)
        numbers = (sum(real) - best.numbers.astype(np.int64)) * self._stays * (left > 0)
        costs: _Costs = _BY_TILES_LEFT[left] + numbers
        prizes: _Costs = _FINISHES[left] * self._prize
        return costs * (2 if self._opened is Opening.PAIRS else 1) - prizes

    def _sums(self, best: Best) -> _Costs:
        return best.total.astype(np.int64) + self._okey * _OKEY_SUM

    def _by_runs(self, best: Best, opened: _Costs) -> _Costs:
        sums = self._sums(best)
        hope = np.maximum(sums - (self._needed.total - _NEAR), 0) ** 2 * _NEAR_HOPE // _NEAR**2
        hope[sums >= self._needed.total] = _CENTS
        costs: _Costs = opened * hope // _CENTS + NOT_OPENED * (_CENTS - hope)
        return costs

    def _by_pairs_if_better(self, rest: Hand, costs: _Costs) -> _Costs:
        faces = faces_of(rest)
        pairs = self._okey.astype(np.int16) + np.int16(len(rest) - faces.total())
        for face, count in faces.items():
            pairs += 1 if count == COPIES else self._drawn[face]
        numbers = sum(number * count for (_, number), count in faces.items())
        by_pairs = numbers * _PAIRS_STAY + _PAIRS_HANDICAP * _CENTS
        return np.where(pairs >= self._needed.pairs, np.minimum(costs, by_pairs), costs)


def _more_for_a_finish(mind: Mind) -> int:
    """The points by which the house rules make a finish worth more than usual."""
    more = _RATHER_THAN_VOID * mind.rules.empty_stock_voids
    if partner := mind.partner:
        more += _SPARES_A_TILE * partner.tiles if partner.opened else _SPARES_CLOSED
    return more


def _turns_to_come(most: int) -> Values:
    """The player's further turns in each future."""
    turns = np.full(SAMPLES, most, np.int16)
    short = int(SAMPLES * _CUT_SHORT)
    turns[:short] = 1 + np.arange(short) * most // short
    return turns
