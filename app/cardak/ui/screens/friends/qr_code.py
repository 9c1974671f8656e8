"""The QR code of a table's page."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPaintEvent

from cardak.present.language import tr
from cardak.ui.art.brush import WHITE, grown, painting, rounded
from cardak.ui.theme import GOLD, NIGHT, px
from cardak.ui.widgets.buttons import Pressable

#: The light margin that the standard asks for, in modules.
_QUIET = 4


class QrCode(Pressable):
    def __init__(self, side: float, action: Callable[[], object] | None = None) -> None:
        super().__init__(tr("QR code of the table's page"), action)
        self._side, self._image = side, QImage()

    def set_address(self, address: str) -> None:
        import segno

        rows = list(segno.make_qr(address).matrix_iter(border=_QUIET))
        self._image = QImage(len(rows), len(rows), QImage.Format.Format_RGB32)
        for y, modules in enumerate(rows):
            for x, dark in enumerate(modules):
                self._image.setPixelColor(x, y, NIGHT if dark else WHITE)
        self.setAccessibleDescription(address)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, modules = self.devicePixelRatioF(), max(1, self._image.width())
        side = min(self.width(), self.height())
        frame = QRectF((self.width() - side) // 2, (self.height() - side) // 2, side, side)
        # Every module gets the same whole number of pixels, and the margin gives way for that.
        drawn = int(side * ratio / (modules - 2)) * modules / ratio
        inset = round((side - drawn) / 2 * ratio) / ratio
        with painting(self) as painter:
            rounded(painter, frame, px(10), WHITE)
            painter.save()
            painter.setClipRect(grown(frame, -px(5)))
            painter.setRenderHint(painter.RenderHint.SmoothPixmapTransform, False)
            place = QRectF(frame.left() + inset, frame.top() + inset, drawn, drawn)
            painter.drawImage(place, self._image)
            painter.restore()
            if self.ringed:
                rounded(painter, grown(frame, -px(2)), px(9), None, GOLD, px(4))
