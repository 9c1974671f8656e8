"""What follows the played move and the better one, side by side."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from cardak.bots.outlook import Z95, Outlook
from cardak.present.labels import Labels
from cardak.present.language import tr, tr_n
from cardak.ui.art.brush import LEFT, RIGHT, write
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED, faded, font, px, scale
from cardak.ui.widgets.numbers import likelihood, points_text

_LINE, _COLUMN, _EDGE = 22, 72, 4


class Row(NamedTuple):
    """A name, and its figure after the played move and after the better one."""

    name: str
    played: str
    better: str
    #: Whether the samples cannot tell the two figures apart.
    close: bool = False


def _rows(
    played: Outlook, best: Outlook, labels: Labels, names: Sequence[str], me: int
) -> list[Row]:
    def shares(name: str, one: float, other: float) -> Row:
        noise = Z95 * math.hypot(played.share_error(one), best.share_error(other))
        return Row(name, likelihood(one), likelihood(other), abs(one - other) < noise)

    def points(value: float) -> str:
        return points_text(value, labels.decimals)

    rows = []
    for key, name in labels.odds.items():
        if key in played.odds and key in best.odds:
            one, other = played.odds[key], best.odds[key]
            is_mean = key in labels.mean_odds
            rows.append(
                Row(name, points(one), points(other)) if is_mean else shares(name, one, other)
            )
    seats = enumerate(zip(names, played.winners, best.winners, strict=False))
    rows += [shares(labels.wins_text(name), *won) for seat, (name, *won) in seats if seat != me]
    scores = points(labels.entry(played.score)), points(labels.entry(best.score))
    close = abs(played.score - best.score) < math.hypot(played.score_noise, best.score_noise)
    return [*rows, Row(tr("Your score, on average"), *scores, close)]


class OutlookTable(PaintedWidget):
    """A table of odds with a column for each of two moves. It is hidden while there are none."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._heading = Row("", "", "")
        self.setToolTip(tr("≈ marks figures that are too close to tell apart in so many deals."))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        scale.changed.connect(self.updateGeometry)
        self.hide()

    def compare(
        self,
        outlooks: tuple[Outlook, Outlook] | None,
        labels: Labels,
        names: Sequence[str],
        me: int,
    ) -> None:
        """Shows the played move's outlook and the better one's. `names` are by seat."""
        self.setVisible(outlooks is not None)
        if outlooks is None:
            return
        samples = outlooks[0].samples
        title = tr_n("What follows, in %n deal", "What follows, in %n deals", samples)
        played, better = tr("Played", "column"), tr("Better", "column")
        self._heading = Row(title if samples else tr("What follows"), played, better)
        self.rows = _rows(*outlooks, labels, names, me)
        said = (
            f"{name}: {played} {one}, {better} {other}" + f", {tr('too close to call')}" * close
            for name, one, other, close in self.rows
        )
        self.setAccessibleName(". ".join((self._heading[0], *said)))
        self.updateGeometry()
        self.redraw()

    def sizeHint(self) -> QSize:
        return QSize(px(300), px((len(self.rows) + 1) * _LINE + 2 * _EDGE))

    def draw(self, painter: QPainter) -> None:
        for number, (name, one, other, close) in enumerate((self._heading, *self.rows)):
            top = px(number * _LINE + _EDGE)
            line = QRectF(px(_EDGE), top, self.width() - px(2 * _EDGE), px(_LINE))
            ink, style = (
                (MUTED if close else CREAM, font(16, BOLD)) if number else (GOLD, font(15, HEAVY))
            )
            write(painter, line.adjusted(0, 0, -px(2 * _COLUMN), 0), name, style, ink, LEFT)
            for place, figure in enumerate((one, f"≈ {other}" if close else other)):
                cell = QRectF(line.right() - px((2 - place) * _COLUMN), top, px(_COLUMN), px(_LINE))
                write(painter, cell, figure, style, ink, RIGHT)
            if not number:
                rule = QRectF(line.left(), line.bottom(), line.width(), 1)
                painter.fillRect(rule, faded(CREAM, 0.25))
