"""The moves of a deal as a slider, with the grades on it and the expected lead above it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from cardak.present.games import labels
from cardak.present.language import tr
from cardak.present.score_parts import expectation_text, score_sign
from cardak.session.match import Match
from cardak.session.review.findings import DealReview, Grade, Point
from cardak.ui.art.brush import LEFT, RIGHT, grown, painting, rounded, write
from cardak.ui.screens.review.grades import paint_automatic, paint_grade
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, HEAVY, MUTED, TEAL, faded, font, px
from cardak.ui.widgets.controls import paint_bar, paint_knob, paint_ring
from cardak.ui.widgets.numbers import number, points_text

#: A click this near to a decision's mark, in units, goes to that decision.
_SNAP = 12
_MARK = 10


class Mark(NamedTuple):
    at: int
    middle: QPointF
    grade: Grade


class Timeline(QAbstractSlider):
    def __init__(self, match: Match) -> None:
        super().__init__()
        self._game, self._sign = match.game.name, score_sign(match)
        self._review: DealReview | None = None
        self.setAccessibleName(tr("Timeline"))
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_review(self, review: DealReview | None) -> None:
        self._review = review
        self.update()

    @property
    def reading(self) -> str:
        """The expected lead at the present move, in words."""
        if not self._curve:
            return tr("The chart of the expected lead comes with the analysis.")
        at, points = self.value(), partial(points_text, decimals=labels(self._game).decimals)
        return expectation_text(self._game, self.leads()[at], points, final=at == self.maximum())

    def leads(self) -> list[float]:
        """The lead at every move, for the reading and the line alike. It holds until news comes."""
        known = {point.at: point.expected for point in self._curve}
        leads = [self._curve[0].expected]
        for at in range(self.maximum() + 1):
            leads.append(known.get(at, leads[-1]))
        return leads[1:]

    def place_of(self, at: int) -> QPointF:
        """Where a move lies on the groove."""
        groove = self._groove()
        across = groove.left() + groove.width() * at / max(1, self.maximum())
        return QPointF(across, groove.center().y())

    def marks(self) -> list[Mark]:
        """Returns the grade marks that fit without overlapping.

        The present move has first pick and then the worst, and a slip may stand above the groove.
        """
        decisions = self._review.decisions if self._review else ()
        placed: list[Mark] = []
        # The corners of the widest shape lie a fifth beyond its reach.
        room = 2.4 * px(_MARK)
        order = sorted(decisions, key=lambda d: (d.at != self.value(), -list(Grade).index(d.grade)))
        for one in order:
            for lift in (0,) if one.grade is Grade.GOOD else (0, room):
                at = self.place_of(one.at) - QPointF(0, lift)
                beside = (mark.middle.x() for mark in placed if mark.middle.y() == at.y())
                if all(abs(x - at.x()) >= room for x in beside):
                    placed.append(Mark(one.at, at, one.grade))
                    break
        return placed

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self.setSliderDown(True)
        click = event.position()
        near = [mark for mark in self.marks() if abs(mark.middle.x() - click.x()) <= px(_SNAP)]
        if near:
            self.setValue(min(near, key=lambda mark: QLineF(mark.middle, click).length()).at)
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - self._groove().left()) / self._groove().width()
            self.setValue(round(share * self.maximum()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        groove, here = self._groove(), self.place_of(self.value())
        plot = QRectF(groove.left(), px(26), groove.width(), groove.top() - px(26 + 14))
        with painting(self) as painter:
            head = QRectF(groove.left(), 0, groove.width(), px(22))
            count = tr("Move {number} of {count}", number=self.value(), count=self.maximum())
            write(painter, head, count, font(16, BOLD), MUTED, RIGHT)
            rounded(painter, plot, px(6), faded(CREAM, 0.04))
            if self._curve:
                write(painter, head, self.reading, font(16, HEAVY), GOLD, LEFT)
                self._paint_curve(painter, plot)
            else:
                write(painter, plot, self.reading, font(16), MUTED)
            painter.setPen(QPen(faded(CREAM, 0.6), max(1, px(2))))
            painter.drawLine(QLineF(here.x(), plot.top(), here.x(), here.y()))
            paint_bar(painter, groove, self.value() / max(1, self.maximum()), GOLD)
            knob = grown(paint_knob(painter, here, CREAM), px(3))
            rounded(painter, knob, px(15), CREAM)
            for at in self._review.automatic if self._review else ():
                paint_automatic(painter, self.place_of(at), px(_MARK))
            for mark in self.marks():
                paint_grade(painter, mark.middle, px(_MARK), mark.grade)
            if self.hasFocus():
                paint_ring(painter, knob, px(17))

    @property
    def _curve(self) -> Sequence[Point]:
        return self._review.curve if self._review else ()

    def _groove(self) -> QRectF:
        return QRectF(px(48), self.height() - px(23), self.width() - px(68), px(8))

    def _paint_curve(self, painter: QPainter, plot: QRectF) -> None:
        values = self.leads()
        low, high = min(0, *values), max(0, *values)
        high = max(high, low + 1)
        inner = plot.adjusted(0, px(5), 0, -px(5))

        def height(value: float) -> float:
            return inner.bottom() - inner.height() * (value - low) / (high - low)

        spots = [QPointF(self.place_of(at).x(), height(lead)) for at, lead in enumerate(values)]
        line = QPainterPath(QPointF(plot.left(), spots[0].y()))
        for spot in spots:
            line.lineTo(spot)
        area, level = QPainterPath(line), height(0)
        area.lineTo(spots[-1].x(), level)
        area.lineTo(plot.left(), level)
        for colour, top, bottom in ((TEAL, plot.top(), level), (CORAL, level, plot.bottom())):
            painter.setClipRect(QRectF(plot.left(), top, plot.width(), bottom - top))
            painter.fillPath(area, faded(colour, 0.32))
        painter.setClipping(False)
        painter.setPen(QPen(faded(CREAM, 0.35), 1))
        painter.drawLine(QLineF(plot.left(), level, plot.right(), level))
        painter.strokePath(line, QPen(GOLD, px(2.5), j=Qt.PenJoinStyle.RoundJoin))
        for value in (0, *(end for end in (low, high) if abs(height(end) - level) > px(15))):
            label = QRectF(0, height(value) - px(10), plot.left() - px(6), px(20))
            points = self._sign * value
            write(painter, label, "+" * (points > 0) + number(points), font(14), MUTED, RIGHT)
