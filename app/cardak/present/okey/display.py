"""What the 101 Okey table shows: the rack, the cloth, the piles and the name plates."""

from collections.abc import Collection, Hashable, Sequence

from cardak.engine.okey.moves import Discard, Step
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.okey.view import OkeyView
from cardak.engine.tiles import Tile
from cardak.present.display import (
    Lane,
    Mark,
    PieceData,
    PileData,
    PlateData,
    fresh_if,
    stock_pile,
    total_text,
)
from cardak.present.language import tr, tr_n
from cardak.present.okey.fresh import meld_keys
from cardak.present.okey.legal_moves import LegalMoves
from cardak.present.okey.own_rack import OwnRack
from cardak.present.okey.words import lane_text, opening_badge
from cardak.present.people import Person
from cardak.present.rack import COLUMNS, SLOTS, RackTile
from cardak.present.tiles import face_name


def rack_rows(
    own: OwnRack, hinted: Collection[RackTile], *, dots: bool
) -> list[list[PieceData | None]]:
    """Returns the rack, or its preview during a drag. `dots` mark the tiles that fit a meld."""

    def shown(held: RackTile) -> PieceData:
        mark = Mark.HINTED if held in hinted else fresh_if(held == own.fresh)
        dot = dots and not held.tile.is_okey and own.view.table.is_playable(held.tile)
        return PieceData(held.serial, held.tile, mark, held.face_down, dot)

    real, slots = set(own.rack.tiles), (own.preview or own.rack).slots
    pieces = [shown(held) if held and held in real else None for held in slots]
    return [pieces[start : start + COLUMNS] for start in range(0, SLOTS, COLUMNS)]


def meld_rows(public: OkeyPublicState, fresh: Collection[Hashable]) -> list[list[PieceData]]:
    """Returns a row for each meld on the cloth. The tiles with `fresh` keys are marked."""

    def laid(key: Hashable, tile: Tile) -> PieceData:
        held, meant = public.tile_set.held(tile), tile if tile.is_okey else None
        return PieceData(key, held, fresh_if(key in fresh), stands_for=meant)

    return [list(map(laid, meld_keys(n, meld), meld.tiles)) for n, meld in enumerate(public.melds)]


def lane(public: OkeyPublicState, seat: int, person: Person, note: str) -> Lane:
    melds = tuple(n for n, owner in enumerate(public.owners) if owner == seat)
    return Lane(person.portrait, opening_badge(public.seats[seat]), note, melds)


def lanes(view: OkeyView, people: Sequence[Person]) -> list[Lane]:
    """Returns the lanes in turn order, the player's own last. `people` are by seat."""
    found = []
    for seat in (*range(view.seat + 1, SEATS), *range(view.seat + 1)):
        note = lane_text(None if seat == view.seat else people[seat].name, view.table, seat)
        found.append(lane(view.table, seat, people[seat], note))
    return found


def discards(legal: LegalMoves, seat: int, person: Person) -> PileData:
    public, me = legal.view.table, legal.view.seat
    last = next((s for s, move in reversed(public.history) if isinstance(move, Discard)), None)
    pile, fresh = public.seats[seat].pile, seat == last and not public.turn.taken
    pieces = [PieceData(n, t, fresh_if(fresh and n == len(pile) - 1)) for n, t in enumerate(pile)]
    if seat == me:
        lit = legal.playing and not public.in_debt
        return PileData(pieces, tr("Discard here") if lit else tr("Your discards"), lit)
    if (seat + 1) % SEATS == me and legal.may_take:
        # Where any tile may be taken, the table does not say whether it should be.
        lit = not public.rules.unused_take_penalty
        return PileData(pieces, tr("Take it") if lit else tr("Take at a risk"), lit)
    return PileData(pieces, tr("{name}'s discards", name=person.short_name))


def stock(legal: LegalMoves) -> PileData:
    pieces = [PieceData(n) for n in range(legal.view.table.stock)]
    return stock_pile(pieces, may_draw=legal.allows(Step.DRAW))


def indicator(public: OkeyPublicState) -> PileData:
    return PileData([PieceData(0, public.tile_set.indicator)], tr("Indicator"))


def okey_text(public: OkeyPublicState) -> str:
    return tr("Okey is {tile}", tile=face_name(public.tile_set.okey))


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
