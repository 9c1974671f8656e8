"""The picture of a keepsake or a record, which is an outline until it is earned."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent

from cardak.ui.art.brush import canvas, painting, stamp
from cardak.ui.art.pictures import paint_picture
from cardak.ui.art.stage import paint_glow
from cardak.ui.theme import DUSK, GOLD, faded
from cardak.ui.widgets.labels import Fixed


def paint_keepsake(painter: QPainter, rect: QRectF, picture: str, *, earned: bool) -> None:
    if earned:
        paint_glow(painter, rect, GOLD, 0.45)
        paint_picture(painter, rect, f"keepsakes/{picture}")
        return
    image = canvas(QSizeF(rect.size()), painter.device().devicePixelRatioF())
    with painting(image) as shade:
        whole = QRectF(0, 0, rect.width(), rect.height())
        paint_picture(shade, whole, f"keepsakes/{picture}")
        shade.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        shade.fillRect(whole, faded(DUSK.lighter(135), 0.9))
    stamp(painter, rect.topLeft(), image)


class KeepsakePicture(Fixed):
    def __init__(self, picture: str, side: float, *, earned: bool) -> None:
        super().__init__(side, side)
        self._picture, self._earned = picture, earned

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_keepsake(painter, QRectF(self.rect()), self._picture, earned=self._earned)
