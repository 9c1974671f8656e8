"""How a hand ends, and each seat's score."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from cardak.engine.gin.defence import Shown, best_defence
from cardak.engine.gin.melds import Arrangement
from cardak.engine.gin.pieces import Hand
from cardak.engine.gin.rules import Rules


class Ending(StrEnum):
    GIN = "gin"
    KNOCK = "knock"
    UNDERCUT = "undercut"
    VOID = "void"


class Void(StrEnum):
    """Why a hand is void."""

    #: Two cards remain, under the house rule `no_new_stock`.
    STOCK_OUT = "stock_out"
    FOURTH_STOCK = "fourth_stock"
    TOO_MANY_TURNS = "too_many_turns"


class Penalty(NamedTuple):
    """A seat's penalty: `difference` in deadwood to the winner, times `factor` for spades."""

    difference: int = 0
    bonus: int = 0
    factor: int = 1

    @property
    def total(self) -> int:
        return (self.difference + self.bonus) * self.factor


@dataclass(frozen=True, slots=True)
class Showdown:
    """The end of a hand, seat by seat. A void one has no knocker and no winner."""

    ending: Ending
    hands: tuple[Shown, ...]
    penalties: tuple[Penalty, ...]
    knocker: int | None = None
    winner: int | None = None
    big_gin: bool = False
    void: Void | None = None
    #: Each seat's deadwood where it was only added up, as at a real table. `hands` is then empty.
    counted: tuple[int, ...] = ()

    @classmethod
    def voided(cls, why: Void, hands: Sequence[Hand]) -> "Showdown":
        shown = tuple(best_defence(hand, ()) for hand in hands)
        return cls(Ending.VOID, shown, (Penalty(),) * len(hands), void=why)

    def deadwood(self, seat: int) -> int:
        return self.counted[seat] if self.counted else self.hands[seat].deadwood

    def scores(self, rules: Rules) -> tuple[int, ...]:
        """Each seat's score: its penalty, or in classic scoring the other's."""
        totals = tuple(penalty.total for penalty in self.penalties)
        return totals[::-1] if rules.classic_scoring else totals


class Knocked(NamedTuple):
    """Who knocked, with which melds, and whether with no discard."""

    seat: int
    shown: Arrangement
    big_gin: bool = False


def showdown(rules: Rules, knock: Knocked, hands: Sequence[Hand], factor: int = 1) -> Showdown:
    """The end of a hand after a knock. `hands` holds every seat's; the knocker's is not read."""
    open_melds = knock.shown.melds if knock.shown.loose else ()
    shown = tuple(
        Shown(*knock.shown) if seat == knock.seat else best_defence(hand, open_melds)
        for seat, hand in enumerate(hands)
    )
    deadwood = [one.deadwood for one in shown]
    end = counted_showdown(rules, knock.seat, deadwood, factor, big_gin=knock.big_gin)
    return replace(end, hands=shown, counted=())


def counted_showdown(
    rules: Rules, knocker: int, deadwood: Sequence[int], factor: int = 1, *, big_gin: bool = False
) -> Showdown:
    """The end of a hand from each seat's deadwood after the lay-offs.

    >>> end = counted_showdown(Rules(), 0, [7, 4, 20])
    >>> end.ending.value, end.scores(Rules())
    ('undercut', (28, 0, 16))
    """
    gin = not deadwood[knocker]
    winner = knocker if gin else _winner(rules, knocker, deadwood)
    ending = Ending.GIN if gin else Ending.KNOCK if winner == knocker else Ending.UNDERCUT
    penalties = tuple(
        Penalty(own - deadwood[winner], _bonus(rules, ending, seat == knocker, big_gin), factor)
        for seat, own in enumerate(deadwood)
    )
    return Showdown(ending, (), penalties, knocker, winner, big_gin, counted=tuple(deadwood))


def _winner(rules: Rules, knocker: int, deadwood: Sequence[int]) -> int:
    """The seat with the least deadwood. Among equals, the first in the order of their claims."""
    defenders = [(knocker + step) % len(deadwood) for step in range(1, len(deadwood))]
    claims = [*defenders, knocker] if rules.tie_undercuts else [knocker, *defenders]
    return min(claims, key=deadwood.__getitem__)


def _bonus(rules: Rules, ending: Ending, knocked: bool, big_gin: bool) -> int:
    if knocked:
        return rules.undercut_bonus if ending is Ending.UNDERCUT else 0
    if ending is Ending.GIN:
        return rules.big_gin_bonus if big_gin else rules.gin_bonus
    return 0
