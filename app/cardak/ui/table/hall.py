"""A tournament between its rounds: its tables or its podium, its prizes, and the ranking."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardak.present.language import tr
from cardak.present.people import Person, level_names, place_name
from cardak.present.remarks import Mood
from cardak.present.standings import Prize, Rank, finished_stacks, prizes, ranking
from cardak.session.tournament import Tournament
from cardak.ui.art.brush import WHITE, downwards, grown, rounded, write
from cardak.ui.art.furniture import paint_table
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.art.pictures import paint_picture, paint_portrait
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, INK, MUTED, NIGHT, faded, font, px, scale
from cardak.ui.views.ranking import Ranking
from cardak.ui.widgets.labels import Picture, Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row

#: A table with its players at their smallest, in units, and by how much it may grow.
_WIDTH, _HEIGHT, _LARGEST = 286, 196, 1.9


def hall(
    tournament: Tournament, people: Sequence[Person], me: int, *, due: bool, cloth: str
) -> BoxLayout:
    # The other tables start early, but the last round's standings stay until the player sits.
    ranks = ranking(tournament, people, me, {} if due else finished_stacks(tournament))
    floor, count = column(gap=8), len(tournament.tables)
    if tournament.over:
        floor.add(Podium(ranks[:3], prizes(tournament)), stretch=1)
    else:
        across = ceil(count / 2) if count > 2 else count
        for start in range(0, count, across):
            line = row(gap=8)
            for number in range(start, min(count, start + across)):
                seated = [rank for rank in ranks if rank.table == number]
                done = not due and number in tournament.finished
                line.add(HallTable(number, seated, cloth, done=done), stretch=1)
            floor.add(line, stretch=1)
        floor.add(_shelf(prizes(tournament)))
    both = row(gap=18)
    both.add(floor, stretch=3)
    both.add(Ranking(ranks), stretch=1)
    return both


class HallTable(PaintedWidget):
    def __init__(self, number: int, seated: Sequence[Rank], cloth: str, *, done: bool) -> None:
        super().__init__()
        self.seated, self._cloth = seated, cloth
        self._own = any(rank.is_me for rank in seated)
        title = tr("Your table") if self._own else tr("Table {number}", number=number + 1)
        self.setAccessibleName(f"{title} · {tr('finished', 'table')}" if done else title)
        facts = ((one.person.name, _level(one), one.kush) for one in seated)
        self.setAccessibleDescription("; ".join(", ".join(filter(None, own)) for own in facts))

    def draw(self, painter: QPainter) -> None:
        unit = min(self.width() / _WIDTH, self.height() / _HEIGHT, _LARGEST * scale.unit)
        whole = QRectF(0, 0, _WIDTH * unit, _HEIGHT * unit)
        whole.moveCenter(QRectF(self.rect()).center())
        zoom = (unit / scale.unit) ** 0.6

        def band(x: float, top: float, width: float, height: float) -> QRectF:
            corner = whole.left() + (x - width / 2) * unit, whole.top() + top * unit
            return QRectF(*corner, width * unit, height * unit)

        table = band(_WIDTH / 2, 42, _WIDTH - 8, _HEIGHT - 54)
        paint_table(painter, table, self._cloth)
        if self._own:
            rounded(painter, grown(table, px(1)), px(36), None, GOLD, px(3))
        for seat, rank in enumerate(self.seated):
            x = _WIDTH / 2 + (seat - (len(self.seated) - 1) / 2) * (82 if self.seated[2:] else 112)
            mood, ring = Mood.CALM if rank.stack else Mood.DISMAYED, GOLD if rank.is_me else CREAM
            rounded(painter, band(x, 68, 80, 48), 9 * unit, faded(NIGHT, 0.7))
            paint_portrait(painter, band(x, 2, 74, 74), rank.person.portrait, ring, mood)
            write(
                painter, band(x, 77, 76, 21), rank.person.short_name, font(16 * zoom, HEAVY), ring
            )
            write(painter, band(x, 97, 76, 18), _level(rank), font(14 * zoom), MUTED)
            purse = band(x, 118, 70, 22)
            rounded(painter, purse, purse.height() / 2, GOLD if rank.stack else MUTED)
            write(painter, purse, str(rank.stack or rank.kush), font(15 * zoom, HEAVY), INK)
        title = band(_WIDTH / 2, 143, _WIDTH - 70, 22)
        write(painter, title, self.accessibleName(), font(15 * zoom, BOLD), CREAM)


class Podium(PaintedWidget):
    """The first three on their steps, with their prizes."""

    def __init__(self, best: Sequence[Rank], awards: Sequence[Prize]) -> None:
        super().__init__()
        self._steps = [(rank, awards[rank.place - 1 : rank.place]) for rank in best]
        lines = (
            ", ".join([place_name(rank.place), rank.person.name, *(prize.name for prize in won)])
            for rank, won in self._steps
        )
        self.setAccessibleName("; ".join(lines))

    def draw(self, painter: QPainter) -> None:
        width = min(px(280), self.width() / 3)
        for (rank, won), across in zip(self._steps, (0, -1, 1), strict=False):
            height = px(330 - 56 * min(rank.place, 3)) + px(30)
            left = self.width() / 2 + (across - 0.5) * width
            step = QRectF(left + px(4), self.height() - height - 1, width - px(8), height)
            wood = downwards(step, "#b97d3e", "#8f5827", "#5e3616")
            rounded(painter, step, px(14), wood, faded(WHITE, 0.25))
            side, ring = px(170 if across == 0 else 140), GOLD if rank.is_me else CREAM
            face = QRectF(step.center().x() - side / 2, step.top() - side - px(40), side, side)
            paint_portrait(painter, face, rank.person.portrait, ring, Mood.PLEASED if won else "")
            name = QRectF(step.left(), face.bottom(), step.width(), px(38))
            write(painter, name, rank.person.name, font(24, HEAVY), ring)
            line = QRectF(step.left() + px(8), step.top() + px(6), step.width() - px(16), px(42))
            write(painter, line, place_name(rank.place), font(30, HEAVY), CREAM)
            for prize in won:
                side = round(height - px(88))
                picture = QRectF(step.center().x() - side / 2, line.bottom(), side, side)
                paint_picture(painter, picture, prize.picture)
                line.moveBottom(step.bottom() - px(2))
                write(painter, line, prize.name, font(19, BOLD), CREAM)


def _level(rank: Rank) -> str:
    return level_names().get(rank.person.level or "", "")


def _shelf(awards: Sequence[Prize]) -> BoxLayout:
    shelf = row(gap=8)
    for place, prize in enumerate(awards, 1):
        words = Text(place_name(place), 17, HEAVY, GOLD), Text(prize.name, 16, BOLD, wrap=True)
        about = column(STRETCH, *words, STRETCH, gap=0)
        line = row(STRETCH, Picture(prize.picture, 76), about, STRETCH, gap=6, margins=(6, 4))
        shelf.add(plate(line), stretch=1)
    return shelf
