"""The base of every game with friends: it turns the clients' news into screens."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from cardak.present.friends import person_at, refusal_text, speaker_of
from cardak.present.language import tr
from cardak.present.people import Person
from cardak.session.client.game_client import Change, ChangeKind, GameClient, Notes
from cardak.session.client.watching_client import WatchingClient
from cardak.session.names import tidied
from cardak.session.protocol.messages import LONGEST_CHAT, Stage, State
from cardak.storage.records import SavedGame
from cardak.ui.games.registry import GAME_UI
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.stack import Screen
from cardak.ui.table.controller import TableController, TableLink
from cardak.ui.table.screen import TableMode

_CHAT_KEPT = 200


class Screens(NamedTuple):
    """Makes the screens of a game with friends, which in turn need its controller."""

    lobby: Callable[["MultiplayerController"], Screen]
    standings: Callable[["MultiplayerController"], Screen]
    mode: Callable[["MultiplayerController"], TableMode]
    public_table: Callable[["MultiplayerController"], Screen]


class MultiplayerController(QObject):
    """An open game with friends. It lasts while one of its screens, or its review, is shown."""

    #: The host's state or the link's has changed.
    changed = Signal()
    #: A line for the chat: the speaker's `Person` or None, and the text.
    said = Signal(object, str)
    closing = Signal()

    #: The client of the person at the keyboard.
    client: GameClient
    online = True
    #: Whether this computer is the host.
    is_host = False

    def __init__(self, navigator: Navigator, screens: Screens) -> None:
        super().__init__(navigator.stack)
        self.navigator, self.context = navigator, navigator.context
        self._screens = screens
        self._notes: dict[GameClient, Notes] = {}
        self.chat: deque[tuple[Person | None, str]] = deque(maxlen=_CHAT_KEPT)
        self.unread = 0
        #: The line that is being typed, which outlives the screens.
        self.draft = ""
        self.closed = False
        self._controllers: dict[GameClient, TableController] = {}
        #: What the screen that was last put up stands for.
        self._shown: Hashable = None
        self._on_turn = False
        #: The games from which the person has gone on to the tournament's standings.
        self._left: set[str] = set()
        self._saving = QTimer(self, singleShot=True)
        self._saving.timeout.connect(self.keep)
        navigator.leave_friends()
        navigator.multiplayer = self
        navigator.stack.changed.connect(self._screen_changed)

    # What each way of playing supplies.

    def pump(self) -> None:
        """Delivers the clients' requests."""
        raise NotImplementedError

    def keep(self) -> None:
        raise NotImplementedError

    def is_own(self, client: GameClient) -> bool:
        """Whether this is the person whose profile is open."""
        return True

    @property
    def trouble(self) -> str:
        """What is wrong with the link, in a sentence."""
        return ""

    @property
    def parting(self) -> str:
        """What going away would mean for the others, if it is worth asking about."""
        return ""

    @property
    def due(self) -> bool:
        return self.client.due

    def give_up_button(self) -> QWidget | None:
        """For a guest who has a seat in a game that has begun."""
        return None

    def ready(self, ready: bool = True) -> None:
        self.client.ready(ready)
        self.pump()

    # What they share.

    @property
    def state(self) -> State:
        assert self.client.state is not None
        return self.client.state

    @property
    def watches(self) -> bool:
        """Whether this window has no seat."""
        return isinstance(self.client, WatchingClient)

    @property
    def has_host_seat(self) -> bool:
        """Whether the first seat is the host's own."""
        return not self.state.plan.host_sits_out

    def person(self, number: int) -> Person:
        return person_at(self.state.members, number)

    def names(self, members: Sequence[int]) -> str:
        return ", ".join(self.person(member).name for member in members)

    def say(self, text: str) -> None:
        if text := tidied(text, LONGEST_CHAT):
            self.client.say(text)
            self.pump()

    def keep_soon(self) -> None:
        if not self.closed:
            self._saving.start(0)

    def waiting_text(self) -> str:
        """Says whose Ready is missing, once this person has given their own."""
        if not self.online or self.due or not self.state.awaited:
            return ""
        return tr("Waiting for: {names}", names=self.names(self.state.awaited[:3]))

    def leave_table(self, game: str) -> None:
        """Goes from a finished game to the tournament's standings."""
        self._left.add(game)
        self._settle()

    def go_home(self) -> None:
        self.navigator.unless_with_friends(self.navigator.show_home)

    def close(self) -> None:
        self.closed, self.navigator.multiplayer = True, None
        self._saving.stop()
        self.navigator.stack.changed.disconnect(self._screen_changed)
        self.keep()
        self.closing.emit()
        self.deleteLater()

    def _new_controller(self, client: GameClient, members: Sequence[int]) -> TableController:
        me = client.me
        link = TableLink(
            self.pump,
            self.ready,
            partial(self._keep_notes, client),
            lambda: [self.person(member) for member in members],
            lambda match: SavedGame(match, match.seed, owner=me),
            with_friends=True,
            online=self.online,
            is_own=self.is_own(client),
        )
        return TableController(self.context, client, link)

    def _keep_notes(self, client: GameClient) -> None:
        if self._notes.get(client) != client.notes:
            self._notes[client] = client.notes
            self.keep_soon()

    def _hear(self, client: GameClient, change: Change) -> None:
        controller, table, match = self._controllers.get(client), client.table, client.match
        if table and match and (controller is None or change.kind is ChangeKind.NEW_GAME):
            self._controllers[client] = self._new_controller(client, table.members)
        elif controller and table and table.id == controller.id:
            controller.follow(change)
        if change.ended and self.is_own(client):
            ended, me = change.ended
            hinted = client.notes.hinted_in(ended.seed)
            self.context.archive(SavedGame(ended, ended.seed, owner=me, hinted=hinted))
        for remark in change.said if client is self.client else ():
            who = speaker_of(self.state.members, remark.who)
            self._tell(who, tidied(remark.text, LONGEST_CHAT))
        if client is self.client and change.refused:
            self._tell(None, refusal_text(change.refused))

    def _tell(self, who: Person | None, text: str) -> None:
        self.chat.append((who, text))
        self.unread += who is not None
        self.said.emit(who, text)

    def _settle(self) -> None:
        if self.client.state and not self.closed:
            self._choose_screen()
            self.changed.emit()

    def _choose_screen(self) -> None:
        state, table = self.state, self.client.table
        controller = self._controllers.get(self.client)
        playing = state.stage is Stage.PLAYING
        if isinstance(self.client, WatchingClient):
            if self.client.has_deal:
                self._put("watching", partial(self._screens.public_table, self))
            elif not (playing and self._shown):
                self._put("lobby", partial(self._screens.lobby, self))
            return
        was_on_turn, self._on_turn = self._on_turn, self.client.on_turn
        if (
            playing
            and table
            and controller
            and controller.id == table.id
            and table.id not in self._left
        ):
            screen = self.navigator.stack.current
            if self._on_turn and not was_on_turn and screen and screen.multiplayer is not self:
                # Their move calls a player back from the review.
                self._shown = None
            new = self._put(controller, partial(self._table, controller))
            if new and table.live and not table.live.step:
                controller.dealt.emit()
        elif playing and table and self.client.match is None and self._shown is not None:
            # The first deal of the next game is being shuffled.
            return
        elif playing and state.tournament:
            self._put("standings", partial(self._screens.standings, self))
        else:
            self._put("lobby", partial(self._screens.lobby, self))

    def _table(self, controller: TableController) -> Screen:
        return GAME_UI[controller.game_name].table()(
            self.navigator, controller, self._screens.mode(self)
        )

    def _put(self, meaning: Hashable, make: Callable[[], Screen]) -> bool:
        """Shows a screen unless it is the last one shown, and says whether it did."""
        if meaning == self._shown:
            return False
        self._shown = meaning
        self.navigator.stack.show_screen(make)
        return True

    def _screen_changed(self) -> None:
        screen = self.navigator.stack.current
        if screen is None or screen.multiplayer is self:
            return
        if self._shown is not None and not (screen.is_review or screen.is_practice):
            self.close()
