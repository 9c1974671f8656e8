"""Hosts one person's game against the computer, from what a saved game holds."""

from collections.abc import Callable

from msgspec.structs import replace

from cardak.session.clock import Clock
from cardak.session.host.context import HostContext
from cardak.session.host.dealers import Dealer, SeededDealer
from cardak.session.host.game_host import GameHost
from cardak.session.host.schedule import Schedule, ScheduleRecord
from cardak.session.host.table import HostedTable
from cardak.session.match import Match
from cardak.session.protocol.messages import Stage
from cardak.session.protocol.plan import GamePlan, Member
from cardak.session.record import changed_rules
from cardak.session.series import Series
from cardak.session.tournament import Tournament


class SoloSchedule(Schedule):
    """A schedule with one table, where a series' `ready` says whether the person sits at it."""

    @property
    def table(self) -> HostedTable:
        return self.tables[0]

    @property
    def series(self) -> Series | Tournament | None:
        """The series or the tournament as it is saved, with the person's clock."""
        series = self.tournament or self.table.series
        clock = self._context.clocks.get(self._context.at_keyboard or 0)
        return replace(series, time=clock.time) if series and series.ready and clock else series

    @property
    def waiting(self) -> bool:
        series = self.tournament or self.table.series
        return series is not None and not series.ready

    def gate(self, member: int) -> str | None:
        if self.waiting:
            return self._next_game_gate(member) if self.tournament else "start"
        return f"{self.table.id}/end" if self.table.over else super().gate(member)

    def advance(self) -> bool:
        table, ready = self.table, self._context.ready
        if table.series and self.waiting and ready:
            table.series = replace(table.series, ready=True)
            table.delay(2)
            ready.clear()
            return True
        if self.tournament:
            # The other tables start before the person sits down.
            self._play_out_the_others(self.tournament)
        return super().advance()

    def _record_watched_table(self, tournament: Tournament) -> bool:
        """The result counts once the person leaves the table, so a restart shows its end again."""
        if not (tournament.ready and self.table.over and self._context.ready):
            return False
        self._context.ready.clear()
        return super()._record_watched_table(replace(tournament, ready=False))

    def _seat_round(self, tournament: Tournament) -> None:
        self.tournament = replace(tournament, ready=True)
        super()._seat_round(tournament)


def solo_host(
    match: Match,
    person: int,
    series: Series | Tournament | None,
    now: Callable[[], float],
    dealer: Dealer | None = None,
) -> tuple[GameHost, SoloSchedule]:
    """Makes a paused host for a match in which the player `person` is at the keyboard."""
    name, players, time = match.game.name, match.players, series.time if series else None
    plan = GamePlan(name, changed_rules(match), len(players), time, hints=True)
    members, number = tuple(range(len(players))), 1
    if isinstance(series, Series):
        plan, number = replace(plan, games=series.games, buy_in=series.buy_in), series.number
    elif series:
        players = series.entrants
        plan = replace(plan, options=series.options, seats=len(players), tournament=True)
        members, number = _tournament_table(series, match, person)
    seated: list[Member | None] = [Member(one.name, bot=one.bot) for one in players]
    context = HostContext(plan, seated, "", now, True, dealer or SeededDealer(), solo=True)
    context.paused, context.at_keyboard = True, members[person]
    if plan.time:
        context.clocks[members[person]] = Clock(plan.time, now)
    tournament, own = (series, None) if isinstance(series, Tournament) else (None, series)
    schedule = SoloSchedule(context, ScheduleRecord(tournament=tournament))
    schedule.tables = [HostedTable(context, match, members, number, 0, own)]
    return GameHost(context, Stage.PLAYING, schedule), schedule


def _tournament_table(
    tournament: Tournament, match: Match, person: int
) -> tuple[tuple[int, ...], int]:
    """The entrants of the saved match, and its round: 0 unless it counts in the current one."""
    members = tuple(map(tournament.entrants.index, match.players))
    own = tournament.table_of(members[person])
    if own is not None and (tournament.ready or own in tournament.finished):
        return members, tournament.round
    return members, 0
