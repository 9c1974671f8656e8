"""What stays written on the cloth: the knock limit, and the deadwood beside it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.ui.art.brush import LEFT, grown, rounded, text_width, write
from cardak.ui.art.faces import Face, paint_face
from cardak.ui.art.furniture import paint_inlay
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.table.cards import card_size
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, INK, NIGHT, faded, font, px
from cardak.ui.views.piles import CAPTION


class LimitPlaque(PaintedWidget):
    """A picture of the first card, with the limit and a few lines about the game."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lines: tuple[str, ...] = ()
        self._face: Face | None = None

    def show_facts(self, face: Face, *lines: str) -> None:
        if (face, lines) != (self._face, self.lines):
            self._face, self.lines = face, lines
            self.setAccessibleName(". ".join(lines))
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        if self._face is None:
            return
        whole = grown(QRectF(self.rect()), -1)
        paint_inlay(painter, whole)
        card = QRectF(QPointF(px(16), 0), card_size(px(60)).toSize())
        card.moveTop((self.height() - card.height()) // 2)
        paint_face(painter, card, self._face)
        headline, *rest = self.lines
        top = whole.center().y() - px(36 + 22 * len(rest)) / 2
        line = QRectF(px(92), top, whole.width() - px(102), px(36))
        write(painter, line, headline, font(28, HEAVY), GOLD, LEFT)
        for text in rest:
            line = QRectF(line.left(), line.bottom(), line.width(), px(22))
            write(painter, line, text, font(16, BOLD), CAPTION, LEFT)


class Gauge(PaintedWidget):
    """The deadwood and the limit. It turns golden when the player may knock."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text, self.golden = "", False

    def say(self, text: str, *, golden: bool) -> None:
        if (text, golden) != (self.text, self.golden):
            self.text, self.golden = text, golden
            self.setAccessibleName(text)
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        style, plate = font(23, HEAVY), grown(QRectF(self.rect()), -1)
        margin = max(0, plate.width() - text_width(self.text, style) - px(56)) / 2
        plate.adjust(margin, 0, -margin, 0)
        rounded(painter, plate, px(14), GOLD if self.golden else NIGHT, faded(GOLD, 0.6), px(1.5))
        write(painter, grown(plate, -px(6)), self.text, style, INK if self.golden else CREAM)
