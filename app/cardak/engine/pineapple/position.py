"""A seat's view, from a position that somebody has typed."""

from collections.abc import Sequence

from cardak.engine.cards import check_distinct
from cardak.engine.errors import CardakError
from cardak.engine.pineapple.boards import FULL, Board, Cards
from cardak.engine.pineapple.rules import (
    FANTASY_CARDS,
    FIRST_CARDS,
    LATER_CARDS,
    LATER_PLACED,
    MOST_CARDS,
    SEAT_COUNTS,
    Rules,
)
from cardak.engine.pineapple.table import PineapplePublicState, round_of
from cardak.engine.pineapple.view import PineappleView

_BETWEEN_MOVES = (0, *range(FIRST_CARDS, FULL + 1, LATER_PLACED))


def view_of_position(
    rules: Rules, board: Board, dealt: Cards, discards: Cards, others: Sequence[Board | None]
) -> PineappleView:
    """The view of a player who is to move, as seat 0 wherever the dealer sits.

    Forgotten discards, and other boards that are rounds behind or ahead, are taken as given.
    """
    if 1 + len(others) not in SEAT_COUNTS:
        raise CardakError(f"others holds 1 or 2 boards, not {len(others)}")
    shown = [board, *(other for other in others if other)]
    check_distinct([*dealt, *discards, *(card for one in shown for card in one.cards)])
    for one in shown:
        if len(one.cards) not in _BETWEEN_MOVES:
            raise CardakError(
                f"between moves a board has 0, 5, 7, 9, 11 or 13 cards, not {len(one.cards)}: {one}"
            )
    _check_own_cards(board, dealt, discards)
    face_down = (FANTASY_CARDS if other is None else 0 for other in others)
    if len(dealt) >= FANTASY_CARDS:
        table = PineapplePublicState(
            rules, (None, *others), (len(dealt), *face_down), None, None, (0,)
        )
    else:
        face_up = () if board.cards else dealt
        table = PineapplePublicState(
            rules, (board, *others), (0, *face_down), None, 0, face_up=face_up
        )
    return PineappleView(table, 0, board, dealt, discards)


def _check_own_cards(board: Board, dealt: Cards, discards: Cards) -> None:
    if board.full:
        raise CardakError("the board is full, so there is no move to make")
    if board.cards and len(dealt) != LATER_CARDS:
        raise CardakError(f"after the first round {LATER_CARDS} cards are dealt, not {len(dealt)}")
    if not board.cards and len(dealt) not in (FIRST_CARDS, *range(FANTASY_CARDS, MOST_CARDS + 1)):
        raise CardakError(
            f"an empty board is dealt {FIRST_CARDS} cards, "
            f"or {FANTASY_CARDS} to {MOST_CARDS} in Fantasy, not {len(dealt)}"
        )
    most = max(0, round_of(board) - 2)
    if len(discards) > most:
        raise CardakError(f"this board has had {most} discards, not {len(discards)}")
