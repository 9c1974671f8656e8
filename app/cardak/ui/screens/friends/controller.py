"""What every way of playing with friends shares: it turns a mirror's news into screens."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from cardak.present.people import Person, people_of
from cardak.session.client.game_client import Change, ChangeKind, GameClient
from cardak.session.names import tidied
from cardak.session.protocol.messages import LONGEST_CHAT, Stage, State
from cardak.session.protocol.plan import Member
from cardak.storage.profile import PORTRAITS
from cardak.storage.records import SavedGame
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.friends.end_buttons import EndButtons
from cardak.ui.screens.friends.lobby import FriendsLobby
from cardak.ui.screens.friends.seat_controller import SeatController
from cardak.ui.screens.friends.standings import Standings
from cardak.ui.screens.friends.table_mode import FriendsMode
from cardak.ui.screens.friends.words import refusal_text
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.stack import Screen
from cardak.ui.widgets.sheet import Sheet

_CHAT_KEPT = 200


def _portraits(members: Sequence[Member | None]) -> dict[int, str]:
    """Each person's own portrait, or another while somebody before them has the same."""
    given: dict[int, str] = {}
    for number, member in enumerate(members):
        if member and not member.bot:
            choices = sorted(PORTRAITS, key=lambda one: one != member.portrait)
            given[number] = next((one for one in choices if one not in given.values()), choices[0])
    return given


class MultiplayerController(QObject):
    """It lasts for as long as one of its screens is up, or a review that was opened from one."""

    #: The party's state or the link's has changed.
    changed = Signal()
    #: A line for the chat: the speaker's `Person` or None, and the text.
    said = Signal(object, str)
    closing = Signal()

    #: That of the person at the keyboard.
    client: GameClient
    online = True
    #: Whether this computer holds the party.
    is_host = False

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.stack)
        self.navigator, self.context = navigator, navigator.context
        self.chat: deque[tuple[Person | None, str]] = deque(maxlen=_CHAT_KEPT)
        self.unread = 0
        self.closed = False
        self._controllers: dict[GameClient, SeatController] = {}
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
        """Sends what the mirrors have to say."""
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

    def ready(self, ready: bool = True) -> None:
        self.client.ready(ready)
        self.pump()

    # What they share.

    @property
    def state(self) -> State:
        assert self.client.state is not None
        return self.client.state

    def person(self, number: int) -> Person:
        member = self.state.members[number]
        if member is None:
            return Person("", PORTRAITS[0])
        if member.bot:
            return people_of([member.player], -1, self.context)[0]
        return Person(tidied(member.name), _portraits(self.state.members)[number])

    def names(self, members: Sequence[int]) -> str:
        return ", ".join(self.person(member).name for member in members)

    def say(self, text: str) -> None:
        if text := tidied(text, LONGEST_CHAT):
            self.client.say(text)
            self.pump()

    def keep_soon(self) -> None:
        if not self.closed:
            self._saving.start(0)

    def end_game(self, sheet: Sheet, places: Sequence[int]) -> None:
        """Shows the sheet that ends a game, with the ways on from it."""
        controller = self._controllers[self.client]
        to_standings = partial(self._leave_table, controller.id) if self.state.tournament else None
        EndButtons(self, sheet, to_standings)
        if places[controller.me] == 1 or not self.online:
            self.context.sounds.play("win")
        self.navigator.stack.open(sheet)

    def go_home(self) -> None:
        self.navigator.unless_with_friends(self.navigator.show_home)

    def close(self) -> None:
        self.closed, self.navigator.multiplayer = True, None
        self._saving.stop()
        self.navigator.stack.changed.disconnect(self._screen_changed)
        self.keep()
        self.closing.emit()
        self.deleteLater()

    def _hear(self, client: GameClient, change: Change) -> None:
        controller, table, match = self._controllers.get(client), client.table, client.match
        if table and match and (controller is None or change.kind is ChangeKind.NEW_GAME):
            self._controllers[client] = SeatController(self, client)
        elif controller and table and table.id == controller.id:
            controller.follow(change)
        if change.ended and self.is_own(client):
            ended, me = change.ended
            self.context.archive(SavedGame(ended, ended.seed, owner=me))
        if client is self.client and change.said:
            self._tell(self.person(change.said.member), tidied(change.said.text, LONGEST_CHAT))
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
            self._put("standings", partial(Standings, self))
        else:
            self._put("lobby", partial(FriendsLobby, self))

    def _table(self, controller: SeatController) -> Screen:
        return GAME_UI[controller.game_name].table()(
            self.navigator, controller, FriendsMode(controller)
        )

    def _put(self, meaning: Hashable, make: Callable[[], Screen]) -> bool:
        """Shows a screen unless it is the last one shown, and says whether it did."""
        if meaning == self._shown:
            return False
        self._shown = meaning
        self.navigator.stack.show_screen(make)
        return True

    def _leave_table(self, game: str) -> None:
        self._left.add(game)
        self._settle()

    def _screen_changed(self) -> None:
        screen = self.navigator.stack.current
        if screen is None or screen.multiplayer is self:
            return
        if self._shown is not None and not (screen.is_review or screen.is_practice):
            self.close()
