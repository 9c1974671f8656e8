"""A turn of Pineapple in a few words, and as routes across a table."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF

from cardak.bots.hint import Hint
from cardak.engine.cards import Card
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.view import PineappleView
from cardak.present.language import tr, tr_n
from cardak.present.pineapple.words import hint_text, holding_text
from cardak.storage.settings import Settings
from cardak.ui.art.chips import Chip
from cardak.ui.table.cards import chip
from cardak.ui.views.banner import Phrase
from cardak.ui.views.boxes import BoxesView


def phrase(view: PineappleView, moves: Sequence[str], settings: Settings) -> Phrase:
    if view.in_fantasy:
        return [" · ".join(holding_text(box) for move in moves for box in read_move(move).added)]
    names = tr("top", "box"), tr("middle", "box"), tr("bottom", "box")
    parts: list[str | Chip] = []
    for move in moves:
        for name, cards in zip(names, read_move(move).added, strict=True):
            if cards:
                parts += ["·", name, *(chip(card, settings) for card in cards)]
    return parts[1:]


def reason(view: PineappleView, code: str, facts: Mapping[str, int | str]) -> str:
    return hint_text(Hint("", code, facts))


def told(name: str, before: PineappleView, after: PineappleView) -> str:
    count = placed_between(before, after)
    return tr_n("{name} places %n card.", "{name} places %n cards.", count, name=name)


def placed_between(before: PineappleView, after: PineappleView) -> int:
    seats = range(after.table.seats)
    return sum(after.table.placed(seat) - before.table.placed(seat) for seat in seats)


def slots(moves: Sequence[str], boxes: BoxesView) -> dict[Card, QRectF]:
    """Where each card of these moves belongs, unless it lies in its box already."""
    found: dict[Card, QRectF] = {}
    for move in moves:
        for box, cards in zip(Box, read_move(move).added, strict=True):
            there = {piece.what for (row, _), piece in boxes.grid.pieces() if row == box}
            free = (boxes.place((box, slot)) for slot in range(len(there), box.size))
            found |= {c: next(free, boxes.box_place(box)) for c in cards if c not in there}
    return found
