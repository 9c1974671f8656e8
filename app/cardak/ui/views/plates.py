"""What is written at the table: name plates, speech bubbles and the line that says what to do."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPolygonF
from PySide6.QtWidgets import QWidget

from cardak.present.display import PlateData
from cardak.present.language import plus, tr
from cardak.present.people import Person
from cardak.present.remarks import Mood
from cardak.ui.art.brush import BLACK, CENTRE, LEFT, grown, rounded, text_width, write
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, HEAVY, INK, MUTED, NIGHT, faded, font, px
from cardak.ui.widgets.accessibility import announce

_POINTER = ((-4, -7), (8, 0), (-4, 7))
_MOOD_MS = 180


class Plate(PaintedWidget):
    """A portrait, a name and two facts. An `upright` one has the portrait above the words."""

    def __init__(self, person: Person, parent: QWidget, *, upright: bool = False) -> None:
        super().__init__(parent)
        self.person, self._upright = person, upright
        self._shown = PlateData()
        self.mood = self._last_mood = Mood.CALM
        self._blend = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._blend.valueChanged.connect(self.redraw)
        self.setAccessibleName(person.name)
        self.setToolTip(person.card)

    def show_facts(self, shown: PlateData) -> None:
        if shown != self._shown:
            facts, on_turn, dealer, extras = self._shown = shown
            marks = [tr("to move")] * on_turn + [tr("dealer")] * dealer
            marks += [tr("{points} in this deal", points=plus(extras))] if extras else []
            self.setAccessibleDescription(", ".join((*facts, *marks)))
            self.redraw()

    def show_mood(self, mood: Mood, tempo: float) -> None:
        if mood != self.mood:
            self._last_mood, self.mood = self.mood, mood
            self._blend.stop()
            if tempo:
                self._blend.setDuration(round(_MOOD_MS * tempo))
                self._blend.start()
            self.redraw()

    @property
    def saucer(self) -> QRectF:
        """The place on the table for this player's glass."""
        face, side = self._portrait().translated(QPointF(self.pos())), px(62)
        if self._upright:
            return QRectF(face.right() - px(4), face.top() - px(4), side, side)
        if face.left() < side:
            return QRectF(face.left(), face.top() - side, side, side)
        return QRectF(face.left() - side + px(6), face.top() + px(8), side, side)

    @property
    def hands(self) -> QRectF:
        """The place on the table that this player's pieces come from and go to."""
        rect = QRectF(0, 0, px(30), px(41))
        rect.moveCenter(self._portrait().center() + QPointF(self.pos()))
        return rect

    def draw(self, painter: QPainter) -> None:
        facts, on_turn, dealer, extras = self._shown
        portrait, whole = self._portrait(), grown(QRectF(self.rect()), -px(4))
        if self._upright:
            pill = whole.adjusted(0, portrait.height() - px(12), 0, 0)
            words, align = pill.adjusted(px(6), px(12), -px(6), -px(5)), CENTRE
        else:
            pill = whole.adjusted(portrait.width() / 2, px(3), 0, -px(3))
            words, align = pill.adjusted(portrait.width() / 2 + px(8), px(5), -px(14), -px(5)), LEFT
        radius = px(18) if self._upright else pill.height() / 2
        edge = GOLD if on_turn else faded(CREAM, 0.16)
        rounded(painter, pill.translated(0, px(3)), radius, faded(BLACK, 0.25))
        rounded(painter, pill, radius, faded(NIGHT, 0.95), edge, px(2) if on_turn else 1)
        if on_turn:
            rounded(painter, portrait, portrait.width() / 2, None, faded(GOLD, 0.4), px(8))
        ring = GOLD if on_turn else CREAM
        if self._blend.state() == QVariantAnimation.State.Running:
            paint_portrait(painter, portrait, self.person.portrait, ring, self._last_mood)
            painter.setOpacity(self._blend.currentValue())
        paint_portrait(painter, portrait, self.person.portrait, ring, self.mood)
        painter.setOpacity(1)
        if on_turn:
            _paint_pointer(painter, portrait)
        name = QRectF(words.topLeft(), QPointF(words.right(), words.center().y() + px(1)))
        # A name that would have to shrink too far gives way to its short form.
        fits = text_width(self.person.name, font(16, HEAVY)) <= name.width()
        called = self.person.name if fits else self.person.short_name
        write(painter, name, called, font(19, HEAVY), CREAM, align)
        words.setTop(name.bottom())
        write(painter, words, " · ".join(facts), font(16), MUTED, align)
        if extras:
            tag = QRectF(portrait.left() + px(7), portrait.bottom() - px(22), px(54), px(22))
            rounded(painter, tag, px(11), CORAL if extras > 0 else CREAM, INK, px(1.5))
            write(painter, tag, plus(extras), font(16, HEAVY), INK)
        if dealer:
            button = QRectF(portrait.right() - px(23), portrait.bottom() - px(24), px(27), px(27))
            rounded(painter, button, button.width() / 2, CREAM, INK, px(1.5))
            write(painter, button, tr("D", "the dealer's button"), font(16, HEAVY), INK)

    def _portrait(self) -> QRectF:
        side = px(68)
        left = (self.width() - side) // 2 if self._upright else px(4)
        return QRectF(left, px(4) if self._upright else (self.height() - side) // 2, side, side)


class Bubble(PaintedWidget):
    """A speech bubble that disappears after a while, and stays inside the widget."""

    def __init__(self, parent: QWidget, tail: Qt.Edge | None = None, speaker: str = "") -> None:
        super().__init__(parent)
        self._tail, self._speaker = tail, speaker
        self.text = ""
        self._portrait: str | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.clear)
        # One that speaks from above is in the strip, where the rules' sign folds while it shows.
        if tail == Qt.Edge.BottomEdge:
            self.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def say(self, text: str, *, portrait: str | None = None) -> None:
        self.text, self._portrait = text, portrait
        if self._tail == Qt.Edge.BottomEdge:
            self.setVisible(bool(text))
        self.setAccessibleName(f"{self._speaker}: {text}" if self._speaker and text else text)
        announce(self, self.accessibleName())
        self._timer.stop()
        if text:
            self._timer.start(2500 + 55 * len(text))
        self.redraw()

    def clear(self) -> None:
        self.say("")

    def draw(self, painter: QPainter) -> None:
        if not self.text:
            return
        tail, style = px(9), font(17 if self._tail is None else 16, BOLD)
        room = QRectF(self.rect()).adjusted(1, 1, -1, -px(3))
        room.adjust(
            tail * (self._tail == Qt.Edge.LeftEdge),
            tail * (self._tail == Qt.Edge.TopEdge),
            0,
            -px(6) * (self._tail == Qt.Edge.BottomEdge),
        )
        left, right, above = px(62 if self._portrait else 12), px(12), px(7)
        inner = room.adjusted(left, above, -right, -above)
        needed = QFontMetricsF(style).boundingRect(inner, Qt.TextFlag.TextWordWrap, self.text)
        height = max(needed.height() + 2 * above + 2, px(56 if self._portrait else 0))
        body = QRectF(0, 0, needed.width() + left + right + 2, height)
        body.setSize(body.size().boundedTo(room.size()))
        body.moveCenter(room.center())
        shape = QPainterPath()
        if self._tail == Qt.Edge.LeftEdge:
            body.moveLeft(room.left())
            shape.addPolygon(_tip(QPointF(body.left() + 1, body.center().y()), QPointF(-tail, 0)))
        elif self._tail == Qt.Edge.TopEdge:
            body.moveTop(room.top())
            shape.addPolygon(_tip(QPointF(body.center().x(), body.top() + 1), QPointF(0, -tail)))
        elif self._tail == Qt.Edge.BottomEdge:
            body.moveBottom(room.bottom())
            shape.addPolygon(_tip(QPointF(body.center().x(), body.bottom() - 1), QPointF(0, tail)))
        rounded(painter, body.translated(0, px(3)), px(14), faded(BLACK, 0.3))
        rounded(painter, body, px(14), CREAM)
        painter.fillPath(shape, CREAM)
        if self._portrait:
            face = QRectF(body.left() + px(8), body.center().y() - px(23), px(46), px(46))
            paint_portrait(painter, face, self._portrait, GOLD)
        words = body.adjusted(left, above, -right, -above)
        write(painter, words, self.text, style, INK, LEFT if self._portrait else CENTRE, wrap=True)


