"""Locates on the Pineapple table what its lesson points at, wherever the cards are."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QRectF

from cardak.engine.cards import Card
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.view import PineappleView
from cardak.ui.games.common.lesson import at
from cardak.ui.games.pineapple.table import PineappleTable
from cardak.ui.theme import px
from cardak.ui.views.guide import Route

_CAPTION = 264


def boxes(table: PineappleTable, which: Iterable[Box]) -> list[Route]:
    """Points at these boxes and their captions."""
    widest = table.views.own.box_place(Box.BOTTOM).adjusted(0, -1, px(_CAPTION), 1)
    return at(
        *(
            widest.translated(0, table.views.own.box_place(b).top() - widest.top() - 1)
            for b in which
        )
    )


def placing(
    table: PineappleTable, move: str, allows: Callable[[PineappleView, str], bool] | None = None
) -> list[Route]:
    """Returns routes to one box at a time, from the bottom up, and then to Confirm."""
    draft, own, meant = table.own.draft, table.views.own, read_move(move).added
    if not (draft.complete and allows and allows(table.view, str(draft.move))):
        for box in reversed(Box):
            if astray := [card for card in meant[box] if card not in draft.added[box]]:
                held = draft.board[box]
                usurped = (n for n, c in enumerate(held) if c not in draft.fixed[box] + meant[box])
                slot = len(held) if draft.board.room(box) else next(usurped)
                cards = [_in_view(table, card) for card in astray if card in own.spots]
                return [Route([cards], own.place((box, slot)))]
    return at(table.controls.confirm)


def _in_view(table: PineappleTable, card: Card) -> QRectF:
    """The part of a card that the next one in a Fantasy's row leaves in sight."""
    rect = QRectF(table.views.own.spots[card].rect)
    for other, _ in table.views.own.spots.values():
        if other.intersects(rect) and other.left() > rect.left():
            rect.setRight(other.left())
    return rect
