"""Exact searches over a whole turn: whether a take can be used, or the hand emptied.

Each function is given the table and the mover's hand. A swap is never harder to make early than
late, so a turn is searched as any swaps first and then one packing of melds and additions.
Only an opening, where the house lets swaps follow it at once, has to come before them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import combinations, takewhile
from operator import itemgetter
from typing import NamedTuple

from cardak.engine.okey import plays
from cardak.engine.okey.melds import okey_freed
from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap
from cardak.engine.okey.packing import End, Packer, Packing, Play, Worth
from cardak.engine.okey.pieces import penalty, tile_penalty
from cardak.engine.okey.rules import HAND
from cardak.engine.okey.scoring import Opening, all_pairs
from cardak.engine.okey.solver import FIRST_AIM, best_melds, best_pairs, left_after, new_melds, shed
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.tile_melds import Meld, MeldKind
from cardak.engine.tiles import COPIES, Hand, Tile, without


class TableMoves(NamedTuple):
    """Table moves in order, and the hand that they leave."""

    moves: tuple[Move, ...]
    left: Hand


class _Rated(NamedTuple):
    plan: TableMoves
    #: Whether it finishes; whether on an okey, or else how little penalty it leaves; and how many
    #: okeys it needs for no new meld, which the player may keep.
    merit: tuple[int, ...]


class _Swapped(NamedTuple):
    #: The swaps, and the additions that make a group full enough for one.
    swaps: tuple[Swap | Add, ...]
    table: OkeyPublicState
    hand: Hand


def can_use_offer(table: OkeyPublicState, hand: Hand) -> bool:
    """Whether some legal sequence of moves puts the offered tile on the table after a take."""
    taken = table.after(table.turn.seat, Step.TAKE)
    hand += table.exchange(Step.TAKE).gets
    if taken.mover.opened is None:
        return (
            taken.may_open_with(best_melds(hand, table.rules, holding=taken.owed).melds)
            or taken.may_open_with(opening_pairs(taken, hand))
            or any(_whole_hands(taken, hand))
        )
    return any(_shedding(start) for start in _after_swaps(taken, hand))


def opening_pairs(table: OkeyPublicState, hand: Hand) -> tuple[Meld, ...]:
    """The most pairs that the mover could put in an opening. A taken tile must be among them."""
    if table.owed and not table.rules.take_for_pairs:
        return ()
    return best_pairs(hand, holding=table.owed).melds


def best_shedding(table: OkeyPublicState, hand: Hand) -> TableMoves | None:
    """The moves that leave an opened mover the least penalty; None if an owed tile cannot go."""
    plans = (plan for start in _after_swaps(table, hand) if (plan := _shedding(start)))
    return min(plans, key=lambda plan: (penalty(plan.left), len(plan.moves)), default=None)


def finishing(table: OkeyPublicState, hand: Hand) -> tuple[Move, ...] | None:
    """Moves that empty the hand in this turn, the discard last, with the most doublings."""
    ways = _finishes(table, hand) if table.mover.opened else _one_turn_finishes(table, hand)
    return max(ways, key=partial(_doublings, table), default=None)


def adding_all(table: OkeyPublicState, hand: Hand) -> TableMoves:
    """The additions of the best turn, with a swap where a playable tile can win an okey.

    Tiles that do more in a new meld stay in the hand, and so does the last tile. An okey stays
    unless it is owed or the deal ends with this turn.
    """
    best = _best_turn(table, hand, _added_at_once) if table.may_add else None
    addable = {tile for play in plays.additions(_real(hand), table) for tile in play.tiles}
    moves = []
    for move in best.plan.moves if best else ():
        if isinstance(move, Swap):
            wanted = move.tile in addable or not table.stock
        elif isinstance(move, Add):
            spent = table.turn.okeys_owed > 0 or not table.stock
            extensions = table.melds[move.meld].extensions(table.rules)
            fits = any(extension.face == move.tile.face for extension in extensions)
            wanted = fits and (spent or not move.tile.is_okey)
        else:
            wanted = False
        if wanted:
            moves.append(move)
            table, hand = _after(table, hand, move)
    return TableMoves(tuple(moves), hand)


def melds_to_lay(table: OkeyPublicState, hand: Hand) -> tuple[Meld, ...]:
    """The new melds of an opened mover's best turn, but for those that wait for a swap."""
    best = _best_turn(table, hand, _laid)
    moves = best.plan.moves if best else ()
    if table.rules.swaps == "use_at_once" and any(isinstance(move, Swap) for move in moves):
        # An okey that goes down before the swap does not pay for it.
        hand = _real(hand)
    melds = []
    for meld in (meld for move in moves if isinstance(move, Lay) for meld in move.melds):
        if _okeys(meld.tiles) <= _okeys(hand):
            melds.append(meld)
            hand = left_after(hand, meld.tiles)
    return tuple(melds)


