"""Painting helpers that many widgets share."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QGradient,
    QImage,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPen,
)

from cardak.ui.theme import HEAVY, INK, NIGHT, TEAL, faded, px, smaller
from cardak.ui.theme import font as sized_font

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
BLACK = QColor("black")
WHITE = QColor("white")

# Text shrinks to this share of its size before it is cut short.
_SMALLEST = 0.7


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    painter = QPainter(device)
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    try:
        yield painter
    finally:
        painter.end()


def canvas(size: QSizeF, ratio: float) -> QImage:
    """Makes a transparent image of this size at the screen's pixel ratio."""
    image = QImage((size * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    return image


def stamp(painter: QPainter, corner: QPointF, image: QImage) -> None:
    """Copies a `canvas` onto whole pixels of the screen. Between them it would be blurred."""
    if image.devicePixelRatio() % 1:
        to_screen = painter.deviceTransform()
        whole = to_screen.map(corner).toPoint().toPointF()
        painter.drawImage(to_screen.inverted()[0].map(whole), image)
    else:
        painter.drawImage(corner.toPoint(), image)


def needs_painting(painter: QPainter, rect: QRectF) -> bool:
    """Whether anything painted in this rectangle would get past the painter's clip."""
    return not painter.hasClipping() or painter.clipRegion().intersects(rect.toAlignedRect())


def downwards(rect: QRectF, *colours: QColor | str) -> QLinearGradient:
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for place, colour in enumerate(colours):
        gradient.setColorAt(place / (len(colours) - 1), QColor(colour))
    return gradient


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def rounded(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | QGradient | None,
    edge: QColor | None = None,
    width: float = 1,
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QBrush(fill))
    painter.setPen(Qt.PenStyle.NoPen if edge is None else QPen(edge, width))
    painter.drawRoundedRect(rect, radius, radius)


def paint_ring(painter: QPainter, rect: QRectF, radius: float) -> None:
    """Paints the keyboard's focus ring around `rect`, with a dark line inside it."""
    width = max(2, px(3))
    rounded(painter, grown(rect, -width / 2), radius - width, None, NIGHT, width)
    rounded(painter, grown(rect, px(3) - width / 2), radius, None, TEAL.lighter(130), width)


def shadow(painter: QPainter, rect: QRectF, radius: float, reach: float, depth: float) -> None:
    """Paints a soft shadow that fades out over `reach`, with opacity `depth` in the middle."""
    steps = 4
    for step in range(steps):
        by = reach * step / (steps - 1)
        rounded(painter, grown(rect, by), radius + by, faded(BLACK, depth / steps))


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    wrap: bool = False,
) -> None:
    """Draws plain text inside a rectangle. Text that is too long is shrunk, then elided."""
    flags = align.value | (Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine).value
    smallest = max(1, font.pixelSize() * _SMALLEST)
    while not (fits := _fits(rect, text, font, flags, wrap)) and font.pixelSize() > smallest:
        font = smaller(font)
    if not (wrap or fits):
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    if not wrap:
        flags |= Qt.TextFlag.TextDontClip.value
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(rect, flags, text)


def paint_pill(painter: QPainter, room: QRectF, text: str, colour: QColor) -> None:
    """Paints a few dark words on a rounded label, in the middle of `room`."""
    style = sized_font(16, HEAVY)
    spare = max(0, room.width() - text_width(text, style) - px(20)) / 2
    pill = room.adjusted(spare, 0, -spare, 0)
    rounded(painter, pill, pill.height() / 2, colour, faded(BLACK, 0.45))
    write(painter, pill.adjusted(px(4), 0, -px(4), 0), text, style, INK)


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def _fits(rect: QRectF, text: str, font: QFont, flags: int, wrap: bool) -> bool:
    if not wrap:
        return text_width(text, font) <= rect.width()
    needed = QFontMetricsF(font).boundingRect(rect, flags, text)
    return needed.height() <= rect.height() and needed.width() <= rect.width()
