"""The strip above the table that shows the Master's words and lists choices."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from cardak.ui.art.brush import BLACK, LEFT, RIGHT, grown, rounded, text_width, write
from cardak.ui.art.chips import WIDE, Chip
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, INK, faded, font, px
from cardak.ui.widgets.accessibility import announce, sentences

#: Moves in a few words and cards.
ChipPhrase = Sequence[str | Chip]

#: The height of a banner, in units.
TALL = 68

PENCIL = QColor("#6b5836")
_DOTS, _DOT_MS = 3, 350
_TEXT, _CHIP, _SPACE = 16, 23, 5


class BannerLine(NamedTuple):
    label: str
    phrase: ChipPhrase
    note: str = ""

    def __str__(self) -> str:
        return " ".join(map(str, (self.label, *self.phrase, self.note))).strip()


class Banner(PaintedWidget):
    """A portrait and a sentence, centred in the widget and only as wide as its words."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self.lines: Sequence[BannerLine] = ()
        self._portrait = ""
        self._beat = 0
        self._timer = QTimer(self, interval=_DOT_MS)
        self._timer.timeout.connect(self._next_beat)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def say(
        self, text: str, portrait: str, lines: Sequence[BannerLine] = (), *, thinking: bool = False
    ) -> None:
        """Shows a sentence and up to two `lines`. An empty text hides the banner."""
        if text != self.text:
            announce(self, sentences(text, *map(str, lines)))
        self.text, self._portrait, self.lines = text, portrait, lines
        self.setAccessibleName(text)
        self.setAccessibleDescription(". ".join(map(str, lines)))
        self.setVisible(bool(text))
        if not thinking:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        self.redraw()

    def clear(self) -> None:
        self.say("", "")

    def draw(self, painter: QPainter) -> None:
        room, style = QRectF(self.rect()).adjusted(1, 1, -1, -px(3)), font(17, BOLD)
        head, dots = px(68), px(50) * self._timer.isActive()
        spoken = text_width(self.text, style) + px(18)
        listed = sum(self._columns()) + px(28) if self.lines else 0
        # The lines may take whatever the sentence, broken in two, leaves them.
        free = room.width() - head - dots
        listed = min(listed, max(free * 0.45, free - spoken * 0.55 - px(30)))
        body = QRectF(0, 0, head + dots + min(spoken + listed, free), room.height())
        body.moveCenter(room.center())
        rounded(painter, body.translated(0, px(3)), px(16), faded(BLACK, 0.3))
        rounded(painter, body, px(16), CREAM)
        face = QRectF(body.left() + px(7), body.center().y() - px(26), px(52), px(52))
        paint_portrait(painter, face, self._portrait, GOLD)
        words = body.adjusted(head, px(2), -listed - dots - px(10), -px(2))
        write(painter, words, self.text, style, INK, LEFT, wrap=True)
        for dot in range(_DOTS if dots else 0):
            at = QPointF(words.right() + px(8 + 14 * dot), body.center().y())
            ink = faded(INK, 1 if dot == self._beat else 0.3)
            rounded(painter, grown(QRectF(at, at), px(4)), px(4), ink)
        if self.lines:
            self._paint_lines(painter, body.adjusted(body.width() - listed, px(5), 0, -px(5)))

    def _columns(self) -> tuple[float, float, float]:
        """The widths that the labels, the phrases and the notes ask for."""
        style = font(_TEXT, HEAVY)
        return (
            max(text_width(line.label, style) for line in self.lines) + px(10),
            max(sum(map(_width, line.phrase)) for line in self.lines),
            max(text_width(line.note, style) for line in self.lines) + px(10),
        )

    def _paint_lines(self, painter: QPainter, room: QRectF) -> None:
        painter.fillRect(QRectF(room.left(), room.top(), 1, room.height()), faded(INK, 0.25))
        room.adjust(px(14), 0, -px(14), 0)
        (labels, _, notes), height = self._columns(), room.height() / len(self.lines)
        for number, (label, phrase, note) in enumerate(self.lines):
            line = QRectF(room.left(), room.top() + number * height, room.width(), height)
            write(painter, line, label, font(_TEXT, HEAVY), PENCIL, LEFT)
            write(painter, line, note, font(_TEXT, HEAVY), PENCIL, RIGHT)
            paint_phrase(painter, line.adjusted(labels, 0, -notes, 0), phrase)

    def _next_beat(self) -> None:
        self._beat = (self._beat + 1) % _DOTS
        self.redraw()


def _width(part: str | Chip) -> float:
    if isinstance(part, Chip):
        return px(_CHIP) * WIDE + (_width(part.suffix) + px(2) if part.suffix else px(4))
    return text_width(part, font(_TEXT, BOLD)) + px(_SPACE)


def paint_phrase(painter: QPainter, room: QRectF, phrase: ChipPhrase) -> None:
    left, squeeze = room.left(), min(1, room.width() / max(1, sum(map(_width, phrase))))
    for part in phrase:
        place = QRectF(left, room.top(), _width(part) * squeeze, room.height())
        if isinstance(part, Chip):
            side = px(_CHIP) * squeeze
            part.paint(painter, QRectF(left, place.center().y() - side / 2, side * WIDE, side))
            if part.suffix:
                beside = place.adjusted(side * WIDE + px(1), 0, 0, 0)
                write(painter, beside, part.suffix, font(_TEXT, BOLD), INK, LEFT)
        else:
            write(painter, place, part, font(_TEXT, BOLD), INK, LEFT)
        left = place.right()
