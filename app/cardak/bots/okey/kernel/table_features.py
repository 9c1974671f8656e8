"""The network's inputs about the rules and the other seats, and what a turn leaves for them.

Each kernel is given its own part of the inputs as `row`, and `behind` is `second_in_line`.
"""

from cardak.bots.okey.kernel import house_rules as rules
from cardak.bots.okey.kernel import state as k
from cardak.bots.okey.kernel.state import has_rule, needed, points, seat_at
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import (
    ALL,
    LANE,
    adjacent,
    count,
    lowest_bit,
    same_rank,
    top_piece,
    two_apart,
)
from cardak.engine.okey.rules import HAND, OPENING_PAIRS, OPENING_SUM, SEATS

#: The house rules that are inputs.
KNOWN_RULES = (
    *(rules.PARTNERS, rules.RISING, rules.FEEDING_FINE, rules.ADD_AT_ONCE, rules.PAIRS_FOR_ALL),
    *(rules.FULL_GROUP, rules.PAIRS_NEVER_ADD, rules.NO_SWAPS, rules.USE_AT_ONCE),
    *(rules.ANY_ONE_TURN, rules.TAKE_FOR_PAIRS, rules.HIGH_ONE),
)
_PER_SEAT, _OFFERS_A_SEAT = 15, 8
_RULES = 16 + (SEATS - 1) * _PER_SEAT
#: How many inputs each of the kernels writes.
TABLE, OFFERS, FEEDING = _RULES + 2 + len(KNOWN_RULES), (SEATS - 1) * _OFFERS_A_SEAT, 40


@kernel
def copies(faces: int, live: int, live_twice: int) -> int:
    return count(faces & live) + count(faces & live_twice)


@kernel
def melds_that_take(face: int, live: int, live_twice: int) -> int:
    """Counts the melds of three unseen tiles to which a face could be added."""
    above, below, group = 1, 1, 1
    for step in range(1, 4):
        above *= copies(face << step & ALL, live, live_twice)
        below *= copies(face >> step & ALL, live, live_twice)
        group *= copies(1 << (lowest_bit(face) + step * LANE) % (4 * LANE), live, live_twice)
    return above + below + group


@kernel
def second_in_line(state: Ints, live: int) -> int:
    """The faces that a run on the table would take after one unseen tile."""
    faces = 0
    for meld in range(state[k.MELDS]):
        at = k.MELD + meld * k.MELD_SIZE
        if state[at] == k.RUN:
            run = state[at + 1]
            faces |= adjacent(adjacent(run) & ~run & live) & ~run
    return int(faces & ~state[k.PLAYABLE])


@kernel
def _run_ways(face: int, live: int, live_twice: int) -> int:
    """The pairs of unseen tiles that make a run with a face."""
    up, down = copies(face << 1, live, live_twice), copies(face >> 1, live, live_twice)
    ways = up * (down + copies(face << 2, live, live_twice))
    return ways + down * copies(face >> 2, live, live_twice)


@kernel
def _ways(face: int, live: int, live_twice: int) -> int:
    """The pairs of unseen tiles that make any meld with a face."""
    group = same_rank(face) & ~face
    same = copies(group, live, live_twice)
    return _run_ways(face, live, live_twice) + same * (same - 1) // 2 - count(group & live_twice)


