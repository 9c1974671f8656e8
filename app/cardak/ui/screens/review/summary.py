"""Where a deal's result came from: luck, the player's choices, and the others."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from cardak.engine.core import pooled
from cardak.present.games import labels
from cardak.present.language import signed, tr
from cardak.session.match import Match
from cardak.session.review.findings import DealReview
from cardak.ui.art.brush import LEFT, RIGHT, rounded, write
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, HEAVY, TEAL, faded, font, px, scale
from cardak.ui.widgets.numbers import tenths

_LINES, _LINE = 6, 24
_BARS, _FIGURE = 84, 62


def _result_name(review: DealReview, match: Match) -> str:
    """Returns the label of the last line, with the scores that the lead is made of."""
    written = pooled(match.written[review.deal] or (), match.teams)
    written = tuple(map(labels(match.game.name).entry, written))
    own = signed(written[review.player])
    if len(match.teams) < len(written):
        return tr("Teams: {ours} to {theirs}", ours=own, theirs=signed(written[review.player - 1]))
    with_bonus = labels(match.game.name).score_with_bonus
    if with_bonus and review.result != written[review.player]:
        return with_bonus(own)
    return tr("Lead (score {score})", score=own)


class Summary(PaintedWidget):
    """A bar chart of the parts of a result. They add up to its last line."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[tuple[str, float]] = []
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setToolTip(tr("A lead is the points by which a player ends ahead of the others."))
        scale.changed.connect(self.updateGeometry)

    def show_review(self, review: DealReview, match: Match) -> None:
        partners = len(match.teams) < len(match.players)
        others = tr("Partner and opponents") if partners else tr("Others' luck and play")
        if review.automatic:
            others = tr("Others, and time-outs")
        self.parts = [
            (tr("Expected beforehand"), review.par),
            (tr("Luck of the deal"), review.deal_luck),
            (tr("Luck of the draws"), review.draw_luck),
            (tr("Own choices"), review.choices),
            (others, review.others),
            (_result_name(review, match), review.result),
        ]
        said = (f"{name}: {tenths(value, sign=True)}" for name, value in self.parts)
        self.setAccessibleName(". ".join(said))
        self.redraw()

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(_LINES * _LINE + 4))

    def draw(self, painter: QPainter) -> None:
        most = max([1, *(abs(value) for _, value in self.parts)])
        for number, (name, value) in enumerate(self.parts):
            total = number == _LINES - 1
            line = QRectF(px(4), px(number * _LINE + 4 * total), self.width() - px(8), px(_LINE))
            ink, style = (GOLD, font(17, HEAVY)) if total else (CREAM, font(16, BOLD))
            if total:
                rule = QRectF(line.left(), line.top() - px(2), line.width(), 1)
                painter.fillRect(rule, faded(CREAM, 0.25))
            write(painter, line.adjusted(0, 0, -px(_BARS + _FIGURE), 0), name, style, ink, LEFT)
            write(painter, line, tenths(value, sign=True), style, ink, RIGHT)
            axis, reach = line.right() - px(_FIGURE + _BARS / 2), px(_BARS / 2 - 3) * value / most
            bar = QRectF(axis, line.center().y() - px(5), reach, px(10)).normalized()
            rounded(painter, bar, px(2), TEAL if value > 0 else CORAL)
            painter.fillRect(QRectF(axis, line.top(), 1, line.height()), faded(CREAM, 0.3))
