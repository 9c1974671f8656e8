"""The five evenings as a path of portraits: won, open or locked."""

from collections.abc import Mapping
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardak.present.language import signed, tr
from cardak.present.people import place_name
from cardak.session.campaign import Best, Evening, campaign, evenings_won
from cardak.ui.art.brush import grown, paint_ring, painting, rounded, write
from cardak.ui.art.emblems import star
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, INK, MUTED, NIGHT, faded, font, px
from cardak.ui.widgets.buttons import Pressable
from cardak.ui.widgets.layout import row

_GREY = QColor("#6d7190")
_CENTRE_Y = 56


class EveningPath(QWidget):
    """With `results_shown`, each evening also says how it has gone."""

    #: The number of the evening that was pressed, from 0.
    chosen = Signal(int)

    def __init__(
        self, results: Mapping[str, Best], tonight: int, *, results_shown: bool = False
    ) -> None:
        super().__init__()
        self._won = evenings_won(results)
        self.stops = []
        layout = row(gap=0)
        for number, evening in enumerate(campaign().evenings):
            locked, best = number > self._won, results.get(evening.key)
            note = _result_text(best, locked) if results_shown else ""
            stop = _Stop(evening, note, locked, number < self._won, number == tonight)
            stop.clicked.connect(lambda _=False, number=number: self.chosen.emit(number))
            self.stops.append(stop)
            layout.add(stop, stretch=1)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        centres = [QPointF(stop.geometry().center().x(), px(_CENTRE_Y)) for stop in self.stops]
        with painting(self) as painter:
            for number, (start, end) in enumerate(pairwise(centres)):
                painter.setPen(QPen(GOLD if number < self._won else faded(_GREY, 0.7), px(3)))
                painter.drawLine(start, end)


class _Stop(Pressable):
    def __init__(self, evening: Evening, note: str, locked: bool, won: bool, tonight: bool) -> None:
        super().__init__(tr(evening.title))
        self._host, self._note = evening.host, note
        self._locked, self._won, self._tonight = locked, won, tonight
        self.setAccessibleDescription(
            tr("Locked") if locked else tr("Won") if won else tr("Open", "evening")
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(154 if self._note else 130))

    def paintEvent(self, event: QPaintEvent) -> None:
        centre = QPointF(self.width() // 2, px(_CENTRE_Y))
        radius = px((44 if self._tonight else 36) + 2 * self.underMouse())
        disc = grown(QRectF(centre, centre), radius)
        with painting(self) as painter:
            if self._tonight:
                halo = QRadialGradient(centre, px(_CENTRE_Y))
                halo.setColorAt(0.7, faded(GOLD, 0.5))
                halo.setColorAt(1, faded(GOLD, 0))
                painter.fillRect(self.rect(), halo)
            paint_portrait(painter, disc, self._host, _GREY if self._locked else GOLD)
            if self._locked:
                rounded(painter, disc, radius, faded(NIGHT, 0.55))
            if self._locked or self._won:
                self._paint_badge(painter, disc.topRight() + QPointF(-px(8), px(12)))
            if self.ringed:
                paint_ring(painter, grown(disc, px(3)), radius + px(6))
            line = QRectF(0, px(104), self.width(), px(26))
            style = font(17, HEAVY if self._tonight else BOLD)
            write(painter, line, self.text(), style, MUTED.darker(115) if self._locked else CREAM)
            write(
                painter,
                line.translated(0, px(23)),
                self._note,
                font(16),
                GOLD if self._won else MUTED,
            )

    def _paint_badge(self, painter: QPainter, centre: QPointF) -> None:
        rounded(
            painter, grown(QRectF(centre, centre), px(13)), px(13), GOLD if self._won else _GREY
        )
        if self._won:
            path = QPainterPath()
            path.addPolygon(star(centre, px(9), 5, 0.45))
            painter.fillPath(path, INK)
        else:
            shackle = QRectF(centre.x() - px(4), centre.y() - px(8), px(8), px(12))
            rounded(painter, shackle, px(4), None, CREAM, px(2))
            rounded(
                painter, QRectF(centre.x() - px(6), centre.y() - px(2), px(12), px(9)), 2, CREAM
            )


def _result_text(best: Best | None, locked: bool) -> str:
    if best:
        return tr(
            "Best: {place}, with {total}", place=place_name(best.place), total=signed(best.total)
        )
    return tr("Locked") if locked else tr("Open", "evening")