@kernel
def encode_table(row: Floats, state: Ints, seat: int) -> None:
    """Encodes the stock, the other seats and the rules, which no move of a turn changes."""
    row[state[k.LEFT] // SEATS] = 1
    row[6 + state[k.LEFT] % SEATS] = 1
    row[10], row[11] = state[k.LEFT] / 10, state[k.LEFT] == 0
    closed = 0
    for step in range(1, SEATS):
        at, other = 16 + (step - 1) * _PER_SEAT, seat_at(seat + step)
        held = state[other + k.HELD]
        row[at + state[other + k.OPENED]] = 1
        if state[other + k.OPENED] != k.CLOSED:
            row[at + 3] = held / 8
            if held < 10:
                row[at + 3 + (min(held, 4) if held < 6 else held // 2 + 2)] = 1
            row[at + 12] = state[other + k.COULD_ADD]
            row[at + 13] = state[other + k.LAST_NUMBER] * held / 60
        else:
            closed += 1
            row[at + 10] = state[other + k.LAST_NUMBER] / 8
            row[at + 14] = points(top_piece(state[other + k.THROWN])) / 8
        row[at + 11] = state[other + k.KNOWN_OKEYS]
    row[12 + closed] = 1
    row[_RULES + int(state[k.THRESHOLD] > OPENING_SUM)] = abs(state[k.THRESHOLD] - OPENING_SUM) / 25
    for place in range(len(KNOWN_RULES)):
        row[_RULES + 2 + place] = has_rule(state, KNOWN_RULES[place])


@kernel
def encode_offers(
    row: Floats, state: Ints, seat: int, behind: int, live: int, live_twice: int
) -> None:
    """Encodes what each other seat may be able to add to the table, and what it needs to open."""
    unseen, playable = max(count(live) + count(live_twice), 1), state[k.PLAYABLE]
    for step in range(1, SEATS):
        at, other = (step - 1) * _OFFERS_A_SEAT, seat_at(seat + step)
        held, closed = state[other + k.HELD], state[other + k.OPENED] == k.CLOSED
        if closed:
            rise = (needed(state, seat + step, k.RUNS) - state[k.THRESHOLD]) / 25
            row[at] = rise + (needed(state, seat + step, k.PAIRS) - OPENING_PAIRS) / 4
        if state[k.LEFT] < step - 1:
            continue
        # A seat that could add a face and did not is unlikely to hold it.
        fresh = playable & live & ~state[other + k.THROWN]
        fresh &= ~(state[other + k.SAW_PLAYABLE] * state[other + k.COULD_ADD])
        places, share = copies(fresh, live, live_twice), held / unseen
        worth = points(fresh) + points(fresh & live_twice)
        if closed:
            row[at + 1], row[at + 2] = places * share / 4, worth * share / 30
        else:
            beyond = adjacent(fresh) & behind
            row[at + 3], row[at + 4] = places * share, worth * share / 8
            row[at + 5] = copies(beyond, live, live_twice) * share
            row[at + 6] = places / (held * held)
        row[at + 7] = copies(state[k.FREEING], live, live_twice) * share * (1 if closed else 3)


@kernel
def encode_feeding(
    row: Floats, state: Ints, seat: int, face: int, behind: int, live: int, live_twice: int
) -> None:
    """Encodes how useful the discard may be to the next seat."""
    following = seat_at(seat + 1)
    opened = state[following + k.OPENED]
    if not face or not state[k.LEFT] or opened == k.PAIRS:
        return
    thrown, passed = state[following + k.THROWN], state[following + k.PASSED]
    number, ways = points(face), _ways(face, live, live_twice) / 16
    unrefused = _ways(face, live & ~thrown, live_twice & ~thrown) / 16
    at, size = 7 * opened, state[following + k.HELD] / HAND * (1 + 2 * opened)
    danger = unrefused * size * number / 8
    row[at], row[at + 1], row[at + 2] = ways * size, danger, number / 8
    row[at + 3] = face & (thrown | passed) != 0
    row[at + 4] = _run_ways(face, live & ~thrown, live_twice & ~thrown) * size / 8
    row[at + 5] = melds_that_take(face, live & ~thrown, live_twice & ~thrown) * size / 16
    row[at + 6] = danger * (state[k.LEFT] <= SEATS)
    if opened:
        row[14], row[15] = face & state[k.FREEING] != 0, face & behind != 0
        row[16] = ways * size * (number > state[following + k.LAST_NUMBER])
    else:
        row[17] = danger * has_rule(state, rules.FEEDING_FINE) * number / 8
        row[18] = danger * (state[k.LEFT] <= 2 * SEATS)
    row[19], row[20] = danger * has_rule(state, rules.PARTNERS), danger * (face & live != 0)
    row[21], row[22] = ways * count(adjacent(face) & thrown), ways * count(two_apart(face) & thrown)
    row[23], row[24] = ways * count(same_rank(face) & thrown), ways * (face & thrown != 0)
    row[25], row[26] = ways * (face & passed != 0), ways * count(same_rank(face) & passed)
    row[26 + number] = ways * size
