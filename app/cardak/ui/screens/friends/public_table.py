"""The table of somebody without a seat: only what is public, large enough for a room."""

from functools import partial
from typing import cast

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QAction, QPainter

from cardak.present.language import tr
from cardak.present.page.scene import Line
from cardak.present.people import Person
from cardak.present.watching import running_clock, watched
from cardak.session.client.watching_client import WatchingClient
from cardak.ui.art.brush import CENTRE
from cardak.ui.art.furniture import paint_table
from cardak.ui.art.scenery import paint_scenery
from cardak.ui.screens.friends.chat_page import add_chat_page, label_chat, show_seats, toggle_chat
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.screens.friends.public_seat import PublicSeatView
from cardak.ui.shell.stack import Screen
from cardak.ui.table.cards import Cards
from cardak.ui.table.commands import Commands
from cardak.ui.table.geometry import put
from cardak.ui.table.talk_page import TALK_KEY
from cardak.ui.table.tiles import Tiles
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, box, scale
from cardak.ui.views.clock import ClockFace
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.labels import FittedText
from cardak.ui.widgets.side_panel import SidePanel

_STRIP, _RIM, _LINE, _MIDDLE = 70, 34, 52, 200


class PublicTable(Screen):
    def __init__(self, multiplayer: MultiplayerController) -> None:
        super().__init__()
        self.multiplayer = self._multiplayer = multiplayer
        self.game_name, self.on_escape = multiplayer.state.plan.game, multiplayer.go_home
        self._client, context = cast(WatchingClient, multiplayer.client), multiplayer.context
        self._make = (Tiles if watched(self._client).piece == "tile" else Cards)(
            context.settings
        ).make
        self.side_panel, self._menu = SidePanel(self), Commands(self)
        add_chat_page(self.side_panel, multiplayer)
        self._home = self._menu.button(tr("Home"), multiplayer.go_home)
        self._who = self._menu.button(tr("Who is here"), partial(show_seats, multiplayer))
        self._chat = self._menu.button("", partial(toggle_chat, multiplayer))
        self._menu.add(tr("Chat"), [TALK_KEY], partial(toggle_chat, multiplayer), self._chat)
        self.facts = FittedText("", 30, BOLD, CREAM, align=CENTRE)
        self.status = FittedText("", 34, HEAVY, GOLD, align=CENTRE)
        for text in (self.facts, self.status):
            text.setParent(self)
        self._clock, self.middle = ClockFace(self, context.now), PublicSeatView(self, self._make)
        self.seats: list[PublicSeatView] = []
        self._drawn: object = None
        self._show()
        multiplayer.changed.connect(self._show)
        multiplayer.said.connect(self._said)

    def commands(self) -> list[QAction]:
        return self._menu.actions

    def take_focus(self) -> None:
        self._who.setFocus()

    def draw(self, painter: QPainter) -> None:
        paint_scenery(painter, QSizeF(self.size()), self.light, at_table=True)
        table = box(
            8, _STRIP, self.width() / scale.unit - 16, self.height() / scale.unit - _STRIP - 12
        )
        paint_table(painter, table, self._multiplayer.context.settings.cloth)

    def lay_out(self, width: float, height: float) -> None:
        put(self._home, 16, 9, 150, 52)
        put(self._clock, 180, 6, 224, 58)
        put(self._who, width - 396, 9, 220, 52)
        put(self._chat, width - 166, 9, 150, 52)
        inner = width - 2 * _RIM
        put(self.facts, _RIM, _STRIP + 22, inner, _LINE)
        put(self.status, _RIM, height - _RIM - _LINE, inner, _LINE)
        top = _STRIP + 16 + _LINE
        room = QRectF(_RIM, top, inner, height - _RIM - _LINE - top - 2)
        middle = _MIDDLE if self.middle.line.zones else 0
        put(self.middle, room.center().x() - middle / 2, top, middle, room.height())
        for view, place in zip(self.seats, _places(room, len(self.seats), middle), strict=True):
            put(view, *place)

    def _show(self) -> None:
        multiplayer, state = self._multiplayer, self._multiplayer.state
        label_chat(self._chat, multiplayer)
        if not self._client.has_deal or (state, multiplayer.trouble) == self._drawn:
            return
        self._drawn, shown = (state, multiplayer.trouble), watched(self._client)
        while len(self.seats) > len(shown.players):
            self.seats.pop().deleteLater()
        while len(self.seats) < len(shown.players):
            self.seats.append(PublicSeatView(self, self._make))
            self.seats[-1].show()
        for view, line in zip(self.seats, shown.players, strict=True):
            view.show_line(line)
        self.middle.show_line(Line(zones=shown.piles))
        self.middle.setVisible(bool(shown.piles))
        for label, text in (
            (self.facts, shown.facts),
            (self.status, multiplayer.trouble or shown.status),
        ):
            if text != label.text:
                label.set_text(text)
                announce(self, text)
        running = None if multiplayer.trouble else running_clock(state, 0)
        self._clock.setVisible(bool(running))
        if running:
            self._clock.set_time(running[2], True, running[1].short_name)
        else:
            self._clock.set_time(None, False)
        self.lay_out(self.width() / scale.unit, self.height() / scale.unit)

    def _said(self, who: Person | None, text: str) -> None:
        label_chat(self._chat, self._multiplayer)


def _places(room: QRectF, count: int, middle: float) -> list[tuple[float, float, float, float]]:
    """Up to three players with no piles sit in a row. Others sit round, against the clock."""
    left, top, width, height = room.left(), room.top(), room.width(), room.height()
    if count < 4 and not middle:
        return [(left + n * width / count, top, width / count, height) for n in range(count)]
    down, up, side = (count + 1) // 2, count // 2, (width - middle) / 2
    return [(left, top + n * height / down, side, height / down) for n in range(down)] + [
        (left + side + middle, top + n * height / up, side, height / up)
        for n in reversed(range(up))
    ]
