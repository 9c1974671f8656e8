"""The four suits as outlines, and the inks that they are printed in."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath, QTransform

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)

_BLACK, _RED = "#23211f", "#c4262e"
_TWO_INKS = (_BLACK, _RED, _RED, _BLACK)
_FOUR_INKS = ("#1b7340", "#1565b8", _RED, _BLACK)

# The right half of each suit from top to bottom, in a square from -50 to 50: the height at which
# it leaves the axis, and its cubic curves.
_STEM = ((4, 34, 9, 43, 17, 48), (18, 49, 17, 50, 16, 50), (10, 50, 5, 50, 0, 50))
_HALVES = (
    (
        -50,
        (
            (19, -50, 29, -29, 16, -13),
            (33, -20, 49, -8, 49, 9),
            (49, 33, 16, 41, 4, 17),
            *_STEM,
        ),
    ),
    (-50, ((11, -32, 25, -14, 41, 0), (25, 14, 11, 32, 0, 50))),
    (-25, ((7, -54, 48, -52, 48, -18), (48, 8, 16, 24, 0, 48))),
    (-50, ((14, -28, 45, -16, 45, 10), (45, 34, 15, 39, 4, 20), *_STEM)),
)
_SIDE = 100


def suit_ink(suit: int, four_colours: bool) -> QColor:
    return QColor((_FOUR_INKS if four_colours else _TWO_INKS)[suit])


def suit_path(suit: int, square: QRectF) -> QPainterPath:
    """The suit's outline, as large as fits in the middle of this square."""
    by = min(square.width(), square.height()) / _SIDE
    return QTransform.fromScale(by, by).map(_outline(suit)).translated(square.center())


@cache
def _outline(suit: int) -> QPainterPath:
    top, curves = _HALVES[suit]
    half = QPainterPath(QPointF(0, top))
    for curve in curves:
        half.cubicTo(*curve)
    half.connectPath(QTransform.fromScale(-1, 1).map(half).toReversed())
    half.closeSubpath()
    return half
