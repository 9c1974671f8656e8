"""The scale of ratings. Each level has a fixed mark, at the points that it loses a decision."""

import json
from functools import cache
from itertools import pairwise

import msgspec

from cardak.assets import resource

MARKS = {"easy": 800, "medium": 1200, "hard": 1600, "master": 2000}
#: A rating needs so many deals, is provisional below so many, and goes by the last so many.
FEWEST, SETTLED, WINDOW = 3, 20, 100


class Rating(msgspec.Struct, frozen=True):
    """A rating with its 95% interval, and the deals that it rests on."""

    value: int
    low: int
    high: int
    deals: int

    @property
    def provisional(self) -> bool:
        return self.deals < SETTLED


@cache
def level_losses() -> dict[str, dict[str, float]]:
    """By game and level, the points lost a decision, as `benchmarks.rating` has measured them."""
    found: dict[str, dict[str, float]] = json.loads(resource("master", "marks.json").read_bytes())
    return found


def on_scale(game: str, lost: float) -> int:
    """The rating for so many points lost a decision. The Master's is the highest.

    It runs straight from mark to mark, and below Easy's it halves as the loss doubles.
    """
    marks = [(level_losses()[game][level], mark) for level, mark in MARKS.items()]
    if lost >= marks[0][0]:
        return round(marks[0][1] * marks[0][0] / lost)
    for (more, low), (less, high) in pairwise(marks):
        if lost >= less:
            return round(low + (high - low) * (more - lost) / (more - less))
    return marks[-1][1]