def best_place(table: OkeyPublicState, hand: Hand, moves: Sequence[Add | Swap]) -> Add | Swap:
    """Of some legal moves, the one that allows the best turn; among equals, an addition."""

    def merit(move: Add | Swap) -> tuple[tuple[int, ...], bool]:
        best = _best_turn(*_after(table, hand, move), _laid)
        return best.merit if best else (), isinstance(move, Add)

    return max(moves, key=merit) if len(moves) > 1 else moves[0]


def _best_turn(table: OkeyPublicState, hand: Hand, liking: Worth) -> _Rated | None:
    """An opened mover's turn of the highest merit; among equals, by `liking` and fewest swaps.

    An okey in hand is no penalty as long as it may be kept for a later turn.
    """
    keeps_okeys = table.stock > 0 and table.rules.swaps != "use_at_once"

    def worth(okeys_count: bool, play: Play) -> int:
        relief = penalty(play.tiles if okeys_count else _real(play.tiles))
        return (relief * FIRST_AIM - keeps_okeys * _tied_up(play)) * FIRST_AIM + liking(play)

    found = []
    for start in _after_swaps(table, hand):
        # Even okeys that may be kept have to go for a finish.
        may_keep = keeps_okeys and _okeys(start.hand) > 0
        for okeys_count in (False, True) if may_keep else (True,):
            packer = Packer(start.hand, _plays(start), partial(worth, okeys_count))
            packings = (packer.best(keep=tile, use=start.table.owed) for tile in start.hand)
            for packing in dict.fromkeys(packings):
                if packing and _settles(start, packing):
                    rated = _rated(start, packing, keeps_okeys)
                    liked = sum(map(liking, packing.plays))
                    found.append(((rated.merit, liked, -len(start.swaps)), rated))
    return max(found, key=itemgetter(0))[1] if found else None


def _rated(start: _Swapped, packing: Packing, keeps_okeys: bool) -> _Rated:
    plan = _plan(start, packing)
    free = _okeys(start.hand) - sum(map(_tied_up, packing.plays)) if keeps_okeys else 0
    if len(plan.left) == 1:
        return _Rated(plan, (True, _okeys(plan.left), free))
    return _Rated(plan, (False, -penalty(_real(plan.left) if keeps_okeys else plan.left), free))


def _tied_up(play: Play) -> int:
    return play.okeys if isinstance(play.place, MeldKind) else 0


def _real(tiles: Hand) -> Hand:
    return tuple(tile for tile in tiles if not tile.is_okey)


def _added_at_once(play: Play) -> int:
    """The sum of the tiles that are added with no okey before them."""
    real = takewhile(lambda tile: not tile.is_okey, play.tiles)
    return sum(tile.number for tile in real) if isinstance(play.place, End) else 0


def _laid(play: Play) -> int:
    return play.total if isinstance(play.place, MeldKind) else 0


def _doublings(table: OkeyPublicState, finish: tuple[Move, ...]) -> int:
    """The doublings that depend on how one finishes: an okey last, and opening with pairs."""
    first = finish[0]
    pairs = (
        not table.mover.opened and isinstance(first, Lay) and first.melds[0].kind is MeldKind.PAIR
    )
    return (finish[-1] == Discard(table.tile_set.okey)) + pairs


