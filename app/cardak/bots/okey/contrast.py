"""Says what a better turn in Okey does that the played one does not, the weightiest first."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from cardak.bots.differences import Difference, fewer, more, more_outs
from cardak.bots.hint import Reason
from cardak.bots.okey.mistakes import okeys_held, view_after
from cardak.bots.okey.outs import can_open, draws_that, finishers, meld_sum
from cardak.bots.okey.shapes import Shape, faces_of, partners
from cardak.bots.outlook import Outlook
from cardak.bots.search.position import Moves
from cardak.engine.okey.moves import Add, Discard, Lay, Step, Swap
from cardak.engine.okey.pieces import penalty
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.solver import best_pairs
from cardak.engine.okey.view import OkeyView
from cardak.engine.tiles import Hand, Tile


def differences(
    view: OkeyView, best: Moves, played: Moves, outlooks: tuple[Outlook, Outlook]
) -> Iterator[Reason]:
    ours, theirs = view_after(view, best), view_after(view, played)
    yield from more(Difference.FINISHES, bool(ours.table.finish), bool(theirs.table.finish))
    if not view.table.turn.has_tile:
        yield from _for_fetch(view, best, played[-1] == Step.TAKE)
        return
    twin, tile, other = view.table.tile_set.indicator, _discard(view, best), _discard(view, played)
    yield from more(Difference.SHOWS, Step.SHOW in best, Step.SHOW in played, [twin], piece=twin)
    if theirs.table.finish:
        with_okey = (bool(one and one.is_okey) for one in (tile, other))
        if ours.table.finish:
            yield from more(Difference.FINISHES_WITH_OKEY, next(with_okey), next(with_okey), [tile])
        return
    own, did, before = (one.table.seats[view.seat] for one in (ours, theirs, view))
    fines = own.bad_discards - before.bad_discards, did.bad_discards - before.bad_discards
    yield from fewer(Difference.PENALTY, *fines, [other])
    yield from more(Difference.OPENS, bool(own.opened), bool(did.opened), _only_in(theirs, ours))
    goes_on = view.table.stock >= SEATS
    if goes_on:
        okeys = [one for one in view.hand if one.is_okey]
        yield from more(Difference.OKEYS_HELD, okeys_held(ours), okeys_held(theirs), okeys)
    if len(ours.hand) > len(theirs.hand):
        yield from _room(ours, theirs)
    if own.opened and did.opened:
        if goes_on:
            outs = (finishers(one, one.hand) for one in (ours, theirs))
            yield from more_outs(Difference.FINISH_OUTS, next(outs), next(outs))
        points = _points(ours), _points(theirs)
        yield from fewer(Difference.POINTS_LEFT, *points, _only_in(theirs, ours))
    if goes_on and own.opened == did.opened:
        yield from _for_draws(ours, theirs)
    yield from _room(ours, theirs)
    if tile and other:
        yield from _for_discards(ours, theirs, tile, other)


def _for_fetch(view: OkeyView, best: Moves, took: bool) -> Iterator[Reason]:
    tile, takes = view.table.offered, best[0] == Step.TAKE
    if tile is None:
        return
    with_it = tuple(sorted((*view.hand, tile)))
    total, opened = meld_sum(view, with_it), view.table.mover.opened
    if took and not takes:
        better = draws_that(lambda hand: meld_sum(view, hand) > total, view, view.hand)
        yield from more_outs(Difference.BETTER_TILES, better, (), piece=tile)
    if takes and not opened:
        # A draw would bring a tile to discard, so the whole hand may be laid.
        needed = view.threshold
        without = meld_sum(view, view.hand)
        could = without >= needed.total or _pairs(view.hand) >= needed.pairs
        yield from more(Difference.TAKE_OPENS, can_open(view, with_it), could, piece=tile)
        yield from more(Difference.TAKE_RAISES, total, without, piece=tile)
    if takes:
        turn = (move for move in map(view.table.read, best) if isinstance(move, Lay | Add | Swap))
        down = [one for move in turn for one in view.table.exchange(move).gives]
        held = [one for one in down if one in view.hand]
        yield from more(Difference.TAKE_PLAYS, len(down), 0, held, piece=tile)


def _for_draws(ours: OkeyView, theirs: OkeyView) -> Iterator[Reason]:
    """Compares what the next draw could do for the two racks."""
    opened = ours.table.seats[ours.seat].opened
    if not opened:
        one, other = (draws_that(partial(can_open, end), end, end.hand) for end in (ours, theirs))
        yield from more_outs(Difference.OPENING_OUTS, one, other)
    pairs = _pairs(ours.hand)
    if opened is Opening.PAIRS or (not opened and pairs >= ours.threshold.pairs - 1):
        yield from more(Difference.PAIRS, pairs, _pairs(theirs.hand), _only_in(ours, theirs))
    if opened is not Opening.PAIRS:
        sums = meld_sum(ours, ours.hand), meld_sum(theirs, theirs.hand)
        if not opened:
            yield from more(Difference.MELD_SUM, *sums, _only_in(ours, theirs))
        yield from more_outs(
            Difference.TILE_OUTS, _raisers(ours, sums[0]), _raisers(theirs, sums[1])
        )


def _for_discards(ours: OkeyView, theirs: OkeyView, tile: Tile, other: Tile) -> Iterator[Reason]:
    table = ours.table
    following = table.seats[(ours.seat + 1) % SEATS]
    if (
        table.stock
        and following.opened is not Opening.PAIRS
        and not (tile.is_okey or other.is_okey)
    ):
        ways, more_ways = _ways(ours, tile), _ways(theirs, other)
        wanted = {one for one in theirs.unseen() for way in more_ways if one.face in way}
        yield from fewer(Difference.FEEDS, len(ways), len(more_ways), [other], sorted(wanted))
        if not following.opened:
            yield from fewer(Difference.HIGH_DISCARD, tile.number, other.number, [other])
    if table.stock >= SEATS:
        few, many = _partners(ours, tile), _partners(theirs, other)
        yield from fewer(Difference.TILE_PARTNERS, len(few), len(many), [other, *many])


def _room(ours: OkeyView, theirs: OkeyView) -> Iterator[Reason]:
    """Points at the tiles that only the played turn lets in, and at those that it laid."""
    few, many = (
        [one for one in end.unseen().elements() if not one.is_okey and end.table.is_playable(one)]
        for end in (ours, theirs)
    )
    if ours.table.stock:
        let_in = sorted(set(many) - set(few))
        yield from fewer(Difference.ROOM, len(few), len(many), _only_in(ours, theirs), let_in)


def _discard(view: OkeyView, moves: Moves) -> Tile | None:
    last = view.table.read(moves[-1])
    return last.tile if isinstance(last, Discard) else None


def _only_in(one: OkeyView, other: OkeyView) -> list[Tile]:
    return list(Counter(one.hand) - Counter(other.hand))


def _points(view: OkeyView) -> int:
    return penalty(view.hand) * (2 if view.table.seats[view.seat].opened is Opening.PAIRS else 1)


def _pairs(hand: Hand) -> int:
    return len(best_pairs(hand, keep_one=False).melds)


def _raisers(view: OkeyView, total: int) -> list[Tile]:
    return draws_that(lambda hand: meld_sum(view, hand) > total, view, view.hand)


def _ways(view: OkeyView, tile: Tile) -> list[Shape]:
    """The pairs of unseen faces that would make a meld with the tile."""
    unseen = faces_of(view.unseen())
    return [way for way in partners(view.table.rules)[tile.face] if all(map(unseen.get, way))]


def _partners(view: OkeyView, tile: Tile) -> list[Tile]:
    """The tiles in the rack that could share a meld of three with this one."""
    faces = {face for way in partners(view.table.rules)[tile.face] for face in way}
    return [one for one in view.hand if not (one.is_okey or tile.is_okey) and one.face in faces]
