"""The row of tiles or cards that shows how a field's text was read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.ui.art.brush import painting, rounded, write
from cardak.ui.art.faces import CORNER, Face, paint_face
from cardak.ui.theme import BOLD, CREAM, GOLD, NIGHT, font, pixel_font, px, scale

_WIDTH, _HEIGHT, _GAP = 26, 35, 3
_IVORY = QColor("#f8f0d9")


class Term(NamedTuple):
    """One part of what was typed. Without a face it is a plain number, and is shown by name."""

    name: str
    face: Face | None = None


@dataclass(frozen=True, slots=True)
class BareFace:
    """A tile without a colour, or a card without a suit."""

    sign: str
    #: It is an okey.
    golden: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        rounded(painter, rect, rect.width() * CORNER, GOLD if self.golden else _IVORY)
        size = round(rect.width() * min(0.68, 1.5 / len(self.sign)))
        write(painter, rect, self.sign, pixel_font(size, QFont.Weight.Black), NIGHT)


def unread() -> Term:
    return Term(tr("not understood"), BareFace("?"))


def terms_text(terms: Sequence[Term]) -> str:
    names = ", ".join(term.name for term in terms)
    return tr("Read as: {pieces}", pieces=names) if terms else ""


class TermsRow(QWidget):
    """A row of pieces, which shrink when there are too many for its width."""

    role = "static text"

    def __init__(self, *, single: bool = False) -> None:
        super().__init__()
        self.terms: Sequence[Term] = ()
        self._single = single
        scale.follow(self._rescale)

    def show_terms(self, terms: Sequence[Term]) -> None:
        self.terms = terms
        self.setAccessibleName(terms_text(terms))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        widths = [px(_WIDTH if term.face else 2 * _WIDTH) for term in self.terms]
        share = min(1, self.width() / (sum(widths) + px(_GAP) * (len(widths) + 1)))
        left = px(_GAP) * share
        with painting(self) as painter:
            for term, width in zip(self.terms, widths, strict=True):
                place = QRectF(left, 1, width * share, px(_HEIGHT) * share)
                if term.face:
                    paint_face(painter, place, term.face)
                else:
                    write(painter, place, term.name, font(19 * share, BOLD), CREAM)
                left += (width + px(_GAP)) * share

    def _rescale(self) -> None:
        self.setFixedHeight(px(_HEIGHT) + 3)
        if self._single:
            self.setFixedWidth(px(_WIDTH) + 2 * px(_GAP))
