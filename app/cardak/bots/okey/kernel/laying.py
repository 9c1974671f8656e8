"""Makes a turn's table moves by a *plan*, which says how much to hold back and how to open."""

from cardak.bots.okey.kernel import state as k
from cardak.bots.okey.kernel.house_rules import (
    HIGH_ONE,
    TAKE_FOR_PAIRS,
    USE_AT_ONCE,
    WHOLE_HAND,
    in_hand,
)
from cardak.bots.okey.kernel.melds import addable, freeing, takes_now
from cardak.bots.okey.kernel.moves import add, lay, lays_pairs, may_add, may_swap, swap
from cardak.bots.okey.kernel.packing import (
    FOUND,
    LOOSE,
    LOOSE_TWICE,
    MELD_COUNT,
    SPARE_OKEYS,
    SUM,
    pack,
)
from cardak.bots.okey.kernel.state import has_rule, is_run, mover, needed, points
from cardak.bots.search.compiled import Ints, kernel
from cardak.bots.search.kernel.masks import ALL, adjacent, chained, count, top_piece
from cardak.engine.okey.rules import HAND

#: Put down all that can go; hold melds back, opening with as little as will do and then only
#: adding; open with pairs; put down nothing.
ALL_DOWN, HOLD_MELDS, BY_PAIRS, NOTHING = range(4)

#: What a tile left in hand counts beyond its number, since only an empty hand finishes.
TILE_COST = 10


@kernel
def swap_all(state: Ints) -> None:
    """Takes every okey that the mover can swap for, unless it would then be owed a place."""
    at = mover(state)
    if has_rule(state, USE_AT_ONCE) and not (may_add(state) and state[at + k.HELD] > 2):
        return
    for _ in range(2):
        if may_swap(state) and state[k.FREEING] & state[at + k.ONE]:
            for meld in range(state[k.MELDS]):
                faces = freeing(state, meld) & state[at + k.ONE]
                if faces:
                    swap(state, faces & state[k.OWED] or faces & -faces, meld)
                    break


@kernel
def _add_all(state: Ints, one: int, two: int, okeys: int) -> None:
    """Adds those of these tiles that fit, and then okeys where they let the most follow."""
    at = mover(state)
    while state[at + k.HELD] > 1:
        accepted = addable(state)
        faces, as_okey = one & accepted, False
        if not faces or (okeys > 0 and state[k.OKEYS_OWED] >= state[at + k.HELD] - 1):
            if not okeys or not accepted:
                return
            faces, as_okey = accepted & adjacent(one) or accepted, True
        face, chosen = faces & state[k.OWED] or top_piece(faces), -1
        for meld in range(state[k.MELDS]):
            # A run may take more afterwards, and a group will not.
            if takes_now(state, meld) & face and (
                chosen < 0 or state[k.MELD + meld * k.MELD_SIZE] == k.RUN
            ):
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
    singles &= ~chained(state[k.PLAYABLE], singles) if may_add(state) else ALL
    while state[at + k.HELD] > 2 and (two or (okeys and singles)):
        face = top_piece(two or singles)
        lay(state, k.PAIR, face, 0 if two else face)
        okeys -= not two
        two, singles = two & ~face, singles & ~face


@kernel
def _lay_packed(state: Ints, work: Ints, least: bool) -> None:
    """Lays the melds that were found, with runs that touch joined, or only enough to open."""
    total, must, enough = work[SUM], state[k.OWED], needed(state, state[k.TURN], k.RUNS)
    for _ in range(work[MELD_COUNT] if least else 0):
        spare = -1
        for meld in range(work[MELD_COUNT]):
            faces = work[FOUND + 2 * meld]
            fits = faces and total - points(faces) >= enough and not in_hand(faces) & must
            if fits and (spare < 0 or points(faces) < points(work[FOUND + 2 * spare])):
                spare = meld
        if spare >= 0:
            total -= points(work[FOUND + 2 * spare])
            work[FOUND + 2 * spare] = 0
    for meld in range(work[MELD_COUNT]):
        faces, wild = work[FOUND + 2 * meld], work[FOUND + 2 * meld + 1]
        for later in range(meld + 1, work[MELD_COUNT] if is_run(faces) else 0):
            more = work[FOUND + 2 * later]
            if is_run(more) and adjacent(faces) & more and not faces & more:
                faces, wild = faces | more, wild | work[FOUND + 2 * later + 1]
                work[FOUND + 2 * later] = 0
        if faces:
            lay(state, k.RUN if is_run(faces) else k.GROUP, faces, wild)


