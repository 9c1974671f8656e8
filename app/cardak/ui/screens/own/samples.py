"""Small pictures of what a choice would look like."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardak.ui.art.brush import WHITE, downwards, grown, painting, rounded
from cardak.ui.art.furniture import CLOTHS, paint_table
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.art.tiles import BLUE, RED, TALL, TileBack, TileFace
from cardak.ui.household import Household
from cardak.ui.theme import CREAM, faded, px, scale


def paint_cloth(painter: QPainter, rect: QRectF, cloth: str) -> None:
    rounded(painter, rect, px(8), downwards(rect, *map(QColor, CLOTHS[cloth])), faded(WHITE, 0.2))


def paint_back(painter: QPainter, rect: QRectF, design: str) -> None:
    tile = QRectF(0, 0, rect.height() / TALL, rect.height())
    for step in (-0.54, 0.54):
        tile.moveCenter(rect.center() + QPointF(step * tile.width(), 0))
        TileBack(design).paint(painter, tile)


def paint_guest(painter: QPainter, rect: QRectF, key: str) -> None:
    square = grown(QRectF(rect.center(), rect.center()), min(rect.width(), rect.height()) / 2)
    paint_portrait(painter, square, key, CREAM)


class TableSample(QWidget):
    """A corner of the table as the settings have it now."""

    def __init__(self, house: Household) -> None:
        super().__init__()
        self._house = house
        self._rescale()
        scale.changed.connect(self._rescale)

    def paintEvent(self, event: QPaintEvent) -> None:
        settings, whole = self._house.settings, QRectF(self.rect())
        large, back = settings.large_pieces, TileBack(settings.back)
        run = (TileFace(RED, number, large=large) for number in (7, 8, 9))
        playable = TileFace(BLUE, 12, dot=settings.teal_dots, large=large)
        faces = (*run, None, playable, None, back, back)
        tile = QRectF(0, 0, px(50), px(50 * TALL))
        with painting(self) as painter:
            paint_table(painter, whole.adjusted(px(8), px(4), -px(8), -px(17)), settings.cloth)
            for place, face in enumerate(faces):
                across = (place - (len(faces) - 1) / 2) * px(53)
                tile.moveCenter(whole.center() + QPointF(across, -px(6)))
                if face:
                    face.paint(painter, tile)

    def _rescale(self) -> None:
        self.setFixedHeight(px(146))
