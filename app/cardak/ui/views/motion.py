"""Makes pieces travel. A table changes its models inside `Motion.change`, and that is all.

Motion compares where every piece was with where it is now, and carries each that moved across a
clear layer over the table. The same layer holds a dragged piece and the places that glow.
During a drag it also paces the table's painting: what changes is drawn in its next steps.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice

from PySide6.QtCore import QElapsedTimer, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QWidget

from cardak.ui.art.brush import WHITE, canvas, grown, painting, rounded, shadow, stamp
from cardak.ui.art.faces import CORNER, Face, paint_face
from cardak.ui.art.paint_cache import PaintedWidget, PaintQueue
from cardak.ui.models.pieces import Piece
from cardak.ui.theme import GOLD, NIGHT, TEAL, faded, px, scale
from cardak.ui.views.pieces import PieceView, Spot

_FRAME_MS = 16
# A piece takes the first time to reach the next slot, and the second to cross the table.
_NEAR_MS, _FAR_MS, _FAR_UNITS = 130, 440, 650
_HELD_GROWTH, _HELD_TILT = 0.05, 5
# Pieces whose width changes by less than this share are not stretched. A few a frame jump to it.
_SLIGHT, _RESIZED_A_FRAME = 0.2, 6

Key = tuple[PieceView, Hashable]


@dataclass(frozen=True, slots=True)
class Glow:
    """A highlighted drop target. It is `aimed` at while the piece is over it."""

    rect: QRectF
    aimed: bool = False


@dataclass(slots=True)
class _Flight:
    start: QRectF
    end: QRectF
    first: Face
    last: Face
    begins: float
    lasts: float
    #: Whether the piece comes out of, or goes into, a place that shows no pieces.
    emerges: bool = False
    sinks: bool = False
    #: Whether it still has its old size. A whole cloth of tiles is too much to draw anew at once.
    unsized: bool = False
    share: float = 0.0

    rect: QRectF = field(init=False)

    def __post_init__(self) -> None:
        self.rect = self.start

    def advance(self, now: float) -> None:
        self.share = min(1, max(0, (now - self.begins) / max(1, self.lasts)))
        eased = 1 - (1 - self.share) ** 3
        corner = self.start.topLeft() + (self.end.topLeft() - self.start.topLeft()) * eased
        size = self.start.size() + (self.end.size() - self.start.size()) * eased
        self.rect = QRectF(corner, self.start.size() if self.unsized else size)

    def resize(self) -> None:
        self.unsized, self.start = False, QRectF(self.start.topLeft(), self.end.size())

    def paint(self, painter: QPainter) -> None:
        rect, face = self.rect, self.last
        if type(self.first) is not type(self.last):
            turn = math.cos(math.pi * min(1, self.share / 0.7))
            inset = rect.width() * (1 - abs(turn)) / 2
            rect, face = rect.adjusted(inset, 0, -inset, 0), self.first if turn > 0 else self.last
        fade_in = self.share * 8 if self.emerges else 1
        fade_out = (1 - self.share) * 3 if self.sinks else 1
        painter.setOpacity(min(1, fade_in, fade_out))
        drawn_at = self.start if self.sinks or self.unsized else self.end
        paint_face(painter, rect, face, drawn_at.size())


class Motion(QWidget):
    def __init__(self, table: QWidget, tempo: Callable[[], float]) -> None:
        super().__init__(table)
        self.views: list[PieceView] = []
        self._tempo = tempo
        self._flights: dict[Key, _Flight] = {}
        self._strays: list[_Flight] = []
        self._held: dict[Key, Spot] = {}
        self._shift = QPointF()
        self._lifted: QImage | None = None
        self._glows: Sequence[Glow] = ()
        self._painted = QRegion()
        self._table, self._queue = table, PaintQueue(self._wake)
        self._queued: Sequence[PieceView | PaintedWidget] = ()
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    @property
    def held_rect(self) -> QRectF:
        """Where the first of the dragged pieces is."""
        return next(iter(self._held.values())).rect.translated(self._shift)

    def hold(self, view: PieceView, keys: Sequence[Hashable]) -> None:
        """Lifts pieces out of their view, to follow `drag`."""
        self._held = {(view, key): view.spots[key] for key in keys}
        self._shift = QPointF()
        self._lifted = self._lift()
        for key in self._held:
            self._flights.pop(key, None)
        self._queued = [*self.views, *self._table.findChildren(PaintedWidget)]
        for widget in self._queued:
            widget.queue = self._queue
        self._go()

    def drag(self, shift: QPointF) -> None:
        """Moves the held pieces this far from where they lay, as far as the window allows."""
        whole = _around(self._held.values())
        self._shift = QPointF(
            min(max(shift.x(), -whole.left()), self.width() - whole.right()),
            min(max(shift.y(), -whole.top()), self.height() - whole.bottom()),
        )
        # The travelling pieces step with the pointer, so that one paint serves both.
        self._timer.stop()
        self._advance()

    def release(self) -> None:
        """Ends the drag. Unless the next change puts them elsewhere, the pieces glide back."""
        held, self._held, self._lifted = self._held, {}, None
        for widget in self._queued:
            widget.queue = None
        self._queued = ()
        self._queue.draw_all()
        for (view, key), lifted in held.items():
            if spot := view.spots.get(key):
                start, face = lifted.rect.translated(self._shift), spot.piece.face
                self._flights[view, key] = self._flight(start, spot.rect, face, face)
        self._go()

    def set_glows(self, glows: Sequence[Glow]) -> None:
        if glows != self._glows:
            for glow in (*self._glows, *glows):
                self.update(grown(glow.rect, px(10)).toAlignedRect())
            self._glows = glows

    @contextmanager
    def change(
        self,
        offstage: QRectF | None = None,
        back: Face | None = None,
        *,
        wait: float = 0,
        stagger: float = 22,
    ) -> Iterator[None]:
        """Carries the pieces to where the enclosed changes put them.

        A piece that came from no view starts `offstage`, showing `back`; one that went to no view
        ends there. Those from afar set off after `wait` milliseconds, `stagger` apart.
        """
        was = {view: view.spots for view in self.views}
        yield
        changed = [view for view in self.views if view.spots is not was[view]]
        before = {(view, key): spot for view in changed for key, spot in was[view].items()}
        after = {(view, key): spot for view in changed for key, spot in view.spots.items()}
        flights = {key: one for key, one in self._flights.items() if key[0] not in changed}
        for key in self._flights.keys() & before.keys():
            before[key] = Spot(self._flights[key].rect, before[key].piece)
        gone = [spot for key, spot in before.items() if key not in after]
        for key, spot in after.items():
            face, flying = spot.piece.face, self._flights.get(key)
            if key in self._held:
                continue
            if flying and flying.end == spot.rect:
                flying.last, flights[key] = face, flying
            elif key in before:
                old = before[key]
                if old.rect != spot.rect or type(old.piece.face) is not type(face):
                    flights[key] = self._flight(old.rect, spot.rect, old.piece.face, face)
                    growth = abs(old.rect.width() - spot.rect.width())
                    flights[key].unsized = 0 < growth < spot.rect.width() * _SLIGHT
            elif origin := _claim(gone, spot.piece):
                flights[key] = self._flight(origin.rect, spot.rect, origin.piece.face, face, wait)
                wait += stagger
            elif offstage:
                flights[key] = self._flight(offstage, spot.rect, back or face, face, wait)
                flights[key].emerges = True
                wait += stagger
        self._flights = flights
        self._held = {key: spot for key, spot in self._held.items() if key[1] in key[0].spots}
        for spot in gone if offstage else ():
            self.send(spot.piece.face, spot.rect, offstage or spot.rect)
        self._go()

    def send(self, face: Face, start: QRectF, end: QRectF, wait: float = 0) -> None:
        """Animates a piece to a place where it is not shown, such as a neighbour's rack."""
        flight = self._flight(start, end, face, face, wait)
        flight.sinks, flight.emerges = True, wait > 0
        self._strays.append(flight)
        self._go()

    def land(self) -> None:
        """Finishes every animation at once."""
        self._flights, self._strays = {}, []
        self._mark_away()

    def paintEvent(self, event: QPaintEvent) -> None:
        dirty = grown(QRectF(event.rect()), px(10))
        with painting(self) as painter:
            for glow in self._glows:
                if glow.rect.intersects(dirty):
                    paint_glow(painter, glow)
            for flight in (*self._strays, *self._flights.values()):
                if flight.rect.intersects(dirty):
                    flight.paint(painter)
            painter.setOpacity(1)
            if self._held and self._lifted:
                stamp(painter, self._held_area().topLeft().toPointF(), self._lifted)

    def _held_area(self) -> QRect:
        """Where the held pieces are, with room for their shadow."""
        return grown(_around(self._held.values()).translated(self._shift), px(24)).toAlignedRect()

    def _lift(self) -> QImage:
        """The held pieces, tilted and with a shadow, painted once for the whole drag."""
        area = self._held_area()
        image = canvas(area.size().toSizeF(), self.devicePixelRatioF())
        with painting(image) as painter:
            for spot in self._held.values():
                rect = QRectF(spot.rect)
                painter.resetTransform()
                painter.translate(rect.center() - area.topLeft().toPointF())
                rect.moveCenter(QPointF())
                if len(self._held) == 1:
                    painter.rotate(_HELD_TILT)
                    rect = grown(rect, rect.width() * _HELD_GROWTH)
                shadow(painter, rect.translated(px(2), px(9)), rect.width() * CORNER, px(5), 0.4)
                paint_face(painter, rect, spot.piece.face, spot.rect.size())
        return image

    def _flight(
        self, start: QRectF, end: QRectF, first: Face, last: Face, wait: float = 0
    ) -> _Flight:
        way = end.center() - start.center()
        far = min(1, math.hypot(way.x(), way.y()) / scale.unit / _FAR_UNITS)
        if type(first) is not type(last):
            far = max(far, 0.4)
        tempo = self._tempo()
        lasts = (_NEAR_MS + (_FAR_MS - _NEAR_MS) * far) * tempo
        return _Flight(start, end, first, last, self._clock.elapsed() + wait * tempo, lasts)

    def _go(self) -> None:
        if not self._tempo():
            self._flights, self._strays = {}, []
        if self._queued:
            self._wake()
        else:
            self._mark_away()

    def _wake(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _advance(self) -> None:
        now = self._clock.elapsed()
        for flight in islice((f for f in self._flights.values() if f.unsized), _RESIZED_A_FRAME):
            flight.resize()
        for flight in (*self._strays, *self._flights.values()):
            flight.advance(now)
        self._strays = [flight for flight in self._strays if flight.share < 1]
        self._flights = {key: one for key, one in self._flights.items() if one.share < 1}
        self._mark_away()

    def _mark_away(self) -> None:
        for view in self.views:
            away = {key for owner, key in (*self._flights, *self._held) if owner is view}
            if away != view.away:
                view.set_away(away)
        self._queue.draw_some()
        if self._flights or self._strays or self._queue:
            self._wake()
        else:
            self._timer.stop()
        self._repaint()

    def _repaint(self) -> None:
        """Repaints only where the moving pieces were and are."""
        region = QRegion()
        for flight in (*self._strays, *self._flights.values()):
            region += grown(flight.rect, 8).toAlignedRect()
        if self._held:
            region += self._held_area()
        self.update(region + self._painted)
        self._painted = region


def _around(spots: Iterable[Spot]) -> QRectF:
    whole = QRectF()
    for spot in spots:
        whole |= spot.rect
    return whole


def _claim(gone: list[Spot], piece: Piece) -> Spot | None:
    """Removes from `gone`, and returns, the same piece as this new one, or else a hidden one."""
    for wanted in (piece.what, None):
        for spot in gone:
            if spot.piece.what == wanted:
                gone.remove(spot)
                return spot
    return None


def paint_glow(painter: QPainter, glow: Glow) -> None:
    colour, radius = GOLD if glow.aimed else TEAL.lighter(115), px(9)
    rounded(painter, grown(glow.rect, px(3)), radius + px(3), None, faded(colour, 0.22), px(7))
    fill = faded(colour, 0.26) if glow.aimed else None
    rounded(painter, glow.rect, radius, fill, colour, px(4 if glow.aimed else 2.5))
    if glow.aimed:
        # Gold and teal are alike to some eyes, so a wedge points into the place as well.
        top, half = QPointF(glow.rect.center().x(), glow.rect.top() - px(6)), px(12)
        painter.setBrush(WHITE)
        painter.setPen(QPen(NIGHT, max(1, px(2))))
        painter.drawPolygon([top + QPointF(x, y) for x, y in ((-half, 0), (half, 0), (0, px(17)))])
