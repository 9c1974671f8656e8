"""A tournament's entrants in order, with their faces and their kush."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardak.present.language import tr
from cardak.present.people import place_name
from cardak.present.standings import Rank
from cardak.ui.art.brush import LEFT, RIGHT, WHITE, rounded, write
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED, faded, font, px

_TALLEST, _LOW = 66, 40


class Ranking(PaintedWidget):
    def __init__(self, ranks: Sequence[Rank] = ()) -> None:
        super().__init__()
        self.ranks: Sequence[Rank] = ()
        self.setAccessibleName(tr("Standings"))
        self.show_ranks(ranks)

    def show_ranks(self, ranks: Sequence[Rank]) -> None:
        if ranks != self.ranks:
            self.ranks = ranks
            self.setAccessibleDescription("; ".join(self.read_out()))
            self.redraw()

    def read_out(self) -> list[str]:
        return [f"{place_name(one.place)}, {one.person.name}, {one.kush}" for one in self.ranks]

    def draw(self, painter: QPainter) -> None:
        pitch = min(px(_TALLEST), self.height() / max(1, len(self.ranks)))
        size, side = 20 if pitch >= px(_LOW) else 17, round(min(px(50), pitch - px(4)))
        level = all(rank.place == 1 for rank in self.ranks)
        for number, rank in enumerate(self.ranks):
            line = QRectF(1, number * pitch + 1, self.width() - 2, pitch - px(3))
            fill = faded(GOLD, 0.18) if rank.is_me else faded(WHITE, 0.06 if rank.stack else 0.02)
            rounded(painter, line, px(10), fill, GOLD if rank.is_me else None)
            ink = CREAM if rank.stack else MUTED
            place = QRectF(line.left(), line.top(), px(36), line.height())
            write(painter, place, "–" if level else str(rank.place), font(size, HEAVY), ink)
            face = QRectF(place.right(), line.center().y() - side / 2, side, side)
            painter.setOpacity(1 if rank.stack else 0.6)
            paint_portrait(painter, face, rank.person.portrait, ink)
            painter.setOpacity(1)
            name = line.adjusted(face.right() + px(8), 0, -px(84), 0)
            write(painter, name, rank.person.short_name, font(size, BOLD), ink, LEFT)
            kush = line.adjusted(name.right(), 0, -px(10), 0)
            if rank.stack:
                write(painter, kush, str(rank.stack), font(size, HEAVY), GOLD, RIGHT)
            else:
                write(painter, kush, rank.kush, font(17), MUTED, RIGHT)
