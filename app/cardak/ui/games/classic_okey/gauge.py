"""The gauge beside the rack: how far the hand is from a finish, by melds and by pairs."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.engine.classic_okey.solver import PAIRS
from cardak.present.classic_okey.display import Distance
from cardak.present.language import tr
from cardak.ui.art.brush import LEFT, RIGHT, grown, rounded, text_width, write
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.theme import BOLD, CREAM, DUSK, GOLD, HEAVY, MUTED, NIGHT, faded, font, px


class FinishGauge(PaintedWidget):
    """A line for each way to finish, with an empty step for every tile that it still needs."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.distances: Sequence[Distance] = ()
        self.setToolTip(
            tr("How many tiles you still need, for runs and groups or for seven pairs.")
        )

    def show_distances(self, distances: Sequence[Distance]) -> None:
        if distances != self.distances:
            self.distances = distances
            self.setAccessibleName(". ".join(f"{one.title}: {one.text}" for one in distances))
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        panel = grown(QRectF(self.rect()), -px(3))
        rounded(painter, panel, px(12), NIGHT.lighter(135), faded(CREAM, 0.16))
        room = panel.adjusted(px(10), px(4), -px(10), -px(6))
        for place, distance in enumerate(self.distances):
            nearest = distance.tiles == min(one.tiles for one in self.distances)
            top = room.top() + place * room.height() / len(self.distances)
            words, style = QRectF(room.left(), top, room.width(), px(26)), font(16, HEAVY)
            write(painter, words, distance.title, style, CREAM, LEFT)
            words.adjust(text_width(distance.title, style) + px(6), 0, 0, 0)
            write(painter, words, distance.text, font(15, BOLD), GOLD if nearest else MUTED, RIGHT)
            pitch = (room.width() + px(3)) / PAIRS
            for step in range(PAIRS):
                pip = QRectF(room.left() + step * pitch, words.bottom(), pitch - px(3), px(8))
                done = GOLD if nearest else MUTED
                fill = done if step < PAIRS - distance.tiles else DUSK
                rounded(painter, pip, px(4), fill, faded(CREAM, 0.15))
