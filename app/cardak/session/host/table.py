"""One game as its host runs it: the shuffles, the checking of moves, the clocks and the bots."""

from dataclasses import replace
from functools import partial

import msgspec

from cardak.bots.worker import MoveRequest
from cardak.engine.core import Seating, seating_from
from cardak.engine.errors import CardakError
from cardak.session.host.context import BotJob, HostContext
from cardak.session.host.dealers import new_id
from cardak.session.match import Match
from cardak.session.play_out import PlayOut
from cardak.session.protocol.fairness import JointShuffle, Secrets
from cardak.session.protocol.messages import (
    WATCHERS,
    Finished,
    Live,
    LocalState,
    Move,
    MoveText,
    RefusalReason,
    State,
    TableState,
    Unconfirmed,
)
from cardak.session.protocol.plan import Hex, Index
from cardak.session.protocol.seen_deal import with_view
from cardak.session.record import Record, changed_rules, deal_record, record_of, replay
from cardak.session.series import Count, Series

#: Who holds the seat of a person who is out of time.
STAND_IN = "medium"
#: How long a shuffle waits for a secret that was pledged.
SHARE_S = 10
#: After so many moves in one turn, which only endless undoing needs, the stand-in ends it.
LONGEST_TURN = 150
#: In solo play, a computer player who is this late is shown to be thinking.
LATE_S = 0.9


class TableRecord(msgspec.Struct, frozen=True):
    """A table in a saved game. `secrets` go by deal, and `unconfirmed` by player."""

    number: Count
    members: tuple[Index, ...]
    first: Index
    series: Series | None
    record: Record
    secrets: tuple[tuple[Hex | None, ...], ...]
    unconfirmed: dict[Index, MoveText] | msgspec.UnsetType = msgspec.UNSET


