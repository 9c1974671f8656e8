"""Converts between the engine's tiles and moves and the kernels' integers."""

import numpy as np

from cardak.bots.okey.kernel import house_rules
from cardak.bots.okey.kernel import moves as made
from cardak.bots.okey.kernel import state as k
from cardak.bots.okey.kernel.melds import set_meld, update_meld_masks
from cardak.bots.search.compiled import Ints
from cardak.bots.search.kernel.masks import LANE
from cardak.engine.bits import bits
from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap, net_moves
from cardak.engine.okey.rules import Rules
from cardak.engine.okey.scoring import BAD_DISCARD, Opening
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.okey.view import OkeyView
from cardak.engine.tile_melds import Meld, MeldKind
from cardak.engine.tiles import Colour, Hand, Role, Tile, TileSet, printed

_KINDS = {MeldKind.RUN: k.RUN, MeldKind.GROUP: k.GROUP, MeldKind.PAIR: k.PAIR}
_STEPS = {k.DRAW: Step.DRAW, k.TAKE: Step.TAKE, k.SHOW: Step.SHOW}
_WAYS = {None: k.CLOSED, Opening.RUNS: k.RUNS, Opening.PAIRS: k.PAIRS}


def face_of(tile: Tile) -> int:
    return 1 << LANE * tile.colour + tile.number - 1


def bit_of(tile: Tile) -> int:
    """Encodes a tile in a hand: its face's bit, or `OKEY`."""
    return k.OKEY if tile.is_okey else face_of(tile)


def state_of(view: OkeyView) -> Ints:
    """Encodes all that the seat knows. The other hands and the stock are left empty."""
    table, state = view.table, _replay_history(view.table)
    state[k.TURN], state[k.LEFT], state[k.MELDS] = table.turn.seat, table.stock, len(table.melds)
    state[k.FINISHER], state[k.FACTOR], state[k.JUST_OPENED] = -1, 1, table.turn.just_opened
    state[k.OFFERED] = bit_of(table.offered) if table.offered and not table.turn.has_tile else 0
    state[k.OWED] = bit_of(table.owed) if table.owed else 0
    state[k.RULES], state[k.OKEYS_OWED] = _bits_of(table.rules), table.turn.okeys_owed
    state[k.OKEY_NUMBER], state[k.OPENING_LOGGED] = table.tile_set.okey.number, -1
    state[k.THRESHOLD] = table.rules.threshold
    if table.rules.show_indicator and table.shown_by is None:
        state[k.TWIN] = face_of(table.tile_set.indicator)
    for tile in (table.tile_set.indicator, *view.seen()[len(view.hand) :]):
        k.give(state, k.SHOWN, bit_of(tile))
    for number, meld in enumerate(table.melds):
        set_meld(state, number, _KINDS[meld.kind], *_masks(meld))
        if meld.kind is MeldKind.RUN and table.rules.two_tiles_a_side:
            low, high = (table.turn.added.count((number, step)) for step in (-1, 1))
            faces = _faces(meld)
            state[k.MELD + number * k.MELD_SIZE + 3] = sum(faces[:low] + faces[len(faces) - high :])
    update_meld_masks(state)
    for number, seat in enumerate(table.seats):
        at = k.seat_at(number)
        state[at + k.HELD : at + k.BAD + 1] = seat.tiles, _WAYS[seat.opened], seat.bad_discards
        state[at + k.OPENED_WITH] = seat.opened_with
        state[at + k.EXTRA] = table.rack(number).extras - BAD_DISCARD * seat.bad_discards
        set_hand(state, number, view.hand if number == view.seat else ())
    return state


def _bits_of(rules: Rules) -> int:
    played = {
        house_rules.PARTNERS: rules.partners,
        house_rules.RISING: rules.rising_threshold,
        house_rules.HIGH_ONE: rules.run_12_13_1,
        house_rules.PAIRS_NEVER_ADD: rules.pairs_cannot_add,
        house_rules.ADD_AT_ONCE: rules.add_on_opening_turn,
        house_rules.USE_AT_ONCE: rules.swaps == "use_at_once",
        house_rules.NO_SWAPS: rules.swaps == "off",
        house_rules.FULL_GROUP: rules.full_group_swap,
        house_rules.STOCK_VOIDS: rules.empty_stock_voids,
        house_rules.PAIRS_FOR_ALL: rules.pairs_for_all,
        house_rules.TWO_A_SIDE: rules.two_tiles_a_side,
        house_rules.FEEDING_FINE: rules.feeding_penalty,
        house_rules.ANY_ONE_TURN: rules.any_one_turn_finish,
        house_rules.WHOLE_HAND: rules.finish_below_threshold,
        house_rules.FLAT_OKEY: rules.flat_okey,
        house_rules.CAPPED: rules.closed_cap,
        house_rules.TAKE_FOR_PAIRS: rules.take_for_pairs,
    }
    return sum(bit for bit, is_on in played.items() if is_on)