class Prompt(PaintedWidget):
    """The one line that says what the player can do now."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        #: Whether a screen reader says each new line. A table's narrator picks for itself.
        self.speaks = True
        self._colour: QColor = CREAM
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def say(self, text: str, *, urgent: bool) -> None:
        colour = GOLD.lighter(112) if urgent else CREAM
        if (text, colour) != (self.text, self._colour):
            self.text, self._colour = text, colour
            self.setAccessibleName(text)
            if self.speaks:
                announce(self, text)
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        style, pill = font(18, BOLD), QRectF(self.rect())
        pill.setWidth(min(pill.width(), text_width(self.text, style) + px(44)))
        pill.moveCenter(QRectF(self.rect()).center())
        rounded(painter, pill, pill.height() / 2, faded(NIGHT, 0.88))
        write(painter, pill.adjusted(px(14), 0, -px(14), 0), self.text, style, self._colour)


def _paint_pointer(painter: QPainter, portrait: QRectF) -> None:
    """Paints the arrow that marks the player to move."""
    disc = QRectF(portrait.left() - px(2), portrait.top() - px(2), px(25), px(25))
    rounded(painter, disc, disc.width() / 2, GOLD, NIGHT, px(2))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(NIGHT)
    painter.drawPolygon([disc.center() + QPointF(px(x), px(y)) for x, y in _POINTER])


def _tip(base: QPointF, reach: QPointF) -> QPolygonF:
    side = QPointF(reach.y(), reach.x())
    return QPolygonF([base + side, base + reach, base - side])
