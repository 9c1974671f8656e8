"""Looking ahead: what a player may expect to write after each discard."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardak.bots.okey.forecast import Forecast
from cardak.bots.okey.futures import SAMPLES, Futures, Values
from cardak.bots.okey.mind import Mind
from cardak.bots.okey.shapes import SHAPES, Shape, faces_of
from cardak.engine.okey.melds import Kind
from cardak.engine.okey.pieces import COPIES, HIGHEST, Tile, without
from cardak.engine.okey.rules import OPENING_PAIRS, OPENING_SUM
from cardak.engine.okey.scoring import NOT_OPENED, Opening

# Sums over futures are kept in whole hundredths of a point, so that every machine agrees.
_CENTS = 100
# Of the numbers in hand at the opening, about this many hundredths are still there at the end.
_STAYS = 40
# An okey that is drawn fills the best gap, which is worth about this much to the sum.
_OKEY_GAIN = 27
# The futures leave things out, so a sum up to this far below the threshold still has a hope,
_NEAR = 30
# which is this many hundredths for a sum that only just fails.
_NEAR_HOPE = 35
# Who opens with pairs cannot take and lays no runs, which costs this on top of the doubling.
_PAIRS_HANDICAP = 35
# Any tile in hand stands in the way of finishing, whatever its number.
_TILE_WEIGHT = 3
# While turns remain, a tile above this can still be discarded, so the excess counts half.
_KEPT_NUMBER = 7
# A tile further than this from the end of a run will hardly be added to it.
_REACH = 3


class ClosedOutlook:
    """The prospects of a hand that has not opened and has a turn to come."""

    def __init__(self, mind: Mind) -> None:
        self._hand = mind.hand
        draws = mind.draws_left
        # Each turn also offers a discard, but only one can be taken and most are poor.
        tiles = draws + (draws + 1) // 2
        futures = Futures(mind.view, mind.dice("futures"), tiles)
        self._drawn, self._okey = futures.within(draws), futures.okey_within(draws)
        self._forecast = Forecast(mind.hand, lambda shape, *_: sum([n for _, n in shape]))
        coming = futures.within(tiles)
        for shape in SHAPES:
            self._forecast.consider(shape, coming)

    def chance_of_runs(self) -> float:
        return int(np.count_nonzero(self._sums(None) >= OPENING_SUM)) / SAMPLES

    def cost(self, tile: Tile) -> float:
        """The mean entry after this discard, opening in each future in the better way."""
        rest = without(self._hand, [tile])
        numbers = sum(kept.number for kept in rest if not kept.is_okey)
        sums = self._sums(tile).astype(np.int64)
        opened = np.maximum(numbers + _OKEY_GAIN - sums, 0) * _STAYS
        hope = np.clip(sums - (OPENING_SUM - _NEAR), 0, None) ** 2 * _NEAR_HOPE // _NEAR**2
        hope[sums >= OPENING_SUM] = _CENTS
        by_runs = opened * hope // _CENTS + NOT_OPENED * (_CENTS - hope)
        # Five pairs take about half of the numbers out of the hand, and the rest counts twice.
        by_pairs = numbers * _STAYS + _PAIRS_HANDICAP * _CENTS
        has_pairs = self._pairs(rest) >= OPENING_PAIRS
        costs = np.where(has_pairs, np.minimum(by_runs, by_pairs), by_runs)
        return int(costs.sum()) / (SAMPLES * _CENTS)

    def _sums(self, given_up: Tile | None) -> Values:
        return self._forecast.without(given_up) + self._okey * np.int16(_OKEY_GAIN)

    def _pairs(self, hand: Sequence[Tile]) -> Values:
        faces = faces_of(hand)
        pairs = self._okey.astype(np.int16) + np.int16(len(hand) - faces.total())
        for face, count in faces.items():
            pairs += 1 if count == COPIES else self._drawn[face]
        return pairs


class OpenOutlook:
    """The prospects of an opened hand that has a turn to come."""

    def __init__(self, mind: Mind) -> None:
        self._hand = mind.hand
        self._by_pairs = mind.table.mover.opened is Opening.PAIRS
        draws = mind.draws_left
        # The gap before the end of a run may be filled by an opponent as well.
        anyones = 3 * draws
        futures = Futures(mind.view, mind.dice("futures"), anyones)
        self._drawn = futures.within(draws)
        self._forecast = Forecast(mind.hand, _relief)
        if not self._by_pairs:
            coming = futures.within(draws + (draws + 1) // 2)
            for shape in SHAPES:
                self._forecast.consider(shape, coming)
        coming = futures.within(anyones)
        for shape in _additions(mind):
            self._forecast.consider(shape, coming)

    def cost(self, tile: Tile) -> float:
        """The mean weight of what will stay in hand after this discard."""
        faces = faces_of(without(self._hand, [tile]))
        weight = SAMPLES * sum(_weight(number) * count for (_, number), count in faces.items())
        weight -= int(self._forecast.without(tile).sum())
        if self._by_pairs:
            for face, count in faces.items():
                paired = SAMPLES if count == COPIES else int(self._drawn[face].sum())
                weight -= COPIES * _weight(face[1]) * paired
        return weight / SAMPLES * (1 if self._by_pairs else 0.5)


def _weight(number: int) -> int:
    """What it costs to keep a tile, in half points."""
    return 2 * _TILE_WEIGHT + number + min(number, _KEPT_NUMBER)


def _relief(_: Shape, held: Shape, awaited: Shape) -> int:
    """A tile that comes and is used is one less to keep, too."""
    return sum([_weight(number) for _, number in held]) + 2 * _TILE_WEIGHT * len(awaited)


def _additions(mind: Mind) -> Iterator[Shape]:
    """The rows of faces that could be added to the melds on the table, ending in a held one."""
    held = faces_of(mind.hand)
    for meld in mind.table.melds:
        for colour, first in meld.openings:
            step = -1 if first < meld.tiles[0].number else 1
            reach = _REACH if meld.kind is Kind.RUN else 1
            numbers = [first + step * count for count in range(reach)]
            row = tuple((colour, number) for number in numbers if 1 <= number <= HIGHEST)
            yield from (row[:end] for end, face in enumerate(row, 1) if face in held)
