"""Tells exactly whether a hand is sure to foul (be dead), without lookup tables.

Each box's completions are listed by rank alone. Real cards are tried only for those that would
stand in order, to see whether the boxes can all have theirs at once.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import combinations, product
from typing import NamedTuple

from cardak.engine.cards import SUITS, Card
from cardak.engine.pineapple.boards import Board, Box, Cards
from cardak.engine.pineapple.hands import ACE, FIVE, Kind, packed, rank_strength, strength
from cardak.engine.pineapple.moves import PlaceCards
from cardak.engine.pineapple.view import PineappleView

Ranks = tuple[int, ...]

# Most boards are saved by pairing their own cards and filling up with a few low ranks, and
# there are far fewer ways to do that.
_FILLER_RANKS = 3
_FLUSH = packed(Kind.FLUSH)
_NO_CEILING = packed(Kind.ROYAL_FLUSH, [ACE])


class _Ending(NamedTuple):
    """A way to fill a box: what it then is, and the ranks that it takes."""

    strength: int
    ranks: Ranks
    box: Cards

    def fillings(self, pool: frozenset[Card]) -> Iterator[frozenset[Card]]:
        """The cards that make exactly this ending."""
        by_rank = (
            combinations([card for card in pool if card >> 2 == rank], self.ranks.count(rank))
            for rank in set(self.ranks)
        )
        for groups in product(*by_rank):
            cards = sum(groups, ())
            if strength(self.box + cards) == self.strength:
                yield frozenset(cards)


def certainly_dead(board: Board, unseen: Collection[Card]) -> bool:
    """Whether the hand is dead however its boxes are filled from the unseen cards.

    >>> from cardak.engine.cards import read_cards
    >>> from cardak.engine.pineapple.boards import read_board
    >>> board = read_board("Ks Kh 2c/As 7d 5c 3h/Qs Qh Qd 4c")
    >>> [certainly_dead(board, read_cards(cards)) for cards in ("Ah 9c 8d", "7h 9c 8d")]
    [False, True]
    """
    lowest = sorted({card.rank for card in unseen})[:_FILLER_RANKS]
    likely = {*lowest, *(card.rank for card in board.cards)}
    few = frozenset(card for card in unseen if card.rank in likely)
    return not (_can_live(board, few) or _can_live(board, frozenset(unseen)))


def avoidably_dead(view: PineappleView, move: PlaceCards) -> bool:
    """Whether this legal move makes a dead hand certain when another would not."""
    board = view.board.plus(move.added)
    if view.in_fantasy:
        # Any 13 cards can live: the best five at the bottom, the best of the rest in the middle.
        return board.dead
    unseen = view.unseen()
    return certainly_dead(board, unseen) and not all(
        certainly_dead(view.board.plus(other.added), unseen) for other in view.placements()
    )


def _can_live(board: Board, pool: frozenset[Card]) -> bool:
    endings, ceiling = [], _NO_CEILING
    for box in reversed(Box):
        endings.append(sorted(_endings(board, box, pool, ceiling)))
        if not endings[-1]:
            return False
        ceiling = endings[-1][-1].strength
    bottoms, middles, tops = endings
    for middle in middles:
        if tops[0].strength <= middle.strength:
            weaker = [top for top in tops if top.strength <= middle.strength]
            stronger = [bottom for bottom in bottoms if bottom.strength >= middle.strength]
            if _can_share([[middle], *sorted((weaker, stronger), key=len)], pool):
                return True
    return False


def _can_share(choices: list[list[_Ending]], pool: frozenset[Card]) -> bool:
    """Whether one ending of each list can be had from the pool, with no card used twice."""
    return not choices or any(
        _can_share(choices[1:], pool - cards)
        for ending in choices[0]
        for cards in ending.fillings(pool)
    )


def _endings(board: Board, box: Box, pool: frozenset[Card], ceiling: int) -> Iterator[_Ending]:
    """The ways to fill a box that are no stronger than the ceiling."""
    cards, room = board[box], board.room(box)
    held = tuple(card.rank for card in cards)
    copies = Counter(card.rank for card in pool)
    ways = [(ranks, False) for ranks in _rank_sets(held, room, copies, ceiling)]
    for suit in range(len(SUITS)):
        if box.size == FIVE and ceiling >= _FLUSH and all(card.suit == suit for card in cards):
            in_suit = [card.rank for card in pool if card.suit == suit]
            ways += [(ranks, True) for ranks in combinations(in_suit, room)]
    for ranks, suited in ways:
        if (value := rank_strength(held + ranks, suited)) <= ceiling:
            yield _Ending(value, ranks, cards)


def _rank_sets(held: Ranks, room: int, copies: Counter[int], ceiling: int) -> list[Ranks]:
    """The ranks that can be added. No card weakens a box, so one past the ceiling is given up."""
    found: list[Ranks] = [()]
    for _ in range(room):
        found = [
            (*ranks, rank)
            for ranks in found
            if ceiling == _NO_CEILING or rank_strength(held + ranks) <= ceiling
            for rank in copies
            if (rank,) >= ranks[-1:] and ranks.count(rank) < copies[rank]
        ]
    return found
