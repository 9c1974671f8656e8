"""A game's title and its other labels. They need no engine, so the home screen may use them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from cardak.present.language import tr

_Score = TypeVar("_Score", int, float)


class Labels(NamedTuple):
    title: str
    #: How many can play.
    players: str
    #: The names of the engine's `figures` in the statistics, where each is shown as a rate a deal.
    figures: Mapping[str, str]
    #: A deal's title in the notebook, from its number and whether it is an extra one.
    deal_title: Callable[[int, bool], str] = lambda number, _: tr("Deal {number}", number=number)
    #: The notice that stays from a time-out until the player's next move.
    time_out_text: Callable[[], str] = lambda: tr(
        "Time ran out, so your last turn was played for you."
    )
    #: Whether every move is a whole turn, even if the same player moves next.
    one_move_turns: bool = False
    #: Names an expectation that is the score itself plus the worth of a bonus earned.
    score_with_bonus: Callable[[str], str] | None = None
    #: Names the difference that such a bonus makes, which is not written in this deal.
    unwritten_bonus: str = ""
    #: The names of an outlook's `odds`. Those in `mean_odds` are points, and the others shares.
    odds: Mapping[str, str] = {}
    mean_odds: tuple[str, ...] = ()
    #: Says that another player wins a deal.
    wins_text: Callable[[str], str] = lambda name: tr("{name} finishes", "odds", name=name)
    #: Whether a deal's scores are losses, which are taken off the points that a player has left.
    #: It is so where the engine has a `starting_total`, which needs the rules.
    counts_down: bool = False
    #: The names of the kinds of mistake that only this game has, by their stored values.
    mistakes: Mapping[str, str] = {}
    #: The decimals of the points in a review, a hint and an analysis.
    decimals: int = 1

    def entry(self, score: _Score) -> _Score:
        """Returns a deal's score as it is written down: as the change that it makes to a total."""
        return -score if self.counts_down else score
