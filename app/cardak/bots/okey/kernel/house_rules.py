"""The house rules as bits of one number, and the 1 that may follow a 13."""

from cardak.bots.search.compiled import kernel
from cardak.bots.search.kernel.masks import ALL, EVERY_LANE

PARTNERS, RISING, HIGH_ONE, PAIRS_NEVER_ADD = 1, 2, 4, 8
ADD_AT_ONCE, USE_AT_ONCE, NO_SWAPS, FULL_GROUP = 16, 32, 64, 128
STOCK_VOIDS, PAIRS_FOR_ALL, TWO_A_SIDE, FEEDING_FINE, ANY_ONE_TURN = 256, 512, 1024, 2048, 4096
WHOLE_HAND, FLAT_OKEY, CAPPED, TAKE_FOR_PAIRS = 8192, 16384, 32768, 65536

ONES, FOURTEENS = EVERY_LANE, EVERY_LANE << 13


@kernel
def in_hand(faces: int) -> int:
    """Converts a run's faces to those of a hand, in which a 14 is a 1."""
    return faces & ALL | (faces & FOURTEENS) >> 13
