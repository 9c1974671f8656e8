"""A turn of Oklahoma Gin as routes across a table."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cardak.engine.gin.moves import Knock, Step, read_move
from cardak.ui.views.fan import FanView
from cardak.ui.views.guide import Route


class GinPlaces(NamedTuple):
    hand: FanView
    stock: QRectF
    pile: QRectF
    knock: QRectF


def routes(moves: Sequence[str], places: GinPlaces) -> list[Route]:
    hand, found = places.hand, []
    whole = QRectF()
    for spot in hand.spots.values():
        whole |= spot.rect
    for move in map(read_move, moves):
        if move is Step.PASS:
            found.append(Route([], None))
        elif isinstance(move, Step):
            found.append(Route([[places.stock if move is Step.DRAW else places.pile]], whole))
        else:
            cell = hand.cell_of(move.card)
            goal = places.knock if isinstance(move, Knock) else places.pile
            found.append(Route([[hand.in_view(cell)] if cell else []], goal))
    return found
