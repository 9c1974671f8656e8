"""A turn of Pineapple as routes across a table."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from cardak.engine.cards import Card
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.moves import read_move
from cardak.ui.views.boxes import BoxesView


def slots(moves: Sequence[str], boxes: BoxesView) -> dict[Card, QRectF]:
    """Where each card of these moves belongs, unless it lies in its box already."""
    found: dict[Card, QRectF] = {}
    for move in moves:
        for box, cards in zip(Box, read_move(move).added, strict=True):
            there = {piece.what for (row, _), piece in boxes.grid.pieces() if row == box}
            free = (boxes.place((box, slot)) for slot in range(len(there), box.size))
            found |= {c: next(free, boxes.box_place(box)) for c in cards if c not in there}
    return found
