"""A whole deal of Okey as one row of whole numbers, and the moves that change it.

A face is a bit: its colour's lane, and its number less one. A false joker is the okey's face, and
the okeys are counted apart. A *tile* is its face's mask, or `OKEY`.
"""

from cardak.bots.search.compiled import Ints, kernel
from cardak.bots.search.kernel.masks import ALL, EVERY_LANE, ONE_LANE, alike, beside, count
from cardak.engine.okey.pieces import OKEY_PENALTY
from cardak.engine.okey.rules import SEATS, STOCK
from cardak.engine.okey.scoring import BAD_DISCARD, FINISHED, NOT_OPENED

#: A bit that is no face.
OKEY = 1 << 15

#: The seat on turn; the tiles in the stock; the tile that may be taken, or 0.
TURN, LEFT, OFFERED = 0, 1, 2
#: In this turn: the taken tile while it is still owed to the table, and whether the seat opened.
OWED, JUST_OPENED = 3, 4
#: Whether the deal is over, its finisher or -1, and what its doublings come to.
OVER, FINISHER, FACTOR = 5, 6, 7
#: The faces in sight of all, once and twice, and the okeys.
SHOWN, SHOWN_TWICE, SHOWN_OKEYS = 8, 9, 10
#: How many melds lie on the table, the faces that they take, and those that would free an okey.
MELDS, PLAYABLE, FREEING = 11, 12, 13
#: How many moves are in the log.
LOGGED = 14

#: Where each seat's numbers start.
SEAT, A_SEAT = 15, 13
#: The faces that it holds once and twice, and its okeys. Only these three are hidden.
ONE, TWO, OKEYS = 0, 1, 2
#: How many tiles it holds, how it has opened, and its penalised discards.
HELD, OPENED, BAD = 3, 4, 5
#: The faces that it has discarded, and those that it has left lying.
THROWN, PASSED = 6, 7
#: The faces that were playable when it last discarded, and whether it could add then.
SAW_PLAYABLE, COULD_ADD = 8, 9
#: Its discards so far, and the okeys that it was seen to take into its hand and still has.
TURNS, KNOWN_OKEYS = 10, 11
#: The number of its last discard.
LAST_NUMBER = 12
CLOSED, RUNS, PAIRS = 0, 1, 2

#: The stock. The next tile is the last of those left.
TILES = SEAT + SEATS * A_SEAT
#: This turn's moves: a code, a mask or tile, and a detail.
LOG, A_MOVE = TILES + STOCK, 3
DRAW, TAKE, LAY, ADD, ADD_OKEY, SWAP, DISCARD = range(7)
#: The melds: a kind, the faces, and the okeys. A run's okeys are the faces that they stand for; a
#: group or a pair has its real faces only, and a count of okeys.
MELD, A_MELD = LOG + 28 * A_MOVE, 3
RUN, GROUP, PAIR = 0, 1, 2
SIZE = MELD + 48 * A_MELD

_DIGITS = tuple(
    sum(1 << number - 1 for number in range(1, 14) if number & digit) * EVERY_LANE
    for digit in (1, 2, 4, 8)
)
_ONES, _TWOS, _FOURS, _EIGHTS = _DIGITS


@kernel
def points(faces: int) -> int:
    """The sum of their numbers."""
    low = count(faces & _ONES) + 2 * count(faces & _TWOS)
    return low + 4 * count(faces & _FOURS) + 8 * count(faces & _EIGHTS)


@kernel
def seat_at(seat: int) -> int:
    return SEAT + seat % SEATS * A_SEAT


@kernel
def mover(state: Ints) -> int:
    """Where the numbers of the seat on turn start."""
    return seat_at(state[TURN])


@kernel
def copy_state(target: Ints, source: Ints) -> None:
    for place in range(MELD + source[MELDS] * A_MELD):
        target[place] = source[place]


@kernel
def give(state: Ints, at: int, tile: int) -> None:
    """Puts a tile into a hand. `at` may also be `SHOWN`, whose three numbers are kept alike."""
    if tile == OKEY:
        state[at + OKEYS] += 1
    else:
        state[at + TWO] |= state[at + ONE] & tile
        state[at + ONE] |= tile


@kernel
def remove(state: Ints, at: int, tile: int) -> None:
    if tile == OKEY:
        state[at + OKEYS] -= 1
    else:
        state[at + ONE] ^= tile & ~state[at + TWO]
        state[at + TWO] &= ~tile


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


@kernel
def _log(state: Ints, code: int, tiles: int, detail: int) -> None:
    at = LOG + state[LOGGED] * A_MOVE
    state[at], state[at + 1], state[at + 2] = code, tiles, detail
    state[LOGGED] += 1


