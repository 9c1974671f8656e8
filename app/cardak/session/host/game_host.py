"""The one authority over a game: alone, at one computer or on a network.

It does no I/O. A `HostLoop` hands it requests, calls `advance` after each and at `alarm`, and
delivers its mail and its jobs.
"""

import secrets
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from cardak.bots.levels import Level
from cardak.engine.errors import CardakError
from cardak.session.clock import Clock, Time
from cardak.session.host.chat import MemberChat
from cardak.session.host.context import BotJob, HostContext
from cardak.session.host.dealers import JointDealer
from cardak.session.host.schedule import Schedule, ScheduleRecord
from cardak.session.host.table import HostedTable
from cardak.session.match import seed_text
from cardak.session.names import free_name, is_taken, tidied
from cardak.session.opponents import opponents
from cardak.session.protocol.messages import (
    LONGEST_CHAT,
    WATCHERS,
    Earlier,
    LocalState,
    Move,
    News,
    Past,
    Pledge,
    Ready,
    RefusalReason,
    Refused,
    Remark,
    Request,
    Said,
    Say,
    Share,
    Stage,
    State,
    Unconfirmed,
)
from cardak.session.protocol.plan import VACANT, GamePlan, Hex, Member
from cardak.session.record import record_of
from cardak.session.tournament import ENTRANTS

#: The member whose computer is the host.
HOST = 0
_MISSED_KEPT = 10


def exchange_keys(by_member: dict[int, Any], one: int, other: int) -> None:
    """Swaps two members' entries, either of which may be missing."""
    pairs = ((one, other), (other, one))
    by_member.update({new: by_member.pop(old) for old, new in pairs if old in by_member})


class HostRecord(msgspec.Struct, frozen=True):
    """A saved game with friends. `tokens` and `times` go by member."""

    plan: GamePlan
    members: tuple[Member, ...]
    one_computer: bool
    secret: Hex
    tokens: dict[int, Hex]
    times: dict[int, Time]
    schedule: ScheduleRecord = msgspec.field(name="programme")


