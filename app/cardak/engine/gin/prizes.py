"""How a pool of play chips is divided."""

from collections.abc import Sequence

#: The others share at most one part in so many.
_PARTS = 4
#: So many points behind the winner earn nothing.
_REACH = 50


def prizes(
    pool: int,
    totals: Sequence[int],
    places: Sequence[int] | None = None,
    lowest_wins: bool = True,
) -> tuple[int, ...]:
    """Each player's chips, which add up to the pool. With no `places`, the totals give them.

    A chip that those in first place cannot split goes to the earliest of them.

    >>> prizes(1000, [20, 30, 104])
    (900, 100, 0)
    """
    costs = [total if lowest_wins else -total for total in totals]
    first = [cost == min(costs) for cost in costs] if places is None else [p == 1 for p in places]
    winners = [player for player, won in enumerate(first) if won]
    chips = [
        0 if won else _consolation(pool, cost - costs[winners[0]], len(totals))
        for cost, won in zip(costs, first, strict=True)
    ]
    each, odd = divmod(pool - sum(chips), len(winners))
    for count, player in enumerate(winners):
        chips[player] = each + (count < odd)
    return tuple(chips)


def _consolation(pool: int, behind: int, players: int) -> int:
    nearness = _REACH - min(max(behind, 0), _REACH)
    return pool * nearness // (_PARTS * _REACH * (players - 1))