@kernel
def openings(state: Ints, meld: int) -> int:
    """The faces that a meld would take."""
    at = MELD + meld * A_MELD
    kind, faces, okeys = int(state[at]), int(state[at + 1]), int(state[at + 2])
    if kind == RUN:
        return beside(faces) & ~faces
    return alike(faces) & ~faces if kind == GROUP and count(faces) + okeys < 4 else 0


@kernel
def freeing(state: Ints, meld: int) -> int:
    """The faces that could be swapped for an okey of a meld."""
    at = MELD + meld * A_MELD
    kind, faces, okeys = int(state[at]), int(state[at + 1]), int(state[at + 2])
    if kind == RUN or not okeys:
        return okeys
    return faces if kind == PAIR else alike(faces) & ~faces


@kernel
def survey_melds(state: Ints) -> None:
    state[PLAYABLE] = state[FREEING] = 0
    for meld in range(state[MELDS]):
        state[PLAYABLE] |= openings(state, meld)
        state[FREEING] |= freeing(state, meld)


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
    _log(state, TAKE, 0, 0)


@kernel
def set_meld(state: Ints, meld: int, kind: int, faces: int, wild: int) -> None:
    """Okeys stand for the faces in `wild`; in a pair, for the twin."""
    at = MELD + meld * A_MELD
    state[at], state[at + 1] = kind, faces ^ wild if kind == GROUP else faces
    state[at + 2] = wild if kind == RUN else count(wild)


@kernel
def lay(state: Ints, kind: int, faces: int, wild: int) -> None:
    seat = mover(state)
    _show(state, faces if kind == PAIR else faces ^ wild, count(wild))
    if kind == PAIR and not wild:
        _show(state, faces, 0)
    set_meld(state, state[MELDS], kind, faces, wild)
    if state[seat + OPENED] == CLOSED:
        state[seat + OPENED], state[JUST_OPENED] = PAIRS if kind == PAIR else RUNS, 1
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
    if state[at] == RUN or not as_okey:
        state[at + 1] |= face
    if as_okey:
        state[at + 2] += face if state[at] == RUN else 1
    survey_melds(state)
    _log(state, ADD_OKEY if as_okey else ADD, face, meld)


@kernel
def swap(state: Ints, face: int, meld: int) -> None:
    at, seat = MELD + meld * A_MELD, mover(state)
    _show(state, face, 0)
    state[at + 1] |= face
    state[at + 2] -= face if state[at] == RUN else 1
    state[SHOWN_OKEYS] -= 1
    for field in (OKEYS, KNOWN_OKEYS, HELD):
        state[seat + field] += 1
    survey_melds(state)
    _log(state, SWAP, face, meld)


@kernel
def may_add(state: Ints) -> bool:
    return bool(state[mover(state) + OPENED] != CLOSED and not state[JUST_OPENED])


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
        from_hand = state[JUST_OPENED] and opened == 1
        doublings = int(tile == OKEY) + int(state[at + OPENED] == PAIRS) + int(from_hand)
        state[FINISHER], state[FACTOR] = state[TURN], 1 << doublings
    state[OVER] = not state[at + HELD] or not state[LEFT]
    state[TURN], state[OFFERED], state[JUST_OPENED] = (state[TURN] + 1) % SEATS, tile, 0


@kernel
def entry(state: Ints, at: int) -> int:
    """What a seat that has not finished would write now, before any doubling or penalty."""
    if state[at + OPENED] == CLOSED:
        return NOT_OPENED
    left = points(state[at + ONE]) + points(state[at + TWO]) + OKEY_PENALTY * state[at + OKEYS]
    return int(left * state[at + OPENED])


@kernel
def score(state: Ints, seat: int) -> int:
    """What a seat writes at the end."""
    at = seat_at(seat)
    written = FINISHED if seat == state[FINISHER] else entry(state, at)
    return int(written * state[FACTOR] + BAD_DISCARD * state[at + BAD] * (state[FACTOR] > 0))


@kernel
def lead_by_penalties(state: Ints, seat: int) -> float:
    """The part of a seat's lead that the discards so far have settled."""
    others = 0
    for step in range(1, SEATS):
        others += state[seat_at(seat + step) + BAD]
    return float(BAD_DISCARD * (others / (SEATS - 1) - state[seat_at(seat) + BAD]))


@kernel
def lead(state: Ints, seat: int) -> float:
    """How much less a seat writes at the end than the others' mean."""
    others = 0
    for step in range(1, SEATS):
        others += score(state, (seat + step) % SEATS)
    return others / (SEATS - 1) - score(state, seat)


@kernel
def is_run(faces: int) -> bool:
    return faces & faces >> 1 != 0


@kernel
def high_numbers(least: int) -> int:
    """The faces of this number and above."""
    return (ONE_LANE >> min(max(least - 1, 0), 13) << max(least - 1, 0) & ONE_LANE) * EVERY_LANE