class GameHost:
    def __init__(self, context: HostContext, stage: Stage, schedule: Schedule) -> None:
        self.context, self.stage, self.schedule = context, stage, schedule
        #: Whether the first seat is that of a person at the host's computer.
        self.has_owner = True
        #: Says whether a member's client is in this process, and so needs no text.
        self.is_local: Callable[[int], bool] = lambda member: False
        #: Whether anything has changed that belongs in the saved game.
        self.unsaved = False
        self.mail: deque[tuple[int, News | LocalState]] = deque()
        self._tokens: dict[int, str] = {}
        #: For each member who is here, the game that they know of and how many of its deals.
        self._told: dict[int, tuple[str, int]] = {}
        #: The games that were cleared away before a member had said that they saw them end.
        self._missed: dict[int, deque[HostedTable]] = defaultdict(
            lambda: deque(maxlen=_MISSED_KEPT)
        )
        self._chat: dict[int, MemberChat] = defaultdict(lambda: MemberChat(context.now))
        self.watchers: set[int] = set()

    @classmethod
    def new(
        cls, plan: GamePlan, owner: Member | None, now: Callable[[], float], *, one_computer: bool
    ) -> "GameHost":
        plan.check()
        secret = seed_text(None)
        context = HostContext(
            plan, [None] * plan.seats, secret, now, one_computer, JointDealer(secret)
        )
        host = cls(context, Stage.LOBBY, Schedule(context, ScheduleRecord()))
        host.has_owner = owner is not None
        if owner:
            host.seat(owner)
        return host

    @classmethod
    def restored(
        cls, kept: HostRecord, now: Callable[[], float], *, has_owner: bool = True
    ) -> "GameHost":
        """Reopens a saved game, checking every move. Raises `CardakError`."""
        kept.plan.check()
        has_owner &= not kept.plan.host_sits_out
        for member in kept.members:
            member.check()
        members: list[Member | None] = list(kept.members)
        dealer = JointDealer(kept.secret)
        context = HostContext(kept.plan, members, kept.secret, now, kept.one_computer, dealer)
        schedule, people = kept.schedule, set(context.people)
        if (
            len(kept.members) != kept.plan.seats
            or (has_owner and HOST not in people)
            or not people >= {*kept.tokens, *kept.times}
            or kept.plan.tournament != bool(schedule.tournament)
            or not (schedule.tournament or len(schedule.tables) == 1)
        ):
            raise CardakError("the party's people and games do not add up")
        context.refill_banks()
        context.clocks |= {member: Clock(time, now) for member, time in kept.times.items()}
        host = cls(context, Stage.RECALL, Schedule(context, schedule))
        host._tokens, host.has_owner = dict(kept.tokens), has_owner
        return host

    def record(self) -> HostRecord:
        context = self.context
        return HostRecord(
            context.plan,
            tuple(map(context.member, range(context.plan.seats))),
            context.one_computer,
            context.secret,
            dict(self._tokens),
            {member: clock.time for member, clock in context.clocks.items() if context.plan.time},
            self.schedule.record(),
        )

    @property
    def open_seats(self) -> list[int]:
        return [number for number, member in enumerate(self.context.members) if member is None]

    @property
    def alarm(self) -> float | None:
        """When to advance again, if nothing else happens before."""
        return min(self.context.alarms, default=None)

    def take_jobs(self) -> list[BotJob]:
        jobs, self.context.jobs = self.context.jobs, []
        return jobs

    # Who is in it.

    def seat(self, member: Member, number: int | None = None) -> int:
        """Gives somebody this open seat, or the first. A name that is taken gets a number."""
        number = self.open_seats[0] if number is None else number
        name = free_name(tidied(member.name) or f"#{number + 1}", self._names)
        self.context.members[number] = replace(member, name=name)
        self._reseated()
        return number

    def seat_bot(self, level: Level, number: int) -> None:
        about = opponents([level] * ENTRANTS[-1], None)
        player = next((one for one in about if not is_taken(one.name, self._names)), about[0])
        self.seat(Member(player.name, bot=player.bot), number)

    def rename(self, member: int, name: str, portrait: str) -> None:
        """Changes how a person in the lobby is known."""
        if self.stage is Stage.LOBBY:
            self.context.members[member] = None
            self.seat(Member(name, portrait), member)

    def exchange(self, one: int, other: int) -> bool:
        """Exchanges two seats of the lobby, neither the host's, and says whether it did."""
        context, both = self.context, {one, other}
        if self.stage is not Stage.LOBBY or (self.has_owner and HOST in both) or one == other:
            return False
        context.members[one], context.members[other] = context.members[other], context.members[one]
        if len(context.present & both) == 1:
            context.present ^= both
        for by_member in (context.ready, context.pledges, self._tokens, self._chat):
            exchange_keys(by_member, one, other)
        self._reseated()
        return True

    def token_for(self, member: int) -> str:
        """The token that brings a guest back to their own seat."""
        return self._tokens.setdefault(member, seed_text(None))

    def holder_of(self, token: str) -> int | None:
        held = self._tokens.items()
        return next((n for n, own in held if secrets.compare_digest(own, token)), None)

    def remove(self, member: int, *, gave_up: bool = False) -> None:
        """Removes a member. Outside the lobby their seat is played as one with no time left."""
        self._tokens.pop(member, None)
        self._chat.pop(member, None)
        self.drop(member)
        if self.stage is Stage.LOBBY:
            self.context.members[member] = None
            self._reseated()
        else:
            gone = replace(self.context.member(member), removed=True)
            self.context.members[member] = replace(gone, gave_up=True) if gave_up else gone
            self._changed()

    def arrive(self, member: int) -> None:
        """Marks a person as connected, and sends them the whole state."""
        self.context.present.add(member)
        self._told.pop(member, None)
        for table in self._missed[member]:
            past = Past(table.id, table.members.index(member), record_of(table.match))
            self.mail.append((member, past))
        self._tell_all()

    def recall_chat(self, member: int) -> None:
        if lines := self._chat[member].heard:
            self.mail.append((member, Earlier(tuple(lines))))

    def watch(self, watcher: int) -> None:
        """Sends this one of `WATCHERS` what is public, from now until they are dropped."""
        self.watchers.add(watcher)
        self._told.pop(watcher, None)
        self._tell(watcher)

    def drop(self, member: int) -> None:
        if member in WATCHERS:
            self.watchers.discard(member)
            return
        self.context.present.discard(member)
        self.context.ready.pop(member, None)
        self.context.pledges.pop(member, None)
        self._tell_all()

    def go_on(self) -> None:
        """Ends the recall, whoever is still missing."""
        if self.stage is Stage.RECALL:
            self.stage = Stage.PLAYING
            self._tell_all()

    # Play.

    def pause(self, paused: bool) -> None:
        """Stops or restarts the clocks and the computer players."""
        was, self.context.paused = self.context.paused, paused
        if was and not paused:
            for table in self.schedule.tables:
                table.delay()

    def request(self, member: int, request: Request) -> None:
        if member in WATCHERS:
            return
        context, table = self.context, self.schedule.table_of(member)
        match request:
            case Move():
                playing = self.stage is Stage.PLAYING and not self.schedule.waiting
                if why := table.take(member, request) if table and playing else RefusalReason.LATE:
                    self.mail.append((member, Refused(why)))
                else:
                    self._changed(table)
            case Unconfirmed() if table:
                self.unsaved |= table.keep_unconfirmed(member, request)
            case Ready(gate, ready) if gate == self._gate(member):
                # The gate was sent after them, on the same link.
                self._missed.pop(member, None)
                if ready and member not in context.ready:
                    context.ready[member] = context.now()
                    self._tell_all()
                elif not ready and self.stage is Stage.LOBBY and member in context.ready:
                    del context.ready[member]
                    self._tell_all()
            case Pledge(pledge):
                context.pledges[member] = pledge
            case Share(secret) if table and table.shuffle:
                table.shuffle.take(member, secret)
            case Say(text):
                self._say(member, tidied(text, LONGEST_CHAT))

    def advance(self) -> None:
        """Does all that is due by now."""
        context = self.context
        if (
            self.stage is Stage.LOBBY
            and not self.open_seats
            and context.people
            and set(context.people) <= {*context.ready}
        ):
            self.stage = Stage.PLAYING
            self.schedule.begin()
            self._new_games([])
        elif all(n in context.present or context.member(n).removed for n in context.people):
            self.go_on()
        while self.stage is Stage.PLAYING and self._step():
            pass
        self.unsaved |= context.solo and any(clock.running for clock in context.clocks.values())

    def _step(self) -> bool:
        context, tables = self.context, self.schedule.tables
        context.alarms.clear()
        for table in () if self.schedule.waiting else tables:
            match = table.match
            if table.advance():
                self.unsaved |= table.match is not match
                self._tell_all(table.members)
                return True
        if (context.paused and not context.solo) or not self.schedule.advance():
            return False
        if self.schedule.tables is tables:
            self._changed()
        else:
            self._new_games(tables)
        return True

    def _new_games(self, old: list[HostedTable]) -> None:
        for table in old:
            for member in {*table.members}.intersection(self.context.people) - {
                *self.context.ready
            }:
                self._missed[member].append(table)
        self.context.ready.clear()
        self._changed()

    def _say(self, member: int, text: str) -> None:
        context = self.context
        if not self._chat[member].allowance.spend():
            self.mail.append((member, Refused(RefusalReason.CHATTER)))
        elif text:
            for one in context.people:
                self._chat[one].heard.append(Remark(context.member(member), text))
            listeners = sorted(context.present | self.watchers)
            self.mail.extend((one, Said(member, text)) for one in listeners)

    # Sending states.

    @property
    def _names(self) -> list[str]:
        return [member.name for member in self.context.members if member]

    def _reseated(self) -> None:
        """The host looks over the seats again before the game can start."""
        if self.has_owner:
            self.context.ready.pop(HOST, None)
        self._tell_all()

    def _changed(self, table: HostedTable | None = None) -> None:
        self.unsaved = True
        self._tell_all(table.members if table and not table.over else None)

    def _tell_all(self, members: Iterable[int] | None = None) -> None:
        present = self.context.present
        for member in sorted(present.intersection(members or present) | self.watchers):
            self._tell(member)

    def _gate(self, member: int) -> str | None:
        if member in WATCHERS:
            return None
        if self.stage is Stage.PLAYING:
            return self.schedule.gate(member)
        return self.stage.value if self.stage is Stage.LOBBY else None

    def _tell(self, member: int) -> None:
        context, gate, table = self.context, self._gate(member), self.schedule.table_of(member)
        local = self.is_local(member)
        if table and not local:
            game, deals = self._told.get(member, ("", 0))
            self.mail.extend((member, one) for one in table.finished(deals * (game == table.id)))
            self._told[member] = table.id, table.deals_over
        gates = ((one, self._gate(one)) for one in context.people)
        same_gate = [one for one, own in gates if own and (own == gate or member in WATCHERS)]
        state = State(
            context.plan,
            self.stage,
            member,
            (context.members[0] or (None if member in WATCHERS else VACANT), *context.members[1:]),
            tuple(one for one in context.people if one not in context.present),
            tuple(context.ready),
            gate,
            context.awaited(same_gate),
            self.schedule.closed,
            self.schedule.tournament,
            table.state(member, local=local) if table else None,
        )
        if local:
            self.mail.append((member, table.local_state(state) if table else LocalState(state)))
        else:
            self.mail.append((member, state))
