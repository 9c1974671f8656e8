"""A joint shuffle by commit and reveal, so that nobody can choose the order.

The host and each person pledge a secret by its hash. Only when all pledges are fixed and shown does
anybody give a secret away, and then only to the host. The order follows from all the secrets, which
are published when the deal is over.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from hashlib import sha256

from cardak.engine import chance
from cardak.engine.core import Game, Shuffle
from cardak.session.match import seed_text

Secrets = tuple[str | None, ...]


class Verdict(Enum):
    HELD = auto()
    #: It adds up, but this person's secret or another's is not in it.
    UNCHECKED = auto()
    BROKEN = auto()


def pledge_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def shuffles_of(game: Game, secrets: Secrets) -> tuple[Shuffle, ...]:
    seed = " ".join(secret or "-" for secret in secrets)
    return tuple(chance.shuffled(game.pieces, seed, n) for n in range(game.shuffles_a_deal))


def verdict_on(
    game: Game, shuffles: Sequence[Shuffle], secrets: Secrets, pledges: Sequence[str]
) -> Verdict:
    """`pledges` are those that this person saw before giving a secret, if they gave one."""
    if tuple(shuffles) != shuffles_of(game, secrets):
        return Verdict.BROKEN
    if not pledges:
        return Verdict.UNCHECKED
    if len(pledges) != len(secrets) or secrets[0] is None:
        return Verdict.BROKEN
    if any(s and pledge_of(s) != pledge for s, pledge in zip(secrets, pledges, strict=True)):
        return Verdict.BROKEN
    return Verdict.HELD if all(secrets) else Verdict.UNCHECKED


@dataclass
class JointShuffle:
    """The host's side of one shuffle. `pledged` and `shares` go by member."""

    pledged: dict[int, str]
    began: float
    secret: str = field(default_factory=lambda: seed_text(None))
    shares: dict[int, str] = field(default_factory=dict)

    @property
    def pledges(self) -> tuple[str, ...]:
        return pledge_of(self.secret), *self.pledged.values()

    @property
    def secrets(self) -> Secrets:
        return self.secret, *map(self.shares.get, self.pledged)

    @property
    def missing(self) -> set[int]:
        return self.pledged.keys() - self.shares.keys()

    def take(self, member: int, secret: str) -> None:
        if self.pledged.get(member) == pledge_of(secret):
            self.shares[member] = secret
