"""One seat in one game, as a table sees it: Qt signals over a `GameClient`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace as amended
from PySide6.QtCore import QObject, QTimer, Signal

from cardak.bots.hint import Hint
from cardak.bots.worker import MoveRequest
from cardak.engine.core import Deal
from cardak.present.people import Person
from cardak.session.client.game_client import Change, ChangeKind, GameClient
from cardak.session.client.hints import Hints
from cardak.session.clock import Time
from cardak.session.finished_deals import FinishedDeal, deals_seen_by
from cardak.session.match import Match
from cardak.session.series import Series
from cardak.session.tournament import Tournament
from cardak.storage.records import SavedGame
from cardak.ui.shell.context import AppContext


class TableLink(NamedTuple):
    """What a controller needs from whoever has opened its game."""

    #: Delivers the client's requests to the host.
    send: Callable[[], None]
    ready: Callable[[], None]
    #: Saves the client's notes.
    save: Callable[[], None]
    people: Callable[[], list[Person]]
    #: Wraps a match of finished deals for the review.
    record: Callable[[Match], SavedGame]
    evening: str | None = None
    #: Whether nothing of this game is saved or counted.
    is_practice: bool = False
    #: Whether other people sit at the table, and whether any of them is at another computer.
    with_friends: bool = False
    online: bool = False
    #: Whether the person is the one whose profile is open.
    is_own: bool = True
    #: Returns the move to send for the person's move, or raises `IllegalMoveError`.
    check_move: Callable[[str], str] = str
    #: Moves to point out while there is no hint.
    guided_moves: Callable[[], tuple[str, ...]] = tuple
    #: Whether the table leaves it to the person to find a finish.
    unaided: bool = False
    #: Says whether it keeps the person's move back from the host, and whether it has one now.
    hold: Callable[[str], bool] = lambda _: False
    holding: Callable[[], bool] = bool


class TableController(QObject):
    """`match` holds the finished deals, and only the person's view of the current one."""

    #: A player has moved. The new view is in place, and is saved once the screen has caught up.
    moved = Signal(int)
    dealt = Signal()
    #: The view is another, and not by one move: the host has put it right, or added to it.
    revised = Signal()
    #: The person had gone out, and the others have now finished the game.
    played_out = Signal()
    hinted = Signal()
    thinking_changed = Signal()
    clocks_changed = Signal()

    #: The screen tells of these. Only a solo game pauses, hurries or sleeps for them.
    covered = Signal(bool)
    hurried = Signal()
    shown = Signal(bool)

    def __init__(self, context: AppContext, client: GameClient, link: TableLink) -> None:
        super().__init__()
        state, table, match, notes = client.state, client.table, client.match, client.notes
        assert state is not None
        assert table is not None
        assert match is not None
        self._context, self.client, self.link = context, client, link
        self.id, self.members, self.me, self.time = (
            table.id,
            table.members,
            client.me,
            state.plan.time,
        )
        #: Whether the pieces that have been seen may be listed and counted.
        self.aided = not state.plan.no_aids
        self.game_name, self.rules = match.game.name, match.rules
        #: The players in turn order, from the person at the bottom of the screen.
        self.around = [(self.me + step) % len(self.members) for step in range(len(self.members))]
        same = notes.game == table.id
        self.saved_arrangement = notes.table if same and notes.deal == client.deal else {}
        self.hints = Hints(
            notes.hints_used if same else 0,
            paid=self.saved_arrangement.get("hinted") is True,
            offered=state.plan.hints,
            free=link.is_practice,
        )
        self._hinted_turns = notes.hinted_in(table.id)
        #: The computer player who is late, or the person while the Master thinks for them.
        self.thinking: int | None = None
        #: Set while a screen shows this game: it returns the player's own arrangement.
        self.arrangement: Callable[[], dict[str, Any]] | None = None
        #: Set by that screen: whether the player is dragging a piece.
        self.dragging: Callable[[], bool] = bool
        self._watching = False
        # One button may make many moves, and the Master looks only at where they lead.
        self._rethink = QTimer(self, singleShot=True)
        self._rethink.timeout.connect(self.ask_master)
        self._timed = table, context.now()
        self._read_client(match)

    @property
    def people(self) -> list[Person]:
        return self.link.people()

    @property
    def to_move(self) -> tuple[int, ...]:
        waiting = self.client.awaiting
        return tuple(one for one in self.match.to_move if one != self.me or not waiting)

    @property
    def on_turn(self) -> bool:
        return self.me in self.match.to_move

    @property
    def written(self) -> list[FinishedDeal]:
        return deals_seen_by(self.match, self.me)

    @property
    def finished_deals(self) -> SavedGame:
        """The game without the deal that is still on."""
        rounds = tuple(one for one in self.match.rounds if one.deal.result)
        return self.link.record(replace(self.match, rounds=rounds))

    @property
    def hint(self) -> Hint | None:
        return self.hints.advice.hint if self.hints.advice else None

    @property
    def hinted_moves(self) -> tuple[str, ...]:
        """What is left of the turn that the Master advises."""
        return self.hints.advice.moves if self.hints.advice else self.link.guided_moves()

    def is_away(self, player: int) -> bool:
        """Whether this player is a person who is not connected."""
        state = self.client.state
        return bool(self.link.with_friends and state and self.members[player] in state.away)

    def clock(self) -> tuple[int, Time | None, bool]:
        """The clock to show: whose it is, how it stands by now, and whether it runs."""
        table, then = self._timed
        player = self.me if self.me in table.running or not table.running else table.running[0]
        time, running = table.clocks[player], player in table.running
        if time and running:
            time = amended(time, used=time.used + self._context.now() - then)
        return player, time, running

    def play(self, move: str) -> None:
        """Sends the person's move. Raises `IllegalMoveError`, and then nothing has changed."""
        if self.link.hold(move):
            return
        if self.client.play(self.link.check_move(move)):
            self.follow(Change(ChangeKind.MOVED, self.me))
        self.link.send()

    def set_unconfirmed(self, move: str) -> None:
        """Tells the host what the person has laid out of their next move, for a time-out."""
        self.client.set_unconfirmed(move)
        self.link.send()

    def next_deal(self) -> None:
        self._watching = self.me not in (self.match.next_seating or ())
        self.link.ready()

    def ask_master(self) -> None:
        """Spends a hint, unless this turn already has its own."""
        hints, match = self.hints, self.match
        if hints.advice:
            self.hinted.emit()
        elif hints.available and self.me in self.to_move and hints.question is None:
            seed = self.client.hint_seed
            hints.question = job = MoveRequest(
                self.game_name, None, self.view, match.standings, seed
            )
            self._context.bot_process.ask(job, partial(self._take_hint, job))
            self._update_thinking()

    def drop_hint(self) -> None:
        """Takes the hint off the table. It stays paid for until the turn is over."""
        self.hints.forget(turn_over=False)
        self._rethink.stop()
        self._update_thinking()

    def save(self) -> None:
        if self.arrangement:
            hinted = {"hinted": True} if self.hints.paid else {}
            self.saved_arrangement = self.arrangement() | hinted
        client = self.client
        if client.table and client.table.id == self.id:
            own = {"table": self.saved_arrangement, "hints_used": self.hints.used}
            own["hinted"] = self._hinted_turns
            client.notes = amended(client.notes, game=self.id, deal=self._deal, **own)
            self.link.save()

    def follow(self, change: Change) -> None:
        """Takes up what the client holds now, and emits what has changed."""
        match, table = self.client.match, self.client.table
        if match is None or table is None:
            return
        before, deals, over = self._played.deal, len(self.match.rounds), self.over
        self._read_client(match)
        if table is not self._timed[0]:
            self._timed = table, self._context.now()
            self.clocks_changed.emit()
        if change.kind is ChangeKind.MOVED:
            if change.mover == self.me:
                self._follow_hint(before)
            tell = partial(self.moved.emit, change.mover)
        elif change.kind is ChangeKind.DEALT:
            self.hints.forget(turn_over=True)
            self.saved_arrangement, tell = {}, partial(self.dealt.emit)
        elif self._watching and self.over and not over:
            tell = partial(self.played_out.emit)
        elif change.kind is ChangeKind.REVISED or deals != len(match.rounds):
            self.hints.forget(turn_over=self.me not in self.to_move)
            tell = partial(self.revised.emit)
        else:
            self._update_thinking()
            return
        self._update_thinking()
        tell()
        self.save()

    def _read_client(self, match: Match) -> None:
        state, table = self.client.state, self.client.table
        assert state is not None
        assert table is not None
        self.match, self._deal = match, self.client.deal
        #: The deal on the table, or the last one before the person went out.
        self._played = played = match.rounds[self._deal]
        self.view, self.seating = played.deal.view(played.seat_of(self.me)), played.seating
        self.deal_over, self.over = match.deal_over, match.over
        self.series: Series | Tournament | None = table.series or (
            state.tournament and amended(state.tournament, round=table.number)
        )
        #: Whether the person has said Ready, at a table that asks for it.
        self.ready = table.series is None or table.series.ready

    def _follow_hint(self, before: Deal) -> None:
        turn_over = self.match.game.one_move_turns or self.me not in self.match.to_move
        if self.hints.follow(before, self._played.deal, turn_over=turn_over):
            self._rethink.start()
        elif turn_over:
            self._rethink.stop()

    def _update_thinking(self) -> None:
        thinking = self.client.thinking if self.hints.question is None else self.me
        if thinking != self.thinking:
            self.thinking = thinking
            self.thinking_changed.emit()

    def _take_hint(self, question: object, hint: Hint) -> None:
        if question is self.hints.question:
            self.hints.question = self.thinking = None
            if self.arrangement:
                if not self.hints.paid:
                    made = sum(seat == self.view.seat for seat, _ in self._played.deal.moves)
                    self._hinted_turns += ((self._deal, made),)
                self.hints.take(hint)
                self.hinted.emit()
                self.save()
