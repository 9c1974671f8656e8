"""The lobby's seats: who is in each and whether they are ready, with the host's buttons."""

from functools import partial
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QWidget

from cardak.bots.levels import Level
from cardak.engine.games import find_game
from cardak.present.friends import gone_text
from cardak.present.language import tr
from cardak.present.people import level_names
from cardak.session.host.game_host import HOST
from cardak.session.protocol.messages import Stage
from cardak.session.protocol.plan import VACANT, Member
from cardak.storage.profile import PORTRAITS, Profile
from cardak.ui.forms.player_name import PlayerNameSheet
from cardak.ui.screens.friends.controller import MultiplayerController
from cardak.ui.screens.friends.host_controller import HostController
from cardak.ui.screens.friends.one_computer import OneComputerController
from cardak.ui.screens.friends.portrait_button import PortraitButton
from cardak.ui.shell.page import Holder
from cardak.ui.theme import BOLD, CORAL, GOLD, HEAVY, MUTED, TEAL
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import FittedText, Fixed, Picture, Portrait, plate
from cardak.ui.widgets.layout import STRETCH, Item, column, row
from cardak.ui.widgets.sheet import Sheet

#: So many seats stand in one column, and large.
_ROOMY = 6
#: The height that the portraits of one column share.
_FACES, _LARGEST_FACE = 340, 150
_TAG = 200
#: With fewer seats than this, a guest has no other to go to.
_MOVABLE = 3
_TEAMS = GOLD, TEAL.lighter(130)


