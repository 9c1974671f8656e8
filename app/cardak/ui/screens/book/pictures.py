"""The rule book's pictures: rows of a game's pieces, and the badges beside them."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QLabel

from cardak.present.language import tr
from cardak.ui.art.brush import BLACK, grown, painting, rounded
from cardak.ui.art.emblems import star
from cardak.ui.art.faces import CORNER, paint_face
from cardak.ui.games.common.book import EMPTY, GAP, SIGNS, Pieces
from cardak.ui.theme import CORAL, CREAM, GOLD, NIGHT, TEAL, box, faded, px, scale

_PIECE, _BETWEEN, _GAP, _SIGN, _EDGE = 46, 2, 22, 36, 3
_BADGE = 28

Strokes = Sequence[Sequence[tuple[float, float]]]

_STROKES: dict[str, Strokes] = {
    "+": (((-1, 0), (1, 0)), ((0, -1), (0, 1))),
    "→": (((-1, 0), (1, 0)), ((0.2, -0.8), (1, 0), (0.2, 0.8))),
    ">": (((-0.7, -0.9), (0.8, 0), (-0.7, 0.9)),),
    "<": (((0.7, -0.9), (-0.8, 0), (0.7, 0.9)),),
}
_TICK: Strokes = (((-1, 0.1), (-0.3, 0.8), (1, -0.7)),)
_CROSS: Strokes = (((-0.8, -0.8), (0.8, 0.8)), ((-0.8, 0.8), (0.8, -0.8)))


class Graphic(QLabel):
    """A painted picture of a fixed size in units, which a screen reader calls by its name."""

    def __init__(self, name: str, width: float, height: float) -> None:
        super().__init__()
        self._units = width, height
        self.setAccessibleName(name)
        # Qt gives a label the role of a graphic only if it holds a pixmap.
        self.setPixmap(QPixmap(1, 1))
        scale.follow(self._rescale)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw(painter)

    def _rescale(self) -> None:
        self.setFixedSize(*map(px, self._units))


def row_width(words: Sequence[str]) -> float:
    return sum(map(_width, words)) + 2 * _EDGE


class PieceRow(Graphic):
    def __init__(self, words: Sequence[str], pieces: Pieces, tall: float, width: float) -> None:
        super().__init__(_described(words, pieces), width, _PIECE * tall + 2 * _EDGE)
        self._words, self._pieces, self._tall = words, pieces, tall

    def draw(self, painter: QPainter) -> None:
        left: float = _EDGE
        for word in self._words:
            place = box(left, 1, _SIGN if word in SIGNS else _PIECE, _PIECE * self._tall)
            if word in SIGNS:
                _stroke(painter, _STROKES[word], place.center() - QPointF(px(1), 0), 8, CREAM)
            elif word == EMPTY:
                corner = place.width() * CORNER
                rounded(painter, grown(place, -1), corner, faded(BLACK, 0.18), faded(CREAM, 0.35))
            elif word != GAP:
                paint_face(painter, place, self._pieces(word).face)
            left += _width(word)


class BadgeKind(Enum):
    RIGHT = auto()
    WRONG = auto()
    AT_THIS_TABLE = auto()


class Badge(Graphic):
    def __init__(self, sign: BadgeKind) -> None:
        names = {
            BadgeKind.RIGHT: tr("Yes", "a tick"),
            BadgeKind.WRONG: tr("No", "a cross"),
            BadgeKind.AT_THIS_TABLE: tr("House rule"),
        }
        super().__init__(names[sign], _BADGE, _BADGE)
        self._sign = sign

    def draw(self, painter: QPainter) -> None:
        rect = grown(QRectF(self.rect()), -1)
        if self._sign is BadgeKind.AT_THIS_TABLE:
            paint_star(painter, rect, GOLD)
        elif self._sign is BadgeKind.RIGHT:
            rounded(painter, rect, rect.width() / 2, TEAL.lighter(125))
            _stroke(painter, _TICK, rect.center(), 6.5, NIGHT)
        else:
            rounded(painter, rect, px(5), CORAL)
            _stroke(painter, _CROSS, rect.center(), 6.5, NIGHT)


def paint_star(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    """Paints the star that marks a rule which differs at this table."""
    path = QPainterPath()
    path.addPolygon(star(rect.center(), rect.width() / 2, 5, 0.48))
    painter.fillPath(path, colour)


def _width(word: str) -> float:
    return _GAP if word == GAP else _SIGN if word in SIGNS else _PIECE + _BETWEEN


def _stroke(painter: QPainter, strokes: Strokes, at: QPointF, reach: float, ink: QColor) -> None:
    pen = QPen(ink, 3.2 * scale.unit, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    for points in strokes:
        painter.drawPolyline([at + QPointF(x, y) * reach * scale.unit for x, y in points])


def _described(words: Sequence[str], pieces: Pieces) -> str:
    between = {
        GAP: "; ",
        "+": f" {tr('plus')} ",
        "→": f" {tr('gives')} ",
        ">": f" {tr('beats')} ",
        "<": f" {tr('loses to')} ",
    }
    said, joint = "", ""
    for word in words:
        if word in between:
            joint = between[word]
        else:
            said += joint + (tr("empty place") if word == EMPTY else pieces(word).name)
            joint = ", "
    return said
