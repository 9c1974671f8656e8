"""A turn of Classic Okey as routes across a table."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cardak.engine.classic_okey.moves import Discard, Move, Step
from cardak.ui.views.guide import Route


class ClassicPlaces(NamedTuple):
    """Where a seat's moves begin and end."""

    hand: QRectF
    stock: QRectF
    offer: QRectF
    pile: QRectF
    indicator: QRectF


def routes(
    moves: Sequence[Move], played: Sequence[QRectF | None], places: ClassicPlaces
) -> list[Route]:
    """`played` holds, for each move, where the tile that it plays now lies in the hand."""

    def route(move: Move, tile: QRectF | None) -> Route:
        if move is Step.PASS:
            return Route([], None)
        if move in (Step.DRAW, Step.TAKE):
            return Route([[places.stock if move is Step.DRAW else places.offer]], places.hand)
        goal = places.pile if isinstance(move, Discard) else places.indicator
        return Route([[tile or places.offer]], goal)

    return list(map(route, moves, played))
