"""One person's seat in a party, as the tables know a sitting. The party plays; this only shows."""

from dataclasses import replace
from typing import TYPE_CHECKING

from msgspec.structs import replace as amended

from cardak.present.people import Person
from cardak.session.client.game_client import Change, ChangeKind, GameClient
from cardak.session.clock import Time
from cardak.storage.records import SavedGame
from cardak.ui.table.controller import TableController

if TYPE_CHECKING:
    from cardak.ui.screens.friends.controller import MultiplayerController


class SeatController(TableController):
    with_friends = True

    def __init__(self, multiplayer: "MultiplayerController", client: GameClient) -> None:
        state, table, notes = client.state, client.table, client.notes
        assert state is not None
        assert table is not None
        assert client.match is not None
        series = table.series or (
            state.tournament
            and amended(state.tournament, round=table.number, time=None, ready=True)
        )
        same = notes.game == table.id
        game = SavedGame(
            client.match,
            table.id,
            hints_used=notes.hints_used if same else 0,
            table=notes.table if same and notes.deal == client.deal else {},
            series=series,
            owner=client.me,
        )
        super().__init__(multiplayer.context, game)
        self.multiplayer, self.client, self.members = multiplayer, client, table.members
        self.gives_hints, self.is_own = state.plan.hints, multiplayer.is_own(client)
        self.online, self._deal = multiplayer.online, client.deal
        #: Whether the person is out of the game, and has asked to see its end.
        self._watching = False
        #: The last word on the clocks, and when it came.
        self._timed = table, self._context.now()

    @property
    def id(self) -> str:
        return self._game.id

    @property
    def people(self) -> list[Person]:
        return [self.multiplayer.person(member) for member in self.members]

    @property
    def to_move(self) -> tuple[int, ...]:
        return tuple(one for one in self._match.to_move if one != self.me or not self.awaiting)

    @property
    def awaiting(self) -> bool:
        return self.client.awaiting

    @property
    def timed_out(self) -> bool:
        return self.client.timed_out

    def is_away(self, player: int) -> bool:
        return self.members[player] in self.multiplayer.state.away

    def time_of(self, player: int) -> Time | None:
        """A player's clock as it must stand by now."""
        table, then = self._timed
        time = table.clocks[player]
        if time and player in table.running:
            return amended(time, used=time.used + self._context.now() - then)
        return time

    def play(self, move: str) -> None:
        if self.client.play(move):
            self.follow(Change(ChangeKind.MOVED, self.me))
        self.multiplayer.pump()

    def set_unconfirmed(self, move: str) -> None:
        self.client.set_unconfirmed(move)
        self.multiplayer.pump()

    def next_deal(self) -> None:
        self._watching = self.me not in (self._match.next_seating or ())
        self.multiplayer.ready()

    def hurry(self) -> None:
        """Nobody can hurry the others."""

    def set_paused(self, paused: bool) -> None:
        """The gathering knows whether a party can stand still."""

    def save(self) -> None:
        if self.arrangement:
            hinted = {"hinted": True} if self._hint_paid else {}
            self._game = replace(self._game, table=self.arrangement() | hinted)
        game, table = self._game, self.client.table
        if table and table.id == game.id:
            notes = self.client.notes
            self.client.notes = amended(
                notes, game=game.id, deal=self._deal, table=game.table, hints_used=game.hints_used
            )
            if self.client.notes != notes:
                self.multiplayer.keep_soon()

    def follow(self, change: Change) -> None:
        """Takes up what the mirror shows now."""
        if self.client.match is None or self.client.table is None:
            return
        if self.client.table is not self._timed[0]:
            self._timed = self.client.table, self._context.now()
        before, deals, over = self._round.deal, len(self._match.rounds), self.over
        self._game = replace(self._game, match=self.client.match)
        if change.kind is ChangeKind.MOVED:
            if change.mover == self.me:
                self._follow(before)
                self._set_thinking(None)
            self.moved.emit(change.mover)
        elif change.kind is ChangeKind.DEALT:
            self._forget_hint()
            self._game, self._deal = replace(self._game, table={}), self.client.deal
            self.dealt.emit()
        elif self._watching and self.over and not over:
            self.played_out.emit()
        elif change.kind is ChangeKind.REVISED or deals != len(self._match.rounds):
            self._forget_hint()
            self.revised.emit()
        else:
            return
        self.save()

    def _forget_hint(self) -> None:
        self.advice, self._decision = None, object()
        self._hint_paid &= self.client.deal == self._deal and self.me in self.to_move
        self._set_thinking(None)
