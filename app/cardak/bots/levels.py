"""A bot's identity: its level, and perhaps a neighbour's leaning (a playing style)."""

import json
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from cardak.assets import resource
from cardak.engine.errors import UnreadableError, quoted


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


class Leaning(StrEnum):
    CAREFUL = "careful"
    QUICK = "quick"
    TAKER = "taker"
    HOLDER = "holder"
    PAIRS = "pairs"
    BOLD = "bold"


@dataclass(frozen=True, slots=True)
class Bot:
    level: Level
    neighbour: str | None = None

    @property
    def leaning(self) -> Leaning | None:
        return _leanings()[self.neighbour] if self.neighbour else None

    def __str__(self) -> str:
        return f"{self.level}:{self.neighbour}" if self.neighbour else str(self.level)


def read_bot(name: str) -> Bot:
    """Parses a bot's name, such as `hard` or `hard:bedia`.

    >>> print(read_bot(" Hard"))
    hard
    """
    level, colon, neighbour = (part.strip() for part in name.lower().partition(":"))
    if level not in tuple(Level):
        raise UnreadableError(f"unknown level {quoted(level)}: the levels are {', '.join(Level)}")
    if colon and neighbour not in _leanings():
        names = ", ".join(_leanings())
        raise UnreadableError(f"unknown neighbour {quoted(neighbour)}: the neighbours are {names}")
    return Bot(Level(level), neighbour or None)


@cache
def _leanings() -> dict[str, Leaning]:
    data = json.loads(resource("campaign", "neighbours.json").read_bytes())
    return {entry["key"]: Leaning(entry["leaning"]) for entry in data["neighbours"]}
