"""The moves that change a state. Each must be legal."""

from cardak.bots.okey.kernel import state as k
from cardak.bots.okey.kernel.house_rules import (
    ADD_AT_ONCE,
    ANY_ONE_TURN,
    FEEDING_FINE,
    FOURTEENS,
    PAIRS_FOR_ALL,
    PAIRS_NEVER_ADD,
    STOCK_VOIDS,
    TAKE_FOR_PAIRS,
    TWO_A_SIDE,
    USE_AT_ONCE,
    in_hand,
)
from cardak.bots.okey.kernel.melds import (
    accepted_faces,
    free_ends,
    freeing,
    set_meld,
    update_meld_masks,
)
from cardak.bots.okey.kernel.state import give, has_rule, mover, points, remove, seat_at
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
    give(state, k.SHOWN, faces)
    state[at + k.OKEYS] -= okeys
    state[k.SHOWN_OKEYS] += okeys
    state[at + k.KNOWN_OKEYS] = max(state[at + k.KNOWN_OKEYS] - okeys, 0)
    state[at + k.HELD] -= count(faces) + okeys
    state[k.OWED] &= ~(faces | k.OKEY * (okeys > 0))
    state[k.OKEYS_OWED] = max(state[k.OKEYS_OWED] - okeys, 0)


@kernel
def _log(state: Ints, code: int, tiles: int, detail: int) -> None:
    at = k.LOG + state[k.LOGGED] * k.MOVE_SIZE
    state[at], state[at + 1], state[at + 2] = code, tiles, detail
    state[k.LOGGED] += 1


@kernel
def draw(state: Ints) -> None:
    at = mover(state)
    state[k.LEFT] -= 1
    give(state, at, state[k.TILES + state[k.LEFT]])
    state[at + k.HELD] += 1
    state[at + k.PASSED] |= state[k.OFFERED] & ALL
    state[k.OFFERED] = state[k.LOGGED] = 0
    _log(state, k.DRAW, 0, 0)


@kernel
def take(state: Ints) -> None:
    at, tile = mover(state), state[k.OFFERED]
    give(state, at, tile)
    remove(state, k.SHOWN, tile)
    state[at + k.HELD] += 1
    state[at + k.KNOWN_OKEYS] += tile == k.OKEY
    state[k.OWED], state[k.OFFERED], state[k.LOGGED] = tile, 0, 0
    state[k.OKEYS_OWED] = tile == k.OKEY and has_rule(state, USE_AT_ONCE)
    _log(state, k.TAKE, 0, 0)


@kernel
def show_twin(state: Ints) -> None:
    at = mover(state)
    state[at + k.EXTRA] += FOR_SHOWING
    state[k.TWIN] = 0
    _log(state, k.SHOW, 0, 0)


@kernel
def show_if_held(state: Ints) -> None:
    at = mover(state)
    if state[k.TWIN] & state[at + k.ONE] & ~state[k.OWED] and not state[at + k.TURNS]:
        show_twin(state)


@kernel
def _count_towards_opening(state: Ints, kind: int, faces: int) -> None:
    """Adds a meld to the opening: the turn's first unbroken row of melds of one kind."""
    seat, way = mover(state), k.PAIRS if kind == k.PAIR else k.RUNS
    if state[seat + k.OPENED] == k.CLOSED:
        state[seat + k.OPENED], state[k.JUST_OPENED], state[k.OPENING_LOGGED] = (
            way,
            1,
            state[k.LOGGED],
        )
        if state[k.OWED] and has_rule(state, FEEDING_FINE):
            number = state[k.OKEY_NUMBER] if state[k.OWED] == k.OKEY else points(state[k.OWED])
            rate = FEEDING * (1 + (way == k.PAIRS and has_rule(state, TAKE_FOR_PAIRS)))
            state[seat_at(state[k.TURN] + SEATS - 1) + k.EXTRA] += rate * number
    if (
        state[k.JUST_OPENED]
        and state[seat + k.OPENED] == way
        and state[k.OPENING_LOGGED] == state[k.LOGGED]
    ):
        state[seat + k.OPENED_WITH] += 1 if kind == k.PAIR else points(faces)
        state[k.OPENING_LOGGED] += 1
    else:
        state[k.OPENING_LOGGED] = -1


