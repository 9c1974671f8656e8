"""A player's board at the table: large boxes, a line under each, and the dealt cards beneath."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from cardak.present.display import Caption
from cardak.present.language import plus, tr
from cardak.ui.art.brush import (
    LEFT,
    RIGHT,
    WHITE,
    grown,
    needs_painting,
    rounded,
    text_width,
    write,
)
from cardak.ui.art.cards import TALL
from cardak.ui.models.pieces import Cell
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, INK, NIGHT, faded, font, px
from cardak.ui.views.accessible_list import Group
from cardak.ui.views.boxes import BOX_SIZES, DEALT, GAP, HEADROOM, BoxesView, note_ink
from cardak.ui.views.pieces import Parts
from cardak.ui.views.piles import CAPTION

#: The room under each box for its words, in units.
LINE = 30
#: The least of a dealt card that shows. The keyboard takes a card by its middle.
_IN_SIGHT = 0.53
_STAMP = QColor("#a3271f")


def board_width(card: float) -> float:
    return max(BOX_SIZES) * (card + GAP) - GAP


def boxes_height(card: float) -> float:
    return HEADROOM + len(BOX_SIZES) * (card * TALL + LINE)


class BoardView(BoxesView):
    """A neighbour's board. The layout says with `fit` how large its cards are."""

    #: A dealt card's size as a share of a placed one's.
    DEALT_SHARE = 0.62

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, 66)
        self._dealt_room = 0.0

    def fit(self, card: float, left: float, dealt_room: float) -> None:
        """The boxes start at `left` in the view, and the dealt cards take so much room at most."""
        self._card, self._left, self._dealt_room = card, left, dealt_room
        self.rearrange()

    def dealt_places(self, count: int) -> list[QRectF]:
        """Centres them under the boxes. Many cards overlap, and shrink to stay in sight."""
        room, steps = px(self._dealt_room), max(0, count - 1)
        width = min(px(self._card * self.DEALT_SHARE), int(room / (1 + _IN_SIGHT * steps)))
        pitch = min(width + px(10), (room - width) / max(1, steps))
        span, middle = width + pitch * steps, self._slot(DEALT, 2)
        left = min(max(px(6), middle.center().x() - span / 2), self.width() - px(6) - span)
        top, height = middle.top() + px(8), round(width * TALL)
        return [QRectF(round(left + pitch * n), top, width, height) for n in range(count)]

    def decorations(self) -> Parts:
        lines: Parts = {box: (self._line(box), one) for box, one in enumerate(self._captions)}
        marks = [(one.verdict, one.dead) for one in self._captions]
        return lines | {"board": (QRectF(self.rect()), (self._slot(1, 1), marks))}

    def paint_over(self, painter: QPainter) -> None:
        for box, caption in enumerate(self._captions):
            if (caption.verdict or 0) > 0:
                frame = grown(self.box_place(box).translated(-QPointF(self.pos())), px(2))
                rounded(painter, frame, px(12), None, GOLD, px(4))
        if any(caption.dead for caption in self._captions):
            self._paint_stamp(painter)

    def _line(self, box: int) -> QRectF:
        first, last = self._slot(box, 0), self._slot(box, max(BOX_SIZES) - 1)
        return QRectF(first.left(), first.bottom() + px(4), last.right() - first.left(), px(23))

    def _paint_caption(self, painter: QPainter, box: int, caption: Caption) -> None:
        if not needs_painting(painter, grown(line := self._line(box), px(4))):
            return
        name, note, style = caption.name, caption.note, font(17, BOLD)
        note = "" if caption.dead else note
        verdict = 0 if caption.verdict is None else px(54)
        widths = [text_width(name, style), text_width(note, font(17, HEAVY)) + px(12) * bool(note)]
        squeeze = min(1, (line.width() - verdict) / max(1, sum(widths) + 4))
        named, noted = ((width + 2) * squeeze for width in widths)
        line.setLeft(line.center().x() - (verdict + named + noted) / 2)
        if caption.verdict is not None:
            pill, won = QRectF(line.left(), line.top(), px(46), line.height()), caption.verdict > 0
            rounded(painter, pill, px(11), GOLD if won else NIGHT, faded(CREAM, 0.4))
            write(painter, pill, plus(caption.verdict), font(17, HEAVY), INK if won else CREAM)
        words = QRectF(line.left() + verdict, line.top(), named, line.height())
        write(painter, words, name, style, CAPTION if caption.empty else CREAM, LEFT)
        words = QRectF(words.right(), line.top(), noted, line.height())
        write(painter, words, note, font(17, HEAVY), note_ink(caption), RIGHT)

    def _paint_stamp(self, painter: QPainter) -> None:
        text, style = tr("Dead hand"), font(34, HEAVY)
        width = min(text_width(text, style) + px(60), px(board_width(self._card) - 30))
        stamp = QRectF(-width / 2, -px(31), width, px(62))
        painter.save()
        painter.translate(self._slot(1, 2).center())
        painter.rotate(-7)
        rounded(painter, stamp, px(10), _STAMP, CREAM, px(3))
        write(painter, grown(stamp, -px(8)), text, style, WHITE)
        painter.restore()

    def _row_gap(self) -> int:
        return px(LINE)


class OwnBoardView(BoardView):
    DEALT_SHARE = 1.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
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
        row = self._slot(DEALT, 0).translated(0, px(8))
        return QRectF(px(4), row.top(), self.width() - px(8), row.height()).translated(
            QPointF(self.pos())
        )

    def groups(self) -> list[Group]:
        found = super().groups()
        if self._leftover and len(found) > DEALT:
            found[DEALT] = Group(self._leftover, found[DEALT].cells)
        return found

    def decorations(self) -> Parts:
        row = self.hand_place.translated(-QPointF(self.pos()))
        words = self._leftover and (self._leftover, self._held())
        return super().decorations() | {"leftover": (row, words)}

    def _held(self) -> list[QRectF]:
        return [rect for (row, _), rect in self.cells.items() if row == DEALT]

    def paint_under(self, painter: QPainter) -> None:
        super().paint_under(painter)
        if self._leftover and (held := self._held()):
            # The caption takes the widest gap, next to a card.
            starts = [0, *(rect.right() for rect in held)]
            ends = [*(rect.left() for rect in held), self.width()]
            start, end = max(zip(starts, ends, strict=True), key=lambda gap: gap[1] - gap[0])
            line = QRectF(start + px(12), held[0].top(), end - start - px(24), held[0].height())
            side = LEFT if start else RIGHT
            write(painter, line, self._leftover, font(17, BOLD), CAPTION, side, wrap=True)
