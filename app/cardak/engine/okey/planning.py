"""Exact answers about a whole turn: can the discard be taken, and can the hand be emptied?

Each function is given the table and the mover's hand. A swap is never harder to make early than
late, so a turn is searched as any swaps first and then one packing of melds and additions.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cardak.engine.okey import plays
from cardak.engine.okey.melds import Meld
from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap
from cardak.engine.okey.packing import End, Packer, Packing, Play
from cardak.engine.okey.pieces import Hand, penalty, without
from cardak.engine.okey.rules import OPENING_SUM
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.solver import FIRST_AIM, best_melds, left_after, new_melds, shed
from cardak.engine.okey.table import Table


class Plan(NamedTuple):
    """Table moves in order, and the hand that they leave."""

    moves: tuple[Move, ...]
    left: Hand


class _Swapped(NamedTuple):
    swaps: tuple[Swap, ...]
    table: Table
    hand: Hand


def can_use_offer(table: Table, hand: Hand) -> bool:
    """Whether some legal sequence of moves puts the offered tile on the table after a take."""
    taken = table.after(table.turn.seat, Step.TAKE)
    hand += table.exchange(Step.TAKE).gets
    if taken.mover.opened is None:
        return best_melds(hand, holding=taken.owed).total >= OPENING_SUM
    return any(_shedding(start) for start in _after_swaps(taken, hand))


def best_shedding(table: Table, hand: Hand) -> Plan | None:
    """The moves that leave an opened mover the least penalty; None if a taken tile cannot go."""
    plans = (plan for start in _after_swaps(table, hand) if (plan := _shedding(start)))
    return min(plans, key=lambda plan: (penalty(plan.left), len(plan.moves)), default=None)


def finishing(table: Table, hand: Hand) -> tuple[Move, ...] | None:
    """Moves that empty the hand in this turn, the discard last: an okey's, if that can be."""
    found = None
    for start in _after_swaps(table, hand):
        packer = Packer(start.hand, _plays(start), _size_then_sum)
        most = packer.best()
        if most is None or most.size < len(hand) - 1:
            continue
        for last in sorted(set(start.hand), key=lambda tile: (-tile.penalty, tile)):
            packing = packer.best(keep=last, use=start.table.owed)
            if packing is None or packing.size < len(hand) - 1:
                continue
            if table.mover.opened is None and packing.worth % FIRST_AIM < OPENING_SUM:
                continue
            moves = (*_plan(start, packing).moves, Discard(last))
            if last.is_okey:
                return moves
            found = found or moves
            break
    return found


def adding_all(table: Table, hand: Hand) -> Plan:
    """Adds every playable tile, and those that then fit, but never an okey or the last tile."""
    if not table.may_add:
        return Plan((), hand)
    real = tuple(tile for tile in hand if not tile.is_okey)
    packer = Packer(hand, plays.additions(real, table.melds), _size_then_sum)
    packing = packer.best_keeping_a_tile(use=table.owed) or packer.best_keeping_a_tile()
    return _plan(_Swapped((), table, hand), packing) if packing else Plan((), hand)


def _after_swaps(table: Table, hand: Hand) -> Iterator[_Swapped]:
    """Every position that swaps alone can reach, from none to both okeys."""
    reached = [_Swapped((), table, hand)]
    seen: set[tuple[Meld, ...]] = set()
    for start in reached:
        yield start
        if not table.may_add:
            return
        for index, meld in enumerate(start.table.melds):
            if not any(tile.is_okey for tile in meld.tiles):
                continue
            for tile in dict.fromkeys(start.hand):
                if meld.okey_freed_by(tile) is None:
                    continue
                swap = Swap(tile, index)
                after = start.table.after(table.turn.seat, swap)
                if after.melds not in seen:
                    seen.add(after.melds)
                    held = (*without(start.hand, [tile]), table.tile_set.okey)
                    reached.append(_Swapped((*start.swaps, swap), after, tuple(sorted(held))))


def _plays(start: _Swapped) -> list[Play]:
    """What the mover may play. A closed hand has 22 tiles, so pairs can never empty it."""
    table, hand = start.table, start.hand
    own = plays.pairs(hand) if table.mover.opened is Opening.PAIRS else plays.runs_and_groups(hand)
    return own + plays.additions(hand, table.melds) if table.may_add else own


def _shedding(start: _Swapped) -> Plan | None:
    packing = Packer(start.hand, _plays(start), shed).best_keeping_a_tile(use=start.table.owed)
    return _plan(start, packing) if packing else None


def _size_then_sum(play: Play) -> int:
    return len(play.tiles) * FIRST_AIM + sum([tile.number for tile in play.tiles])


def _plan(start: _Swapped, packing: Packing) -> Plan:
    moves: list[Move] = list(start.swaps)
    if melds := new_melds(packing):
        moves.append(Lay(melds))
    for play in packing.plays:
        if isinstance(play.place, End):
            moves += [Add(tile, play.place.meld) for tile in play.tiles]
    laid = (tile for play in packing.plays for tile in play.tiles)
    return Plan(tuple(moves), left_after(start.hand, laid))
