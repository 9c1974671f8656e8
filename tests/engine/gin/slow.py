"""The rules by plain exhaustive search, on card names, sharing no code with the engine."""

from functools import cache
from itertools import combinations

ORDER = "A23456789TJQK"


def count(cards):
    return sum(min(ORDER.index(card[0]) + 1, 10) for card in cards)


def is_meld(cards):
    ranks = sorted(ORDER.index(card[0]) for card in cards)
    one_suit = len({card[1] for card in cards}) == 1
    in_a_row = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return len(cards) >= 3 and (len(set(ranks)) == 1 or (one_suit and in_a_row))


def arrangements(cards):
    """Every set of disjoint melds."""
    sizes = range(3, len(cards) + 1)
    melds = [frozenset(c) for size in sizes for c in combinations(cards, size) if is_meld(c)]
    found = [frozenset()]
    for meld in melds:
        found += [chosen | {meld} for chosen in found if not any(meld & one for one in chosen)]
    return found


@cache
def deadwood(cards):
    return count(cards) - max(sum(map(count, melds)) for melds in arrangements(cards))


def layable(cards, meld):
    """Every card that some order of lay-offs puts on the meld."""
    grown = set(meld)
    while fitting := [card for card in cards - grown if is_meld(grown | {card})]:
        grown.add(fitting[0])
    return grown - meld


@cache
def defence(cards, melds):
    """Lays off any card that fits, in any order, or stops."""
    onward = (
        defence(cards - {card}, melds - {meld} | {meld | {card}})
        for meld in melds
        for card in cards
        if is_meld(meld | {card})
    )
    return min([deadwood(cards), *onward])
