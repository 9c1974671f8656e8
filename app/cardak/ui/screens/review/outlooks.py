"""What follows the played move and the better one, side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from cardak.bots.outlook import Outlook
from cardak.present.labels import Labels
from cardak.present.language import tr, tr_n
from cardak.ui.art.brush import LEFT, RIGHT, write
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, faded, font, px, scale
from cardak.ui.widgets.numbers import percent, tenths

#: A name, and its figure after the played move and after the better one.
Row = tuple[str, str, str]

_LINE, _COLUMN, _EDGE = 22, 72, 4


def _share(share: float) -> str:
    """Formats a share, and rounds none to "never" or "always"."""
    return percent(share if share in (0, 1) else min(max(share, 0.01), 0.99))


def _rows(
    played: Outlook, best: Outlook, labels: Labels, names: Sequence[str], me: int
) -> list[Row]:
    rows = []
    for key, name in labels.odds.items():
        if key in played.odds and key in best.odds:
            text = tenths if key in labels.mean_odds else _share
            rows.append((name, text(played.odds[key]), text(best.odds[key])))
    seats = enumerate(zip(names, played.winners, best.winners, strict=False))
    rows += [
        (labels.wins_text(name), _share(one), _share(other))
        for seat, (name, one, other) in seats
        if seat != me
    ]
    scores = tenths(labels.entry(played.score)), tenths(labels.entry(best.score))
    return [*rows, (tr("Your score, on average"), *scores)]


class OutlookTable(PaintedWidget):
    """A table of odds with a column for each of two moves. It is hidden while there are none."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._heading: Row = ("", "", "")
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
        self._heading = title if samples else tr("What follows"), played, better
        self.rows = _rows(*outlooks, labels, names, me)
        said = (f"{name}: {played} {one}, {better} {other}" for name, one, other in self.rows)
        self.setAccessibleName(". ".join((self._heading[0], *said)))
        self.updateGeometry()
        self.redraw()

    def sizeHint(self) -> QSize:
        return QSize(px(300), px((len(self.rows) + 1) * _LINE + 2 * _EDGE))

    def draw(self, painter: QPainter) -> None:
        for number, (name, *figures) in enumerate((self._heading, *self.rows)):
            top = px(number * _LINE + _EDGE)
            line = QRectF(px(_EDGE), top, self.width() - px(2 * _EDGE), px(_LINE))
            ink, style = (CREAM, font(16, BOLD)) if number else (GOLD, font(15, HEAVY))
            write(painter, line.adjusted(0, 0, -px(2 * _COLUMN), 0), name, style, ink, LEFT)
            for place, figure in enumerate(figures):
                cell = QRectF(line.right() - px((2 - place) * _COLUMN), top, px(_COLUMN), px(_LINE))
                write(painter, cell, figure, style, ink, RIGHT)
            if not number:
                rule = QRectF(line.left(), line.bottom(), line.width(), 1)
                painter.fillRect(rule, faded(CREAM, 0.25))
