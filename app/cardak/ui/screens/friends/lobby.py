"""Before the game: the seats, the rules, who is ready, the invitation and the chat."""

from typing import cast

from cardak.bots.levels import Level
from cardak.present.friends import plan_text
from cardak.present.games import labels
from cardak.present.language import tr
from cardak.present.lineup import levels_of
from cardak.session.protocol.messages import Stage
from cardak.session.protocol.plan import VACANT
from cardak.ui.art.brush import CENTRE
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.friends.chat import Chat
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.screens.friends.host_controller import HostController
from cardak.ui.screens.friends.invitation_panel import InvitationPanel
from cardak.ui.screens.friends.seats import Seats
from cardak.ui.shell.page import Page
from cardak.ui.table.rules_sign import RulesSign
from cardak.ui.theme import BOLD, CORAL, GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Button, Choice
from cardak.ui.widgets.labels import Picture, Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row

_BESIDE = 9, 5
_SIGN = 540


def seats_and_talk(multiplayer: MultiplayerController, seats: BoxLayout) -> tuple[BoxLayout, Chat]:
    """The seats, and beside them the host's invitation and the chat."""
    server = cast(HostController, multiplayer).server if multiplayer.is_host else None
    chat, side, both = Chat(multiplayer), column(gap=8), row(gap=16)
    side.add(InvitationPanel(multiplayer, server) if server else None)
    side.add(chat, stretch=1)
    both.add(seats, stretch=_BESIDE[0])
    both.add(side, stretch=_BESIDE[1])
    return both, chat


class FriendsLobby(Page):
    def __init__(self, multiplayer: MultiplayerController) -> None:
        super().__init__(multiplayer.navigator, multiplayer.go_home)
        self.multiplayer = self._multiplayer = multiplayer
        self._owner = cast(HostController, multiplayer) if multiplayer.is_host else None
        plan = multiplayer.state.plan
        self.game_name, self.seats = plan.game, Seats(multiplayer)
        title = Text(labels(plan.game).title, 32, HEAVY)
        head = row(title, gap=24)
        head.add(Text(plan_text(plan), 17, BOLD, MUTED, wrap=True), stretch=1)
        details = GAME_UI[plan.game].table().rule_details
        head.add(RulesSign.of(self.navigator.stack, plan.game, plan.options, details, widest=_SIGN))
        seats = column(gap=8)
        seats.add(self.seats, stretch=1)
        self._level = Choice(tr("Level"), levels_of(plan.game), self.seats.level.value)
        self._level.chosen.connect(self._choose_level)
        self._fill = Button(tr("Fill with computers"), self._fill_seats, size=17, height=48)
        self._level_label = Text(tr("Level"), 17, BOLD)
        self._level_label.setBuddy(self._level)
        seats.add(row(self._level_label, self._level, self._fill, gap=8))
        self._status = Text("", 18, BOLD, GOLD, wrap=True, height=56)
        self._go = Button("", self._press, size=21, height=58, width=280)
        foot = row(self.home, multiplayer.give_up_button(), gap=18)
        foot.add(self._status, stretch=1)
        foot.add(self._go)
        self.body.add(head)
        middle = seats_and_talk(multiplayer, seats)[0] if multiplayer.online else _with_about(seats)
        self.body.add(middle, stretch=1)
        self.body.add(foot)
        self._show()
        multiplayer.changed.connect(self._show)

    def take_focus(self) -> None:
        """Never on what leaves the table, or goes on without somebody."""
        recall = self._multiplayer.state.stage is Stage.RECALL
        if self._go.isEnabled() and not (self._go.isHidden() or recall):
            self._go.setFocus()
        elif invitation := self.findChild(InvitationPanel):
            invitation.copy.setFocus()
        elif chat := self.findChild(Chat):
            chat.setFocus()
        elif self._owner and (free := self._owner.host.open_seats):
            self.seats.buttons[free[0]].setFocus()
        else:
            self.setFocus()

    def _show(self) -> None:
        multiplayer = self._multiplayer
        state, trouble = multiplayer.state, multiplayer.trouble
        lobby, recall = state.stage is Stage.LOBBY, state.stage is Stage.RECALL
        full, said = all(state.members), state.you in state.ready
        seated, focus = not multiplayer.watches, self.focusWidget()
        displaced = full and focus and (focus is self._fill or self._level.isAncestorOf(focus))
        for control in (self._level, self._fill):
            control.setVisible(lobby and bool(self._owner))
            control.setEnabled(not full)
        self._level_label.setVisible(lobby and bool(self._owner))
        if recall:
            text = tr("Go on without them")
        elif not multiplayer.online:
            text = tr("Start")
        else:
            text = tr("Not ready after all") if said and lobby else tr("Ready")
        self._go.set_text(text)
        self._go.set_primary(not (said or recall))
        self._go.setVisible(bool(self._owner) if recall else seated and (lobby or multiplayer.due))
        self._go.setEnabled(not trouble and (full or not self._owner))
        if displaced and not self.navigator.stack.sheets:
            # Left to itself, the focus would go on from a disabled control to Home.
            self.take_focus()
        self._status.setText(trouble or self._news())
        self._status.set_colour(CORAL if trouble else GOLD)

    def _news(self) -> str:
        multiplayer, state = self._multiplayer, self._multiplayer.state
        seated = [n for n, one in enumerate(state.members) if one and not (one.bot or one.removed)]
        if state.stage is Stage.RECALL:
            missing = multiplayer.names([one for one in seated if one in state.away][:3])
            return tr("The game goes on when everybody is back. Missing: {names}", names=missing)
        if state.stage is Stage.PLAYING and multiplayer.watches:
            return ""
        if state.stage is Stage.PLAYING:
            return tr("You are dealt in again with the next game.")
        if not multiplayer.online and all(state.members):
            return tr("Click a person's portrait to change it.")
        if not multiplayer.online:
            return tr("Give each seat to a person or a computer.")
        if all(state.members) and VACANT not in state.members:
            return tr("The game starts when everybody is ready")
        if self._owner and multiplayer.watches:
            return tr("Everybody joins from a phone or another computer, you too if you play.")
        if self._owner:
            return tr("Send your friends the invitation, or fill the seats with computer players.")
        return tr("Waiting for the seats to be filled.")

    def _choose_level(self, level: str) -> None:
        self.seats.level = Level(level)

    def _fill_seats(self) -> None:
        if self._owner:
            self._owner.seat_bots(self.seats.level, self._owner.host.open_seats)

    def _press(self) -> None:
        state = self._multiplayer.state
        if state.stage is Stage.RECALL and self._owner:
            self._owner.go_on()
        else:
            self._multiplayer.ready(state.you not in state.ready)


def _with_about(seats: BoxLayout) -> BoxLayout:
    text = tr(
        "When it is another person's turn, a curtain falls. Pass them the mouse, and look away "
        "while they play. Everybody keeps their own arrangement and their own hints."
    )
    about = column(
        STRETCH,
        row(STRETCH, Picture("props/tea", 170), STRETCH),
        Text(tr("At one computer"), 25, HEAVY, align=CENTRE),
        Text(text, 18, colour=MUTED, align=CENTRE, wrap=True),
        STRETCH,
        margins=(26, 16),
    )
    both = row(gap=16)
    both.add(seats, stretch=_BESIDE[0])
    both.add(plate(about), stretch=_BESIDE[1])
    return both
