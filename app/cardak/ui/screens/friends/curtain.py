"""What hides one person's pieces from the next. The table is not behind it: it is not there."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QLinearGradient, QPainter

from cardak.present.games import labels
from cardak.present.language import tr
from cardak.present.progress import deal_text
from cardak.ui.art.brush import BLACK, CENTRE, downwards, rounded
from cardak.ui.art.stage import polygon
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.shell.stack import Screen
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED, box, faded, px
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import FittedText, Panel, Portrait, Text
from cardak.ui.widgets.layout import STRETCH, column, row

_WIDTH, _HEIGHT = 620, 500
# A click or a key that was still meant for the table must neither lift it nor leave the game.
_SETTLE_MS = 1200
_ARROWS = Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down
_ROD, _FOLD = 132, 90
_CLOTH, _SHADE, _WOOD = QColor("#9c2f3a"), QColor("#561622"), QColor("#8a5a2b")


class _Steady(Button):
    """Arrow keys that were meant for the rack do not move the focus from it. Tab does."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ARROWS:
            super().keyPressEvent(event)


class Curtain(Screen):
    def __init__(self, multiplayer: MultiplayerController, lift: Callable[[], object]) -> None:
        super().__init__()
        self.multiplayer, client, state = multiplayer, multiplayer.client, multiplayer.state
        self.game_name, self.person = state.plan.game, multiplayer.person(state.you)
        assert client.match is not None
        deal = deal_text(client.match.deal_number, client.match.deals_planned)
        self._home = Button(tr("Home"), multiplayer.go_home, height=64, width=150)
        self._ready = _Steady(tr("I am ready"), lift, primary=True, size=22, height=64, width=280)
        lines = column(
            Text(f"{labels(state.plan.game).title} · {deal}", 18, BOLD, MUTED, align=CENTRE),
            row(STRETCH, Portrait(self.person.portrait, 150, GOLD), STRETCH),
            FittedText(self.person.name, 38, HEAVY, GOLD, align=CENTRE),
            Text(tr("You are next. Everybody else, look away!"), 21, align=CENTRE, wrap=True),
            STRETCH,
            row(self._home, STRETCH, self._ready),
            margins=(36, 28),
        )
        self._panel = Panel(lines)
        self._panel.setParent(self)
        self.settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self.settling.timeout.connect(self._settled)
        if not multiplayer.context.skip_pauses:
            self._ready.setEnabled(False)
            self._home.setEnabled(False)
            self.settling.start()

    def lay_out(self, width: float, height: float) -> None:
        place = box((width - _WIDTH) / 2, (height - _HEIGHT + _ROD) / 2 - 30, _WIDTH, _HEIGHT)
        self._panel.setGeometry(place.toRect())

    def take_focus(self) -> None:
        (self._ready if self._ready.isEnabled() else self).setFocus()

    def _settled(self) -> None:
        self._ready.setEnabled(True)
        self._home.setEnabled(True)
        if self.hasFocus():
            self._ready.setFocus()

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        cloth = QRectF(0, px(_ROD), self.width(), self.height() - px(_ROD))
        painter.fillRect(cloth, _CLOTH)
        for top in (cloth.top() + px(56), cloth.bottom() - px(96)):
            _paint_border(painter, QRectF(0, top, cloth.width(), px(48)))
        folds = QLinearGradient(0, 0, px(_FOLD), 0)
        folds.setSpread(QLinearGradient.Spread.RepeatSpread)
        for place, depth in ((0, 0.75), (0.3, 0.1), (0.55, 0), (0.8, 0.35), (1, 0.75)):
            folds.setColorAt(place, faded(_SHADE, depth))
        painter.fillRect(cloth, folds)
        painter.fillRect(cloth, downwards(cloth, faded(BLACK, 0), faded(BLACK, 0.45)))
        rod = QRectF(-px(20), cloth.top() - px(16), cloth.width() + px(40), px(18))
        rounded(painter, rod, px(9), downwards(rod, _WOOD.lighter(135), _WOOD.darker(150)))
        for x in range(px(_FOLD) // 2, self.width(), max(1, px(_FOLD))):
            ring = QRectF(x - px(6), rod.top() - px(5), px(12), px(36))
            rounded(painter, ring, px(6), None, GOLD, px(3))


def _paint_border(painter: QPainter, band: QRectF) -> None:
    """A kilim's row of diamonds between two threads."""
    for y in (band.top(), band.bottom()):
        painter.fillRect(QRectF(0, y - px(2), band.width(), px(4)), GOLD)
    painter.setPen(faded(BLACK, 0))
    for step in range(int(band.width() / max(1, px(45))) + 2):
        at, reach = QPointF(step * px(45), band.center().y()), px(10 if step % 2 else 16)
        corners = ((-reach, 0), (0, -reach), (reach, 0), (0, reach))
        painter.setBrush(CREAM if step % 2 else GOLD)
        painter.drawPolygon(polygon((at.x() + x, at.y() + y) for x, y in corners))
