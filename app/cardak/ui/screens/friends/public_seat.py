"""A player's place, or the middle, on a table that is only watched."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.present.display import PieceData
from cardak.present.page.scene import Line, Zone
from cardak.ui.art.brush import BLACK, LEFT, WHITE, grown, rounded, write
from cardak.ui.art.cards import TALL
from cardak.ui.art.faces import paint_face
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.models.pieces import Piece
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, faded, font, px

_PAD, _HEAD, _NOTE, _CAPTION = 16, 84, 58, 36
_WIDEST, _NARROWEST, _PILE = 150, 16, 80
#: So many letters fit beside a total.
_SHORT = 16
#: In widths of a piece: between two groups, between backs, and for the words beside a box.
_GAP, _BACK_STEP, _BESIDE = 0.28, 0.3, 2.1
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
#: A longer row is parted, so that it can wrap.
_LONGEST = 7


class _Group(NamedTuple):
    """Pieces that stay on one line. A box or a pile has `slots` even while it is empty."""

    pieces: Sequence[PieceData]
    slots: int
    step: float = 1
    under: str = ""
    beside: str | None = None

    @property
    def width(self) -> float:
        """In widths of a piece."""
        return 5 + _BESIDE if self.beside is not None else 1 + (self.slots - 1) * self.step


class PublicSeatView(PaintedWidget):
    """Shows a `Line` with its pieces as large as there is room for."""

    def __init__(self, parent: QWidget, make: Callable[[PieceData], Piece]) -> None:
        super().__init__(parent)
        self._make, self.line = make, Line()

    def show_line(self, line: Line) -> None:
        if line == self.line:
            return
        self.line, said = line, [line.title, line.score, line.total, line.text]
        for group in _groups(line.zones):
            names = (self._make(one).name for one in group.pieces if one.piece is not None)
            said += [group.under, ", ".join(names), group.beside or ""]
        self.setAccessibleName(". ".join(filter(None, said)))
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        line, whole = self.line, grown(QRectF(self.rect()), -px(3))
        room = grown(whole, -px(_PAD))
        if line.title:
            edge = GOLD if line.lit else faded(WHITE, 0.12)
            rounded(painter, whole, px(22), faded(BLACK, 0.3), edge, px(5) if line.lit else 1)
            self._paint_head(painter, room)
            room.setTop(room.top() + px(_HEAD + 6))
        if line.text and not _in_head(line):
            note = QRectF(room.left(), room.top(), room.width(), px(_NOTE if line.score else 34))
            write(painter, note, line.text, font(22, BOLD), CREAM, LEFT, wrap=True)
            room.setTop(note.bottom() + px(6))
        groups = list(_groups(line.zones))
        if line.title and groups and groups[0].under:
            pile, corner = (
                groups.pop(0),
                QRectF(room.left(), room.top(), px(_PILE * 1.3), room.height()),
            )
            self._paint_group(painter, pile, _flow([pile], px(_PILE), corner)[0], px(_PILE))
            room.setLeft(corner.right() + px(_PAD))
        for width in range(px(_WIDEST), px(_NARROWEST), -2):
            places = _flow(groups, width, room)
            if all(grown(room, 1).contains(place) for place in places):
                break
        for group, place in zip(groups, places, strict=True):
            self._paint_group(painter, group, place, width)

    def _paint_head(self, painter: QPainter, room: QRectF) -> None:
        line, side = self.line, px(_HEAD)
        ink = GOLD if line.lit else CREAM
        paint_portrait(painter, QRectF(room.left(), room.top(), side, side), line.portrait, ink)
        words = QRectF(room.left(), room.top(), room.width(), px(48)).adjusted(
            side + px(14), 0, 0, 0
        )
        if line.score:
            score = QRectF(words.right() - px(110), words.top(), px(110), side)
            write(painter, score, line.score, font(46, HEAVY), GOLD, _RIGHT)
            words.setRight(score.left())
        write(painter, words, line.title, font(36, HEAVY), ink, LEFT)
        facts = f"{line.total} · {line.text}" if _in_head(line) else line.total
        write(painter, words.translated(0, px(40)), facts, font(26, BOLD), CREAM, LEFT)

    def _paint_group(self, painter: QPainter, group: _Group, place: QRectF, width: int) -> None:
        first = QRectF(round(place.left()), round(place.top()), width - 2, round(width * TALL) - 2)
        for slot in range(group.slots):
            rect = first.translated(round(slot * group.step * width), 0)
            if slot < len(group.pieces):
                paint_face(painter, rect, self._make(group.pieces[slot]).face)
            else:
                rounded(painter, rect, width / 9, faded(BLACK, 0.18), faded(WHITE, 0.2))
        if group.under:
            under = QRectF(first.left(), first.bottom(), width, px(_CAPTION))
            under.adjust(-width * _GAP / 2, 0, width * _GAP / 2, 0)
            write(painter, under, group.under, font(24, BOLD), CREAM)
        if group.beside:
            beside = place.adjusted((group.slots + 0.1) * width, 0, 0, 0)
            write(painter, beside, group.beside, font(22, BOLD), CREAM, LEFT, wrap=True)


def _in_head(line: Line) -> bool:
    return 0 < len(line.text) <= _SHORT and not line.score


def _groups(zones: Sequence[Zone]) -> Iterator[_Group]:
    for zone in zones:
        for row in zone.rows:
            pieces = [*filter(None, row.pieces)]
            if zone.look == "pile":
                caption = " · ".join(filter(None, (zone.label, zone.badge)))
                yield _Group(pieces, 1, under=caption)
            elif row.caption:
                words = "\n".join(filter(None, (row.caption.name, row.caption.note)))
                yield _Group(pieces, row.size, beside=words)
            elif pieces and pieces[0].piece is None:
                yield _Group(pieces, len(pieces), _BACK_STEP)
            else:
                parts = (pieces[at : at + _LONGEST] for at in range(0, len(pieces), _LONGEST))
                yield from (_Group(part, len(part)) for part in parts)


def _flow(groups: Sequence[_Group], width: int, room: QRectF) -> list[QRectF]:
    """Wraps the groups into lines, and centres those in the room."""
    lines: list[list[QRectF]] = [[]]
    left = top = bottom = 0.0
    for group in groups:
        if left and left + group.width * width > room.width():
            left, top = 0, bottom + px(6)
            lines.append([])
        place = QRectF(
            left, top, group.width * width, width * TALL + px(_CAPTION) * bool(group.under)
        )
        lines[-1].append(place)
        left, bottom = place.right() + _GAP * width, max(bottom, place.bottom())
    down = room.top() + (room.height() - bottom) / 2
    return [
        place.translated(room.left() + (room.width() - line[-1].right()) / 2, down)
        for line in lines
        for place in line
    ]
