"""The controller of one table: the only part of the window that touches a match.

It hands the screen the person's view and what is public, and it is the same for every game.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from cardak.bots.hint import Hint
from cardak.bots.worker import MoveRequest
from cardak.engine.core import Deal, Round, Seating, Teams, View
from cardak.present.people import Person, people_of
from cardak.session.finished_deals import FinishedDeal, deals_seen_by
from cardak.session.followed_hint import FollowedHint
from cardak.session.match import Match
from cardak.session.play_out import PlayOut
from cardak.session.series import Series
from cardak.session.tournament import Tournament
from cardak.storage.records import HINTS_A_GAME, SavedGame, now
from cardak.ui.shell.context import AppContext

# A computer player who is this late is shown to be thinking.
_LATE_MS = 900


class TableController(QObject):
    #: A player has moved. The new view is in place, and is saved once the screen has caught up.
    moved = Signal(int)
    dealt = Signal()
    hinted = Signal()
    #: `thinking` has changed.
    pondered = Signal()
    #: The person had gone out, and the others have now finished the game.
    played_out = Signal()
    #: The view is another, and not by one move: the host has put it right, or added to it.
    revised = Signal()

    #: Whether nothing of this game is saved or counted.
    is_practice = False
    #: Whether other people sit at the table, and whether any of them is at another computer.
    with_friends = online = False
    gives_hints = True
    #: Whether the person is the one whose profile is open.
    is_own = True

    def __init__(self, context: AppContext, game: SavedGame) -> None:
        super().__init__()
        self._context = context
        self._game = game
        self.me = game.person
        #: Set by the screen: the player's own arrangement, to be saved with the game.
        self.arrangement: Callable[[], dict[str, Any]] | None = None
        self.advice: FollowedHint | None = None
        #: The computer player who is late, or the person while the Master thinks for them.
        self.thinking: int | None = None
        #: Whether a hint has been spent on the present turn, perhaps before a restart.
        self._hint_paid = game.table.get("hinted") is True
        self._kept: SavedGame | None = None
        #: Stands for the person's present decision, which the others' moves leave as it is.
        self._decision = object()
        self._hint_asked: object = None
        self._hurrying = False
        self._asked: Match | None = None
        self._answer: tuple[int, str] | None = None
        self._paused = True
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._go_on)
        self._late = QTimer(self, singleShot=True, interval=_LATE_MS)
        self._late.timeout.connect(self._show_late)
        # One button may make many moves, and the Master looks only at where they lead.
        self._rethink = QTimer(self, singleShot=True)
        self._rethink.timeout.connect(self.ask_master)

    @property
    def _match(self) -> Match:
        return self._game.match

    @property
    def _round(self) -> Round:
        """The deal on the table, or the last one before the person went out."""
        return next(one for one in reversed(self._match.rounds) if self.me in one.seating)

    @property
    def series(self) -> Series | Tournament | None:
        return self._game.series

    @property
    def ready(self) -> bool:
        """Whether the player has said Ready, at a table that asks for it."""
        return self.series is None or self.series.ready

    @property
    def game_name(self) -> str:
        return self._match.game.name

    @property
    def rules(self) -> Any:
        return self._match.rules

    @property
    def evening(self) -> str | None:
        return self._game.evening

    @property
    def people(self) -> list[Person]:
        return people_of(self._match.players, self.me, self._context)

    @property
    def around(self) -> list[int]:
        """The players in turn order, from the person at the bottom of the screen."""
        count = len(self._match.players)
        return [(self.me + step) % count for step in range(count)]

    @property
    def view(self) -> View:
        return self._round.deal.view(self._round.seat_of(self.me))

    @property
    def seating(self) -> Seating:
        return self._round.seating

    @property
    def to_move(self) -> tuple[int, ...]:
        return self._match.to_move

    @property
    def on_turn(self) -> bool:
        return self.me in self._match.to_move

    @property
    def teams(self) -> Teams:
        return self._match.teams

    @property
    def totals(self) -> tuple[int, ...]:
        return self._match.totals

    @property
    def places(self) -> tuple[int, ...]:
        return self._match.places

    @property
    def deal_number(self) -> int:
        return self._match.deal_number

    @property
    def deals_planned(self) -> int | None:
        return self._match.deals_planned

    @property
    def deal_over(self) -> bool:
        return self._match.deal_over

    @property
    def over(self) -> bool:
        return self._match.over

    @property
    def written(self) -> list[FinishedDeal]:
        return deals_seen_by(self._match, self.me)

    @property
    def finished_match(self) -> Match | None:
        """The whole match, once it is over and has no secrets left."""
        return self._match if self.over else None

    @property
    def saved_arrangement(self) -> dict[str, Any]:
        return self._game.table

    @property
    def finished_deals(self) -> SavedGame:
        """The game without the deal that is still on."""
        rounds = tuple(one for one in self._match.rounds if one.deal.result)
        return replace(self._game, match=replace(self._match, rounds=rounds))

    @property
    def hint(self) -> Hint | None:
        return self.advice.hint if self.advice else None

    @property
    def hinted_moves(self) -> tuple[str, ...]:
        """What is left of the turn that the Master advises."""
        return self.advice.moves if self.advice else ()

    @property
    def hints_left(self) -> int:
        return max(0, HINTS_A_GAME - self._game.hints_used)

    @property
    def may_ask(self) -> bool:
        return self.gives_hints and (self._hint_paid or self.hints_left > 0)

    @property
    def awaiting(self) -> bool:
        """Whether the person's last move has yet to be answered by a host."""
        return False

    @property
    def timed_out(self) -> bool:
        """Whether the person's latest move was made for them."""
        return self._match.timed_out(self.me)

    def is_away(self, player: int) -> bool:
        """Whether this player is a person who is not connected."""
        return False

    def play(self, move: str) -> None:
        """The person's move. Raises `IllegalMoveError`, and then nothing has changed."""
        self._make(self.me, move)

    def set_unconfirmed(self, move: str) -> None:
        """Tells a host what the person has laid out of their next move. Alone there is none."""

    def time_out(self, unconfirmed: str) -> None:
        """Makes the move that the rules make for the person when their time is up."""
        if move := self._match.game.view_ops.timeout_move(self.view, unconfirmed):
            self._make(self.me, move, automatic=True)

    def next_deal(self) -> None:
        if self.me not in (self._match.next_seating or ()):
            if self._asked is not self._match:
                self._asked = self._match
                self._context.bot_process.ask(PlayOut(self._match), self._take_played_out)
            return
        self._hurrying = False
        self._game = replace(self._game, match=self._match.next_deal(), table={})
        self.announce_deal()

    def set_series(self, series: Series | Tournament) -> None:
        """It is written with the next save."""
        self._game = replace(self._game, series=series)

    def hurry(self) -> None:
        """For the rest of this deal the computer players move without a pause."""
        self._hurrying = True
        self._wait_a_beat()

    def announce_deal(self) -> None:
        """Has the screen deal the pieces out, and gives it time to."""
        self.dealt.emit()
        self.save()
        self._wait_a_beat(2)

    def ask_master(self) -> None:
        """Spends a hint, unless this turn already has its own."""
        if self.hint:
            self.hinted.emit()
        elif self.may_ask and self.me in self.to_move and self._hint_asked is not self._decision:
            self._hint_asked = self._decision
            question = self._question(self.me, None)
            self._context.bot_process.ask(question, partial(self._take_hint, self._decision))
            self._set_thinking(self.me)

    def set_paused(self, paused: bool) -> None:
        """The computer players wait while the table is covered or left."""
        if paused != self._paused:
            self._paused = paused
            self._wake_the_bots()
            self._wait_a_beat()

    def save(self) -> None:
        if self.arrangement:
            table = self.arrangement() | ({"hinted": True} if self._hint_paid else {})
            self._game = replace(self._game, table={} if self.over else table)
        if self._game != self._kept:
            self._kept = self._game
            self._context.keep(self._game)

    def _make(self, player: int, move: str, *, automatic: bool = False) -> None:
        before, match = self._round.deal, self._match.play(player, move, automatic=automatic)
        self._game = replace(self._game, match=match, played=now())
        self._answer = None
        self._late.stop()
        if player == self.me:
            self._follow(before)
        if player == self.thinking:
            self._set_thinking(None)
        self.moved.emit(player)
        self.save()
        self._wait_a_beat()

    def _follow(self, before: Deal) -> None:
        """The Master stays to the end of the turn, and thinks again if his plan is of no use."""
        advice, advising = self.advice, self.thinking == self.me
        self.advice, self._decision = None, object()
        if not self._hint_paid:
            return
        if self.me not in self.to_move or self._match.game.one_move_turns:
            self._hint_paid = False
            self._rethink.stop()
        elif advice or advising:
            self.advice = advice.after(before, self._round.deal) if advice else None
            if not self.advice:
                self._rethink.start()

    def _set_thinking(self, player: int | None) -> None:
        self.thinking = player
        self.pondered.emit()

    def _show_late(self) -> None:
        if self.thinking is None and not self._answer and (bots := self._bots_to_move):
            self._set_thinking(bots[0])

    @property
    def _bots_to_move(self) -> list[int]:
        return [player for player in self.to_move if self._match.players[player].bot]

    def _wait_a_beat(self, beats: float = 1) -> None:
        """Starts the pause before a computer move. The thinking runs during it."""
        bots = self._bots_to_move
        if not bots or self._paused:
            return
        self._pause.start(0 if self._hurrying else round(self._context.pace_ms * beats))
        if self._asked is not self._match:
            self._asked = self._match
            self._ask_bot(bots[0])

    def _wake_the_bots(self) -> None:
        self._context.bot_process.start()

    def _ask_bot(self, player: int) -> None:
        question = self._question(player, self._match.players[player].bot)
        self._context.bot_process.ask(question, partial(self._take_move, self._match, player))

    def _question(self, player: int, bot: str | None) -> MoveRequest:
        match = self._match
        view = match.view(player)
        return MoveRequest(match.game.name, bot, view, match.standings, match.bot_seed(player))

    def _take_move(self, match: Match, player: int, move: str) -> None:
        if match is self._match:
            self._answer = player, move
            self._go_on()

    def _go_on(self) -> None:
        if self._paused or self._pause.isActive():
            return
        if self._answer:
            self._make(*self._answer)
        else:
            self._late.start()

    def _take_played_out(self, match: Match) -> None:
        self._asked = None
        if self.arrangement:
            self._game = replace(self._game, match=replace(match, game=self._match.game))
            self.save()
            self.played_out.emit()

    def _take_hint(self, decision: object, hint: Hint) -> None:
        if decision is not self._decision:
            return
        self._hint_asked = self.thinking = None
        if self.arrangement:
            used = self._game.hints_used + (not self._hint_paid)
            self.advice, self._hint_paid = FollowedHint(hint), True
            self._game = replace(self._game, hints_used=used)
            self.hinted.emit()
            self.save()
