"""Scores full boards against the opponents, and solves the last round exactly.

`params` holds the parameters of a board's value:

- at `PAY`, each box's royalty by the head of its strength;
- at `MIX`, what each of the network's first outputs counts;
- at `FANTASY_WORTH`, the points for earning Fantasy;
- at `OPPONENTS`, how many there are, and at `SHIFT` how many bits of a strength they ignore;
- at `MEAN_PROFILE`, the mean of their profiles;
- from `TABLES`, for each opponent, the chance that it lives, and for each box a table of the chance
  that its strength is then below each value. The boxes are taken as independent.
"""

from cardak.bots.pineapple.kernel.boxes import HEAD_SHIFT, HEADS, strength
from cardak.bots.pineapple.kernel.features import ALIVE, PROFILE
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import count
from cardak.engine.pineapple.fantasy import QUEENS
from cardak.engine.pineapple.rules import SCOOP_BONUS

PAY = 0
MIX = PAY + 3 * HEADS
FANTASY_WORTH = MIX + ALIVE
OPPONENTS, SHIFT, MEAN_PROFILE = FANTASY_WORTH + 1, FANTASY_WORTH + 2, FANTASY_WORTH + 3
TABLES = MEAN_PROFILE + PROFILE

#: Less than any board is worth.
NOTHING = -1e6
_SWEEP = 3 + SCOOP_BONUS


@kernel
def table_size(shift: int) -> int:
    return (HEADS << HEAD_SHIFT - shift) + 1


@kernel
def full_worth(params: Floats, top: int, middle: int, bottom: int) -> float:
    """The points from each opponent for a full board of these strengths."""
    opponents, shift = int(params[OPPONENTS]), int(params[SHIFT])
    size, lives, points = table_size(shift), top <= middle <= bottom, 0.0
    for opponent in range(opponents):
        at = TABLES + opponent * (1 + 3 * size)
        alive = params[at]
        if not lives:
            points -= _SWEEP * alive
            continue
        a, b = at + 1 + (top >> shift), at + 1 + size + (middle >> shift)
        c = at + 1 + 2 * size + (bottom >> shift)
        lose_a, lose_b, lose_c = 1 - params[a + 1], 1 - params[b + 1], 1 - params[c + 1]
        boxes = params[a] + params[b] + params[c] - lose_a - lose_b - lose_c
        scoops = params[a] * params[b] * params[c] - lose_a * lose_b * lose_c
        points += alive * (boxes + SCOOP_BONUS * scoops) + (1 - alive) * _SWEEP
    points /= opponents
    if lives:
        points += params[PAY + (top >> HEAD_SHIFT)] + params[PAY + HEADS + (middle >> HEAD_SHIFT)]
        points += params[PAY + 2 * HEADS + (bottom >> HEAD_SHIFT)]
        points += params[FANTASY_WORTH] * (top >= QUEENS)
    return points


@kernel
def best_finish(params: Floats, board: Ints, one: int, two: int, after: Ints) -> float:
    """Places two cards best on a board of 11, and gives its value. `after` gets the strengths."""
    top, middle, bottom = board[0], board[1], board[2]
    first = 0 if count(top) < 3 else 1 if count(middle) < 5 else 2
    last = 2 if count(bottom) < 5 else 1 if count(middle) < 5 else 0
    best = NOTHING
    for _ in range(1 if first == last else 2):
        a = strength(top | one * (first == 0) | two * (last == 0))
        b = strength(middle | one * (first == 1) | two * (last == 1))
        c = strength(bottom | one * (first == 2) | two * (last == 2))
        worth = full_worth(params, a, b, c)
        if worth > best:
            best, after[0], after[1], after[2] = worth, a, b, c
        one, two = two, one
    return best


@kernel
def mean_of_best(by_pair: Floats, cards: int) -> float:
    """Averages, over all deals of three, the best pair's value. `by_pair` has rows of `cards`."""
    sums = by_pair[cards * cards : cards * (cards + 1)]
    for place in range(cards):
        sums[place] = 0
    for a in range(cards):
        for b in range(a + 1, cards):
            both, tail = by_pair[a * cards + b], sums[b + 1 :]
            with_a, with_b = by_pair[a * cards + b + 1 :], by_pair[b * cards + b + 1 :]
            for c in range(len(tail)):
                tail[c] += max(both, with_a[c], with_b[c])
    total = 0.0
    for place in range(cards):
        total += sums[place]
    return total * 6 / (cards * (cards - 1) * (cards - 2))


#: The floats that `mean_of_best` needs.
PAIR_SCRATCH = 52 * 53
