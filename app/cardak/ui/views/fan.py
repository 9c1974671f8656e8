"""A row of cards, with a bracket beneath each meld."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardak.engine.cards import DECK
from cardak.present.display import Bracket
from cardak.ui.art.brush import BLACK, grown, needs_painting, rounded, text_width, write
from cardak.ui.art.cards import TALL
from cardak.ui.art.stage import mix
from cardak.ui.models.pieces import Cell, Piece, PieceModel
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, HEAVY, INK, TEAL, faded, font, px, scale
from cardak.ui.views.accessible_list import Group
from cardak.ui.views.pieces import Parts, PieceView
from cardak.ui.views.piles import CAPTION

#: How much of a card's width holds its index.
INDEX = 0.44

_FOOT, _SIDE = 27, 6
_TINTS = (None, GOLD, mix(TEAL, CREAM, 0.3), CORAL, CREAM)


class FanRow(NamedTuple):
    pieces: Sequence[Piece | None]
    brackets: Sequence[Bracket] = ()


class FanView(PieceView):
    """A row of cards that overlap as needed. They are animated across the widget `stage`."""

    #: The room above the cards and that between two groups, in units.
    HEAD, GAP = 4, 20

    def __init__(self, stage: QWidget, width: float, *, centred: bool = True) -> None:
        super().__init__(PieceModel(len(DECK)), stage)
        self._stage, self._width, self._centred = stage, width, centred
        self.brackets: Sequence[Bracket] = ()
        self.caption = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        scale.changed.connect(self.updateGeometry)

    @property
    def tall(self) -> float:
        """The height that the view needs, in units."""
        return self.HEAD + self._width * TALL + _FOOT

    def show_row(self, row: FanRow, caption: str = "") -> None:
        if (row.brackets, caption) != (self.brackets, self.caption):
            self.brackets, self.caption = row.brackets, caption
            self.setAccessibleDescription(caption)
            self.rearrange()
        self.grid.set_rows([row.pieces])

    def sizeHint(self) -> QSize:
        return QSize(px(self._width * 4), px(self.tall))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def corner(self) -> QPointF:
        return QPointF(self.mapTo(self._stage, QPoint()))

    def in_view(self, cell: Cell) -> QRectF:
        """The part of a card on the table that the next one leaves in sight."""
        rect, following = self.place(cell), (0, cell[1] + 1)
        if following in self.cells:
            rect.setRight(min(rect.right(), self.place(following).left()))
        return rect

    def arrange(self) -> dict[Cell, QRectF]:
        count = self.grid.length(0) if self.grid.rowCount() else 0
        return {(0, column): rect for column, rect in enumerate(self.slots(count))}

    def slots(self, count: int) -> list[QRectF]:
        """Where so many cards would lie in the view."""
        width = px(self._width)
        starts = [bracket.start for bracket in self.brackets if bracket.start and self.GAP]
        spare, steps = self.width() - 2 * px(_SIDE) - width, max(1, count - 1)
        # Groups stand clear of each other, as far as that leaves every index in sight.
        clear = (spare - (width + px(self.GAP)) * len(starts)) // max(1, steps - len(starts))
        pitch = min(width + px(4), max(clear, round(width * INDEX)), spare // steps)
        gap = min(width + px(self.GAP) - pitch, (spare - pitch * steps) // max(1, len(starts)))
        left = px(_SIDE) + (spare - pitch * (count - 1) - gap * len(starts)) // 2 * self._centred
        lefts = (left + n * pitch + gap * sum(s <= n for s in starts) for n in range(count))
        return [QRectF(x, px(self.HEAD), width, round(width * TALL)) for x in lefts]

    def beneath(self, bracket: Bracket) -> QRectF:
        """The strip of the view that a bracket is drawn in."""
        first, last = (
            self.cells.get((0, bracket.start + n), QRectF()) for n in (0, bracket.length - 1)
        )
        strip = QRectF(first.bottomLeft(), last.bottomRight() + QPointF(0, px(_FOOT)))
        if following := self.cells.get((0, bracket.start + bracket.length)):
            strip.setRight(min(strip.right(), following.left()))
        return strip

    def groups(self) -> list[Group]:
        """A group for each meld, and one for each stretch of other cards."""
        named = {
            (0, bracket.start + n): bracket
            for bracket in self.brackets
            if bracket.tint or bracket.length > 1
            for n in range(bracket.length)
        }
        runs = groupby((cell for cell, _ in self.grid.pieces()), named.get)
        found = [Group(bracket.text if bracket else "", list(cells)) for bracket, cells in runs]
        return [*found, Group(self.caption, [])] if self.caption else found

    def decorations(self) -> Parts:
        brackets: Parts = {one: (self.beneath(one), None) for one in self._shown_brackets()}
        return brackets | {"caption": (self._foot(), self.caption)}

    def paint_under(self, painter: QPainter) -> None:
        for bracket in self._shown_brackets():
            if needs_painting(painter, grown(self.beneath(bracket), px(self.GAP))):
                self._paint_bracket(painter, bracket)
        if self.caption:
            write(painter, self._foot(), self.caption, font(16, BOLD), CAPTION)

    def _foot(self) -> QRectF:
        return QRectF(0, self.height() - px(_FOOT - 3), self.width(), px(_FOOT - 3))

    def _shown_brackets(self) -> list[Bracket]:
        return [
            bracket
            for bracket in self.brackets
            if not self.all_away((0, bracket.start + n) for n in range(bracket.length))
        ]

    def _paint_bracket(self, painter: QPainter, bracket: Bracket) -> None:
        strip, style = self.beneath(bracket), font(15, HEAVY)
        strip.setTop(strip.top() + px(5))
        width = min(text_width(bracket.text, style) + px(22), strip.width() + px(self.GAP))
        pill = QRectF(strip.center().x() - width / 2, strip.top(), width, px(21))
        if colour := _TINTS[bracket.tint]:
            line = QRectF(strip.left() + px(4), pill.center().y() - px(2), 0, px(4))
            line.setRight(strip.right() - px(4))
            rounded(painter, line, px(2), colour)
            rounded(painter, pill, px(10), colour, faded(BLACK, 0.35))
        words = pill.adjusted(px(3), 0, -px(3), 0)
        write(painter, words, bracket.text, style, INK if colour else CAPTION)
