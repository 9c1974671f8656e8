"""What a party adds above any game's table: the clock, the chat, and who is being waited for."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer

from cardak.session.party.fairness import Verdict
from cardak.session.party.party import HOST
from cardak.ui.kit.labels import Text
from cardak.ui.kit.sheet import Sheet
from cardak.ui.language import tr
from cardak.ui.people import Person
from cardak.ui.screens.friends.chat_sheet import label_chat, open_chat
from cardak.ui.screens.friends.words import verdict_text, waiting_text
from cardak.ui.screens.room import put
from cardak.ui.theme import BOLD, CORAL, MUTED, TEAL
from cardak.ui.views import banner
from cardak.ui.views.clock import ClockFace

if TYPE_CHECKING:
    from cardak.ui.friends.gathering import Gathering
    from cardak.ui.friends.sitting import PartySitting
    from cardak.ui.screens.table import TableScreen

_CLOCK, _CHAT = 232, 150
_CHAT_KEY = "Ctrl+T"
_TOAST_MS, _LETTER_MS = 3500, 55
# An answer from the host that takes longer than this is not waited for in stillness.
_REACH_MS = 40


class _SheetChat(QObject):
    """A sheet's way to the chat, for as long as there is anything to say or to read there."""

    def __init__(self, gathering: "Gathering", sheet: Sheet) -> None:
        super().__init__(sheet)
        self._gathering = gathering
        self._button = sheet.add_button(
            tr("Chat"), lambda: open_chat(gathering), closes=False, key=_CHAT_KEY
        )
        self._show()
        gathering.changed.connect(self._show)

    def _show(self) -> None:
        self._button.setVisible(bool(self._gathering.chat) or not self._gathering.trouble)


