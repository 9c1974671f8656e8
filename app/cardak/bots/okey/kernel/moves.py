"""The moves that change a state. Each must be legal."""

from cardak.bots.okey.kernel.house import (
    ADD_AT_ONCE,
    ANY_ONE_TURN,
    FEEDING_FINE,
    FOURTEENS,
    PAIRS_FOR_ALL,
    PAIRS_NEVER_ADD,
    STOCK_VOIDS,
    TWO_A_SIDE,
    USE_AT_ONCE,
    in_hand,
)
from cardak.bots.okey.kernel.melds import free_ends, freeing, openings, set_meld, survey_melds
from cardak.bots.okey.kernel.state import (
    A_MELD,
    A_MOVE,
    ADD,
    ADD_OKEY,
    BAD,
    CLOSED,
    COULD_ADD,
    DISCARD,
    DRAW,
    EXTRA,
    FACTOR,
    FINISHER,
    FREEING,
    HELD,
    JUST_OPENED,
    KNOWN_OKEYS,
    LAST_NUMBER,
    LAY,
    LEFT,
    LOG,
    LOGGED,
    MELD,
    MELDS,
    OFFERED,
    OKEY,
    OKEY_NUMBER,
    OKEYS,
    OKEYS_OWED,
    ONE,
    OPENED,
    OPENED_WITH,
    OPENING_LOGGED,
    OVER,
    OWED,
    PAIR,
    PAIRS,
    PASSED,
    PLAYABLE,
    RUN,
    RUNS,
    SAW_PLAYABLE,
    SHOW,
    SHOWN,
    SHOWN_OKEYS,
    SWAP,
    TAKE,
    THROWN,
    TILES,
    TURN,
    TURNS,
    TWIN,
    give,
    mover,
    plays,
    points,
    remove,
    seat_at,
)
from cardak.bots.search.compiled import Ints, kernel
from cardak.bots.search.kernel.masks import ALL, count
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.scoring import FEEDING
from cardak.engine.okey.scoring import SHOWN as FOR_SHOWING


@kernel
def _show(state: Ints, faces: int, okeys: int) -> None:
    """Moves tiles out of the mover's hand."""
    at = mover(state)
    remove(state, at, faces)
    give(state, SHOWN, faces)
    state[at + OKEYS] -= okeys
    state[SHOWN_OKEYS] += okeys
    state[at + KNOWN_OKEYS] = max(state[at + KNOWN_OKEYS] - okeys, 0)
    state[at + HELD] -= count(faces) + okeys
    state[OWED] &= ~(faces | OKEY * (okeys > 0))
    state[OKEYS_OWED] = max(state[OKEYS_OWED] - okeys, 0)


@kernel
def _log(state: Ints, code: int, tiles: int, detail: int) -> None:
    at = LOG + state[LOGGED] * A_MOVE
    state[at], state[at + 1], state[at + 2] = code, tiles, detail
    state[LOGGED] += 1


@kernel
def draw(state: Ints) -> None:
    at = mover(state)
    state[LEFT] -= 1
    give(state, at, state[TILES + state[LEFT]])
    state[at + HELD] += 1
    state[at + PASSED] |= state[OFFERED] & ALL
    state[OFFERED] = state[LOGGED] = 0
    _log(state, DRAW, 0, 0)


@kernel
def take(state: Ints) -> None:
    at, tile = mover(state), state[OFFERED]
    give(state, at, tile)
    remove(state, SHOWN, tile)
    state[at + HELD] += 1
    state[at + KNOWN_OKEYS] += tile == OKEY
    state[OWED], state[OFFERED], state[LOGGED] = tile, 0, 0
    state[OKEYS_OWED] = tile == OKEY and plays(state, USE_AT_ONCE)
    _log(state, TAKE, 0, 0)


@kernel
def show_twin(state: Ints) -> None:
    at = mover(state)
    state[at + EXTRA] += FOR_SHOWING
    state[TWIN] = 0
    _log(state, SHOW, 0, 0)


@kernel
def show_if_held(state: Ints) -> None:
    at = mover(state)
    if state[TWIN] & state[at + ONE] & ~state[OWED] and not state[at + TURNS]:
        show_twin(state)


@kernel
def _count_towards_opening(state: Ints, kind: int, faces: int) -> None:
    """The opening is the turn's first melds, for as long as they follow each other in one way."""
    seat, way = mover(state), PAIRS if kind == PAIR else RUNS
    if state[seat + OPENED] == CLOSED:
        state[seat + OPENED], state[JUST_OPENED], state[OPENING_LOGGED] = way, 1, state[LOGGED]
        if state[OWED] and plays(state, FEEDING_FINE):
            number = state[OKEY_NUMBER] if state[OWED] == OKEY else points(state[OWED])
            state[seat_at(state[TURN] + SEATS - 1) + EXTRA] += FEEDING * number
    if (
        state[JUST_OPENED]
        and state[seat + OPENED] == way
        and state[OPENING_LOGGED] == state[LOGGED]
    ):
        state[seat + OPENED_WITH] += 1 if kind == PAIR else points(faces)
        state[OPENING_LOGGED] += 1
    else:
        state[OPENING_LOGGED] = -1


