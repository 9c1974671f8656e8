"""What the 101 Okey table shows: the rack, the cloth, the piles and the name plates."""

from collections.abc import Collection, Hashable, Sequence

from cardak.engine.okey.moves import Discard, Step
from cardak.engine.okey.pieces import penalty
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.okey.view import OkeyView
from cardak.engine.tiles import Tile
from cardak.present.display import (
    Lane,
    PieceData,
    PileData,
    PlateData,
    RackData,
    fresh_if,
    total_text,
)
from cardak.present.language import tr, tr_n
from cardak.present.okey.fresh import meld_keys
from cardak.present.okey.legal_moves import LegalMoves
from cardak.present.okey.own_rack import OwnRack
from cardak.present.okey.warnings import nearly_out
from cardak.present.okey.words import lane_text, opening_badge
from cardak.present.people import Person
from cardak.present.rack import RackTile
from cardak.present.tile_display import hidden_stock, neighbour_pile, own_pile, pile_pieces


def rack_rows(
    own: OwnRack, hinted: Collection[RackTile], *, dots: bool
) -> list[list[PieceData | None]]:
    """Returns the rack, or its preview during a drag. `dots` mark what fits or frees an okey."""
    if not dots:
        return own.rows(hinted)
    return own.rows(hinted, own.legal.fitting.__contains__, own.legal.swappable)


def meld_rows(public: OkeyPublicState, fresh: Collection[Hashable]) -> list[list[PieceData]]:
    """Returns a row for each meld on the cloth. The tiles with `fresh` keys are marked."""

    def laid(key: Hashable, tile: Tile) -> PieceData:
        held, meant = public.tile_set.held(tile), tile if tile.is_okey else None
        return PieceData(key, held, fresh_if(key in fresh), stands_for=meant)

    return [list(map(laid, meld_keys(n, meld), meld.tiles)) for n, meld in enumerate(public.melds)]


def lane(public: OkeyPublicState, seat: int, note: str) -> Lane:
    melds = tuple(n for n, owner in enumerate(public.owners) if owner == seat)
    return Lane(opening_badge(public.seats[seat]), note, melds)


def lanes(view: OkeyView, people: Sequence[Person]) -> list[Lane]:
    """Returns the lanes in turn order, the player's own last. `people` are by seat."""
    found = []
    for seat in (*range(view.seat + 1, SEATS), *range(view.seat + 1)):
        note = lane_text(None if seat == view.seat else people[seat].name, view.table, seat)
        found.append(lane(view.table, seat, note))
    return found


def opponent_rack(public: OkeyPublicState, seat: int) -> RackData:
    """Returns a neighbour's rack, with what they opened with or how few tiles they have left."""
    own = public.seats[seat]
    if nearly_out(public, seat):
        return RackData(own.tiles, tr_n("%n tile", "%n tiles", own.tiles), urgent=True)
    return RackData(own.tiles, opening_badge(own) if own.opened else "")


def points_in_hand(view: OkeyView) -> int | None:
    """What the player's tiles count, once they have opened."""
    return penalty(view.hand) if view.table.seats[view.seat].opened and view.hand else None


def discards(legal: LegalMoves, seat: int, person: Person) -> PileData:
    public, me = legal.view.table, legal.view.seat
    last = next((s for s, move in reversed(public.history) if isinstance(move, Discard)), None)
    pieces = pile_pieces(public.seats[seat].pile, fresh=seat == last and not public.turn.taken)
    if seat == me:
        return own_pile(pieces, lit=legal.playing and not public.in_debt)
    if (seat + 1) % SEATS == me and legal.may_take:
        # Where any tile may be taken, the table does not say whether it should be.
        lit = not public.rules.unused_take_penalty
        return PileData(pieces, tr("Take it") if lit else tr("Take at a risk"), lit)
    return neighbour_pile(pieces, person)


def stock(legal: LegalMoves) -> PileData:
    return hidden_stock(legal.view.table.stock, SEATS, may_draw=legal.allows(Step.DRAW))


def is_ours(view: OkeyView, seat: int) -> bool | None:
    """Says whether a seat is on the player's team, or None without partners."""
    rules = view.table.rules
    return rules.team_of(seat) == rules.team_of(view.seat) if rules.partners else None


def plate(view: OkeyView, seat: int, total: int, *, narrow: bool = False) -> PlateData:
    """Returns a seat's name plate. A `narrow` one leaves out the count of tiles."""
    public, ours = view.table, is_ours(view, seat)
    tiles = tr_n("%n tile", "%n tiles", public.seats[seat].tiles)
    score = tr("your partner") if ours and seat != view.seat else total_text(total, ours)
    return PlateData(
        (score,) if narrow else (tiles, score),
        on_turn=not public.over and public.turn.seat == seat,
        extras=0 if public.over else public.rack(seat).extras,
    )
