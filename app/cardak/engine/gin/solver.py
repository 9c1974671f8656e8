"""The least deadwood of a hand, exactly.

Once the sets are chosen, the best use of the other cards is plain: all that can stand in a run do.
So the search is over the sets alone, and only where a card could serve in a set and in a run.
"""

from collections.abc import Iterable, Iterator

from cardak.engine.bits import bits
from cardak.engine.cards import Card
from cardak.engine.gin.melds import (
    SHORTEST,
    Arrangement,
    in_runs,
    in_sets,
    longest_runs,
    set_ranks,
    sets_of,
)
from cardak.engine.gin.pieces import ACES, Mask, mask_of, points


def loose_cards(hand: Mask) -> Mask:
    """The cards that the best melds leave."""
    runs, sets = in_runs(hand), in_sets(hand)
    if not runs & sets:
        return hand ^ runs ^ sets
    return _left_by(hand, _best_sets(hand))


def least_deadwood(hand: Mask) -> int:
    return points(loose_cards(hand))


def best_melds(hand: Mask) -> list[Mask]:
    sets = _best_sets(hand)
    return [*(sets & rank * ACES for rank in bits(set_ranks(sets))), *longest_runs(hand ^ sets)]


def best_arrangement(cards: Iterable[Card]) -> Arrangement:
    """The melds that leave the least deadwood.

    >>> from cardak.engine.cards import read_cards
    >>> best_arrangement(read_cards("7c 7d 7h 7s 8s 9s Kd"))
    Arrangement(melds=((7c, 7d, 7h), (7s, 8s, 9s)), loose=(Kd,))
    """
    hand = mask_of(cards)
    return Arrangement.of(hand, best_melds(hand))


def arrangements_within(cards: Iterable[Card], limit: int) -> list[Arrangement]:
    """Every way to show the cards with no more deadwood than this, `best_arrangement` first.

    A long run is not listed again as two short ones, which would take the same lay-offs.
    """
    hand = mask_of(cards)
    if least_deadwood(hand) > limit:
        return []
    best = Arrangement.of(hand, best_melds(hand))
    found = (Arrangement.of(hand, melds) for melds in melds_within(hand, limit))
    return sorted(found, key=lambda one: (one != best, one.deadwood))


def melds_within(hand: Mask, limit: int) -> Iterator[tuple[Mask, ...]]:
    """The melds of every arrangement that `arrangements_within` lists."""
    for sets in _set_choices(hand):
        chosen = tuple(sets & rank * ACES for rank in bits(set_ranks(sets)))
        for runs in _run_choices(hand ^ sets, limit):
            yield (*chosen, *runs)


def _run_choices(cards: Mask, limit: int) -> Iterator[tuple[Mask, ...]]:
    """The ways to put cards in runs: the lowest card stays loose, or starts a run."""
    if points(cards ^ in_runs(cards)) > limit:
        return
    if not cards:
        yield ()
        return
    run = top = cards & -cards
    yield from _run_choices(cards ^ run, limit - points(run))
    while top := top << 1 & cards:
        run |= top
        if run.bit_count() >= SHORTEST:
            above = top << 1 & cards
            for runs in _run_choices(cards ^ run ^ above, limit - points(above)):
                yield (run, *runs)


def _set_choices(hand: Mask) -> list[Mask]:
    """The cards in sets, for every choice of sets."""
    choices = [0]
    for rank in bits(set_ranks(hand)):
        choices += [chosen | one for one in sets_of(hand, rank) for chosen in choices]
    return choices


def _best_sets(hand: Mask) -> Mask:
    return min(_set_choices(hand), key=lambda sets: points(_left_by(hand, sets)))


def _left_by(hand: Mask, sets: Mask) -> Mask:
    rest = hand ^ sets
    return rest ^ in_runs(rest)