def _replay_history(table: OkeyPublicState) -> Ints:
    """Replays the history into a state that holds only what each seat was seen to do."""
    played, state = np.zeros((2, k.SIZE), np.int64)
    played[k.RULES] = _bits_of(table.rules)
    for move in net_moves(move for _, move in table.history):
        apply_move(played, move)
    state[k.SEAT : k.TILES] = played[k.SEAT : k.TILES]
    return state


def set_hand(state: Ints, seat: int, hand: Hand) -> None:
    at = k.seat_at(seat)
    state[at + k.ONE : at + k.OKEYS + 1] = 0
    for tile in hand:
        k.give(state, at, bit_of(tile))


def apply_move(state: Ints, move: Move) -> None:
    """Applies a legal move, other than an undo or a return, to a state."""
    # A person's turn may be longer than the kernels' log.
    state[k.LOGGED] = 0
    match move:
        case Step.DRAW:
            made.draw(state)
        case Step.TAKE:
            made.take(state)
        case Step.SHOW:
            made.show_twin(state)
        case Lay(melds):
            for meld in melds:
                made.lay(state, _KINDS[meld.kind], *_masks(meld))
        case Add(tile, meld_number):
            made.add(state, face_of(tile), meld_number, tile.is_okey)
        case Swap(tile, meld_number):
            made.swap(state, face_of(tile), meld_number)
        case Discard(tile):
            made.discard(state, bit_of(tile))


def decode_moves(state: Ints, tiles: TileSet) -> list[Move]:
    """Decodes this turn's moves from the state's log."""
    moves: list[Move] = []
    rows = state[k.LOG : k.MELD].reshape(-1, k.MOVE_SIZE)[: state[k.LOGGED]]
    for code, faces, detail in rows.tolist():
        if code in _STEPS:
            moves.append(_STEPS[code])
        elif code == k.LAY:
            meld = _meld(faces, detail, tiles)
            earlier = last.melds if moves and isinstance(last := moves[-1], Lay) else ()
            if earlier and (earlier[0].kind is MeldKind.PAIR) == (meld.kind is MeldKind.PAIR):
                moves[-1] = Lay((*earlier, meld))
            else:
                moves.append(Lay((meld,)))
        elif code == k.DISCARD:
            moves.append(Discard(tile_of(faces, tiles)))
        else:
            tile = _laid(faces, code == k.ADD_OKEY, tiles)
            moves.append(Swap(tile, detail) if code == k.SWAP else Add(tile, detail))
    return moves


def tile_of(bit: int, tiles: TileSet) -> Tile:
    return tiles.okey if bit == k.OKEY else _laid(bit, False, tiles)


def _faces(meld: Meld) -> list[int]:
    if meld.kind is MeldKind.RUN:
        return [face_of(meld.tiles[0]) << place for place in range(len(meld.tiles))]
    return list(map(face_of, meld.tiles))


def _masks(meld: Meld) -> tuple[int, int]:
    """A meld's faces, and those that okeys stand for."""
    faces = _faces(meld)
    return sum(set(faces)), sum(f for f, t in zip(faces, meld.tiles, strict=True) if t.is_okey)


def _laid(face: int, is_wild: bool, tiles: TileSet) -> Tile:
    colour, place = divmod(face.bit_length() - 1, LANE)
    if is_wild:
        return Tile(Colour(colour), printed(place + 1), Role.OKEY)
    return tiles.plain(Colour(colour), printed(place + 1))


def _meld(faces: int, wild: int, tiles: TileSet) -> Meld:
    laid = [_laid(face, bool(face & wild), tiles) for face in bits(faces)]
    if len(laid) == 1:
        return Meld(MeldKind.PAIR, (_laid(faces, False, tiles), *laid))
    return Meld(MeldKind.RUN if k.is_run(faces) else MeldKind.GROUP, tuple(laid))
