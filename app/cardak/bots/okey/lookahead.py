"""Hard's Monte Carlo lookahead: the expected score after each discard, if a turn is to come."""

import numpy as np
from numpy.typing import NDArray

from cardak.bots.okey import additions
from cardak.bots.okey.agent import OkeyAgent
from cardak.bots.okey.batch_packing import BatchPacker, Packing
from cardak.bots.okey.draws import SAMPLES, SampledDraws, Values
from cardak.bots.okey.shapes import faces_of, shapes
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.scoring import NOT_OPENED, Opening
from cardak.engine.tiles import COPIES, Hand, Tile, without

#: A score for each sample in hundredths of a point: integers add up alike on any machine.
_Costs = NDArray[np.int64]
_CENTS = 100

# Somebody finishes in about half of all deals, so this share of the samples is cut short.
_CUT_SHORT = 0.5
# A closed opponent will add about this many tiles of its hand to the table, where they fit.
_ADDS_LATER = 7
# A drawn okey fills the best gap: about this much for the sum, and this many tiles laid.
_OKEY_SUM = 27
_OKEY_TILES = 2
# The samples leave things out, so a sum up to this far below the threshold still has a chance,
_NEAR = 25
# which is this many hundredths for a sum that only just fails.
_NEAR_CHANCE = 30
# The score by the number of tiles that find no place, before their numbers count. None left is a
# finish, which also stops the others; one or two left still have a chance of it.
_BY_TILES_LEFT = np.array([-105, -22, -5, *range(2, 48, 2)]) * _CENTS
# The hundredths of a finish that no tile, one and two tiles left come to.
_FINISHES = np.array([100, 22, 5, *[0] * (len(_BY_TILES_LEFT) - 3)])
# What a finish spares a partner who is closed now, and for each tile one who has opened.
_SPARES_CLOSED, _SPARES_A_TILE = 110, 3
# Where an empty stock voids the deal, half of all other scores never count.
_RATHER_THAN_VOID = 100
# Hundredths of a tile's number that it will cost, by the turns to come: high ones get discarded.
_STAYS = (65, 50, 40, 35, 35)
# Who opens with pairs cannot take and lays no runs, which costs this on top of the doubling.
_PAIRS_HANDICAP = 35
# Five pairs and later turns leave this many hundredths of the hand's numbers, doubling included.
_PAIRS_STAY = 40


class Lookahead:
    def __init__(self, agent: OkeyAgent) -> None:
        self._hand, self._opened = agent.hand, agent.table.mover.opened
        self._needed, self._finish_bonus = agent.view.threshold, _house_finish_bonus(agent)
        self._adds = agent.table.ever_adds(self._opened)
        turns = max(agent.draws_left, 1)
        self._stays = _STAYS[turns - 1]
        draws = _turns_to_come(turns)
        closed = sum(not seat.opened for seat in agent.table.seats) - (not self._opened)
        # Each turn also offers a discard, but few can be taken and most are poor.
        offered = draws + (draws + np.arange(SAMPLES, dtype=np.int16) % 2) // 2
        anyones = draws * np.int16(SEATS - 1) + np.int16(closed * _ADDS_LATER)
        sampled = SampledDraws(agent.view, agent.rng("futures"), int(anyones.max()))
        self._drawn, self._okey = sampled.within(draws), sampled.okey_within(draws)
        self._packer = self._packer_for(agent, sampled, offered, anyones)
        # Drawn tiles that go straight to the table, whatever is discarded now.
        self._direct_adds = self._okey * np.int16(_OKEY_TILES)
        for face in agent.table.open_faces if self._adds else ():
            self._direct_adds += self._drawn[face]

    def chance_of_runs(self) -> float:
        sums = self._sums(self._packer.without(None))
        return int(np.sum(sums >= self._needed.total)) / SAMPLES

    def cost(self, tile: Tile) -> float:
        """Gives the mean score over the samples after this discard."""
        rest = without(self._hand, [tile])
        best = self._packer.without(tile)
        costs = self._once_opened(rest, best)
        if not self._opened:
            costs = self._by_pairs_if_better(rest, self._by_runs(best, costs))
        return int(costs.sum()) / (SAMPLES * _CENTS)

    def _packer_for(
        self, agent: OkeyAgent, sampled: SampledDraws, own: Values, anyones: Values
    ) -> BatchPacker:
        packer = BatchPacker(agent.hand)
        if agent.table.lays_pairs(self._opened):
            for face in faces_of(agent.hand):
                packer.add_pair(face, self._drawn)
        if self._opened is not Opening.PAIRS:
            coming = sampled.within(own)
            for shape in shapes(agent.rules):
                packer.add_meld(shape, coming)
        if not self._adds:
            return packer
        filled = sampled.within(anyones)
        for row in additions.rows_at_ends(agent):
            packer.add_addition(row, filled, None)
        for row, chance in additions.rows_at_new_melds(agent):
            packer.add_addition(row, filled, sampled.by_chance(chance))
        return packer

    def _once_opened(self, rest: Hand, best: Packing) -> _Costs:
        real = [tile.number for tile in rest if not tile.is_okey]
        left = np.maximum(len(real) - best.tiles - self._direct_adds, 0)
        numbers = (sum(real) - best.numbers.astype(np.int64)) * self._stays * (left > 0)
        costs: _Costs = _BY_TILES_LEFT[left] + numbers
        bonuses: _Costs = _FINISHES[left] * self._finish_bonus
        return costs * (2 if self._opened is Opening.PAIRS else 1) - bonuses

    def _sums(self, best: Packing) -> _Costs:
        return best.total.astype(np.int64) + self._okey * _OKEY_SUM

    def _by_runs(self, best: Packing, opened: _Costs) -> _Costs:
        sums = self._sums(best)
        chance = np.maximum(sums - (self._needed.total - _NEAR), 0) ** 2 * _NEAR_CHANCE // _NEAR**2
        chance[sums >= self._needed.total] = _CENTS
        costs: _Costs = opened * chance // _CENTS + NOT_OPENED * (_CENTS - chance)
        return costs

    def _by_pairs_if_better(self, rest: Hand, costs: _Costs) -> _Costs:
        faces = faces_of(rest)
        pairs = self._okey.astype(np.int16) + np.int16(len(rest) - faces.total())
        for face, count in faces.items():
            pairs += 1 if count == COPIES else self._drawn[face]
        numbers = sum(number * count for (_, number), count in faces.items())
        by_pairs = numbers * _PAIRS_STAY + _PAIRS_HANDICAP * _CENTS
        return np.where(pairs >= self._needed.pairs, np.minimum(costs, by_pairs), costs)


def _house_finish_bonus(agent: OkeyAgent) -> int:
    """The points by which the house rules make a finish worth more than usual."""
    more = _RATHER_THAN_VOID * agent.rules.empty_stock_voids
    if partner := agent.partner:
        more += _SPARES_A_TILE * partner.tiles if partner.opened else _SPARES_CLOSED
    return more


def _turns_to_come(most: int) -> Values:
    """Gives the number of the seat's further turns in each sample."""
    turns = np.full(SAMPLES, most, np.int16)
    short = int(SAMPLES * _CUT_SHORT)
    turns[:short] = 1 + np.arange(short) * most // short
    return turns
