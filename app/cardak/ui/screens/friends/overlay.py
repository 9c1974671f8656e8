"""What friends add above any game's table: the clock, the chat, and who is being waited for."""

from PySide6.QtCore import QObject, Qt, QTimer

from cardak.present.language import tr
from cardak.present.people import Person
from cardak.present.sayings import sayings
from cardak.session.host.game_host import HOST
from cardak.ui.screens.friends.chat_page import add_chat_page, label_chat, toggle_chat
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.table.clock import TableClock
from cardak.ui.table.geometry import put
from cardak.ui.table.screen import TableScreen
from cardak.ui.table.talk_page import TALK, TALK_KEY
from cardak.ui.views import banner

_CLOCK, _CHAT = 232, 150
_TOAST_MS, _LETTER_MS = 3500, 55
# An answer from the host that takes longer than this is not waited for in stillness.
_REACH_MS = 40


class TableOverlay(QObject):
    def __init__(self, table: TableScreen, multiplayer: MultiplayerController) -> None:
        super().__init__(table)
        self._table, self._multiplayer = table, multiplayer
        self._controller = controller = table.controller
        self._toast: tuple[str, str] | None = None
        self._state: object = None
        self._away = multiplayer.state.away
        self._reached = False
        self.clock = TableClock(table, controller, table.context, table.note)
        self.banner: banner.Banner = banner.Banner(table)
        self.chat = table.menu.button("", lambda: toggle_chat(multiplayer), size=17)
        self.chat.setVisible(multiplayer.online)
        if multiplayer.online:
            add_chat_page(table.side_panel, multiplayer)
            table.menu.add(tr("Chat"), [TALK_KEY], lambda: toggle_chat(multiplayer), self.chat)
        self._fade = QTimer(self, singleShot=True)
        self._fade.timeout.connect(self._end_toast)
        self._reach = QTimer(self, singleShot=True, interval=_REACH_MS)
        self._reach.timeout.connect(self._show_reach)
        table.strip.append(self.lay_out)
        table.banners.append(self.banner)
        table.player.sent.connect(self._sent)
        table.updated.connect(self._answered)
        multiplayer.changed.connect(self.show)
        multiplayer.said.connect(self._said)
        for signal in (controller.hinted, controller.thinking_changed, controller.moved):
            signal.connect(self.show, Qt.ConnectionType.QueuedConnection)

    def lay_out(self, left: float, right: float) -> tuple[float, float]:
        """Takes the ends of the strip above the table, and returns the rest."""
        multiplayer = self._multiplayer
        if multiplayer.online or multiplayer.state.plan.time:
            put(self.clock, left - 8, 6, _CLOCK - 8, 58)
            left += _CLOCK
        if multiplayer.online:
            put(self.chat, right - _CHAT + 10, 9, _CHAT, 52)
            right -= _CHAT
        return left, right

    def show(self) -> None:
        multiplayer, table = self._multiplayer, self._controller.client.table
        if multiplayer.closed or table is None or table.id != self._controller.id:
            return
        label_chat(self.chat, multiplayer)
        if self._away != multiplayer.state.away:
            self._away = multiplayer.state.away
            self._table.show_position()
        if table is not self._state or multiplayer.trouble:
            self._state = table
            self.clock.follow()
            if table.held and not self._toast:
                # The turn may be over before there is time to read this.
                self._toast = self._out_of_time(table.held[0])
                self._fade.start(_TOAST_MS)
        if multiplayer.trouble:
            self.clock.hide()
            self.banner.say(multiplayer.trouble, multiplayer.person(HOST).portrait)
            self.banner.raise_()
        elif self._table.hint_panel.banner.text:
            self.banner.clear()
        else:
            self.banner.say(*(self._toast or self._news()))

    def _sent(self) -> None:
        """A move has gone to the host."""
        if self._controller.client.awaiting:
            self._reach.start()

    def _answered(self) -> None:
        """The view has changed. A piece that travelled face down is in its place now."""
        self._reach.stop()
        if self._reached:
            self._table.motion.land()
        self._reached = False
        if self._state is None:
            self.show()

    def _news(self) -> tuple[str, str]:
        multiplayer, controller = self._multiplayer, self._controller
        state, table, match = (
            controller.client.state,
            controller.client.table,
            controller.client.match,
        )
        if state is None or table is None:
            return "", ""
        own = multiplayer.person(state.you).portrait
        if match and not match.over and any(controller.me in one.left for one in match.rounds):
            return tr("You were away when the hand ended, and so have left this game."), own
        if table.held:
            return self._out_of_time(table.held[0])
        if waiting := multiplayer.waiting_text():
            return waiting, multiplayer.person(state.awaited[0]).portrait
        if multiplayer.online and multiplayer.due and state.ready:
            text = tr(
                "Ready, and waiting for you: {names}", names=multiplayer.names(state.ready[:3])
            )
            return text, multiplayer.person(state.ready[0]).portrait
        if controller.over and state.you in state.ready and multiplayer.online and state.away:
            return tr("Too few players are left for another game."), own
        for number in state.away:
            member, person = state.members[number], multiplayer.person(number)
            if number in table.members and member and not member.removed:
                return tr("Not connected: {name}.", name=person.name), person.portrait
        return "", ""

    def _out_of_time(self, player: int) -> tuple[str, str]:
        person = self._table.people[player]
        if player == self._controller.me:
            return tr("Your time is up, so this turn is played for you."), person.portrait
        text = tr("Out of time: {name}. The turn is played for them.", name=person.name)
        return text, person.portrait

    def _said(self, who: Person | None, text: str) -> None:
        if who is None:
            self._table.note.say(text)
            return
        event = next((key for key, phrase in sayings().items() if phrase.text == text), None)
        if event and who in self._table.people:
            self._table.company.hear(self._table.people.index(who), event)
        if self._table.side_panel.page != TALK:
            self._toast = f"{who.name}: {text}", who.portrait
            self._fade.start(_TOAST_MS + _LETTER_MS * len(text))
            self._table.hint_panel.hold_notice(True)

    def _end_toast(self) -> None:
        self._toast = None
        self._table.hint_panel.hold_notice(False)
        self.show()

    def _show_reach(self) -> None:
        if self._controller.client.awaiting and self._table.show_reach():
            self._reached = True
