"""Caches a widget's picture, so that a piece passing over it costs only a copy."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QHideEvent, QImage, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from cardak.ui.art.brush import canvas, painting, stamp
from cardak.ui.art.launch_pictures import launch_pictures

_ORIGIN = QPointF()
_PICTURES_A_FRAME = 2

Draw = Callable[[QPainter], None]


class PaintQueue:
    """The pictures that wait to be drawn again, so that no frame of a drag has to draw them all."""

    def __init__(self, wake: Callable[[], None]) -> None:
        """`wake` makes sure that there is a next frame."""
        self._wake = wake
        #: Each waiting picture's way to draw itself, and whether the next frame must show it.
        self._waiting: dict[Callable[[], None], bool] = {}

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, refresh: Callable[[], None], *, urgent: bool = False) -> None:
        self._waiting[refresh] = urgent
        self._wake()

    def draw_some(self) -> None:
        """Draws all that is urgent, and as many of the oldest others as a frame has room for."""
        due = [refresh for refresh, urgent in self._waiting.items() if urgent]
        others = [refresh for refresh, urgent in self._waiting.items() if not urgent]
        for refresh in due + others[: max(0, _PICTURES_A_FRAME - len(due))]:
            del self._waiting[refresh]
            refresh()

    def draw_all(self) -> None:
        while self._waiting:
            self.draw_some()


class PaintCache:
    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._image: QImage | None = None
        self._stale = True

    def renew(self, part: QRegion | None = None) -> None:
        """Invalidates the picture, so that it is drawn again at the next paint."""
        self._stale = True
        self._widget.update(QRegion(self._widget.rect()) if part is None else part)

    def release(self) -> None:
        self._image = None

    def take(self, key: object, draw: Draw) -> None:
        """Takes the picture from the `launch_pictures`, which draw it only if they lack it."""
        size, ratio = QSizeF(self._widget.size()), self._widget.devicePixelRatioF()

        def render() -> QImage:
            _draw_on(image := self._blank(size, ratio), draw, None)
            return image

        found = launch_pictures.find((key, size.toTuple(), ratio), render)
        self._image, self._stale = QImage(found), False

    def hand_over(self, heir: "PaintCache") -> None:
        """Passes the image to another cache, since reallocating it fragments the heap."""
        heir._image, heir._stale, self._image = self._image, True, None

    def refresh(self, draw: Draw, changed: Callable[[], QRegion | None] = lambda: None) -> None:
        """Draws the picture again now, so that only its `changed` part has to be painted."""
        if self._image is None or self._stale:
            self.renew()
        elif (part := changed()) is None or not part.isEmpty():
            _draw_on(self._image, draw, part)
            self._widget.update(QRegion(self._widget.rect()) if part is None else part)

    def paint(self, draw: Draw, changed: Callable[[], QRegion | None] = lambda: None) -> None:
        """Paints the picture, drawing it first if it is stale. Call it from `paintEvent`.

        `changed` is asked before each drawing, and may name the only part that needs it.
        """
        size, ratio = QSizeF(self._widget.size()), self._widget.devicePixelRatioF()
        image = self._image
        fresh = image is None or image.size() != (size * ratio).toSize()
        part = changed() if self._stale or fresh else None
        if image is None or fresh:
            self._image = None
            self._image = image = self._blank(size, ratio)
            self._stale, part = True, None
        if self._stale:
            self._stale = False
            _draw_on(image, draw, part)
        # Every frame of a drag comes by here, so the copy does without `painting`'s hints.
        painter = QPainter(self._widget)
        stamp(painter, _ORIGIN, image)
        painter.end()

    def _blank(self, size: QSizeF, ratio: float) -> QImage:
        """Returns an image to draw on. An opaque widget's is neither cleared nor blended."""
        if not self._widget.testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent):
            return canvas(size, ratio)
        image = QImage((size * ratio).toSize(), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        return image


def _draw_on(image: QImage, draw: Draw, part: QRegion | None) -> None:
    if part is None and image.hasAlphaChannel():
        image.fill(0)
    with painting(image) as painter:
        if part is not None:
            _clear(painter, part)
        draw(painter)


def _clear(painter: QPainter, part: QRegion) -> None:
    """Empties this part of a picture, and confines the painter to it."""
    painter.setClipRegion(part)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
    painter.fillRect(part.boundingRect(), Qt.GlobalColor.transparent)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)


class PaintedWidget(QWidget):
    """A widget with a cached picture: override `draw`, and call `redraw` after a change."""

    role = "static text"
    #: Set while a piece is dragged over it.
    queue: PaintQueue | None = None

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.layer = PaintCache(self)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        if self.queue is not None and self.isVisible():
            self.queue.add(self._refresh)
        else:
            self.layer.renew()

    def _refresh(self) -> None:
        self.layer.refresh(self.draw)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.layer.paint(self.draw)

    def hideEvent(self, event: QHideEvent) -> None:
        self.layer.release()