@kernel
def lay(state: Ints, kind: int, faces: int, wild: int) -> None:
    _count_towards_opening(state, kind, faces)
    real = faces if kind == PAIR else faces ^ wild
    _show(state, real & ALL, count(wild))
    if real & FOURTEENS:
        _show(state, in_hand(real & FOURTEENS), 0)
    if kind == PAIR and not wild:
        _show(state, faces, 0)
    set_meld(state, state[MELDS], kind, faces, wild)
    state[PLAYABLE] |= openings(state, state[MELDS])
    state[FREEING] |= freeing(state, state[MELDS])
    state[MELDS] += 1
    _log(state, LAY, faces, wild)
    void = True
    for other in range(SEATS):
        void &= state[seat_at(other) + OPENED] == PAIRS
    if void:
        state[OVER], state[FACTOR] = 1, 0


@kernel
def add(state: Ints, face: int, meld: int, as_okey: bool) -> None:
    at = MELD + meld * A_MELD
    _show(state, 0 if as_okey else face, int(as_okey))
    laid = face if state[at] != RUN or face & free_ends(state, meld) else face << 13
    if state[at] == RUN or not as_okey:
        state[at + 1] |= laid
    if as_okey:
        state[at + 2] += laid if state[at] == RUN else 1
    if plays(state, TWO_A_SIDE):
        state[at + 3] |= laid
    survey_melds(state)
    _log(state, ADD_OKEY if as_okey else ADD, face, meld)


@kernel
def swap(state: Ints, face: int, meld: int) -> None:
    at, seat = MELD + meld * A_MELD, mover(state)
    _show(state, face, 0)
    if state[at] == RUN:
        state[at + 2] -= face if face & state[at + 2] else face << 13
    else:
        state[at + 1] |= face
        state[at + 2] -= 1
    state[OKEYS_OWED] += plays(state, USE_AT_ONCE)
    state[SHOWN_OKEYS] -= 1
    for field in (OKEYS, KNOWN_OKEYS, HELD):
        state[seat + field] += 1
    survey_melds(state)
    _log(state, SWAP, face, meld)


@kernel
def may_swap(state: Ints) -> bool:
    waits = state[JUST_OPENED] and not plays(state, ADD_AT_ONCE)
    return bool(state[mover(state) + OPENED] != CLOSED and not waits)


@kernel
def may_add(state: Ints) -> bool:
    barred = state[mover(state) + OPENED] == PAIRS and plays(state, PAIRS_NEVER_ADD)
    return may_swap(state) and not barred


@kernel
def lays_pairs(state: Ints) -> bool:
    """Whether the mover, who has opened, may lay pairs."""
    anyone = False
    for step in range(SEATS if plays(state, PAIRS_FOR_ALL) else 1):
        anyone |= state[seat_at(state[TURN] + step) + OPENED] == PAIRS
    return anyone


@kernel
def is_penalised(state: Ints, tile: int) -> bool:
    return bool(state[mover(state) + HELD] > 1 and tile & (state[PLAYABLE] | OKEY))


@kernel
def discard(state: Ints, tile: int) -> None:
    at = mover(state)
    state[at + BAD] += is_penalised(state, tile)
    _show(state, tile & ALL, int(tile == OKEY))
    _log(state, DISCARD, tile, 0)
    state[at + THROWN] |= tile & ALL
    state[at + SAW_PLAYABLE], state[at + COULD_ADD] = state[PLAYABLE], may_add(state)
    state[at + TURNS] += 1
    state[at + LAST_NUMBER] = points(tile & ALL)
    if not state[at + HELD]:
        opened = 0
        for seat in range(SEATS):
            opened += state[seat_at(seat) + OPENED] != CLOSED
        from_hand = state[JUST_OPENED] and (opened == 1 or plays(state, ANY_ONE_TURN))
        doublings = int(tile == OKEY) + int(state[at + OPENED] == PAIRS) + int(from_hand)
        state[FINISHER], state[FACTOR] = state[TURN], 1 << doublings
    elif not state[LEFT] and plays(state, STOCK_VOIDS):
        state[FACTOR] = 0
    for meld in range(state[MELDS] if plays(state, TWO_A_SIDE) else 0):
        state[MELD + meld * A_MELD + 3] = 0
    state[OVER] = not state[at + HELD] or not state[LEFT]
    state[TURN], state[OFFERED], state[JUST_OPENED] = (state[TURN] + 1) % SEATS, tile, 0