class Seats(Holder):
    def __init__(self, multiplayer: MultiplayerController) -> None:
        super().__init__()
        self._multiplayer = multiplayer
        self._owner = cast(HostController, multiplayer) if multiplayer.is_host else None
        #: That of the computer players who are seated next.
        self.level = Level.MEDIUM
        self._drawn: object = None
        #: The member for whom the host is choosing another seat.
        self._moving: Member | None = None
        #: The first button of each seat that has one, unless that is Remove.
        self.buttons: dict[int, Button] = {}
        plan = multiplayer.state.plan
        game = find_game(plan.game)
        self._teams = game.teams(game.rules(plan.options), plan.seats)
        self._show()
        multiplayer.changed.connect(self._show)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._moving and event.key() == Qt.Key.Key_Escape:
            self._put_down(self._multiplayer.state.members.index(self._moving))
        else:
            super().keyPressEvent(event)

    def _show(self) -> None:
        state = self._multiplayer.state
        if state.stage is not Stage.LOBBY or self._moving not in state.members:
            self._moving = None
        standings = [self._standing(n) for n in range(state.plan.seats)]
        drawn = state.members, state.stage, standings, self._moving
        if drawn == self._drawn:
            return
        focused = next((n for n, button in self.buttons.items() if button.hasFocus()), None)
        self._drawn, self.buttons, count = drawn, {}, state.plan.seats
        tall = count if count <= _ROOMY else -(-count // 2)
        columns = row(gap=8)
        for start in range(0, count, tall):
            seats = column(gap=8 if count <= _ROOMY else 3)
            for number in range(start, start + tall):
                cell = self._seat(number, roomy=count <= _ROOMY) if number < count else QWidget()
                seats.add(cell, stretch=1)
            columns.add(seats, stretch=1)
        body = QWidget()
        body.setLayout(columns)
        self.hold(body)
        if self._moving and focused in self.buttons:
            self.buttons[focused].setFocus()

    def _standing(self, number: int) -> tuple[str, QColor]:
        multiplayer = self._multiplayer
        state, member = multiplayer.state, multiplayer.state.members[number]
        if member is None or member == VACANT:
            return "", MUTED
        if member.bot:
            level = level_names()[multiplayer.person(number).level or ""]
            return tr("Computer: {level}", level=level), MUTED
        if member.removed:
            return gone_text(member), CORAL
        if number in state.away:
            return tr("Not connected"), CORAL
        if not multiplayer.online:
            return tr("At this computer"), TEAL.lighter(130)
        if state.stage is not Stage.LOBBY and number not in state.awaited:
            return tr("At the table"), TEAL.lighter(130)
        if number in state.ready:
            return tr("Ready", "state"), TEAL.lighter(130)
        return tr("Not ready yet"), MUTED

    def _seat(self, number: int, *, roomy: bool) -> QWidget:
        multiplayer = self._multiplayer
        state, member = multiplayer.state, multiplayer.state.members[number]
        line = row(gap=14 if roomy else 6, margins=(18, 4) if roomy else (8, 0))
        side = min(_LARGEST_FACE, _FACES / state.plan.seats) if roomy else 40
        if member in (None, VACANT):
            line.add(Picture("props/tea", side) if roomy else None)
            if roomy or multiplayer.online:
                line.add(FittedText(tr("Open seat"), 21 if roomy else 17, BOLD, MUTED), stretch=1)
            line.add(*self._controls(number, roomy=roomy), self._team(number))
            return plate(line)
        person, (standing, colour) = multiplayer.person(number), self._standing(number)
        assert member is not None
        if number == HOST and multiplayer.online and multiplayer.has_host_seat:
            standing = f"{tr('Host', 'noun')} · {standing}"
        name = FittedText(person.name, 23 if roomy else 17, HEAVY)
        words = column(
            STRETCH, name, FittedText(standing, 18 if roomy else 14, BOLD, colour), gap=0
        )
        words.add(STRETCH)
        if multiplayer.online or member.bot:
            line.add(Portrait(person.portrait, side))
        else:
            line.add(PortraitButton(person, side, partial(self._rename, number)))
        line.add(words, stretch=1)
        line.add(*self._controls(number, roomy=roomy), self._team(number))
        return plate(line, lit=member == self._moving if self._moving else number == state.you)

    def _controls(self, number: int, *, roomy: bool) -> list[Item]:
        """What the host can do with a seat."""
        owner, state = self._owner, self._multiplayer.state
        member, lobby = state.members[number], state.stage is Stage.LOBBY
        button = partial(Button, size=17 if roomy else 15, height=52 if roomy else 42)
        if owner is None or (number == HOST and owner.has_host_seat):
            return []
        if self._moving:
            other = member != self._moving
            text = tr("To this seat") if other else tr("Cancel")
            self.buttons[number] = button(text, partial(self._put_down, number), primary=other)
            return [self.buttons[number]]
        if member is None:
            ways = [button(tr("Computer"), lambda: owner.seat_bots(self.level, [number]))]
            if not owner.online:
                ways.insert(0, button(tr("Person"), partial(self._name, number), primary=roomy))
            self.buttons[number] = ways[0]
            return [*ways]
        if not (lobby or (owner.online and not (member.bot or member.removed))):
            return []
        remove = partial(self._remove, owner, number)
        if not lobby or member.bot or state.plan.tournament or state.plan.seats < _MOVABLE:
            return [button(tr("Remove"), remove)]
        self.buttons[number] = button(tr("Change seat"), partial(self._pick_up, member), height=48)
        both = self.buttons[number], button(tr("Remove"), remove, height=48)
        return [column(STRETCH, *both, STRETCH, gap=0)]

    def _pick_up(self, member: Member) -> None:
        self._moving = member
        self._show()
        own = self._multiplayer.state.members.index(member)
        next(button for number, button in self.buttons.items() if number != own).setFocus()

    def _put_down(self, number: int) -> None:
        moving, self._moving = self._moving, None
        if self._owner and moving:
            self._owner.loop.exchange(self._multiplayer.state.members.index(moving), number)
        self._show()
        if number in self.buttons:
            self.buttons[number].setFocus()

    def _team(self, number: int) -> QWidget | None:
        """Says whom this seat plays with, at a table of partners."""
        place, team = next((n, one) for n, one in enumerate(self._teams, 1) if number in one)
        others = [other for other in team if other != number]
        if not others:
            return None
        title = FittedText(tr("Team {number}", number=place), 18, HEAVY, _TEAMS[place - 1])
        partner = tr("Partner: the open seat")
        if self._multiplayer.state.members[others[0]]:
            partner = tr("Partner: {name}", name=self._multiplayer.person(others[0]).short_name)
        tag = Fixed(_TAG, 54)
        tag.setLayout(column(title, FittedText(partner, 16, BOLD, MUTED), gap=0))
        return tag

    def _name(self, number: int) -> None:
        here = cast(OneComputerController, self._multiplayer)
        taken = [member.name for member in here.state.members if member]
        fresh = Profile(portrait=PORTRAITS[number % len(PORTRAITS)])
        here.navigator.stack.open(
            PlayerNameSheet(fresh, taken, partial(here.seat_person, number), new=True)
        )

    def _rename(self, number: int) -> None:
        here = cast(OneComputerController, self._multiplayer)
        person, members = here.person(number), here.state.members
        taken = [member.name for seat, member in enumerate(members) if member and seat != number]
        known = Profile(name=person.name, portrait=person.portrait)
        here.navigator.stack.open(
            PlayerNameSheet(known, taken, partial(here.rename, number), new=False)
        )

    def _remove(self, owner: HostController, number: int) -> None:
        if owner.state.stage is Stage.LOBBY:
            owner.remove(number)
            return
        title = tr("Remove this guest: {name}?", name=owner.person(number).name)
        sheet = Sheet(title, tr("They cannot come back, and the game goes on without them."))
        sheet.add_button(tr("Remove"), partial(owner.remove, number))
        sheet.add_button(tr("Cancel"), primary=True)
        owner.navigator.stack.open(sheet)
