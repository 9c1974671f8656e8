"""Points at places on a table: an arrowhead over each, and shade over everything else."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cardak.ui.art.brush import grown, painting, rounded
from cardak.ui.art.stage import polygon
from cardak.ui.theme import NIGHT, TEAL, faded, px

_BRIGHT = TEAL.lighter(125)


class Spotlight(QWidget):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.places: Sequence[QRectF] = ()
        self._shaded = self._heads = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def point_at(self, rects: Iterable[QRectF], *, shaded: bool, heads: bool) -> None:
        """Highlights these places. One at which an arrow starts gets no arrowhead."""
        places = _joined(grown(rect, px(3)) for rect in rects)
        if (places, shaded, heads) != (self.places, self._shaded, self._heads):
            self.places, self._shaded, self._heads = places, shaded, heads
            self.setVisible(bool(places))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self._shaded:
                shade = QPainterPath()
                shade.addRect(QRectF(self.rect()))
                for place in self.places:
                    shade.addRoundedRect(place, px(9), px(9))
                painter.fillPath(shade, faded(NIGHT, 0.26))
            for place in self.places:
                for colour, width in ((faded(NIGHT, 0.7), px(7)), (_BRIGHT, px(4))):
                    rounded(painter, place, px(9), None, colour, width)
            for place in self.places if self._heads else ():
                x, y, side = place.center().x(), place.top() + px(3), px(14)
                painter.setPen(QPen(NIGHT, px(2)))
                painter.setBrush(_BRIGHT)
                painter.drawPolygon(
                    polygon([(x - side, y - px(18)), (x + side, y - px(18)), (x, y)])
                )


def _joined(rects: Iterable[QRectF]) -> list[QRectF]:
    """One rectangle for each cluster of those that touch."""
    places: list[QRectF] = []
    for rect in rects:
        while touched := next((place for place in places if place.intersects(rect)), None):
            places.remove(touched)
            rect = rect.united(touched)
        places.append(rect)
    return places
