"""The league table: a slate in a wooden frame, as it hangs on the arbour's wall."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from cardak.present.language import tr
from cardak.present.league import division_names, points_text
from cardak.present.people import Person, place_name
from cardak.session.league.season import EVENINGS, LAST, ME, Season, Standing
from cardak.ui.art.brush import BLACK, LEFT, RIGHT, downwards, grown, rounded, write
from cardak.ui.art.furniture import paint_rack
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, HEAVY, MUTED, faded, font, px

_FRAME, _TITLE, _HEADINGS, _LEGEND = 14, 46, 26, 30
_CELL, _TOTAL = 42, 70
_UP = QColor("#8fe0a0")


class WallBoard(PaintedWidget):
    def __init__(self, season: Season, people: Mapping[str, Person]) -> None:
        super().__init__()
        self._season, self._people, self._lines = season, people, season.standings()
        self.setAccessibleName(tr("Standings"))
        self.setAccessibleDescription("; ".join(self.read_out()))

    def read_out(self) -> list[str]:
        season = self._season
        lines = [f"{division_names()[season.division]}, {self._season_text()}"]
        for place, line in enumerate(self._lines, 1):
            facts = [self._people[line.who].name, points_text(line.total)]
            if season.played:
                facts = [place_name(place), *facts, _step_names().get(season.step_from(place), "")]
            lines.append(", ".join(filter(None, facts)))
        return lines

    def draw(self, painter: QPainter) -> None:
        frame = grown(QRectF(self.rect()), -1)
        paint_rack(painter, frame, [])
        slate = grown(frame, -px(_FRAME))
        fill = downwards(slate, "#2a3d3a", "#1b2927")
        rounded(painter, slate, px(6), fill, faded(BLACK, 0.6), px(2))
        inner = slate.adjusted(px(12), px(4), -px(12), -px(4))
        title = QRectF(inner.left() + px(4), inner.top(), inner.width() - px(8), px(_TITLE))
        name = division_names()[self._season.division]
        write(painter, title.adjusted(0, 0, -px(130), 0), name, font(26, HEAVY), CREAM, LEFT)
        write(painter, title, self._season_text(), font(19, BOLD), GOLD, RIGHT)
        headings = QRectF(inner.left(), title.bottom(), inner.width(), px(_HEADINGS))
        for evening in range(EVENINGS):
            text = f"{evening + 1}" if evening < LAST else "×2"
            ink = GOLD if evening == self._season.played else MUTED
            write(painter, _cell(headings, evening), text, font(16, BOLD), ink)
        write(painter, _total(headings), tr("Points", "league"), font(16, BOLD), MUTED)
        pitch = (inner.bottom() - px(_LEGEND) - headings.bottom()) / len(self._lines)
        for place, line in enumerate(self._lines, 1):
            top = headings.bottom() + (place - 1) * pitch
            self._draw_line(painter, QRectF(inner.left(), top, inner.width(), pitch), place, line)
        legend = QRectF(inner.left(), inner.bottom() - px(_LEGEND), inner.width(), px(_LEGEND))
        self._draw_legend(painter, legend)

    def _season_text(self) -> str:
        return tr("Season {number}", number=self._season.number)

    def _draw_line(self, painter: QPainter, rect: QRectF, place: int, line: Standing) -> None:
        season, own = self._season, line.who == ME
        step = season.step_from(place)
        if own:
            rounded(painter, rect.adjusted(0, px(3), 0, -px(3)), px(10), faded(GOLD, 0.16), GOLD)
        if place < len(self._lines) and step != season.step_from(place + 1):
            chalk = faded(_UP if step > 0 else CORAL, 0.8)
            painter.setPen(QPen(chalk, px(2), Qt.PenStyle.DashLine))
            painter.drawLine(rect.bottomLeft(), rect.bottomRight())
        _paint_arrow(painter, QPointF(rect.left() + px(16), rect.center().y()), step)
        number = QRectF(rect.left() + px(26), rect.top(), px(28), rect.height())
        write(painter, number, str(place) if season.played else "–", font(21, HEAVY), CREAM)
        side, ink = round(min(px(50), rect.height() - px(10))), GOLD if own else CREAM
        face = QRectF(number.right() + px(2), rect.center().y() - side / 2, side, side)
        person = self._people[line.who]
        paint_portrait(painter, face, person.portrait, ink)
        name = QRectF(QPointF(face.right() + px(10), rect.top()), _cell(rect, 0).bottomLeft())
        write(painter, name, person.short_name, font(21, HEAVY if own else BOLD), ink, LEFT)
        for evening, points in enumerate(line.points):
            text = str(points) if points else "…" if evening < season.played else "·"
            write(painter, _cell(rect, evening), text, font(19, BOLD), CREAM if points else MUTED)
        write(painter, _total(rect), str(line.total), font(26, HEAVY), GOLD)

    def _draw_legend(self, painter: QPainter, rect: QRectF) -> None:
        steps = filter(None, map(self._season.step_from, (1, len(self._lines))))
        for number, step in enumerate(steps):
            left = rect.left() + number * rect.width() / 2
            _paint_arrow(painter, QPointF(left + px(16), rect.center().y()), step)
            words = QRectF(left + px(32), rect.top(), rect.width() / 2 - px(32), rect.height())
            write(painter, words, _step_names()[step], font(16), MUTED, LEFT)


def _step_names() -> dict[int, str]:
    return {1: tr("promotion"), -1: tr("relegation")}


def _total(line: QRectF) -> QRectF:
    return line.adjusted(line.width() - px(_TOTAL), 0, 0, 0)


def _cell(line: QRectF, evening: int) -> QRectF:
    left = _total(line).left() - (EVENINGS - evening) * px(_CELL)
    return QRectF(left, line.top(), px(_CELL), line.height())


def _paint_arrow(painter: QPainter, centre: QPointF, step: int) -> None:
    if step:
        corners = ((0, -step), (-1, step * 0.7), (1, step * 0.7))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_UP if step > 0 else CORAL)
        painter.drawPolygon(QPolygonF([centre + QPointF(x, y) * px(7) for x, y in corners]))
