"""A player's three card boxes, with what each holds written beside it, and their dealt cards."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from cardak.present.cards import box_words
from cardak.present.display import Caption
from cardak.present.language import plus, tr
from cardak.ui.art.brush import (
    BLACK,
    LEFT,
    WHITE,
    grown,
    needs_painting,
    rounded,
    text_width,
    write,
)
from cardak.ui.art.cards import TALL
from cardak.ui.art.faces import CORNER
from cardak.ui.art.stage import mix
from cardak.ui.models.pieces import Cell, PieceModel
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, HEAVY, faded, font, px
from cardak.ui.views.accessible_list import Group
from cardak.ui.views.pieces import PieceView
from cardak.ui.views.piles import CAPTION

#: The model's rows are the three boxes from the top, and then the cards still to be placed.
BOX_SIZES = (3, 5, 5)
DEALT = len(BOX_SIZES)

_TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
GAP, HEADROOM = 6, 14


def note_ink(caption: Caption) -> QColor:
    """Plain gold or coral is too faint on the cloth."""
    return mix(CORAL if caption.warning else GOLD, WHITE, 0.66)


class BoxesView(PieceView):
    """A player's three boxes.

    `card` is a card's width in units, `left` where the boxes start, `words` the room for a caption
    and `size` its font size.
    """

    def __init__(
        self, parent: QWidget, card: float, left: float = 4, *, words: float = 170, size: float = 17
    ) -> None:
        super().__init__(PieceModel(width=17), parent)
        self._card, self._left = card, left
        self._captions: Sequence[Caption] = ()
        self._text_size, self._caption_width = size, words

    def set_captions(self, captions: Sequence[Caption]) -> None:
        if captions != self._captions:
            self._captions = captions
            self.setAccessibleDescription("; ".join(f"{one.name} {one.note}" for one in captions))
            self.redraw()

    def box_place(self, box: int) -> QRectF:
        return self.place((box, 0)) | self.place((box, BOX_SIZES[box] - 1))

    def arrange(self) -> dict[Cell, QRectF]:
        cells = {
            (box, slot): self._slot(box, slot + (max(BOX_SIZES) - size) / 2)
            for box, size in enumerate(BOX_SIZES)
            for slot in range(size)
        }
        count = self.grid.length(DEALT) if self.grid.rowCount() > DEALT else 0
        return cells | {(DEALT, n): rect for n, rect in enumerate(self.dealt_places(count))}

    def dealt_places(self, count: int) -> list[QRectF]:
        """Lays out a neighbour's dealt cards, fanned beside their top box."""
        first = self._slot(0, max(BOX_SIZES))
        first.moveLeft(first.left() + px(self._caption_width + 10))
        room = self.width() - first.right() - px(4)
        pitch = min(first.width() * 0.6, room / max(1, count - 1))
        return [first.translated(round(pitch * place), 0) for place in range(count)]

    def groups(self) -> list[Group]:
        labels = [*box_words(), tr("To be placed")]
        for box, caption in enumerate(self._captions):
            won = "" if caption.verdict is None else plus(caption.verdict)
            facts = ", ".join(filter(None, (caption.name, caption.note, won)))
            if facts and not caption.empty:
                labels[box] += f" ({facts})"
        rows = groupby(self.cells, lambda cell: cell[0]) if self.grid.rowCount() else ()
        return [Group(labels[row], list(cells)) for row, cells in rows]

    def paint_under(self, painter: QPainter) -> None:
        for (box, _), rect in self.cells.items():
            if box != DEALT and needs_painting(painter, rect):
                radius = rect.width() * CORNER
                rounded(painter, grown(rect, -1), radius, faded(BLACK, 0.18), faded(CREAM, 0.22))
        for box, caption in enumerate(self._captions):
            self._paint_caption(painter, box, caption)

    def _paint_caption(self, painter: QPainter, box: int, caption: Caption) -> None:
        line = self._slot(box, max(BOX_SIZES)).translated(px(8), 0)
        line.setWidth(px(self._caption_width))
        size, ink = self._text_size, CAPTION if caption.empty else CREAM
        name = caption.name
        if caption.note:
            lower = line.adjusted(0, line.height() / 2, 0, 0)
            style = font(size - 1, HEAVY)
            write(painter, lower, caption.note, style, note_ink(caption), _TOP_LEFT, wrap=True)
            line = QRectF(line.left(), lower.top() - px(size * 1.5), line.width(), px(size * 1.5))
            if text_width(name, font(size, BOLD)) > line.width():
                name = caption.short_name or name
        write(painter, line, name, font(size, BOLD), ink, LEFT, wrap=not caption.note)

    def _row_gap(self) -> int:
        return px(GAP)

    def _slot(self, row: int, column: float) -> QRectF:
        width, height = px(self._card), px(self._card * TALL)
        left = px(self._left) + round(column * (width + px(GAP)))
        return QRectF(left, px(HEADROOM) + row * (height + self._row_gap()), width, height)
