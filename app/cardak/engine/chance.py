"""Seeded random numbers and shuffles, the same on every machine and Python version."""

from collections.abc import Sequence
from hashlib import sha256


def number(seed: str, *labels: object) -> int:
    """A 256-bit hash of the seed and labels, from which the seed cannot be told."""
    text = "/".join(map(str, (seed, *labels)))
    return int.from_bytes(sha256(text.encode()).digest())


def shuffled(pieces: Sequence[str], seed: str, *labels: object) -> tuple[str, ...]:
    """The pieces in the order that this seed and these labels give.

    >>> shuffled("abcde", "7", "deal", 0) == shuffled("abcde", "7", "deal", 0)
    True
    """
    order = sorted(range(len(pieces)), key=lambda place: number(seed, *labels, place))
    return tuple(pieces[place] for place in order)
