"""The one authority over a game among people. It is the same at one computer and on a network.

It does nothing by itself. Its driver hands it requests, calls `advance` after each and at `alarm`,
and carries away its mail and its errands.
"""

import secrets
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from cardak.bots.levels import Level
from cardak.engine.errors import CardakError
from cardak.session.allowance import Allowance
from cardak.session.clock import Clock, Time
from cardak.session.invitations import opponents
from cardak.session.match import seed_text
from cardak.session.names import free_name, is_taken, tidied
from cardak.session.party.messages import (
    LONGEST_CHAT,
    Move,
    News,
    Past,
    Pledge,
    Ready,
    Refused,
    Request,
    Said,
    Say,
    Share,
    Stage,
    State,
    Unconfirmed,
    Why,
)
from cardak.session.party.plan import Hex, Member, Plan
from cardak.session.party.programme import Programme, ProgrammeRecord
from cardak.session.party.room import Errand, Room
from cardak.session.party.table import Table
from cardak.session.record import record_of
from cardak.session.tournament import ENTRANTS

#: The member whose computer holds the party.
HOST = 0
#: So many lines of chat at once, and then one in two seconds.
CHAT_BURST, CHAT_A_SECOND = 5, 0.5
_MISSED_KEPT = 10


def exchange_keys(by_member: dict[int, Any], one: int, other: int) -> None:
    """Gives each of two members' numbers what the other had, which may be nothing."""
    pairs = ((one, other), (other, one))
    by_member.update({new: by_member.pop(old) for old, new in pairs if old in by_member})


class PartyRecord(msgspec.Struct, frozen=True):
    """A party that has begun. `tokens` and `times` go by member."""

    plan: Plan
    members: tuple[Member, ...]
    one_computer: bool
    secret: Hex
    tokens: dict[int, Hex]
    times: dict[int, Time]
    programme: ProgrammeRecord


