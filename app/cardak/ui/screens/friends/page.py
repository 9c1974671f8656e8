"""The three ways to play with friends, each with the game that it has in progress."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from cardak.engine.games import GAMES
from cardak.net.invitation import USUAL_PORT
from cardak.present.games import labels, titles
from cardak.present.language import tr
from cardak.session.host.game_host import GameHost
from cardak.session.names import LONGEST_NAME, tidied
from cardak.session.protocol.plan import Member
from cardak.storage.parties import SavedParty, Tickets, party_slot, tickets_slot
from cardak.storage.slot import Slot
from cardak.ui.art.brush import CENTRE
from cardak.ui.forms.setup import SetupSheet
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.friends.host_controller import HostController
from cardak.ui.screens.friends.one_computer import OneComputerController
from cardak.ui.screens.friends.screens import SCREENS
from cardak.ui.screens.friends.setup import FriendsSetup
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.notices import replace_question
from cardak.ui.shell.page import Page
from cardak.ui.theme import BOLD, CORAL, GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Button, Choice
from cardak.ui.widgets.controls import Field
from cardak.ui.widgets.labels import Panel, Picture, Text, plate
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.sheet import Sheet

T = TypeVar("T")
#: The key under which the profile remembers the name and the game.
_CHOICES = "friends"


class FriendsPage(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        folder, known = self.context.folder, self.context.profile.choices.get(_CHOICES, {})
        self._saved = {
            here: self._load(party_slot(folder, one_computer=here)) for here in (True, False)
        }
        self._tickets = self._load(tickets_slot(folder)) or Tickets()
        ticket = self._tickets.latest
        name = known.get("name")
        name = name if isinstance(name, str) else self.context.profile.name
        self.name = Field(tr("Name"), name, width=330)
        self.name.setMaxLength(LONGEST_NAME)
        self._game = Choice(tr("Game"), titles(), known.get("game", GAMES[0]))
        self._remark = Text("", 18, BOLD, CORAL)
        self.name.textChanged.connect(self._remark.clear)

        back = None
        if ticket and ticket.game in titles():
            text = tr("{game}, hosted by {name}", game=titles()[ticket.game], name=ticket.host)
            back = text, tr("Back to your seat"), partial(self._join, again=True)
        ways = row(gap=14)
        way = partial(_way, roomy=not (back or any(self._saved.values())))
        ways.add(
            way(
                "tea",
                tr("At one computer"),
                tr("Take turns at this screen. A curtain hides each one's pieces from the next."),
                (tr("Set the table"), partial(self._set_up, here=True)),
                self._in_progress(tr("Continue"), here=True),
            ),
            way(
                "lantern",
                tr("Host a table"),
                tr("Friends at home or in another city join with one invitation."),
                (tr("Host", "verb"), partial(self._set_up, here=False)),
                self._in_progress(tr("Host it again"), here=False),
            ),
            way(
                "watermelon",
                tr("Join a table"),
                tr("Type or paste the invitation that the host has given you."),
                (tr("Join"), partial(self._join, again=False)),
                back,
            ),
            stretch=1,
        )
        title, games = Text(tr("Play with friends"), 32, HEAVY), row(Text(tr("Game"), 18, BOLD))
        games.add(self._game, stretch=1)
        self.body.add(row(title, STRETCH, Text(tr("Your name"), 18, BOLD), self.name), games)
        self.body.add(ways, stretch=1)
        self.body.add(row(self.home, self._remark, STRETCH, gap=24))

    def take_focus(self) -> None:
        if self.name.text():
            self._game.take_focus()
        else:
            self.name.setFocus()

    def _load(self, slot: Slot[T]) -> T | None:
        value, trouble = slot.load()
        if trouble:
            self.context.troubles.append((trouble, None))
        return value

    def _in_progress(self, text: str, *, here: bool) -> "_Onward | None":
        saved = self._saved[here]
        if saved is None:
            return None
        people = [member.name for member in saved.party.members if not member.bot]
        names = ", ".join([*people[:3], *["…"] * (len(people) > 3)])
        about = f"{labels(saved.party.plan.game).title}: {names}"
        if saved.key:
            about = tr("{game} (also over the internet)", game=about)
        return about, text, partial(self._resume, saved)

    def _member(self) -> Member | None:
        """Who the player is to their friends. Without a name, they are asked for one."""
        name = tidied(self.name.text())
        if not name:
            self._remark.setText(tr("Type a name first."))
            self.name.setFocus()
            return None
        self.context.remember_choices(_CHOICES, {"name": name, "game": self._game.value})
        return Member(name, self.context.portrait)

    def _set_up(self, *, here: bool) -> None:
        if not (member := self._member()):
            return
        game = self._game.value
        setup = FriendsSetup(GAME_UI[game].setup(), one_computer=here)
        key = f"{game} at one computer" if here else f"{game} hosted"

        def start(choices: dict[str, Any]) -> None:
            self.context.remember_choices(key, choices)
            plan = setup.plan_for(choices)
            owner = None if plan.host_sits_out else member
            host = GameHost.new(plan, owner, self.context.now, one_computer=here)
            self._open(host, None)

        def ask() -> None:
            remembered = self.context.profile.choices.get(key, {})
            text = tr("Continue") if here else tr("Host", "verb")
            self.navigator.stack.open(
                SetupSheet(self.navigator, labels(game).title, setup, remembered, start, text)
            )

        if saved := self._in_progress("", here=here):
            about, _, resume = saved
            self.navigator.stack.open(replace_question(about, ask, resume))
        else:
            ask()

    def _resume(self, saved: SavedParty) -> None:
        self._open(GameHost.restored(saved.party, self.context.now), saved)

    def _open(self, host: GameHost, saved: SavedParty | None) -> None:
        here = host.context.one_computer
        if (
            owned := OneComputerController(self.navigator, SCREENS, host, saved)
            if here
            else self._host(host, saved)
        ):
            owned.replaces = None if saved else self._saved[here]
            owned.pump()

    def _host(self, host: GameHost, saved: SavedParty | None) -> HostController | None:
        from cardak.net.discovery import Announcement
        from cardak.net.server import Server
        from cardak.web.server import PageServer

        address = (saved.code, saved.port) if saved else ("", USUAL_PORT)
        try:
            server = Server(host, *address, loopback=self.context.loopback_only)
            pages = PageServer(
                server, host, self.context.bot_process.ask, saved.notes if saved else {}
            )
        except OSError as error:
            text = tr("This computer does not let Çardak listen: {cause}", cause=error)
            sheet = Sheet(tr("The table cannot be opened"), text, width=720)
            sheet.add_button(tr("Close"), primary=True)
            self.navigator.stack.open(sheet)
            return None
        name, game = tidied(self.name.text()), host.context.plan.game
        announcement = Announcement(server.invitations(), name, game)
        server.closed.connect(lambda: announcement.close())
        return HostController(self.navigator, SCREENS, host, saved, server, pages)

    def _join(self, *, again: bool) -> None:
        from cardak.ui.screens.friends.joining import JoinSheet

        if member := self._member():
            sheet = JoinSheet(self.navigator, member, self._tickets)
            self.navigator.stack.open(sheet)
            if again and (ticket := self._tickets.latest):
                sheet.return_with(ticket)


#: A game in progress in a few words, and the text and the action of its button.
_Onward = tuple[str, str, Callable[[], object]]


def _way(
    prop: str,
    title: str,
    text: str,
    new: tuple[str, Callable[[], object]],
    onward: _Onward | None,
    *,
    roomy: bool,
) -> Panel:
    """Builds the panel of one way to play. It is `roomy` if no way has a game in progress."""
    lines = column(
        STRETCH,
        row(STRETCH, Picture(f"props/{prop}", 210 if roomy else 150), STRETCH),
        Text(title, 25, HEAVY, align=CENTRE),
        Text(text, 18, colour=MUTED, align=CENTRE, wrap=True, height=104),
        Button(*new, primary=not onward, size=20, height=58),
        gap=6,
        margins=(22, 14),
    )
    if onward:
        lines.add(Button(*onward[1:], primary=True, size=20, height=58))
        lines.add(Text(onward[0], 16, BOLD, GOLD, align=CENTRE, wrap=True, height=68))
    elif not roomy:
        lines.add(Text("", height=132))
    lines.add(STRETCH)
    return plate(lines)
