"""The person at a page: their client, their deal's table, their hints and their open sheet."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from cardak.bots.hint import Hint
from cardak.bots.worker import Job, MoveRequest
from cardak.engine.errors import IllegalMoveError
from cardak.present.friends import person_at, refusal_text
from cardak.present.games import presenter
from cardak.present.language import tr
from cardak.present.moments import Moment
from cardak.present.page.scene import Action, Sheet
from cardak.present.page.table import PageTable, Position
from cardak.present.page_seat.tables import PAGE_TABLES
from cardak.session.client.game_client import Change, ChangeKind, GameClient
from cardak.session.client.hints import Hints
from cardak.session.protocol.messages import News

#: Has the computer players' process do a job, and calls back with the answer.
Ask = Callable[[Job, Callable[[Any], None]], None]


class Player:
    """It hears only what a guest at another computer would, so it has no secret to give away."""

    position: Position

    def __init__(self, client: GameClient, ask: Ask) -> None:
        self.client = client
        self.table: PageTable | None = None
        self.hints = Hints(0, paid=False, offered=False, free=False)
        self.sheet: Callable[[], Sheet] | None = None
        #: Sentences that have yet to be shown, and those that are only for a screen reader.
        self.notes: list[str] = []
        self.told: list[str] = []
        #: What has yet to be celebrated.
        self.moment: Moment | None = None
        #: The seat that moved last.
        self.mover: int | None = None
        self._ask, self._asking, self._rethink = ask, False, False

    @property
    def awaiting(self) -> bool:
        return self.client.awaiting

    def hear(self, news: News) -> Change:
        change = self.client.take(news)
        if change.refused:
            self.say(refusal_text(change.refused))
        if self.client.match is None:
            self.table = None
        elif self.table is None or change.kind in (ChangeKind.NEW_GAME, ChangeKind.DEALT):
            self._deal()
        else:
            self._follow(change)
        return change

    def play(self, move: object) -> bool:
        if self.awaiting:
            self.say(tr("One moment: the host has not answered yet."))
            return False
        try:
            shows = self.client.play(str(move))
        except IllegalMoveError as error:
            self.explain(error)
            return False
        if shows:
            self._follow(Change(ChangeKind.MOVED, self.client.me))
        return True

    def explain(self, error: IllegalMoveError) -> None:
        self.say(presenter(self.position.match.game.name).words.refusal_text(error))

    def say(self, text: str) -> None:
        self.notes.append(text)

    def ask(self, question: Sheet) -> None:
        self.sheet, self._asking = lambda: question, True

    def show(self, sheet: Callable[[], Sheet] | None) -> None:
        self.sheet, self._asking = sheet, False

    def look_up(self, name: str, label: str, sheet: Callable[[], Sheet]) -> Action:
        return Action(name, label, partial(self.show, sheet))

    @property
    def aided(self) -> bool:
        return not (self.client.state and self.client.state.plan.no_aids)

    def aid(self, name: str, label: str, sheet: Callable[[], Sheet]) -> list[Action]:
        return [self.look_up(name, label, sheet)] * self.aided

    def set_unconfirmed(self, move: str) -> None:
        self.client.set_unconfirmed(move)

    def ask_master(self) -> None:
        hints = self.hints
        if not self.client.on_turn or self.table is None:
            self.say(tr("The Master advises you on your own turn."))
        elif not hints.available:
            self.say(tr("The Master has given all three hints of this game."))
        elif obvious := self.table.obvious_advice():
            self.say(obvious)
        elif not hints.advice:
            self._consult()

    def settle(self) -> None:
        """Writes the arrangement into the client's notes, once a burst of changes is over."""
        client = self.client
        if self._rethink and client.on_turn:
            self._consult()
        if self.table and client.table:
            kept = self.table.written() | ({"hinted": True} if self.hints.paid else {})
            where = {"game": client.table.id, "deal": client.deal}
            client.notes = replace(client.notes, table=kept, hints_used=self.hints.used, **where)

    def _deal(self) -> None:
        client, notes, state = self.client, self.client.notes, self.client.state
        assert state is not None
        assert state.table is not None
        kind, same_game = PAGE_TABLES[state.plan.game](), notes.game == state.table.id
        saved = notes.table
        if not (same_game and notes.deal == client.deal):
            saved = {key: saved[key] for key in kind.lasting if key in saved}
        used, paid = notes.hints_used * same_game, saved.get("hinted") is True
        self.hints = Hints(used, paid=paid, offered=state.plan.hints, free=False)
        self._read()
        self.table, self.mover, self._rethink = kind(self, saved), None, False
        self.show(None)

    def _follow(self, change: Change) -> None:
        before, me, deal = self.position, self.client.me, self.client.deal
        moved, own = change.kind is ChangeKind.MOVED, change.mover == me
        match = self.client.match
        assert match is not None
        assert self.table is not None
        if moved and own:
            over = match.game.one_move_turns or me not in match.to_move
            deals = before.match.rounds[deal].deal, match.rounds[deal].deal
            self._rethink = (
                self.hints.follow(*deals, turn_over=over) or self._rethink
            ) and not over
        elif change.kind is ChangeKind.REVISED:
            self.hints.forget(turn_over=me not in match.to_move)
        self._read()
        if change.kind is ChangeKind.NONE:
            return
        if self._asking and (own or not moved):
            self.show(None)
        self.table.follow(moved=moved)
        if moved and change.mover in before.seating:
            turns, views = presenter(match.game.name).turns, (before.view, self.position.view)
            name, self.mover = (
                before.everybody[change.mover].name,
                before.seating.index(change.mover),
            )
            self.told.append(turns.told_you(*views) if own else turns.told(name, *views))
            self.moment = presenter(match.game.name).moment(*views) or self.moment
            if warning := self.table.warning():
                self.say(warning)

    def _read(self) -> None:
        client = self.client
        state, table, match = client.state, client.table, client.match
        assert state is not None
        assert table is not None
        assert match is not None
        played = match.rounds[client.deal]
        self.position = Position(
            match,
            client.me,
            played.deal.view(played.seat_of(client.me)),
            played.seating,
            [person_at(state.members, member) for member in table.members],
            [player for player, member in enumerate(table.members) if member in state.away],
            table.series or (state.tournament and replace(state.tournament, round=table.number)),
            self.hints.advice.moves if self.hints.advice else (),
        )

    def _consult(self) -> None:
        match, self._rethink = self.position.match, False
        if self.hints.question is None:
            view, seed = self.position.view, self.client.hint_seed
            self.hints.question = job = MoveRequest(
                match.game.name, None, view, match.standings, seed
            )
            self._ask(job, partial(self._take_hint, job))

    def _take_hint(self, question: object, hint: Hint) -> None:
        if question is self.hints.question and self.table:
            self.hints.take(hint)
            self._read()
            self.table.take_hint()
