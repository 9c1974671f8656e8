"""Where a deal's result came from: luck, the player's choices, and the others."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from cardak.present.games import labels
from cardak.present.language import tr
from cardak.present.score_parts import score_parts, score_sign
from cardak.session.match import Match
from cardak.session.review.findings import DealReview
from cardak.ui.art.brush import LEFT, RIGHT, rounded, write
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, HEAVY, TEAL, faded, font, px, scale
from cardak.ui.widgets.numbers import points_text

_LINE = 24
_BARS, _FIGURE = 84, 62


class Summary(PaintedWidget):
    """A bar chart of the parts of a result. They add up to its last line."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[tuple[str, float]] = []
        self._sign, self._decimals = 1, 1
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setToolTip(tr("The lines add up to the score. A bar to the right helped the player."))
        scale.changed.connect(self.updateGeometry)

    def show_review(self, review: DealReview, match: Match) -> None:
        self.parts, self._sign = score_parts(review, match), score_sign(match)
        self._decimals = labels(match.game.name).decimals
        said = (f"{name}: {self._figure(line)}" for line, (name, _) in enumerate(self.parts))
        self.setAccessibleName(". ".join(said))
        self.updateGeometry()
        self.redraw()

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(len(self.parts) * _LINE + 4))

    def _figure(self, line: int) -> str:
        """The first and the last line are scores, and those between are changes."""
        return points_text(self.parts[line][1], self._decimals, sign=0 < line < len(self.parts) - 1)

    def draw(self, painter: QPainter) -> None:
        most = max([1, *(abs(value) for _, value in self.parts[1:-1])])
        for number, (name, value) in enumerate(self.parts):
            total = number == len(self.parts) - 1
            line = QRectF(px(4), px(number * _LINE + 4 * total), self.width() - px(8), px(_LINE))
            ink, style = (GOLD, font(17, HEAVY)) if total else (CREAM, font(16, BOLD))
            if total:
                rule = QRectF(line.left(), line.top() - px(2), line.width(), 1)
                painter.fillRect(rule, faded(CREAM, 0.25))
            bars = _BARS if number and not total else 0
            write(painter, line.adjusted(0, 0, -px(bars + _FIGURE), 0), name, style, ink, LEFT)
            write(painter, line, self._figure(number), style, ink, RIGHT)
            if not bars:
                continue
            gain = value * self._sign
            axis, reach = line.right() - px(_FIGURE + _BARS / 2), px(_BARS / 2 - 3) * gain / most
            bar = QRectF(axis, line.center().y() - px(5), reach, px(10)).normalized()
            rounded(painter, bar, px(2), TEAL if gain > 0 else CORAL)
            painter.fillRect(QRectF(axis, line.top(), 1, line.height()), faded(CREAM, 0.3))
