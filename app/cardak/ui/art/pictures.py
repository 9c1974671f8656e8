"""The SVG art, rendered once for each size."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from cardak.assets import resource
from cardak.ui.art.brush import BLACK, canvas, grown, painting, rounded, stamp


def paint_picture(painter: QPainter, rect: QRectF, name: str) -> None:
    """Paints a square picture, named by its path under `art`, as in `props/tea`."""
    ratio = painter.device().devicePixelRatioF()
    stamp(painter, rect.topLeft(), _rendered(name, round(rect.width()), ratio, round_=False))


def paint_portrait(painter: QPainter, rect: QRectF, key: str, ring: QColor) -> None:
    ratio = painter.device().devicePixelRatioF()
    width = max(1.5, rect.width() * 0.04)
    inner = grown(rect, -width / 2)
    # The ring covers the picture's rim, wherever the nearest whole pixel puts it.
    side = round(inner.width())
    corner = inner.center() - QPointF(side, side) / 2
    stamp(painter, corner, _rendered(f"portraits/{key}", side, ratio, True))
    rounded(painter, inner, inner.width() / 2, None, ring, width)


@lru_cache(maxsize=48)
def _rendered(name: str, side: int, ratio: float, round_: bool) -> QImage:
    square = QRectF(0, 0, side, side)
    image = canvas(QSizeF(side, side), ratio)
    with painting(image) as painter:
        QSvgRenderer(str(resource("art", f"{name}.svg"))).render(painter, square)
    if not round_:
        return image
    disc = canvas(QSizeF(side, side), ratio)
    with painting(disc) as painter:
        rounded(painter, square, side / 2, BLACK)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.drawImage(0, 0, image)
    return disc
