"""The whole state of a deal of Okey as one array of integers.

A face is a bit: its colour's lane, and its number less one. A false joker is the okey's face, and
the okeys are counted apart. A *tile* is its face's mask, or `OKEY`. In a run, a 1 that follows the
13 is the bit of a 14.
"""

from cardak.bots.okey.kernel.house_rules import PARTNERS, RISING
from cardak.bots.search.compiled import Ints, kernel
from cardak.bots.search.kernel.masks import EVERY_LANE, ONE_LANE, count
from cardak.engine.okey.rules import OPENING_PAIRS, SEATS, STOCK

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
#: The house rules as bits; the okey's number; the indicator's twin while it may be shown, or 0.
RULES, OKEY_NUMBER, TWIN = 15, 16, 17
#: In this turn: the okeys that must still go on the table, and the log's length after the opening.
OKEYS_OWED, OPENING_LOGGED = 18, 19
#: The sum that opens, before any rise.
THRESHOLD = 20

#: Where each seat's numbers start.
SEAT, SEAT_SIZE = 21, 15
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
#: Its opening's sum or number of pairs, and the points that house rules have charged it.
OPENED_WITH, EXTRA = 13, 14
CLOSED, RUNS, PAIRS = 0, 1, 2

#: The stock. The next tile is the last of those left.
TILES = SEAT + SEATS * SEAT_SIZE
#: This turn's moves: a code, a mask or tile, and a detail.
LOG, MOVE_SIZE = TILES + STOCK, 3
DRAW, TAKE, LAY, ADD, ADD_OKEY, SWAP, DISCARD, SHOW = range(8)
#: The melds: a kind, the faces, the okeys, and the faces added in this turn. A run's okeys are the
#: faces that they stand for; a group or a pair has its real faces only, and a count of okeys.
MELD, MELD_SIZE = LOG + 28 * MOVE_SIZE, 4
RUN, GROUP, PAIR = 0, 1, 2
SIZE = MELD + 48 * MELD_SIZE

_DIGITS = tuple(
    sum(1 << number - 1 for number in range(1, 15) if number & digit) * EVERY_LANE
    for digit in (1, 2, 4, 8)
)
_ONES, _TWOS, _FOURS, _EIGHTS = _DIGITS


@kernel
def points(faces: int) -> int:
    """Adds up the numbers of these faces."""
    low = count(faces & _ONES) + 2 * count(faces & _TWOS)
    return low + 4 * count(faces & _FOURS) + 8 * count(faces & _EIGHTS)


@kernel
def seat_at(seat: int) -> int:
    return SEAT + seat % SEATS * SEAT_SIZE


@kernel
def mover(state: Ints) -> int:
    """The offset of the fields of the seat on turn."""
    return seat_at(state[TURN])


@kernel
def copy_state(target: Ints, source: Ints) -> None:
    for place in range(MELD + source[MELDS] * MELD_SIZE):
        target[place] = source[place]


@kernel
def give(state: Ints, at: int, tile: int) -> None:
    """Puts a tile into a hand. `at` may also be `SHOWN`, whose three fields are laid out alike."""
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
def has_rule(state: Ints, rule: int) -> bool:
    return bool(state[RULES] & rule)


@kernel
def needed(state: Ints, seat: int, way: int) -> int:
    """The sum, or the pairs, that the seat's opening needs."""
    least = int(state[THRESHOLD]) if way == RUNS else OPENING_PAIRS
    for step in range(1, SEATS if has_rule(state, RISING) else 0, 1 + has_rule(state, PARTNERS)):
        at = seat_at(seat + step)
        if state[at + OPENED] == way:
            least = max(least, int(state[at + OPENED_WITH]) + 1)
    return least


@kernel
def is_run(faces: int) -> bool:
    return faces & faces >> 1 != 0


@kernel
def high_numbers(least: int) -> int:
    """The faces of this number and above."""
    return (ONE_LANE >> min(max(least - 1, 0), 13) << max(least - 1, 0) & ONE_LANE) * EVERY_LANE
