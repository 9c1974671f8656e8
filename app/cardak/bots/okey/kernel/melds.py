"""What the melds on the table take, and which okeys they give up."""

from cardak.bots.okey.kernel.house import (
    FOURTEENS,
    FULL_GROUP,
    HIGH_ONE,
    NO_SWAPS,
    TWO_A_SIDE,
    in_hand,
)
from cardak.bots.okey.kernel.state import (
    A_MELD,
    FREEING,
    GROUP,
    MELD,
    MELDS,
    PAIR,
    PLAYABLE,
    RUN,
    plays,
)
from cardak.bots.search.compiled import Ints, kernel
from cardak.bots.search.kernel.masks import alike, beside, count


@kernel
def _ends(state: Ints, run: int) -> int:
    return beside(run) & ~run | (run << 1 & ~run & FOURTEENS if plays(state, HIGH_ONE) else 0)


@kernel
def free_ends(state: Ints, meld: int) -> int:
    """The ends of a run that may take another tile in this turn."""
    at = MELD + meld * A_MELD
    added = int(state[at + 3]) if plays(state, TWO_A_SIDE) else 0
    return _ends(state, state[at + 1]) & ~(added << 1 & added << 2 | added >> 1 & added >> 2)


@kernel
def openings(state: Ints, meld: int) -> int:
    """The faces that a meld would take."""
    at = MELD + meld * A_MELD
    kind, faces, okeys = int(state[at]), int(state[at + 1]), int(state[at + 2])
    if kind == RUN:
        return in_hand(_ends(state, faces))
    return alike(faces) & ~faces if kind == GROUP and count(faces) + okeys < 4 else 0


@kernel
def takes_now(state: Ints, meld: int) -> int:
    """The faces that the mover could add to a meld."""
    is_a_run = state[MELD + meld * A_MELD] == RUN
    return in_hand(free_ends(state, meld)) if is_a_run else openings(state, meld)


@kernel
def addable(state: Ints) -> int:
    if not plays(state, TWO_A_SIDE):
        return int(state[PLAYABLE])
    faces = 0
    for meld in range(state[MELDS]):
        faces |= takes_now(state, meld)
    return faces


@kernel
def freeing(state: Ints, meld: int) -> int:
    """The faces that could be swapped for an okey of a meld."""
    at = MELD + meld * A_MELD
    kind, faces, okeys = int(state[at]), int(state[at + 1]), int(state[at + 2])
    if not okeys or plays(state, NO_SWAPS):
        return 0
    if kind == RUN:
        return in_hand(okeys)
    if kind == GROUP and count(faces) + okeys < 4 and plays(state, FULL_GROUP):
        return 0
    return faces if kind == PAIR else alike(faces) & ~faces


@kernel
def survey_melds(state: Ints) -> None:
    state[PLAYABLE] = state[FREEING] = 0
    for meld in range(state[MELDS]):
        state[PLAYABLE] |= openings(state, meld)
        state[FREEING] |= freeing(state, meld)


@kernel
def set_meld(state: Ints, meld: int, kind: int, faces: int, wild: int) -> None:
    """Okeys stand for the faces in `wild`; in a pair, for the twin."""
    at = MELD + meld * A_MELD
    state[at], state[at + 1] = kind, faces ^ wild if kind == GROUP else faces
    state[at + 2], state[at + 3] = wild if kind == RUN else count(wild), 0
