"""The Master's advice, as data that the window puts into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Hint:
    """The move to make now, a code for the reason, and the facts that its sentence needs."""

    move: str
    reason: str
    facts: Mapping[str, object] = field(default_factory=dict)
