"""Between the engine's tiles and moves and the kernels' numbers."""

from collections.abc import Iterable

import numpy as np

from cardak.bots.okey.kernel import state as k
from cardak.bots.search.compiled import Ints
from cardak.bots.search.kernel.masks import LANE
from cardak.engine.gin.pieces import bits
from cardak.engine.okey.melds import Kind, Meld, meld_of
from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap, standing
from cardak.engine.okey.pieces import Colour, Hand, Role, Tile, TileSet
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.table import Table
from cardak.engine.okey.view import OkeyView

_KINDS = {Kind.RUN: k.RUN, Kind.GROUP: k.GROUP, Kind.PAIR: k.PAIR}
_WAYS = {None: k.CLOSED, Opening.RUNS: k.RUNS, Opening.PAIRS: k.PAIRS}


def face_of(tile: Tile) -> int:
    return 1 << LANE * tile.colour + tile.number - 1


def bit_of(tile: Tile) -> int:
    """A tile as it is in a hand."""
    return k.OKEY if tile.is_okey else face_of(tile)


def state_of(view: OkeyView) -> Ints:
    """All that the seat knows. The other hands and the stock are empty."""
    table, state = view.table, _remembered(view.table)
    state[k.TURN], state[k.LEFT], state[k.MELDS] = table.turn.seat, table.stock, len(table.melds)
    state[k.FINISHER], state[k.FACTOR], state[k.JUST_OPENED] = -1, 1, table.turn.just_opened
    state[k.OFFERED] = bit_of(table.offered) if table.offered and not table.turn.has_tile else 0
    state[k.OWED] = bit_of(table.owed) if table.owed else 0
    for tile in (table.tile_set.indicator, *view.seen()[len(view.hand) :]):
        k.give(state, k.SHOWN, bit_of(tile))
    for number, meld in enumerate(table.melds):
        faces, wild = _faces(meld.tiles), _faces(tile for tile in meld.tiles if tile.is_okey)
        k.set_meld(state, number, _KINDS[meld.kind], faces, wild)
    k.survey_melds(state)
    for number, seat in enumerate(table.seats):
        at = k.seat_at(number)
        state[at + k.HELD : at + k.BAD + 1] = seat.tiles, _WAYS[seat.opened], seat.bad_discards
        set_hand(state, number, view.hand if number == view.seat else ())
    return state


def _remembered(table: Table) -> Ints:
    """A state that holds only what each seat has been seen to do."""
    played, state = np.zeros((2, k.SIZE), np.int64)
    for move in standing(move for _, move in table.history):
        make(played, move)
    state[k.SEAT : k.TILES] = played[k.SEAT : k.TILES]
    return state


def set_hand(state: Ints, seat: int, hand: Hand) -> None:
    at = k.seat_at(seat)
    state[at + k.ONE : at + k.OKEYS + 1] = 0
    for tile in hand:
        k.give(state, at, bit_of(tile))


def make(state: Ints, move: Move) -> None:
    """Makes a legal move that is no undo and no return."""
    # A person's turn may be longer than the kernels' log.
    state[k.LOGGED] = 0
    match move:
        case Step.DRAW:
            k.draw(state)
        case Step.TAKE:
            k.take(state)
        case Lay(melds):
            for meld in melds:
                wild = _faces(tile for tile in meld.tiles if tile.is_okey)
                k.lay(state, _KINDS[meld.kind], _faces(meld.tiles), wild)
        case Add(tile, meld_number):
            k.add(state, face_of(tile), meld_number, tile.is_okey)
        case Swap(tile, meld_number):
            k.swap(state, face_of(tile), meld_number)
        case Discard(tile):
            k.discard(state, bit_of(tile))


def logged(state: Ints, tiles: TileSet) -> list[Move]:
    """This turn's moves from the kernels' log."""
    moves: list[Move] = []
    rows = state[k.LOG : k.MELD].reshape(-1, k.A_MOVE)[: state[k.LOGGED]]
    for code, faces, detail in rows.tolist():
        if code in (k.DRAW, k.TAKE):
            moves.append(Step.DRAW if code == k.DRAW else Step.TAKE)
        elif code == k.LAY:
            earlier = last.melds if moves and isinstance(last := moves[-1], Lay) else ()
            moves[len(moves) - bool(earlier) :] = [Lay((*earlier, _meld(faces, detail, tiles)))]
        elif code == k.DISCARD:
            moves.append(Discard(tile_of(faces, tiles)))
        else:
            tile = _laid(faces, code == k.ADD_OKEY, tiles)
            moves.append(Swap(tile, detail) if code == k.SWAP else Add(tile, detail))
    return moves


def tile_of(bit: int, tiles: TileSet) -> Tile:
    return tiles.okey if bit == k.OKEY else _laid(bit, False, tiles)


def _faces(tiles: Iterable[Tile]) -> int:
    return sum({face_of(tile) for tile in tiles})


def _laid(face: int, is_wild: bool, tiles: TileSet) -> Tile:
    colour, place = divmod(face.bit_length() - 1, LANE)
    if is_wild:
        return Tile(Colour(colour), place + 1, Role.OKEY)
    return tiles.plain(Colour(colour), place + 1)


def _meld(faces: int, wild: int, tiles: TileSet) -> Meld:
    laid = [_laid(face, bool(face & wild), tiles) for face in bits(faces)]
    meld = meld_of([_laid(faces, False, tiles), *laid] if len(laid) == 1 else laid)
    assert meld is not None
    return meld