class Company(QObject):
    def __init__(self, table: "TableScreen", sitting: "PartySitting") -> None:
        super().__init__(table)
        self._table, self._sitting = table, sitting
        self._gathering = gathering = sitting.gathering
        self._toast: tuple[str, str] | None = None
        self._state: object = None
        self._away = gathering.state.away
        self._own_clock = self._reached = False
        self.clock = ClockFace(table, None, gathering.house.now)
        self.clock.banked.connect(lambda: self._warn(tr("Your time bank is running.")))
        self.clock.nearly_out.connect(lambda: self._warn(tr("Ten seconds left!")))
        self.banner: banner.Banner = banner.Banner(table)
        self.chat = table.button("", lambda: open_chat(gathering), size=17)
        self.chat.setVisible(gathering.online)
        if gathering.online:
            table.command(
                tr("Chat and seats"), [_CHAT_KEY], lambda: open_chat(gathering), self.chat
            )
        self._fade = QTimer(self, singleShot=True)
        self._fade.timeout.connect(self._end_toast)
        self._reach = QTimer(self, singleShot=True, interval=_REACH_MS)
        self._reach.timeout.connect(self._show_reach)
        gathering.changed.connect(self.show)
        gathering.said.connect(self._said)
        for signal in (sitting.hinted, sitting.pondered, sitting.moved):
            signal.connect(self.show, Qt.ConnectionType.QueuedConnection)

    def lay_out(self, left: float, right: float) -> tuple[float, float]:
        """Takes the ends of the strip above the table, and returns the rest."""
        gathering = self._gathering
        if gathering.online or gathering.state.plan.time:
            put(self.clock, left - 8, 6, _CLOCK - 8, 58)
            left += _CLOCK
        if gathering.online:
            put(self.chat, right - _CHAT + 10, 9, _CHAT, 52)
            right -= _CHAT
        return left, right

    def show(self) -> None:
        gathering, table = self._gathering, self._sitting.mirror.table
        if gathering.closed or table is None or table.id != self._sitting.id:
            return
        label_chat(self.chat, gathering)
        if self._away != gathering.state.away:
            self._away = gathering.state.away
            self._table.show_position()
        if table is not self._state or gathering.trouble:
            self._state, me = table, self._sitting.me
            shown = me if me in table.running or not table.running else table.running[0]
            self._own_clock = shown == me
            whose = "" if shown == me else self._table.people[shown].short_name
            self.clock.set_time(self._sitting.time_of(shown), shown in table.running, whose)
            if table.held and not self._toast:
                # The turn may be over before there is time to read this.
                self._toast = self._out_of_time(table.held[0])
                self._fade.start(_TOAST_MS)
        if gathering.trouble:
            self.clock.hide()
            self.banner.say(gathering.trouble, gathering.person(HOST).portrait)
            self.banner.raise_()
        elif self._table.counsel.banner.text:
            self.banner.clear()
        else:
            self.banner.say(*(self._toast or self._news()))

    def away_text(self, seat: int) -> str:
        """The prompt for the turn of somebody who is not connected; for anybody else, nothing."""
        sitting = self._sitting
        player = sitting.seating[seat]
        if sitting.members[player] not in self._gathering.state.away:
            return ""
        return tr("{name} is away from the table.", name=self._table.people[player].name)

    def sent(self) -> None:
        """A move has gone to the host."""
        if self._sitting.awaiting:
            self._reach.start()

    def answered(self) -> None:
        """The view has changed. A piece that travelled face down is in its place now."""
        self._reach.stop()
        if self._reached:
            self._table.motion.land()
        self._reached = False

    def offer_chat(self, sheet: Sheet) -> None:
        """The end of a deal is when people talk, so its sheet has the chat too."""
        gathering = self._gathering
        if gathering.online:
            _SheetChat(gathering, sheet)

    def vouch(self, sheet: Sheet) -> None:
        """Says on a showdown how its shuffle stood the check."""
        mirror = self._sitting.mirror
        if self._gathering.online and (verdict := mirror.verdicts.get(mirror.deal)):
            colour = {Verdict.HELD: TEAL.lighter(130), Verdict.BROKEN: CORAL}.get(verdict, MUTED)
            sheet.buttons.insertWidget(
                0, Text(verdict_text(verdict), 16, BOLD, colour, wrap=True), 9
            )

    def _news(self) -> tuple[str, str]:
        gathering, sitting = self._gathering, self._sitting
        state, table, match = sitting.mirror.state, sitting.mirror.table, sitting.mirror.match
        if state is None or table is None:
            return "", ""
        own = gathering.person(state.you).portrait
        if match and not match.over and any(sitting.me in one.left for one in match.rounds):
            return tr("You were away when the hand ended, and so have left this game."), own
        if table.held:
            return self._out_of_time(table.held[0])
        if waiting := waiting_text(gathering):
            return waiting, gathering.person(state.awaited[0]).portrait
        if gathering.online and gathering.due and state.ready:
            text = tr("Ready, and waiting for you: {names}", names=gathering.names(state.ready[:3]))
            return text, gathering.person(state.ready[0]).portrait
        if sitting.over and state.you in state.ready and gathering.online and state.away:
            return tr("Too few players are left for another game."), own
        for number in state.away:
            member, person = state.members[number], gathering.person(number)
            if number in table.members and member and not member.removed:
                return tr("Not connected: {name}.", name=person.name), person.portrait
        return "", ""

    def _out_of_time(self, player: int) -> tuple[str, str]:
        person = self._table.people[player]
        if player == self._sitting.me:
            return tr("Your time is up, so this turn is played for you."), person.portrait
        text = tr("Out of time: {name}. The turn is played for them.", name=person.name)
        return text, person.portrait

    def _said(self, who: Person | None, text: str) -> None:
        if who is None:
            self._table.note.say(text)
        else:
            self._toast = f"{who.name}: {text}", who.portrait
            self._fade.start(_TOAST_MS + _LETTER_MS * len(text))

    def _end_toast(self) -> None:
        self._toast = None
        self.show()

    def _show_reach(self) -> None:
        if self._sitting.awaiting and self._table.show_reach():
            self._reached = True

    def _warn(self, text: str) -> None:
        if self._own_clock:
            self._table.note.say(text)
            self._table.house.sounds.play("penalty")
