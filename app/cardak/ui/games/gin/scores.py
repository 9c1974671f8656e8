"""The scores on the Gin cloth: who has how much, and how near that is to the end of the game."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.engine.gin.rules import Rules
from cardak.present.gin.words import points_name
from cardak.present.language import tr
from cardak.present.people import Person
from cardak.ui.art.brush import BLACK, LEFT, RIGHT, grown, rounded, write
from cardak.ui.art.furniture import paint_inlay
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, HEAVY, faded, font, px
from cardak.ui.views.piles import CAPTION

_HEAD, _LINE = 50, 44


class ScorePlaque(PaintedWidget):
    """A line for each player. In a game to a target, a bar fills up towards it."""

    def __init__(self, table: QWidget, people: Sequence[Person], rules: Rules) -> None:
        super().__init__(table)
        self._people, self._rules = people, rules
        self._title = points_name(rules) or tr("Points")
        self._aim = tr("most wins") if rules.classic_scoring else tr("fewest wins")
        self.totals: Sequence[int] = ()
        #: The height that it needs, in units.
        self.tall = _HEAD + _LINE * len(people) + 6

    def show_totals(self, totals: Sequence[int]) -> None:
        if totals != self.totals:
            self.totals = totals
            lines = (f"{one.name} {total}" for one, total in zip(self._people, totals, strict=True))
            self.setAccessibleName(f"{self._title}, {self._aim}: {', '.join(lines)}")
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        whole = grown(QRectF(self.rect()), -1)
        paint_inlay(painter, whole)
        head = QRectF(px(16), px(8), (whole.width() - px(32)) / 2, px(36))
        write(painter, head, self._title, font(20, HEAVY), CREAM, LEFT)
        write(painter, head.translated(head.width(), 0), self._aim, font(16, BOLD), CAPTION, RIGHT)
        for place, (person, total) in enumerate(zip(self._people, self.totals, strict=False)):
            line = QRectF(px(16), px(_HEAD + _LINE * place), 2 * head.width(), px(38))
            paint_portrait(
                painter, QRectF(line.x(), line.y(), px(38), px(38)), person.portrait, CREAM
            )
            write(painter, line, str(total), font(24, HEAVY), CREAM, RIGHT)
            line.adjust(px(50), 0, -px(64), 0)
            if self._rules.target:
                self._paint_bar(painter, line.adjusted(0, px(27), 0, -px(2)), total)
                line.setHeight(px(24))
            write(painter, line, person.short_name, font(17, BOLD), CREAM, LEFT)

    def _paint_bar(self, painter: QPainter, bar: QRectF, total: int) -> None:
        rounded(painter, bar, px(4), faded(BLACK, 0.35))
        if total:
            share = min(1, total / (self._rules.target or total))
            bar.setWidth(max(bar.height(), bar.width() * share))
            rounded(painter, bar, px(4), GOLD if self._rules.classic_scoring else CORAL)