def _after(table: OkeyPublicState, hand: Hand, move: Move) -> tuple[OkeyPublicState, Hand]:
    gives, gets = table.exchange(move)
    return table.after(table.turn.seat, move), tuple(sorted((*without(hand, gives), *gets)))


def _finishes(table: OkeyPublicState, hand: Hand) -> Iterator[tuple[Move, ...]]:
    for start in _after_swaps(table, hand):
        packer = Packer(start.hand, _plays(start), _size_then_sum)
        for last in _last_tiles(packer, start.hand):
            packing = packer.best(keep=last, use=start.table.owed)
            if packing and packing.size == len(start.hand) - 1 and _settles(start, packing):
                yield (*_plan(start, packing).moves, Discard(last))
                break


def _one_turn_finishes(table: OkeyPublicState, hand: Hand) -> Iterator[tuple[Move, ...]]:
    """The ways to open and finish in one turn. With 22 tiles, pairs need additions too."""
    seat = table.turn.seat
    others = [other.opened for at, other in enumerate(table.seats) if at != seat]
    ways = {Opening.RUNS: table.threshold(seat).total}
    by_pairs = table.rules.take_for_pairs or not table.owed
    if table.rules.add_on_opening_turn and by_pairs and not all_pairs(others):
        ways[Opening.PAIRS] = table.threshold(seat).pairs
    for way, needed in ways.items():
        seats = (*table.seats[:seat], table.mover._replace(opened=way), *table.seats[seat + 1 :])
        turn = table.turn._replace(just_opened=True, taken=None, okeys_owed=0)
        for start in _after_swaps(replace(table, seats=seats, turn=turn), hand):
            lasts = _last_tiles(Packer(start.hand, _plays(start), _size_then_sum), start.hand)
            every = _opening_plays(start) if lasts else []
            packer = cache(partial(Packer, start.hand, every, _size_then_opening))
            for last in lasts:
                spare = _okeys(start.hand) - last.is_okey - start.table.turn.okeys_owed
                early = min(spare, _okeys(hand)) if start.swaps else _okeys(hand)
                packing = packer(early).best(keep=last, use=table.owed) if early >= 0 else None
                empties = packing and packing.size == len(start.hand) - 1
                if packing and empties and packing.worth % FIRST_AIM >= needed:
                    yield (*_plan(start, packing).moves, Discard(last))
                    break
    for opening in _whole_hands(table, hand):
        yield from ((opening, *rest) for rest in _finishes(*_after(table, hand, opening)))


def _whole_hands(table: OkeyPublicState, hand: Hand) -> Iterator[Lay]:
    """Openings of all tiles but one, for each such tile, under `finish_below_threshold`."""
    if not table.rules.finish_below_threshold:
        return
    packer = Packer(hand, plays.runs_and_groups(hand, table.rules), _size_then_sum)
    for last in _last_tiles(packer, hand):
        packing = packer.best(keep=last, use=table.owed)
        if packing and packing.size == len(hand) - 1 == HAND:
            yield Lay(new_melds(packing.plays))


def _last_tiles(packer: Packer, hand: Hand) -> list[Tile]:
    """The tiles to try as the last, the costliest first; none if the hand cannot be emptied."""
    most = packer.best()
    if most is None or most.size < len(hand) - 1:
        return []
    return sorted(set(hand), key=lambda tile: (-tile_penalty(tile), tile))


def _after_swaps(table: OkeyPublicState, hand: Hand) -> Iterator[_Swapped]:
    """Every position that swaps alone can reach, from none to both okeys."""
    reached = [_Swapped((), table, hand)]
    seen: set[tuple[Meld, ...]] = set()
    for start in reached:
        yield start
        for move in _steps_to_okeys(start.table, start.hand) if table.may_swap else ():
            after, held = _after(start.table, start.hand, move)
            if after.melds not in seen:
                seen.add(after.melds)
                reached.append(_Swapped((*start.swaps, move), after, held))


