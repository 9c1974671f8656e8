"""What the Classic Okey table shows: the piles, the name plates and the way left to a finish."""

from typing import NamedTuple

from cardak.engine.classic_okey import solver
from cardak.engine.classic_okey.moves import Discard, Step
from cardak.engine.classic_okey.rules import HAND, SHOW_LOSS
from cardak.engine.classic_okey.table import ClassicPublicState
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.tiles import Hand, Tile, TileSet
from cardak.present.display import Mark, PieceData, PileData, PlateData, points_left_text
from cardak.present.language import signed, tr, tr_n
from cardak.present.people import Person
from cardak.present.tile_display import (
    hidden_stock,
    indicator_pile,
    neighbour_pile,
    own_pile,
    pile_pieces,
)
from cardak.present.tiles import with_gaps


class Distance(NamedTuple):
    """How many tiles a hand still needs for one kind of finish."""

    title: str
    tiles: int

    @property
    def text(self) -> str:
        if not self.tiles:
            return tr("complete", "a hand")
        return tr_n("needs %n tile", "needs %n tiles", self.tiles)


def distances(hand: Hand) -> tuple[Distance, Distance]:
    return (
        Distance(tr("Melds", "a way to finish"), solver.meld_distance(hand)),
        Distance(tr("Pairs", "a way to finish"), solver.pair_distance(hand)),
    )


def discards(view: ClassicView, seat: int, person: Person) -> PileData:
    public = view.table
    last = next((s for s, move in reversed(public.history) if isinstance(move, Discard)), None)
    fresh = seat == last and not (public.taken or public.finish)
    pieces = pile_pieces(public.seats[seat].pile, fresh=fresh)
    if seat == view.seat:
        return own_pile(pieces, lit=view.on_turn and public.has_tile and not public.must_finish)
    if (seat + 1) % len(public.seats) == view.seat and not view.why_illegal(Step.TAKE):
        return PileData(pieces, tr("Take it"), lit=True)
    return neighbour_pile(pieces, person)


def stock(view: ClassicView) -> PileData:
    return hidden_stock(
        view.table.stock, len(view.table.seats), may_draw=not view.why_illegal(Step.DRAW)
    )


def indicator(view: ClassicView) -> PileData:
    """Returns the indicator, with the winner's last tile on it."""
    pile, finish = indicator_pile(view.table.tile_set), view.table.finish
    if finish:
        return PileData([*pile.pieces, PieceData(1, finish.tile, Mark.FRESH)], tr("Last tile"))
    return PileData(pile.pieces, tr("Finish here"), lit=True) if view.finishes() else pile


def winning_row(public: ClassicPublicState) -> list[Tile | None]:
    """Returns the winner's melds with gaps between them, or nothing if nobody has finished."""
    return with_gaps(public.finish.melds, public.tile_set)[:-1] if public.finish else []


def sorted_row(hand: Hand, tile_set: TileSet) -> list[Tile | None]:
    """Returns a hand by its melds or its pairs, whichever is nearer, and then the loose tiles."""
    by_pairs = solver.pair_distance(hand) < solver.meld_distance(hand)
    best = solver.best_pairs(hand) if by_pairs else solver.best_melds(hand, HAND)
    return [*with_gaps(best.melds, tile_set), *best.loose]


def is_ours(view: ClassicView, seat: int) -> bool | None:
    """Says whether a seat is on the player's team, or None without partners."""
    rules = view.table.rules
    return seat in rules.team_of(view.seat) if rules.partners else None


def plate(view: ClassicView, seat: int, total: int, *, narrow: bool = False) -> PlateData:
    """Returns a seat's name plate, with what a shown twin has cost it in this deal."""
    public, ours = view.table, is_ours(view, seat)
    score = tr("your partner") if ours and seat != view.seat else points_left_text(total, ours)
    if narrow:
        score = tr("{points} left", points=signed(total))
    loses = not public.over and public.shown_by not in (None, *public.rules.team_of(seat))
    return PlateData(
        (score,),
        on_turn=not public.over and public.turn == seat,
        extras=-SHOW_LOSS * public.factor * loses,
    )


def final_racks(view: ClassicView) -> list[tuple[int, list[Tile | None]]]:
    """Returns each seat and its rack at the showdown, with the winner first."""
    end, public, racks = view.showdown, view.table, []
    assert end is not None
    for seat in sorted(range(end.seats), key=lambda s: (s != end.winner, end.scores[s])):
        if public.finish and seat == end.winner:
            racks.append((seat, [*winning_row(public), None, None, None, public.finish.tile]))
        else:
            racks.append((seat, sorted_row(end.hands[seat], public.tile_set)))
    return racks
