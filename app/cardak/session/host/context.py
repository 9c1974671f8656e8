"""What all of a host's tables share: the members, their clocks, pending jobs and the time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.structs import replace

from cardak.bots.worker import Job
from cardak.session.clock import Clock, Time
from cardak.session.host.dealers import Dealer
from cardak.session.protocol.plan import GamePlan, Member

#: The seconds that a dropped player has with the clock off.
GRACE_S = 60
#: How long the others wait, between deals, for somebody who does not say Ready.
PATIENCE_S = 60
#: How often a running clock is saved in solo play.
CLOCK_SAVE_S = 3


class BotJob(NamedTuple):
    """Work for the bots' process. `long` work must not hold up a table at which people wait."""

    job: Job
    take: Callable[[Any], None]
    long: bool = False


@dataclass
class HostContext:
    plan: GamePlan
    members: list[Member | None]
    #: Seeds the bots, and the tables at which only they sit. It is never sent.
    secret: str
    now: Callable[[], float]
    one_computer: bool
    dealer: Dealer
    #: Whether one person plays against the computer, so that everything waits for them.
    solo: bool = False
    #: The seconds before a computer move.
    pace: Callable[[], float] = lambda: 0
    paused: bool = False
    #: At one computer, the only member whose clock may run.
    at_keyboard: int | None = None
    present: set[int] = field(default_factory=set)
    #: Who has said Ready, and when.
    ready: dict[int, float] = field(default_factory=dict)
    pledges: dict[int, str] = field(default_factory=dict)
    clocks: dict[int, Clock] = field(default_factory=dict)
    jobs: list[BotJob] = field(default_factory=list)
    #: The moments at which something is due, noted afresh each time that the host advances.
    alarms: list[float] = field(default_factory=list)

    @property
    def people(self) -> list[int]:
        return [n for n, one in enumerate(self.members) if one and not one.bot]

    def member(self, number: int) -> Member:
        found = self.members[number]
        assert found is not None
        return found

    def is_away(self, member: int) -> bool:
        return not (self.solo or self.member(member).bot or member in self.present)

    def reached(self, moment: float) -> bool:
        """Whether a moment has come. If not, sets an alarm for it."""
        if self.now() >= moment:
            return True
        self.alarms.append(moment)
        return False

    def awaited(self, members: Iterable[int]) -> tuple[int, ...]:
        return tuple(one for one in members if one in self.present and one not in self.ready)

    def all_ready(self, members: Iterable[int]) -> bool:
        """Whether those who are here have said Ready, or have been waited for long enough."""
        members = list(members)
        if not self.awaited(members):
            return True
        said = [self.ready[one] for one in members if one in self.ready]
        return bool(said) and not self.one_computer and self.reached(min(said) + PATIENCE_S)

    def refill_banks(self) -> None:
        if time := self.plan.time:
            fresh = Time.fresh(time.limit, time.full_bank)
            self.clocks = {member: Clock(fresh, self.now) for member in self.people}

    def run_clock(self, member: int, on_turn: bool) -> bool:
        """Starts or stops a person's clock, and says whether that changed anything."""
        before, away = self.clocks.get(member), self.is_away(member)
        running = on_turn and not self.paused
        if self.one_computer:
            running &= member == self.at_keyboard
        if not self.plan.time and not away:
            return self.clocks.pop(member, None) is not None
        clock = before or Clock(Time.fresh(0, GRACE_S), self.now)
        if away and running and clock.time.move_left:
            # Who has dropped goes straight to the bank.
            clock = Clock(replace(clock.time, used=clock.time.limit), self.now)
        changed = clock is not before or clock.running != running
        self.clocks[member] = clock
        clock.run(running)
        if running and clock.time.left > 0:
            wait = clock.time.left
            if self.solo:
                wait = min(wait, CLOCK_SAVE_S - clock.time.used % CLOCK_SAVE_S)
            self.alarms.append(self.now() + wait)
        return changed

    def is_out_of_time(self, member: int) -> bool:
        clock = self.clocks.get(member)
        return self.member(member).removed or (clock is not None and clock.time.left <= 0)