def _steps_to_okeys(table: OkeyPublicState, hand: Hand) -> Iterator[Swap | Add]:
    rules = table.rules
    may_fill = rules.full_group_swap and rules.swaps != "off" and table.may_add and len(hand) > 1
    for index, meld in enumerate(table.melds):
        if not _okeys(meld.tiles):
            continue
        for tile in dict.fromkeys(hand):
            if okey_freed(meld, tile, rules) is not None:
                yield Swap(tile, index)
            elif may_fill and meld.okey_for(tile) is not None:
                yield Add(tile, index)


def _plays(start: _Swapped) -> list[Play]:
    """What an opened mover may play."""
    table, hand, opened = start.table, start.hand, start.table.mover.opened
    return [
        *(plays.runs_and_groups(hand, table.rules) if opened is Opening.RUNS else ()),
        *(plays.pairs(hand) if table.lays_pairs(opened) else ()),
        *(plays.additions(hand, table) if table.may_add else ()),
    ]


def _opening_plays(start: _Swapped) -> list[Play]:
    """The plays of an opening turn. An okey won by a swap can only be added afterwards."""
    kinds = (
        {MeldKind.PAIR}
        if start.table.mover.opened is Opening.PAIRS
        else {MeldKind.RUN, MeldKind.GROUP}
    )
    every = _plays(start)
    later = [play for play in every if play.place not in kinds or (start.swaps and play.okeys)]
    early = [play._replace(early=len(play.tiles)) for play in every if play.place in kinds]
    grows = start.swaps and start.table.may_add
    grown = [longer for play in early if grows for longer in _grown(start, play)]
    return early + grown + later


def _grown(start: _Swapped, play: Play) -> Iterator[Play]:
    """A meld of the opening with an okey added at an end or at both, and what follows that."""
    alone = replace(start.table, melds=new_melds([play]), turn=start.table.turn._replace(added=()))
    rows = [row for row in plays.additions(start.hand, alone) if row.tiles[0].is_okey]
    for row in rows:
        if row.okeys + play.okeys <= COPIES:
            yield play._replace(tiles=play.tiles + row.tiles)
    for low, high in combinations(rows, 2):
        if low.place != high.place and low.okeys + high.okeys + play.okeys <= COPIES:
            yield play._replace(tiles=play.tiles + low.tiles + high.tiles)


def _shedding(start: _Swapped) -> TableMoves | None:
    packing = Packer(start.hand, _plays(start), shed).best_keeping_a_tile(use=start.table.owed)
    return _plan(start, packing) if packing and _settles(start, packing) else None


def _settles(start: _Swapped, packing: Packing) -> bool:
    return packing.okeys >= start.table.turn.okeys_owed


def _okeys(tiles: Hand) -> int:
    return sum(tile.is_okey for tile in tiles)


def _size_then_sum(play: Play) -> int:
    return len(play.tiles) * FIRST_AIM + play.total


def _size_then_opening(play: Play) -> int:
    opens = play.early and (1 if play.place is MeldKind.PAIR else play.opening.total)
    return len(play.tiles) * FIRST_AIM + opens


def _plan(start: _Swapped, packing: Packing) -> TableMoves:
    later = [play for play in packing.plays if not play.early]
    grown = [play for play in packing.plays if 0 < play.early < len(play.tiles)]
    opening = (
        *(meld for play in grown for meld in new_melds([play.opening])),
        *new_melds(play for play in packing.plays if play.early == len(play.tiles)),
    )
    runs = new_melds(play for play in later if play.place is not MeldKind.PAIR)
    pairs = new_melds(play for play in later if play.place is MeldKind.PAIR)
    moves: list[Move] = [Lay(opening)] if opening else []
    moves += [*start.swaps, *(Lay(melds) for melds in (runs, pairs) if melds)]
    for meld, play in enumerate(grown, len(start.table.melds)):
        moves += [Add(tile, meld) for tile in play.tiles[play.early :]]
    for play in later:
        if isinstance(play.place, End):
            moves += [Add(tile, play.place.meld) for tile in play.tiles]
    laid = (tile for play in packing.plays for tile in play.tiles)
    return TableMoves(tuple(moves), left_after(start.hand, laid))
