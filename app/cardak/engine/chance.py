"""Chance as a pure function of a seed, the same on every machine and Python version."""

from collections.abc import Sequence
from hashlib import sha256


def number(seed: str, *labels: object) -> int:
    """A 256-bit number that tells nothing about the seed or about its other labels."""
    text = "/".join(map(str, (seed, *labels)))
    return int.from_bytes(sha256(text.encode()).digest())


def shuffled(pieces: Sequence[str], seed: str, *labels: object) -> tuple[str, ...]:
    """The pieces in the order that this seed and these labels give.

    >>> shuffled("abcde", "7", "deal", 0) == shuffled("abcde", "7", "deal", 0)
    True
    """
    order = sorted(range(len(pieces)), key=lambda place: number(seed, *labels, place))
    return tuple(pieces[place] for place in order)