@kernel
def lay(state: Ints, kind: int, faces: int, wild: int) -> None:
    _count_towards_opening(state, kind, faces)
    real = faces if kind == k.PAIR else faces ^ wild
    _show(state, real & ALL, count(wild))
    if real & FOURTEENS:
        _show(state, in_hand(real & FOURTEENS), 0)
    if kind == k.PAIR and not wild:
        _show(state, faces, 0)
    set_meld(state, state[k.MELDS], kind, faces, wild)
    state[k.PLAYABLE] |= accepted_faces(state, state[k.MELDS])
    state[k.FREEING] |= freeing(state, state[k.MELDS])
    state[k.MELDS] += 1
    _log(state, k.LAY, faces, wild)
    void = True
    for other in range(SEATS):
        void &= state[seat_at(other) + k.OPENED] == k.PAIRS
    if void:
        state[k.OVER], state[k.FACTOR] = 1, 0


@kernel
def add(state: Ints, face: int, meld: int, as_okey: bool) -> None:
    at = k.MELD + meld * k.MELD_SIZE
    _show(state, 0 if as_okey else face, int(as_okey))
    laid = face if state[at] != k.RUN or face & free_ends(state, meld) else face << 13
    if state[at] == k.RUN or not as_okey:
        state[at + 1] |= laid
    if as_okey:
        state[at + 2] += laid if state[at] == k.RUN else 1
    if has_rule(state, TWO_A_SIDE):
        state[at + 3] |= laid
    update_meld_masks(state)
    _log(state, k.ADD_OKEY if as_okey else k.ADD, face, meld)


@kernel
def swap(state: Ints, face: int, meld: int) -> None:
    at, seat = k.MELD + meld * k.MELD_SIZE, mover(state)
    _show(state, face, 0)
    if state[at] == k.RUN:
        state[at + 2] -= face if face & state[at + 2] else face << 13
    else:
        state[at + 1] |= face
        state[at + 2] -= 1
    state[k.OKEYS_OWED] += has_rule(state, USE_AT_ONCE)
    state[k.SHOWN_OKEYS] -= 1
    for field in (k.OKEYS, k.KNOWN_OKEYS, k.HELD):
        state[seat + field] += 1
    update_meld_masks(state)
    _log(state, k.SWAP, face, meld)


@kernel
def may_swap(state: Ints) -> bool:
    waits = state[k.JUST_OPENED] and not has_rule(state, ADD_AT_ONCE)
    return bool(state[mover(state) + k.OPENED] != k.CLOSED and not waits)


@kernel
def may_add(state: Ints) -> bool:
    barred = state[mover(state) + k.OPENED] == k.PAIRS and has_rule(state, PAIRS_NEVER_ADD)
    return may_swap(state) and not barred


@kernel
def lays_pairs(state: Ints) -> bool:
    """Whether the mover, who has opened, may lay pairs."""
    anyone = False
    for step in range(SEATS if has_rule(state, PAIRS_FOR_ALL) else 1):
        anyone |= state[seat_at(state[k.TURN] + step) + k.OPENED] == k.PAIRS
    return anyone


@kernel
def is_penalised(state: Ints, tile: int) -> bool:
    return bool(state[mover(state) + k.HELD] > 1 and tile & (state[k.PLAYABLE] | k.OKEY))


@kernel
def discard(state: Ints, tile: int) -> None:
    at = mover(state)
    state[at + k.BAD] += is_penalised(state, tile)
    _show(state, tile & ALL, int(tile == k.OKEY))
    _log(state, k.DISCARD, tile, 0)
    state[at + k.THROWN] |= tile & ALL
    state[at + k.SAW_PLAYABLE], state[at + k.COULD_ADD] = state[k.PLAYABLE], may_add(state)
    state[at + k.TURNS] += 1
    state[at + k.LAST_NUMBER] = points(tile & ALL)
    if not state[at + k.HELD]:
        opened = 0
        for seat in range(SEATS):
            opened += state[seat_at(seat) + k.OPENED] != k.CLOSED
        from_hand = state[k.JUST_OPENED] and (opened == 1 or has_rule(state, ANY_ONE_TURN))
        doublings = int(tile == k.OKEY) + int(state[at + k.OPENED] == k.PAIRS) + int(from_hand)
        state[k.FINISHER], state[k.FACTOR] = state[k.TURN], 1 << doublings
    elif not state[k.LEFT] and has_rule(state, STOCK_VOIDS):
        state[k.FACTOR] = 0
    for meld in range(state[k.MELDS] if has_rule(state, TWO_A_SIDE) else 0):
        state[k.MELD + meld * k.MELD_SIZE + 3] = 0
    state[k.OVER] = not state[at + k.HELD] or not state[k.LEFT]
    state[k.TURN], state[k.OFFERED], state[k.JUST_OPENED] = (state[k.TURN] + 1) % SEATS, tile, 0