class HostedTable:
    """Holds the whole match, which never leaves the host while a deal is on."""

    def __init__(
        self,
        context: HostContext,
        match: Match,
        members: tuple[int, ...],
        number: int,
        first: int,
        series: Series | None = None,
    ) -> None:
        self.match, self.members, self.number, self.series = match, members, number, series
        #: The game's public name. A solo match's seed is secret, so it cannot serve.
        self.id = new_id() if context.solo else match.seed
        self.shuffle: JointShuffle | None = None
        self._context, self._first, self._view_ops = context, first, match.game.view_ops
        self._secrets: list[Secrets] = []
        self._not_before = 0.0
        self._hurrying = False
        self._thinking: int | None = None
        self._playing_out = False
        self._played_out: Match | None = None
        self._asked: tuple[Match, int] | None = None
        self._answer: str | None = None
        self._held: tuple[int, ...] = ()
        #: By player, what they have laid out of their next move. It is sent to nobody.
        self._unconfirmed: dict[int, str] = {}

    @classmethod
    def restored(cls, context: HostContext, kept: TableRecord) -> "HostedTable":
        """Raises `CardakError`."""
        record = kept.record
        match = Match.unstarted(record.game, record.players, record.rules, record.seed)
        seated = [context.members[one] for one in kept.members if one < len(context.members)]
        if (
            record.game != context.plan.game
            or tuple(one and one.player for one in seated) != record.players
            or len(set(kept.members)) != len(record.players)
            or len(kept.secrets) != len(record.deals)
        ):
            raise CardakError("a table does not fit its party")
        match = replay(record) if record.deals else match
        if kept.series:
            kept.series.check(match)
        table = cls(context, match, kept.members, kept.number, kept.first, kept.series)
        table._secrets, table._unconfirmed = list(kept.secrets), dict(kept.unconfirmed or {})
        if not all(table._can_complete(*laid) for laid in table._unconfirmed.items()):
            raise CardakError("an unconfirmed move does not fit its deal")
        return table

    def record(self) -> TableRecord:
        record, known = record_of(self.match), tuple(self._secrets)
        laid = dict(self._unconfirmed) or msgspec.UNSET
        return TableRecord(self.number, self.members, self._first, self.series, record, known, laid)

    @property
    def live(self) -> bool:
        return bool(self.match.rounds) and not self.match.deal_over

    @property
    def over(self) -> bool:
        return bool(self.match.rounds) and self.match.over

    @property
    def deals_over(self) -> int:
        return len(self.match.rounds) - self.live

    @property
    def next_members(self) -> list[int]:
        """Whose Ready the next deal needs. A solo player who is out is still asked."""
        if self.live:
            return []
        return list(self.members) if self._context.solo else self._seated_next

    def advance(self) -> bool:
        """Does the one next thing that is due, and says whether there was any."""
        context = self._context
        if self._run_clocks():
            return True
        if self.over or (context.paused and (self.live or not context.solo)):
            return False
        return self._move_for_somebody() if self.live else self._prepare_deal()

    def delay(self, beats: int = 1) -> None:
        """Holds the next computer move back for at least this many of the usual pauses."""
        if not self._hurrying:
            moment = self._context.now() + beats * self._context.pace()
            self._not_before = max(self._not_before, moment)

    def hurry(self) -> None:
        """Has the computer players move without a pause for the rest of this deal."""
        self._hurrying, self._not_before = True, self._context.now()

    def take(self, member: int, move: Move) -> RefusalReason | None:
        """Makes a person's move, or says why not, and then nothing has changed."""
        if why := self._why_not_due(member, move):
            return why
        try:
            self._make(move.player, move.move)
        except CardakError:
            return RefusalReason.ILLEGAL
        return None

    def keep_unconfirmed(self, member: int, laid: Unconfirmed) -> bool:
        """Keeps a legal part of a person's next move for a time-out, and says whether it did."""
        if self._why_not_due(member, laid) or not self._can_complete(laid.player, laid.move):
            return False
        self._unconfirmed[laid.player] = laid.move
        if self._asked and self._asked[1] == laid.player:
            # They were out of time and came back, so the move prepared for them is stale.
            self._asked = None
        return True

    def state(self, member: int, *, local: bool) -> TableState:
        """What this member may know. A `local` one gets the view from `local_state` instead."""
        match, live = self.match, self._live(member, local=local) if self.live else None
        clocks = [self._context.clocks.get(one) for one in self.members]
        return TableState(
            self.id,
            self.number,
            self.members,
            changed_rules(match),
            self.series,
            self.deals_over,
            live,
            self.shuffle.pledges if self.shuffle else (),
            tuple(clock.time if clock else None for clock in clocks),
            tuple(n for n, clock in enumerate(clocks) if clock and clock.running),
            self._held,
            tuple(n for n, one in enumerate(match.players) if not one.bot and match.timed_out(n)),
            keeps_unconfirmed=True,
        )

    def local_state(self, state: State) -> LocalState:
        """Adds the member's own view to their state, as objects and without the match's seed."""
        match, player, seed = self.match, self.members.index(state.you), 0
        seen = replace(match, seed=self.id, rounds=match.rounds[: self.deals_over])
        if self.live and player in match.round.seating:
            seen = with_view(seen, match.round.seating, match.view(player))
            seed = match.bot_seed(player)
        secrets = tuple(self._secrets[: self.deals_over])
        return LocalState(state, seen, secrets, seed, self._thinking)

    def finished(self, start: int) -> list[Finished]:
        """The deals that are over, from this one on."""
        rounds, count = self.match.rounds, len(self.members)
        return [
            Finished(self.id, number, deal_record(rounds[number], count), self._secrets[number])
            for number in range(start, self.deals_over)
        ]

    @property
    def _next_seating(self) -> Seating:
        if not self.match.rounds:
            return seating_from(self._first, len(self.members))
        return self.match.next_seating or ()

    @property
    def _seated_next(self) -> list[int]:
        return [self.members[player] for player in self._next_seating]

    def _live(self, member: int, *, local: bool) -> Live | None:
        seating, deal = self.match.round.seating, self.match.round.deal
        step, mover = len(deal.moves), seating[deal.moves[-1][0]] if deal.moves else None
        if member in WATCHERS:
            return Live(seating, self._view_ops.write_public(deal.view(0)), step, 0, mover)
        if (player := self.members.index(member)) not in seating:
            return None
        sight = None if local else self._view_ops.write(self.match.view(player))
        return Live(seating, sight, step, self._made(player), mover)

    def _why_not_due(self, member: int, move: Move | Unconfirmed) -> RefusalReason | None:
        """Why a request is not about this member's next move, or comes too late."""
        player, match = self.members.index(member), self.match
        if move.player != player:
            return RefusalReason.OTHER_SEAT
        if not self.live or (move.game, move.deal) != (self.id, self.deals_over):
            return RefusalReason.LATE
        if player not in match.round.seating:
            return RefusalReason.OTHER_SEAT
        if move.count != self._made(player):
            return (
                RefusalReason.REPEATED if move.count < self._made(player) else RefusalReason.ILLEGAL
            )
        return RefusalReason.LATE if player in match.to_move and self._is_held(player) else None

    def _can_complete(self, player: int, unconfirmed: str) -> bool:
        if not self.live or player not in self.match.to_move:
            return False
        try:
            return self._view_ops.timeout_move(self.match.view(player), unconfirmed) is not None
        except CardakError:
            return False

    def _made(self, player: int) -> int:
        seat = self.match.round.seat_of(player)
        return sum(mover == seat for mover, _ in self.match.round.deal.moves)

    def _is_held(self, player: int) -> bool:
        """Whether the computer moves for this person."""
        last = self.match.round.deal.moves[-LONGEST_TURN:]
        endless = len(last) == LONGEST_TURN and len({seat for seat, _ in last}) == 1
        own = endless and self.match.round.seating[last[-1][0]] == player
        return (own and not self._context.solo) or self._context.is_out_of_time(
            self.members[player]
        )

    def _run_clocks(self) -> bool:
        if self.over:
            return False
        movers = self.match.to_move if self.live else ()
        people = [n for n, player in enumerate(self.match.players) if not player.bot]
        changed = [self._context.run_clock(self.members[n], n in movers) for n in people]
        before = self._held
        self._held = tuple(n for n in people if n in movers and self._is_held(n))
        if set(self._held) - set(before) and not self._context.solo:
            # Everybody is told why before the pieces move by themselves.
            self.delay()
        return any(changed) or before != self._held

    def _move_for_somebody(self) -> bool:
        match = self.match
        automatic = [n for n in match.to_move if match.players[n].bot or n in self._held]
        if not automatic:
            return False
        player = min(automatic, key=lambda n: n not in self._held)
        if not (self._asked and self._asked[0] is match and self._asked[1] == player):
            self._ask(player)
        context, held = self._context, player in self._held
        if not ((held and context.solo) or context.reached(self._not_before)):
            return False
        if self._answer is not None:
            self._make(player, self._answer, automatic=held)
        elif context.solo and self._thinking is None and context.reached(self._not_before + LATE_S):
            self._thinking = player
        else:
            return False
        return True

    def _ask(self, player: int) -> None:
        match, bot, dealer = self.match, self.match.players[player].bot, self._context.dealer
        view, self._asked = match.view(player), (match, player)
        if bot:
            self._answer = dealer.scripted_move(match)
        else:
            self._answer = self._view_ops.timeout_move(view, self._unconfirmed.get(player))
        if self._answer is None:
            seed = dealer.bot_seed(match, player)
            question = MoveRequest(match.game.name, bot or STAND_IN, view, match.standings, seed)
            self._context.jobs.append(BotJob(question, partial(self._take_answer, self._asked)))

    def _take_answer(self, asked: object, move: str) -> None:
        if asked is self._asked:
            self._answer = move

    def _make(self, player: int, move: str, *, automatic: bool = False) -> None:
        context, match = self._context, self.match.play(player, move, automatic=automatic)
        self._unconfirmed.pop(player, None)
        clock = context.clocks.get(self.members[player])
        if clock and (match.game.one_move_turns or player not in match.to_move):
            clock.end_move()
        if match.deal_over and not match.over:
            away = [n for n, member in enumerate(self.members) if context.is_away(member)]
            match = match.without([n for n in away if match.may_leave(n)])
        self.match, self._not_before = match, context.now()
        self.delay()
        if player == self._thinking:
            self._thinking = None
        if match.deal_over:
            self._held = ()

    def _prepare_deal(self) -> bool:
        context, members = self._context, self.next_members
        if self.shuffle is None and self.match.rounds and not context.all_ready(members):
            return False
        if context.solo:
            if not context.present.intersection(self._seated_next):
                return self._play_out()
            self._deal(())
        elif self.shuffle is None:
            pledged = {one: context.pledges.pop(one) for one in members if one in context.pledges}
            self.shuffle = JointShuffle(pledged, context.now())
        elif not self.shuffle.missing & context.present or context.reached(
            self.shuffle.began + SHARE_S
        ):
            self._secrets.append(self.shuffle.secrets)
            self._deal(self.shuffle.secrets)
        else:
            return False
        return True

    def _deal(self, shares: Secrets) -> None:
        self.match = self._context.dealer.deal(self.match, self._next_seating, shares)
        self.shuffle, self._hurrying = None, False
        self.delay(2)
        for member in self.members:
            self._context.ready.pop(member, None)

    def _play_out(self) -> bool:
        """Has the bots finish, in one job, a solo game that the person is out of."""
        if self._played_out:
            self.match = replace(self._played_out, game=self.match.game)
            self._context.ready.clear()
            return True
        if not self._playing_out:
            self._playing_out = True
            self._context.jobs.append(BotJob(PlayOut(self.match), self._take_played_out))
        return False

    def _take_played_out(self, match: Match) -> None:
        self._played_out = match
