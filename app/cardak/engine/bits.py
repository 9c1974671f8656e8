"""Sets as the bits of a whole number."""

from collections.abc import Iterator


def bits(mask: int) -> Iterator[int]:
    """Each member of a mask as a mask of its own, the lowest first.

    >>> list(bits(0b1010))
    [2, 8]
    """
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit
