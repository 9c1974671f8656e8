"""The faces that each meld on the table accepts, and those that can be swapped for its okeys."""

from cardak.bots.okey.kernel.house_rules import (
    FOURTEENS,
    FULL_GROUP,
    HIGH_ONE,
    NO_SWAPS,
    TWO_A_SIDE,
    in_hand,
)
from cardak.bots.okey.kernel.state import (
    FREEING,
    GROUP,
    MELD,
    MELD_SIZE,
    MELDS,
    PAIR,
    PLAYABLE,
    RUN,
    has_rule,
)
from cardak.bots.search.compiled import Ints, kernel
from cardak.bots.search.kernel.masks import adjacent, count, same_rank


@kernel
def _ends(state: Ints, run: int) -> int:
    return adjacent(run) & ~run | (run << 1 & ~run & FOURTEENS if has_rule(state, HIGH_ONE) else 0)


@kernel
def free_ends(state: Ints, meld: int) -> int:
    """The ends of a run that may take another tile in this turn."""
    at = MELD + meld * MELD_SIZE
    added = int(state[at + 3]) if has_rule(state, TWO_A_SIDE) else 0
    return _ends(state, state[at + 1]) & ~(added << 1 & added << 2 | added >> 1 & added >> 2)


@kernel
def accepted_faces(state: Ints, meld: int) -> int:
    """The faces that a meld would take."""
    at = MELD + meld * MELD_SIZE
    kind, faces, okeys = int(state[at]), int(state[at + 1]), int(state[at + 2])
    if kind == RUN:
        return in_hand(_ends(state, faces))
    return same_rank(faces) & ~faces if kind == GROUP and count(faces) + okeys < 4 else 0


@kernel
def takes_now(state: Ints, meld: int) -> int:
    """The faces that the mover could add to a meld."""
    is_a_run = state[MELD + meld * MELD_SIZE] == RUN
    return in_hand(free_ends(state, meld)) if is_a_run else accepted_faces(state, meld)


@kernel
def addable(state: Ints) -> int:
    if not has_rule(state, TWO_A_SIDE):
        return int(state[PLAYABLE])
    faces = 0
    for meld in range(state[MELDS]):
        faces |= takes_now(state, meld)
    return faces


@kernel
def freeing(state: Ints, meld: int) -> int:
    """The faces that could be swapped for an okey of a meld."""
    at = MELD + meld * MELD_SIZE
    kind, faces, okeys = int(state[at]), int(state[at + 1]), int(state[at + 2])
    if not okeys or has_rule(state, NO_SWAPS):
        return 0
    if kind == RUN:
        return in_hand(okeys)
    if kind == GROUP and count(faces) + okeys < 4 and has_rule(state, FULL_GROUP):
        return 0
    return faces if kind == PAIR else same_rank(faces) & ~faces


@kernel
def update_meld_masks(state: Ints) -> None:
    state[PLAYABLE] = state[FREEING] = 0
    for meld in range(state[MELDS]):
        state[PLAYABLE] |= accepted_faces(state, meld)
        state[FREEING] |= freeing(state, meld)


@kernel
def set_meld(state: Ints, meld: int, kind: int, faces: int, wild: int) -> None:
    """Stores a meld. Okeys stand for the faces in `wild`; in a pair, for the twin."""
    at = MELD + meld * MELD_SIZE
    state[at], state[at + 1] = kind, faces ^ wild if kind == GROUP else faces
    state[at + 2], state[at + 3] = wild if kind == RUN else count(wild), 0
