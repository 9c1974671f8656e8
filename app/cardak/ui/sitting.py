"""The controller of one table: the only part of the window that touches a match.

It hands the screen the person's view and what is public, and it is the same for every game.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from cardak.bots.hint import Hint
from cardak.bots.worker import Question
from cardak.engine.core import Seating, View
from cardak.session.match import Match
from cardak.storage.records import HINTS_A_GAME, SavedGame, now
from cardak.ui.household import Household
from cardak.ui.people import Person, people_of


@dataclass(frozen=True, slots=True)
class Written:
    """A finished deal as the person saw it end. `scores` are by player."""

    number: int
    counts: bool
    seating: Seating
    view: View
    scores: tuple[int, ...]


def written_of(match: Match, me: int) -> list[Written]:
    """The finished deals of a match. One that `me` sat out is seen from its first seat."""
    counts, pages = match.counts, []
    for place, (played, scores) in enumerate(zip(match.rounds, match.written, strict=True)):
        if scores:
            view = played.deal.view(played.seat_of(me) if me in played.seating else 0)
            pages.append(
                Written(sum(counts[:place]) + 1, counts[place], played.seating, view, scores)
            )
    return pages


class Sitting(QObject):
    #: A player has moved. The new view is in place, and is saved once the screen has caught up.
    moved = Signal(int)
    dealt = Signal()
    hinted = Signal()

    def __init__(self, house: Household, game: SavedGame) -> None:
        super().__init__()
        self._house = house
        self._game = game
        self.me = game.person
        #: Set by the screen: the player's own arrangement, to be saved with the game.
        self.arrangement: Callable[[], dict[str, Any]] | None = None
        self.hint: Hint | None = None
        self._hint_asked: Match | None = None
        self._asked: Match | None = None
        self._answer: tuple[int, str] | None = None
        self._paused = True
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._go_on)

    @property
    def _match(self) -> Match:
        return self._game.match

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
        return people_of(self._match.players, self.me, self._house)

    @property
    def view(self) -> View:
        return self._match.view(self.me)

    @property
    def seating(self) -> Seating:
        return self._match.round.seating

    @property
    def to_move(self) -> tuple[int, ...]:
        return self._match.to_move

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
    def written(self) -> list[Written]:
        return written_of(self._match, self.me)

    @property
    def finished_match(self) -> Match | None:
        """The whole match, once it is over and has no secrets left."""
        return self._match if self.over else None

    @property
    def saved_arrangement(self) -> dict[str, Any]:
        return self._game.table

    @property
    def hints_left(self) -> int:
        return max(0, HINTS_A_GAME - self._game.hints_used)

    def play(self, move: str) -> None:
        """The person's move. Raises `IllegalMoveError`, and then nothing has changed."""
        self._make(self.me, move)

    def next_deal(self) -> None:
        self._game = replace(self._game, match=self._match.next_deal(), table={})
        self.announce_deal()

    def announce_deal(self) -> None:
        """Has the screen deal the pieces out, and gives it time to."""
        self.dealt.emit()
        self.save()
        self._wait_a_beat(2)

    def ask_master(self) -> None:
        """Spends a hint, unless this position already has its own."""
        if self.hint:
            self.hinted.emit()
        elif self.hints_left and self.me in self.to_move and self._hint_asked is not self._match:
            self._hint_asked = self._match
            question = self._question(self.me, None)
            self._house.thinker.ask(question, partial(self._take_hint, self._match))

    def set_paused(self, paused: bool) -> None:
        """The computer players wait while the table is covered or left."""
        if paused != self._paused:
            self._paused = paused
            self._house.thinker.start()
            self._wait_a_beat()

    def save(self) -> None:
        if self.over:
            return
        if self.arrangement:
            self._game = replace(self._game, table=self.arrangement())
        self._house.keep(self._game)

    def _make(self, player: int, move: str) -> None:
        self._game = replace(self._game, match=self._match.play(player, move), played=now())
        self._answer = None
        if player == self.me:
            self.hint = None
        if self.over:
            self._house.keep(replace(self._game, table={}))
        self.moved.emit(player)
        self.save()
        self._wait_a_beat()

    def _wait_a_beat(self, beats: float = 1) -> None:
        """Starts the pause before a computer move. The thinking runs during it."""
        bots = [player for player in self.to_move if self._match.players[player].bot]
        if not bots or self._paused:
            return
        self._pause.start(round(self._house.pace_ms * beats))
        if self._asked is not self._match:
            self._asked = self._match
            question = self._question(bots[0], self._match.players[bots[0]].bot)
            self._house.thinker.ask(question, partial(self._take_move, self._match, bots[0]))

    def _question(self, player: int, bot: str | None) -> Question:
        match = self._match
        view = match.view(player)
        return Question(match.game.name, bot, view, match.standings, match.bot_seed(player))

    def _take_move(self, match: Match, player: int, move: str) -> None:
        if match is self._match:
            self._answer = player, move
            self._go_on()

    def _go_on(self) -> None:
        if self._answer and not self._paused and not self._pause.isActive():
            self._make(*self._answer)

    def _take_hint(self, match: Match, hint: Hint) -> None:
        self._hint_asked = None
        if match is self._match and self.arrangement:
            self.hint = hint
            self._game = replace(self._game, hints_used=self._game.hints_used + 1)
            self.save()
            self.hinted.emit()
