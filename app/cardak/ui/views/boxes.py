"""A player's three card boxes, with what each holds written beside it, and their dealt cards."""

from collections.abc import Hashable, Sequence
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.present.cards import box_words
from cardak.present.display import Caption
from cardak.present.language import tr
from cardak.ui.art.brush import BLACK, LEFT, RIGHT, WHITE, grown, rounded, write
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
_GAP, _HEADROOM = 6, 14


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
        for box, (name, note, _, empty) in enumerate(self._captions):
            if facts := ", ".join(filter(None, (name, note))) * (not empty):
                labels[box] += f" ({facts})"
        rows = groupby(self.cells, lambda cell: cell[0]) if self.grid.rowCount() else ()
        return [Group(labels[row], list(cells)) for row, cells in rows]

    def paint_under(self, painter: QPainter) -> None:
        for (box, _), rect in self.cells.items():
            if box != DEALT:
                radius = rect.width() * CORNER
                rounded(painter, grown(rect, -1), radius, faded(BLACK, 0.18), faded(CREAM, 0.22))
        for box, (name, note, warning, empty) in enumerate(self._captions):
            line = self._slot(box, max(BOX_SIZES)).translated(px(8), 0)
            line.setWidth(px(self._caption_width))
            size, ink = self._text_size, CAPTION if empty else CREAM
            if note:
                lower = line.adjusted(0, line.height() / 2, 0, 0)
                # Plain gold or coral is too faint on the cloth.
                pale = mix(CORAL if warning else GOLD, WHITE, 0.66)
                write(painter, lower, note, font(size - 1, HEAVY), pale, _TOP_LEFT, wrap=True)
                line = QRectF(
                    line.left(), lower.top() - px(size * 1.5), line.width(), px(size * 1.5)
                )
            write(painter, line, name, font(size, BOLD), ink, LEFT, wrap=not note)

    def _slot(self, row: int, column: float) -> QRectF:
        width, height = px(self._card), px(self._card * TALL)
        left = px(self._left) + round(column * (width + px(_GAP)))
        return QRectF(left, px(_HEADROOM) + row * (height + px(_GAP)), width, height)


class OwnBoxesView(BoxesView):
    """The player's own boxes, with the dealt cards in a row beneath them."""

    def __init__(self, parent: QWidget, card: float, left: float) -> None:
        super().__init__(parent, card, left, words=250, size=20)
        self._leftover = ""
        self._order: Sequence[Hashable] = ()

    def set_order(self, keys: Sequence[Hashable]) -> None:
        """Gives each dealt card its slot in the hand, so that none moves when another leaves."""
        if keys != self._order:
            self._order = keys
            self.rearrange()

    def arrange(self) -> dict[Cell, QRectF]:
        slots = dict(zip(self._order, self.dealt_places(len(self._order)), strict=True))
        held = ((cell, piece.key) for cell, piece in self.grid.pieces() if cell[0] == DEALT)
        return super().arrange() | {cell: slots[key] for cell, key in held if key in slots}

    def set_leftover(self, caption: str) -> None:
        """Sets the caption that marks the cards left in the hand as discards."""
        if caption != self._leftover:
            self._leftover = caption
            self.rearrange()

    @property
    def hand_place(self) -> QRectF:
        row = self._hand_row()
        return QRectF(px(4), row.top(), self.width() - px(8), row.height()).translated(
            QPointF(self.pos())
        )

    def dealt_places(self, count: int) -> list[QRectF]:
        first = self._hand_row()
        pitch = min(
            first.width() + px(10), (self.width() - px(16) - first.width()) / max(1, count - 1)
        )
        span = first.width() + pitch * (count - 1)
        left = min(
            max(px(8), self._slot(0, 2).center().x() - span / 2), self.width() - px(8) - span
        )
        return [first.translated(round(left + pitch * n) - first.left(), 0) for n in range(count)]

    def groups(self) -> list[Group]:
        found = super().groups()
        if self._leftover and len(found) > DEALT:
            found[DEALT] = Group(self._leftover, found[DEALT].cells)
        return found

    def paint_under(self, painter: QPainter) -> None:
        super().paint_under(painter)
        held = [rect for (row, _), rect in self.cells.items() if row == DEALT]
        if self._leftover and held:
            # The caption takes the widest gap, next to a card.
            starts = [0, *(rect.right() for rect in held)]
            ends = [*(rect.left() for rect in held), self.width()]
            start, end = max(zip(starts, ends, strict=True), key=lambda gap: gap[1] - gap[0])
            line = QRectF(start + px(12), held[0].top(), end - start - px(24), held[0].height())
            side = LEFT if start else RIGHT
            write(painter, line, self._leftover, font(17, BOLD), CAPTION, side, wrap=True)

    def _hand_row(self) -> QRectF:
        return self._slot(DEALT, 0).translated(0, px(20))
