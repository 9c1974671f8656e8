"""Several people at one keyboard, with a curtain between one's pieces and the next's."""

from functools import partial

from PySide6.QtCore import QTimer

from cardak.session.client.game_client import GameClient
from cardak.session.host.game_host import GameHost
from cardak.session.protocol.messages import Stage
from cardak.session.protocol.plan import Member
from cardak.storage.parties import SavedParty
from cardak.ui.screens.friends.controller import Screens
from cardak.ui.screens.friends.curtain import Curtain
from cardak.ui.screens.friends.host_controller import HostController
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.controller import TableController

# Time to see one's own move land before the curtain falls.
_LINGER_MS = 800

#: A game's id, and the number of a deal.
_Deal = tuple[str, int]


def _deal_of(client: GameClient) -> _Deal:
    return client.table.id if client.table else "", client.deal


def _is_live(client: GameClient) -> bool:
    return bool(client.table and client.table.live)


class OneComputerController(HostController):
    online = False

    def __init__(
        self, navigator: Navigator, screens: Screens, host: GameHost, saved: SavedParty | None
    ) -> None:
        super().__init__(navigator, screens, host, saved)
        #: The deal for which the person at the keyboard has lifted the curtain.
        self._lifted: _Deal | None = None
        #: The finished deals from which the people have gone on.
        self._passed: set[_Deal] = set()
        self._lingered = False
        self._linger = QTimer(self, singleShot=True)
        self._linger.timeout.connect(self._stop_lingering)

    @property
    def due(self) -> bool:
        return any(client.due for client in self.loop.clients.values())

    def seat_person(self, seat: int, name: str, portrait: str) -> None:
        if seat in self.host.open_seats:
            self.loop.add_client(self.host.seat(Member(name, portrait), seat))
            self.pump()

    def rename(self, seat: int, name: str, portrait: str) -> None:
        self.host.rename(seat, name, portrait)
        self.pump()

    def ready(self, ready: bool = True) -> None:
        """Says Ready for everybody at this computer who waits at the same gate."""
        self._passed.add(_deal_of(self.client))
        gate, live = self.state.gate, self.client.match and not self.client.match.over
        for client in self.loop.clients.values():
            together = (
                client.table and self.client.table and client.table.id == self.client.table.id
            )
            if client.state and (together or client.state.gate == gate or not live):
                client.ready(ready)
        self.pump()

    def _choose_screen(self) -> None:
        if self.host.stage is not Stage.PLAYING or len(self.loop.clients) == 1:
            super()._choose_screen()
            return
        if isinstance(self._shown, GameClient):
            return
        wanted, lingered, self._lingered = self._wanted(), self._lingered, False
        if not _is_live(wanted) or (wanted is self.client and self._lifted == _deal_of(wanted)):
            if wanted is not self.client:
                self.client, self._lifted = wanted, None
            super()._choose_screen()
        elif self._lifted == _deal_of(self.client) and _is_live(self.client) and not lingered:
            if not self._linger.isActive():
                self._linger.start(round(_LINGER_MS * self.context.tempo))
        else:
            self._linger.stop()
            self.client, self._lifted = wanted, None
            self._put(wanted, partial(Curtain, self, self._lift))

    def _wanted(self) -> GameClient:
        """Chooses who should be at the keyboard."""
        mine, everybody = self.client, list(self.loop.clients.values())
        at_table = isinstance(self._shown, TableController) and self._shown.id == _deal_of(mine)[0]
        if mine.on_turn or (at_table and not _is_live(mine) and _deal_of(mine) not in self._passed):
            return mine
        if movers := [one for one in everybody if one.on_turn]:
            return movers[0]
        if _is_live(mine) and self._lifted == _deal_of(mine):
            return mine
        if playing := [one for one in everybody if _is_live(one)]:
            return min(playing, key=_turns_to_wait)
        unseen = (one for one in everybody if one.match and _deal_of(one) not in self._passed)
        return next((one for one in unseen if _deal_of(one)[0] not in self._left), mine)

    def _stop_lingering(self) -> None:
        self._lingered = True
        self._settle()

    def _lift(self) -> None:
        self._lifted, self._shown = _deal_of(self.client), "lifted"
        self._settle()

    def leave_table(self, game: str) -> None:
        self._passed.add(_deal_of(self.client))
        super().leave_table(game)

    def _screen_changed(self) -> None:
        """Pauses the game behind the curtain, under a sheet and during a review."""
        super()._screen_changed()
        stack, context = self.navigator.stack, self.host.context
        if self.closed or stack.current is None:
            return
        hidden = stack.current.multiplayer is not self or isinstance(self._shown, GameClient)
        paused = hidden or bool(stack.sheets)
        seated = self.state.you if isinstance(self._shown, TableController) else None
        if (paused, seated) != (context.paused, context.at_keyboard):
            self.host.pause(paused)
            context.at_keyboard = seated
            # Later: a sheet closes before its button acts.
            QTimer.singleShot(0, self, self.pump)


def _turns_to_wait(client: GameClient) -> int:
    match = client.match
    assert match is not None
    seats = len(match.round.seating)
    return (match.round.seat_of(client.me) - match.round.deal.to_move[0]) % seats