class Party:
    def __init__(self, room: Room, stage: Stage, programme: ProgrammeRecord) -> None:
        self.room, self.stage = room, stage
        self.programme = Programme(room, programme)
        #: Whether anything has changed that belongs in the saved game.
        self.unsaved = False
        self.mail: deque[tuple[int, News]] = deque()
        self._tokens: dict[int, str] = {}
        #: For each member who is here, the game that they know of and how many of its deals.
        self._told: dict[int, tuple[str, int]] = {}
        #: The games that were cleared away before a member had said that they saw them end.
        self._missed: dict[int, deque[Table]] = defaultdict(lambda: deque(maxlen=_MISSED_KEPT))
        self._chat: dict[int, Allowance] = {}

    @classmethod
    def new(
        cls, plan: Plan, host: Member, now: Callable[[], float], *, one_computer: bool
    ) -> "Party":
        plan.check()
        room = Room(plan, [None] * plan.seats, seed_text(None), now, one_computer)
        party = cls(room, Stage.LOBBY, ProgrammeRecord())
        party.seat(host)
        return party

    @classmethod
    def restored(cls, kept: PartyRecord, now: Callable[[], float]) -> "Party":
        """Checks every move. Raises `CardakError`."""
        kept.plan.check()
        for member in kept.members:
            member.check()
        room = Room(kept.plan, list(kept.members), kept.secret, now, kept.one_computer)
        programme, people = kept.programme, set(room.people)
        if (
            len(kept.members) != kept.plan.seats
            or HOST not in people
            or not people >= {*kept.tokens, *kept.times}
            or kept.plan.tournament != bool(programme.tournament)
            or not (programme.tournament or len(programme.tables) == 1)
        ):
            raise CardakError("the party's people and games do not add up")
        room.refill_banks()
        room.clocks |= {member: Clock(time, now) for member, time in kept.times.items()}
        party = cls(room, Stage.RECALL, programme)
        party._tokens = dict(kept.tokens)
        return party

    def record(self) -> PartyRecord:
        room = self.room
        return PartyRecord(
            room.plan,
            tuple(map(room.member, range(room.plan.seats))),
            room.one_computer,
            room.secret,
            dict(self._tokens),
            {member: clock.time for member, clock in room.clocks.items() if room.plan.time},
            self.programme.record(),
        )

    @property
    def open_seats(self) -> list[int]:
        return [number for number, member in enumerate(self.room.members) if member is None]

    @property
    def alarm(self) -> float | None:
        """When to advance again, if nothing else happens before."""
        return min(self.room.alarms, default=None)

    def take_errands(self) -> list[Errand]:
        errands, self.room.errands = self.room.errands, []
        return errands

    # Who is in it.

    def seat(self, member: Member, number: int | None = None) -> int:
        """Gives somebody this open seat, or the first. A name that is taken gets a number."""
        number = self.open_seats[0] if number is None else number
        name = free_name(tidied(member.name) or f"#{number + 1}", self._names)
        self.room.members[number] = replace(member, name=name)
        self._reseated()
        return number

    def seat_bot(self, level: Level, number: int) -> None:
        about = opponents([level] * ENTRANTS[-1], None)
        player = next((one for one in about if not is_taken(one.name, self._names)), about[0])
        self.seat(Member(player.name, bot=player.bot), number)

    def rename(self, member: int, name: str, portrait: str) -> None:
        """Changes how a person in the lobby is known."""
        if self.stage is Stage.LOBBY:
            self.room.members[member] = None
            self.seat(Member(name, portrait), member)

    def exchange(self, one: int, other: int) -> bool:
        """Exchanges two seats of the lobby, neither the host's, and says whether it did."""
        room, both = self.room, {one, other}
        if self.stage is not Stage.LOBBY or HOST in both or one == other:
            return False
        room.members[one], room.members[other] = room.members[other], room.members[one]
        if len(room.present & both) == 1:
            room.present ^= both
        for by_member in (room.ready, room.pledges, self._tokens, self._chat):
            exchange_keys(by_member, one, other)
        self._reseated()
        return True

    def token_for(self, member: int) -> str:
        """What brings a guest back to their own seat."""
        return self._tokens.setdefault(member, seed_text(None))

    def holder_of(self, token: str) -> int | None:
        held = self._tokens.items()
        return next((n for n, own in held if secrets.compare_digest(own, token)), None)

    def remove(self, member: int) -> None:
        """In the lobby this opens the seat. Later it is played as one that has no time left."""
        self._tokens.pop(member, None)
        self.drop(member)
        if self.stage is Stage.LOBBY:
            self.room.members[member] = None
            self._reseated()
        else:
            self.room.members[member] = replace(self.room.member(member), removed=True)
            self._changed()

    def arrive(self, member: int) -> None:
        """A person is here, perhaps again, and is told everything from the start."""
        self.room.present.add(member)
        self._told.pop(member, None)
        for table in self._missed[member]:
            past = Past(table.id, table.members.index(member), record_of(table.match))
            self.mail.append((member, past))
        self._tell_all()

    def drop(self, member: int) -> None:
        self.room.present.discard(member)
        self.room.ready.pop(member, None)
        self.room.pledges.pop(member, None)
        self._tell_all()

    def go_on(self) -> None:
        """Ends the recall, whoever is still missing."""
        if self.stage is Stage.RECALL:
            self.stage = Stage.PLAYING
            self._tell_all()

    # Play.

    def request(self, member: int, request: Request) -> None:
        room, table = self.room, self.programme.table_of(member)
        match request:
            case Move():
                playing = self.stage is Stage.PLAYING
                if why := table.take(member, request) if table and playing else Why.LATE:
                    self.mail.append((member, Refused(why)))
                else:
                    self._changed(table)
            case Unconfirmed() if table:
                self.unsaved |= table.keep_unconfirmed(member, request)
            case Ready(gate, ready) if gate == self._gate(member):
                # The gate was sent after them, on the same link.
                self._missed.pop(member, None)
                if ready and member not in room.ready:
                    room.ready[member] = room.now()
                    self._tell_all()
                elif not ready and self.stage is Stage.LOBBY and member in room.ready:
                    del room.ready[member]
                    self._tell_all()
            case Pledge(pledge):
                room.pledges[member] = pledge
            case Share(secret) if table and table.draw:
                table.draw.take(member, secret)
            case Say(text):
                self._say(member, tidied(text, LONGEST_CHAT))

    def advance(self) -> None:
        """Does all that is due by now."""
        room = self.room
        if self.stage is Stage.LOBBY and not self.open_seats and set(room.people) <= {*room.ready}:
            self.stage = Stage.PLAYING
            self.programme.begin()
            self._new_games([])
        elif all(n in room.present or room.member(n).removed for n in room.people):
            self.go_on()
        while self.stage is Stage.PLAYING and self._step():
            pass

    def _step(self) -> bool:
        self.room.alarms.clear()
        tables = self.programme.tables
        for table in tables:
            match = table.match
            if table.advance():
                self.unsaved |= table.match is not match
                self._tell_all(table.members)
                return True
        if self.room.paused or not self.programme.advance():
            return False
        if self.programme.tables is tables:
            self._changed()
        else:
            self._new_games(tables)
        return True

    def _new_games(self, old: list[Table]) -> None:
        for table in old:
            for member in {*table.members}.intersection(self.room.people) - {*self.room.ready}:
                self._missed[member].append(table)
        self.room.ready.clear()
        self._changed()

    def _say(self, member: int, text: str) -> None:
        allowance = Allowance(CHAT_BURST, CHAT_A_SECOND, self.room.now)
        if not self._chat.setdefault(member, allowance).spend():
            self.mail.append((member, Refused(Why.CHATTER)))
        elif text:
            self.mail.extend((one, Said(member, text)) for one in sorted(self.room.present))

    # Telling.

    @property
    def _names(self) -> list[str]:
        return [member.name for member in self.room.members if member]

    def _reseated(self) -> None:
        """The host looks over the seats again before the game can start."""
        self.room.ready.pop(HOST, None)
        self._tell_all()

    def _changed(self, table: Table | None = None) -> None:
        self.unsaved = True
        self._tell_all(table.members if table and not table.over else None)

    def _tell_all(self, members: Iterable[int] | None = None) -> None:
        for member in sorted(self.room.present.intersection(members or self.room.present)):
            self._tell(member)

    def _gate(self, member: int) -> str | None:
        programme, table = self.programme, self.programme.table_of(member)
        if self.stage is not Stage.PLAYING:
            return self.stage.value if self.stage is Stage.LOBBY else None
        if table and not table.over:
            between = table.match.rounds and member in table.next_members
            return f"{table.id}/{table.deals_over}" if between else None
        if not (programme.resting and member in programme.next_people):
            return None
        return f"round/{programme.tournament.round}" if programme.tournament else self._after_game

    @property
    def _after_game(self) -> str:
        return f"{self.programme.tables[0].id}/end"

    def _tell(self, member: int) -> None:
        room, gate, table = self.room, self._gate(member), self.programme.table_of(member)
        if table:
            game, deals = self._told.get(member, ("", 0))
            self.mail.extend((member, one) for one in table.finished(deals * (game == table.id)))
            self._told[member] = table.id, table.deals_over
        same_gate = [one for one in room.people if gate and self._gate(one) == gate]
        state = State(
            room.plan,
            self.stage,
            member,
            tuple(room.members),
            tuple(one for one in room.people if one not in room.present),
            tuple(room.ready),
            gate,
            room.awaited(same_gate),
            self.programme.closed,
            self.programme.tournament,
            table.state(member) if table else None,
        )
        self.mail.append((member, state))
