"""The table moves of one turn, by a *plan*: how much is held back, and whether to open."""

from cardak.bots.okey.kernel.packing import FOUND, LOOSE, LOOSE_TWICE, MANY, SPARE_OKEYS, SUM, pack
from cardak.bots.okey.kernel.state import (
    A_MELD,
    CLOSED,
    FREEING,
    GROUP,
    HELD,
    MELD,
    MELDS,
    OKEY,
    OKEYS,
    ONE,
    OPENED,
    OWED,
    PAIR,
    PAIRS,
    PLAYABLE,
    RUN,
    TWO,
    add,
    freeing,
    is_run,
    lay,
    may_add,
    mover,
    openings,
    points,
    swap,
)
from cardak.bots.search.compiled import Ints, kernel
from cardak.bots.search.kernel.masks import ALL, beside, chained, count, top_piece
from cardak.engine.okey.rules import OPENING_PAIRS, OPENING_SUM

#: Put down all that can go; hold melds back, opening with as little as will do and then only
#: adding; open with pairs; put down nothing.
ALL_DOWN, HOLD_MELDS, BY_PAIRS, NOTHING = range(4)

#: What a tile left in hand counts beyond its number, since only an empty hand finishes.
A_TILE = 10


@kernel
def swap_all(state: Ints) -> None:
    """Takes every okey that the mover can swap for."""
    at = mover(state)
    for _ in range(2):
        if may_add(state) and state[FREEING] & state[at + ONE]:
            for meld in range(state[MELDS]):
                faces = freeing(state, meld) & state[at + ONE]
                if faces:
                    swap(state, faces & state[OWED] or faces & -faces, meld)
                    break


@kernel
def _add_all(state: Ints, one: int, two: int, okeys: int) -> None:
    """Adds those of these tiles that fit, and then okeys where they let the most follow."""
    at = mover(state)
    while state[at + HELD] > 1:
        faces, as_okey = one & state[PLAYABLE], False
        if not faces:
            if not okeys or not state[PLAYABLE]:
                return
            faces, as_okey = state[PLAYABLE] & beside(one) or state[PLAYABLE], True
        face, chosen = faces & state[OWED] or top_piece(faces), -1
        for meld in range(state[MELDS]):
            # A run may take more afterwards, and a group will not.
            if openings(state, meld) & face and (chosen < 0 or state[MELD + meld * A_MELD] == RUN):
                chosen = meld
        add(state, face, chosen, as_okey)
        if as_okey:
            okeys -= 1
        else:
            one, two = one ^ face & ~two, two & ~face


@kernel
def _lay_pairs(state: Ints, one: int, two: int, okeys: int) -> None:
    """Lays the twins, and pairs okeys with the highest single tiles."""
    at, singles = mover(state), one ^ two
    singles &= ~chained(state[PLAYABLE], singles) if may_add(state) else ALL
    while state[at + HELD] > 2 and (two or (okeys and singles)):
        face = top_piece(two or singles)
        lay(state, PAIR, face, 0 if two else face)
        okeys -= not two
        two, singles = two & ~face, singles & ~face


@kernel
def _lay_packed(state: Ints, work: Ints, least: bool) -> None:
    """Lays the melds that were found, with runs that touch joined, or only enough to open."""
    total, must = work[SUM], state[OWED]
    for _ in range(work[MANY] if least else 0):
        spare = -1
        for meld in range(work[MANY]):
            faces = work[FOUND + 2 * meld]
            fits = faces and total - points(faces) >= OPENING_SUM and not faces & must
            if fits and (spare < 0 or points(faces) < points(work[FOUND + 2 * spare])):
                spare = meld
        if spare >= 0:
            total -= points(work[FOUND + 2 * spare])
            work[FOUND + 2 * spare] = 0
    for meld in range(work[MANY]):
        faces, wild = work[FOUND + 2 * meld], work[FOUND + 2 * meld + 1]
        for later in range(meld + 1, work[MANY] if is_run(faces) else 0):
            more = work[FOUND + 2 * later]
            if is_run(more) and beside(faces) & more and not faces & more:
                faces, wild = faces | more, wild | work[FOUND + 2 * later + 1]
                work[FOUND + 2 * later] = 0
        if faces:
            lay(state, RUN if is_run(faces) else GROUP, faces, wild)


@kernel
def follow(state: Ints, work: Ints, plan: int, kept_okeys: int, spared: int) -> bool:
    """Makes a plan's moves without so many okeys and the tile `spared`, if that is legal.

    When it says no, the state is of no further use.
    """
    at = mover(state)
    one, two = state[at + ONE] ^ spared & ALL & ~state[at + TWO], state[at + TWO] & ~spared
    okeys, must = state[at + OKEYS] - kept_okeys - (spared == OKEY), state[OWED] & ALL
    opened = state[at + OPENED]
    if okeys < 0:
        return False
    if plan == BY_PAIRS:
        if opened or state[OWED] or count(two) + okeys < OPENING_PAIRS:
            return False
        _lay_pairs(state, one, two, okeys)
    elif plan != NOTHING and opened == CLOSED:
        if not pack(work, one, two, okeys, 0, must, 0) or work[SUM] < OPENING_SUM:
            return False
        _lay_packed(state, work, plan == HOLD_MELDS)
    elif plan != NOTHING:
        kept_okeys = state[at + OKEYS] - okeys
        if opened == PAIRS:
            if plan == ALL_DOWN:
                _lay_pairs(state, one, two, okeys)
        else:
            free = chained(state[PLAYABLE], one) if may_add(state) else 0
            pack(work, one, two, okeys, free, must & ~free, A_TILE)
            if plan == ALL_DOWN:
                _lay_packed(state, work, False)
        if may_add(state):
            kept = spared & ALL
            one, two = state[at + ONE] ^ kept & ~state[at + TWO], state[at + TWO] & ~kept
            okeys = state[at + OKEYS] - kept_okeys
            if plan == HOLD_MELDS and opened != PAIRS:
                one, two, okeys = work[LOOSE], work[LOOSE_TWICE], work[SPARE_OKEYS]
            _add_all(state, one, two, okeys)
    return bool(state[at + HELD] > 0 and not state[OWED])
