"""The SVG art, rendered once for each size.

A picture may have *variants*, such as a face's moods: hidden groups with the variant's name as
their class, which take the place of the groups of the class `usual`.
"""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from cardak.assets import resource
from cardak.ui.art.brush import BLACK, canvas, grown, painting, rounded, stamp
from cardak.ui.art.launch_pictures import launch_pictures


def paint_picture(painter: QPainter, rect: QRectF, name: str, variant: str = "") -> None:
    """Paints a square picture, named by its path under `art`, as in `props/tea`."""
    ratio = painter.device().devicePixelRatioF()
    stamp(painter, rect.topLeft(), _rendered(name, variant, round(rect.width()), ratio, False))


def paint_portrait(painter: QPainter, rect: QRectF, key: str, ring: QColor, mood: str = "") -> None:
    ratio = painter.device().devicePixelRatioF()
    width = max(1.5, rect.width() * 0.04)
    inner = grown(rect, -width / 2)
    # The ring covers the picture's rim, wherever the nearest whole pixel puts it.
    side = round(inner.width())
    corner = inner.center() - QPointF(side, side) / 2
    stamp(painter, corner, _rendered(f"portraits/{key}", mood, side, ratio, True))
    rounded(painter, inner, inner.width() / 2, None, ring, width)


def paint_svg(painter: QPainter, rect: QRectF, svg: bytes) -> None:
    # A launch that finds its pictures on disk does without this library.
    from PySide6.QtSvg import QSvgRenderer

    QSvgRenderer(QByteArray(svg)).render(painter, rect)


@lru_cache(maxsize=64)
@launch_pictures.kept
def _rendered(name: str, variant: str, side: int, ratio: float, round_: bool) -> QImage:
    svg = resource("art", f"{name}.svg").read_bytes()
    if variant:
        svg = svg.replace(b'class="usual"', b'display="none"')
        svg = svg.replace(f'class="{variant}" display="none"'.encode(), b"")
    square = QRectF(0, 0, side, side)
    image = canvas(QSizeF(side, side), ratio)
    with painting(image) as painter:
        paint_svg(painter, square, svg)
    if not round_:
        return image
    disc = canvas(QSizeF(side, side), ratio)
    with painting(disc) as painter:
        rounded(painter, square, side / 2, BLACK)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.drawImage(0, 0, image)
    return disc
