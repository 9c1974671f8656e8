"""Says what a better move in Classic Okey does that the played one does not."""

from collections.abc import Iterator

from cardak.bots.classic_okey.shapes import distance, link, partners, taken_by_next
from cardak.bots.differences import Difference, fewer, more, more_outs
from cardak.bots.hint import Reason
from cardak.bots.outlook import Outlook
from cardak.bots.search.position import Moves
from cardak.engine.classic_okey.moves import Discard, Finish, Step
from cardak.engine.classic_okey.solver import PAIRS, finish_with, meld_distance, pair_distance
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.tiles import Hand, Tile, without


def differences(
    view: ClassicView, best: Moves, played: Moves, outlooks: tuple[Outlook, Outlook]
) -> Iterator[Reason]:
    table = view.table
    ours, theirs, twin = table.read(best[-1]), table.read(played[0]), table.tile_set.indicator
    yield from more(Difference.SHOWS, ours is Step.SHOW, theirs is Step.SHOW, [twin], piece=twin)
    yield from more(Difference.FINISHES, isinstance(ours, Finish), isinstance(theirs, Finish))
    if best[0] == Step.TAKE and isinstance(ours, Discard) and table.offered:
        kept, tile = without(view.with_offered(), [ours.tile]), table.offered
        held = [one for one in view.hand if one in kept and link(tile, one)]
        distances = distance(kept), distance(view.hand)
        yield from fewer(Difference.TAKE_DISTANCE, *distances, held, piece=tile)
        outs = _nearer(view, kept), _nearer(view, view.hand)
        yield from more_outs(Difference.TAKE_NEARER_OUTS, *outs, piece=tile)
    elif theirs is Step.TAKE and ours is Step.DRAW:
        if distance(view.with_offered()) >= distance(view.hand):
            nearer = _nearer(view, view.hand)
            yield from more_outs(Difference.NEARER_TILES, nearer, (), piece=table.offered)
    elif isinstance(ours, Finish) and isinstance(theirs, Finish):
        with_okey = ours.tile.is_okey, theirs.tile.is_okey
        yield from more(Difference.FINISHES_WITH_OKEY, *with_okey, [ours.tile])
    elif isinstance(ours, Discard) and isinstance(theirs, Finish):
        kept, okey = without(view.hand, [ours.tile]), table.tile_set.okey
        unseen = view.unseen().elements() if okey in kept else ()
        doubling = [tile for tile in unseen if finish_with((*kept, tile), okey)]
        yield from more_outs(Difference.OKEY_OUTS, doubling, ())
    elif isinstance(ours, Discard) and isinstance(theirs, Discard):
        yield from _for_discards(view, ours.tile, theirs.tile)


def _for_discards(view: ClassicView, tile: Tile, other: Tile) -> Iterator[Reason]:
    kept, worse = without(view.hand, [tile]), without(view.hand, [other])
    okeys = (sum(one.is_okey for one in hand) for hand in (kept, worse))
    yield from more(Difference.OKEYS_HELD, next(okeys), next(okeys), [other])
    if pair_distance(kept) <= meld_distance(kept):
        pairs = PAIRS - pair_distance(kept), PAIRS - pair_distance(worse)
        yield from more(Difference.PAIRS, *pairs, [other])
    yield from fewer(Difference.DISTANCE, distance(kept), distance(worse), [other])
    if distance(kept) == distance(worse):
        yield from more_outs(Difference.NEARER_OUTS, _nearer(view, kept), _nearer(view, worse))
    safe, fed = (partners(one, tuple(taken_by_next(view))) for one in (tile, other))
    yield from fewer(Difference.FEEDS_TAKEN, bool(safe), bool(fed), [other], fed)
    few, many = partners(tile, kept), partners(other, worse)
    yield from fewer(Difference.TILE_PARTNERS, len(few), len(many), [other, *many])


def _nearer(view: ClassicView, kept: Hand) -> list[Tile]:
    """The unseen tiles that would bring 14 tiles nearer to a finish, each copy listed."""
    now, unseen = distance(kept), view.unseen()
    helping = {tile for tile in unseen if distance((*kept, tile)) < now}
    return sorted(tile for tile in unseen.elements() if tile in helping)
