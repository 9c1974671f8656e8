"""The score sheet of a whole game: when it ends, its bonuses and its places."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from cardak.engine.core import Round, counting, results_of, summed
from cardak.engine.gin.deal import GinDeal
from cardak.engine.gin.rules import Rules

#: What the game bonus is multiplied by if the loser won no hand.
SHUTOUT = 2


class PlayerTotal(NamedTuple):
    """One player's total, item by item. Only a finished game of classic scoring has bonuses."""

    points: int
    hands_won: int
    game_bonus: int = 0
    hand_bonus: int = 0

    @property
    def total(self) -> int:
        return self.points + self.game_bonus + self.hand_bonus


def is_over(rules: Rules, played: Sequence[Round]) -> bool:
    if rules.target:
        return max(summed(played)) >= rules.target
    return any(counting(results_of(played)))


def sheet(rules: Rules, played: Sequence[Round]) -> tuple[PlayerTotal, ...]:
    """Each player's line. The last of these deals may still be on."""
    winners = [_winner(one) for one in played]
    lines = [
        PlayerTotal(points, winners.count(player)) for player, points in enumerate(summed(played))
    ]
    if not (rules.classic_scoring and is_over(rules, played)):
        return tuple(lines)
    bonus = rules.game_bonus * (1 if all(line.hands_won for line in lines) else SHUTOUT)
    return tuple(
        line._replace(
            game_bonus=bonus if player == winners[-1] else 0,
            hand_bonus=rules.box_bonus * line.hands_won,
        )
        for player, line in enumerate(lines)
    )


def places(rules: Rules, played: Sequence[Round]) -> tuple[int, ...]:
    """Each player's place from 1. Equal totals share one.

    The winner of a game's only hand is first alone, even if a defender also wrote 0. In classic
    scoring the first to the target is, even if the other's bonuses for hands come to more.
    """
    decided = is_over(rules, played) and (rules.classic_scoring or not rules.target)
    winner = _winner(played[-1]) if decided else None
    sign = -1 if rules.classic_scoring else 1
    keys = [(player != winner, sign * points) for player, points in enumerate(summed(played))]
    return tuple(1 + sum(other < key for other in keys) for key in keys)


def _winner(played: Round) -> int | None:
    """The player who won this hand, if anybody has."""
    showdown = cast(GinDeal, played.deal).showdown
    return None if showdown is None or showdown.winner is None else played.seating[showdown.winner]
