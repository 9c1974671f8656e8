"""A line chart whose points can be read with the pointer or the arrow keys."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardak.ui.art.brush import (
    CENTRE,
    RIGHT,
    downwards,
    grown,
    paint_ring,
    painting,
    rounded,
    text_width,
    write,
)
from cardak.ui.theme import CREAM, GOLD, HEAVY, INK, MUTED, NIGHT, TEAL, faded, font, px
from cardak.ui.widgets.accessibility import announce

_MOST_DOTS = 30
_DATES = 4


def ticks(low: float, high: float) -> list[float]:
    """Round values that span these two, a whole number apart.

    >>> ticks(-12, 170), ticks(0, 100), ticks(3, 3)
    ([-50, 0, 50, 100, 150, 200], [0, 25, 50, 75, 100], [2, 3, 4])
    """
    if high - low < 1:
        low, high = low - 1, high + 1
    least = (high - low) / 4
    power = 10 ** max(0, math.floor(math.log10(least)))
    steps = (power, 2 * power, 5 * power // 2, 5 * power, 10 * power)
    step = next(step for step in steps if step >= least)
    return [step * count for count in range(math.floor(low / step), math.ceil(high / step) + 1)]


class Chart(QWidget):
    """A line chart of one or more `points`, each a label and a value. `say` formats a value."""

    role = "chart"

    def __init__(
        self,
        name: str,
        points: Sequence[tuple[str, float]],
        say: Callable[[float], str],
        bounds: tuple[float, float] | None = None,
        *,
        marks: Mapping[int, str] | None = None,
        band: Sequence[tuple[float, float]] = (),
    ) -> None:
        """Named `marks` take the place of the grid's lines. `band` has each point's interval."""
        super().__init__()
        self._points, self._say, self._band = points, say, band
        values = [value for _, value in points]
        self._ticks = ticks(*(bounds or (min(values), max(values))))
        self._grid: Mapping[Any, str] = marks or {value: say(value) for value in self._ticks}
        self._inset = 104 if marks else 72
        if marks:
            self._ticks = sorted([*marks, *values, *(end for ends in band for end in ends)])
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._point_at(len(points))

    @property
    def reading(self) -> str:
        label, value = self._points[self._at]
        return f"{self._say(value)} · {label}"

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - self._plot().left()) / self._plot().width()
        self._point_at(round(share * (len(self._points) - 1)))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(len(self._points))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, count = Qt.Key, len(self._points)
        steps = {keys.Key_Left: -1, keys.Key_Right: 1, keys.Key_Home: -count, keys.Key_End: count}
        if step := steps.get(keys(event.key())):
            self._point_at(self._at + step)
            announce(self, self.reading)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._paint_grid(painter)
            self._paint_dates(painter)
            self._paint_line(painter)
            self._paint_reading(painter)
            if self.hasFocus():
                paint_ring(painter, grown(QRectF(self.rect()), -px(4)), px(12))

    def _point_at(self, place: int) -> None:
        self._at = max(0, min(place, len(self._points) - 1))
        self.setAccessibleDescription(self.reading)
        self.update()

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(px(self._inset), px(20), -px(22), -px(38))

    def _height_of(self, value: float) -> float:
        low, high = self._ticks[0], self._ticks[-1]
        return self._plot().bottom() - self._plot().height() * (value - low) / (high - low)

    def _spot(self, place: int) -> QPointF:
        share = place / (len(self._points) - 1) if len(self._points) > 1 else 0.5
        across = self._plot().left() + self._plot().width() * share
        return QPointF(across, self._height_of(self._points[place][1]))

    def _paint_grid(self, painter: QPainter) -> None:
        plot = self._plot()
        for value, text in self._grid.items():
            height = round(self._height_of(value)) + 0.5
            painter.setPen(QPen(faded(CREAM, 0.1 if value else 0.28), 1))
            painter.drawLine(QLineF(plot.left(), height, plot.right(), height))
            label = QRectF(0, height - px(12), plot.left() - px(12), px(24))
            write(painter, label, text, font(15), MUTED, RIGHT)

    def _paint_dates(self, painter: QPainter) -> None:
        last, written = len(self._points) - 1, None
        for place in sorted({round(last * step / (_DATES - 1)) for step in range(_DATES)}):
            if (label := self._points[place][0]) != written:
                rect = self._box(label, self._spot(place).x(), self._plot().bottom() + px(6))
                write(painter, rect, label, font(15), MUTED, CENTRE)
                written = label

    def _paint_line(self, painter: QPainter) -> None:
        plot, spots = self._plot(), [self._spot(place) for place in range(len(self._points))]
        line = QPainterPath(spots[0])
        for spot in spots[1:]:
            line.lineTo(spot)
        if self._band:
            painter.fillPath(self._band_around(spots), faded(TEAL, 0.25))
        else:
            glow = QPainterPath(line)
            glow.lineTo(spots[-1].x(), plot.bottom())
            glow.lineTo(spots[0].x(), plot.bottom())
            painter.fillPath(glow, downwards(plot, faded(GOLD, 0.38), faded(GOLD, 0.02)))
        pen = QPen(GOLD, px(3), c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(line, pen)
        for spot in spots if len(spots) <= _MOST_DOTS else ():
            rounded(painter, grown(QRectF(spot, spot), px(4)), px(4), NIGHT, GOLD, px(2))

    def _band_around(self, spots: Sequence[QPointF]) -> QPainterPath:
        lows, highs = (
            [QPointF(spot.x(), self._height_of(end)) for spot, end in zip(spots, ends, strict=True)]
            for ends in zip(*self._band, strict=True)
        )
        band = QPainterPath()
        band.addPolygon([*lows, *reversed(highs)])
        return band

    def _paint_reading(self, painter: QPainter) -> None:
        spot = self._spot(self._at)
        rounded(painter, grown(QRectF(spot, spot), px(14)), px(14), faded(GOLD, 0.25))
        rounded(painter, grown(QRectF(spot, spot), px(7)), px(7), CREAM, GOLD, px(2))
        top = spot.y() - px(48) if spot.y() > px(54) else spot.y() + px(20)
        tag = self._box(self.reading, spot.x(), top)
        rounded(painter, tag, px(9), CREAM)
        write(painter, tag, self.reading, font(15, HEAVY), INK)

    def _box(self, text: str, middle: float, top: float) -> QRectF:
        """Room for a label about `middle`, kept inside the chart."""
        width = text_width(text, font(15, HEAVY)) + px(20)
        left = max(px(8), min(middle - width / 2, self.width() - width - px(8)))
        return QRectF(left, top, width, px(28))
