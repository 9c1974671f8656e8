"""The faces of tiles and cards, cached for each size."""

from collections import OrderedDict
from functools import lru_cache
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from cardak.ui.art.brush import canvas, grown, painting, shadow, stamp
from cardak.ui.art.launch_pictures import launch_pictures
from cardak.ui.theme import FULL_SIZE, scale

#: A piece's corner radius, as a share of its width.
CORNER = 0.13
_MARGIN = 4
#: The share of a window's pixels that the cache holds. That is more than any table shows.
_CACHED = 0.7


class Face(Protocol):
    """One side of a piece. Faces that are equal look the same."""

    def __hash__(self) -> int: ...

    def paint(self, painter: QPainter, rect: QRectF) -> None: ...


class FaceCache:
    """The faces that were painted last. It is bounded by their pixels, not by their number."""

    def __init__(self) -> None:
        self._images: OrderedDict[tuple[Face, int, int, float], QImage] = OrderedDict()
        self.pixels = 0

    def image(self, face: Face, width: int, height: int, ratio: float) -> QImage:
        key = face, width, height, ratio
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
            return image
        most = _CACHED * FULL_SIZE.width() * FULL_SIZE.height() * (scale.unit * ratio) ** 2
        while self.pixels > most:
            _, oldest = self._images.popitem(last=False)
            self.pixels -= oldest.width() * oldest.height()
        image = self._images[key] = _rendered(*key)
        self.pixels += image.width() * image.height()
        return image


_cache = FaceCache()


def paint_face(painter: QPainter, rect: QRectF, face: Face, size: QSizeF | None = None) -> None:
    """Paints a face from the cache. A travelling piece names a `size` to be stretched from."""
    whole = (rect.size() if size is None else size).toSize()
    width, height = whole.width(), whole.height()
    if width < 1 or height < 1:
        return
    image = _cache.image(face, width, height, painter.device().devicePixelRatioF())
    if size is None or size == rect.size():
        stamp(painter, rect.topLeft() - QPointF(_MARGIN, _MARGIN), image)
    else:
        across, down = _MARGIN * rect.width() / width, _MARGIN * rect.height() / height
        painter.drawImage(rect.adjusted(-across, -down, across, down), image)


@launch_pictures.kept
def _rendered(face: Face, width: int, height: int, ratio: float) -> QImage:
    image = _shadow(width, height, ratio).copy()
    with painting(image) as painter:
        face.paint(painter, QRectF(_MARGIN, _MARGIN, width, height))
    return image


@lru_cache(maxsize=4)
def _shadow(width: int, height: int, ratio: float) -> QImage:
    body = QRectF(_MARGIN, _MARGIN, width, height)
    image = canvas(grown(body, _MARGIN).size(), ratio)
    with painting(image) as painter:
        shadow(painter, body.adjusted(1, 2, -1, 1), width * CORNER, 2.5, 0.42)
    return image