@kernel
def opens(state: Ints, packed: Ints) -> bool:
    """Whether the melds that were found are enough for the mover's opening."""
    tiles = 0
    for meld in range(packed[MELD_COUNT] if has_rule(state, WHOLE_HAND) else 0):
        tiles += count(packed[FOUND + 2 * meld])
    return bool(tiles >= HAND or packed[SUM] >= needed(state, state[k.TURN], k.RUNS))


@kernel
def _open(state: Ints, work: Ints, plan: int, one: int, two: int, okeys: int) -> bool:
    if plan == BY_PAIRS:
        pairs = min(
            count(two) + min(okeys, count(one ^ two)), (state[mover(state) + k.HELD] - 1) // 2
        )
        barred = state[k.OWED] and not has_rule(state, TAKE_FOR_PAIRS)
        if barred or pairs < needed(state, state[k.TURN], k.PAIRS):
            return False
        _lay_pairs(state, one, two, okeys)
        return not state[k.OWED]
    holds = pack(work, one, two, okeys, 0, state[k.OWED] & ALL, 0, has_rule(state, HIGH_ONE))
    if not holds or not opens(state, work):
        return False
    _lay_packed(state, work, plan == HOLD_MELDS)
    return not state[k.OWED]


@kernel
def _without(state: Ints, spared: int, field: int) -> int:
    """The mover's faces that are held once, or twice, less a tile."""
    at = mover(state)
    if field == k.TWO:
        return int(state[at + k.TWO] & ~spared)
    return int(state[at + k.ONE] ^ spared & state[at + k.ONE] & ~state[at + k.TWO])


@kernel
def _shed(state: Ints, work: Ints, plan: int, kept_okeys: int, spared: int) -> None:
    """Makes the table moves of a mover who has opened."""
    at = mover(state)
    one, two = _without(state, spared, k.ONE), _without(state, spared, k.TWO)
    if state[at + k.OPENED] == k.RUNS:
        free = chained(state[k.PLAYABLE], one) if may_add(state) else 0
        must, okeys = state[k.OWED] & ALL & ~free, state[at + k.OKEYS] - kept_okeys
        pack(work, one, two, okeys, free, must, TILE_COST, has_rule(state, HIGH_ONE))
        if plan == ALL_DOWN:
            _lay_packed(state, work, False)
            one, two = _without(state, spared, k.ONE), _without(state, spared, k.TWO)
    if plan == ALL_DOWN and lays_pairs(state):
        _lay_pairs(state, one, two, state[at + k.OKEYS] - kept_okeys)
    if may_add(state):
        one, two = _without(state, spared, k.ONE), _without(state, spared, k.TWO)
        okeys = state[at + k.OKEYS] - kept_okeys
        if plan == HOLD_MELDS and state[at + k.OPENED] == k.RUNS:
            one, two, okeys = work[LOOSE], work[LOOSE_TWICE], work[SPARE_OKEYS]
        _add_all(state, one, two, okeys)


@kernel
def apply_plan(state: Ints, work: Ints, plan: int, kept_okeys: int, spared: int) -> bool:
    """Applies a plan, keeping so many okeys and the tile `spared`, and says if it was legal.

    If it was not, the state is of no further use.
    """
    at, kept_okeys = mover(state), kept_okeys + (spared == k.OKEY)
    opened, okeys = state[at + k.OPENED], state[at + k.OKEYS] - kept_okeys
    if okeys < 0 or (opened and plan == BY_PAIRS):
        return False
    if plan != NOTHING and opened == k.CLOSED:
        one, two = _without(state, spared, k.ONE), _without(state, spared, k.TWO)
        if not _open(state, work, plan, one, two, okeys):
            return False
        goes_on = may_swap(state) or (plan == ALL_DOWN and lays_pairs(state))
        if goes_on and state[at + k.HELD] > 1 and not state[k.OVER]:
            swap_all(state)
            _shed(state, work, HOLD_MELDS if plan == HOLD_MELDS else ALL_DOWN, kept_okeys, spared)
    elif plan != NOTHING:
        _shed(state, work, plan, kept_okeys, spared)
    return bool(state[at + k.HELD] > 0 and not state[k.OWED] and not state[k.OKEYS_OWED])
