"""The least deadwood of a hand and of a defence, as the engine's `solver` and `defence` find it."""

from cardak.bots.search.compiled import kernel
from cardak.bots.search.kernel.masks import (
    EVERY_LANE,
    adjacent,
    chained,
    count,
    height,
    in_runs,
    in_sets,
    numbers_of,
    same_rank,
)
from cardak.engine.gin.pieces import COURT_VALUE, DIGITS

_ONES, _TWOS, _FOURS, _EIGHTS = DIGITS
# What a rank may give to a set: nothing, all of its cards, or all but one of four.
_CHOICES = 6


@kernel
def points(cards: int) -> int:
    low = count(cards & _ONES) + 2 * count(cards & _TWOS)
    return low + 4 * count(cards & _FOURS) + 8 * count(cards & _EIGHTS)


@kernel
def top_value(cards: int) -> int:
    return min(height(numbers_of(cards)), COURT_VALUE)


@kernel
def best_sets(hand: int) -> int:
    """The cards that the best melds have in sets."""
    sets = in_sets(hand)
    if not sets & in_runs(hand):
        return sets
    ranks, best, least = numbers_of(sets), 0, 1000
    for code in range(_CHOICES ** count(ranks)):
        chosen, rest, digits, valid = 0, ranks, code, True
        while rest and valid:
            whole, choice = hand & (rest & -rest) * EVERY_LANE, digits % _CHOICES
            rest, digits = rest & rest - 1, digits // _CHOICES
            valid = choice < 2 or count(whole) == 4
            spared = whole
            for _ in range(choice - 2):
                spared &= spared - 1
            chosen |= 0 if not choice else whole if choice == 1 else whole ^ spared & -spared
        if valid:
            others = hand ^ chosen
            left = points(others ^ in_runs(others))
            if left < least:
                best, least = chosen, left
    return best


@kernel
def loose_cards(hand: int) -> int:
    others = hand ^ best_sets(hand)
    return others ^ in_runs(others)


@kernel
def least_defence(hand: int, knocker: int, sets: int) -> int:
    """A defender's least deadwood, with lay-offs on the knocker's sets and remaining runs."""
    ends, fourths = adjacent(in_runs(knocker ^ sets)), same_rank(sets)
    fitting = laid = chained(ends, hand) | hand & fourths
    least = points(loose_cards(hand))
    while laid:
        if chained(ends, laid) | laid & fourths == laid:
            least = min(least, points(loose_cards(hand ^ laid)))
        laid = laid - 1 & fitting
    return least
