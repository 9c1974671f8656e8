"""Which games a host runs, and who sits in them: a series, or a tournament's rounds."""

from dataclasses import replace
from functools import partial

import msgspec

from cardak.engine import chance
from cardak.engine.errors import CardakError
from cardak.engine.games import find_game
from cardak.session.host.context import BotJob, HostContext
from cardak.session.host.dealers import new_id
from cardak.session.host.table import HostedTable, TableRecord
from cardak.session.match import Match
from cardak.session.play_out import PlayOut
from cardak.session.protocol.messages import WATCHERS
from cardak.session.series import Series, stacks_of
from cardak.session.tournament import Tournament, exits_of


class Purse(msgspec.Struct, frozen=True):
    """One member's figures in a series, before the game now at the table."""

    points: int = 0
    kush: int = 0
    buy_ins: int = 0


class ScheduleRecord(msgspec.Struct, frozen=True):
    tables: tuple[TableRecord, ...] = ()
    purses: dict[int, Purse] = {}
    tournament: Tournament | None = None


class Schedule:
    def __init__(self, context: HostContext, kept: ScheduleRecord) -> None:
        """Raises `CardakError` for a record that cannot be played on."""
        self._context, self._game = context, find_game(context.plan.game)
        #: Those of the present game or round at which a person sits.
        self.tables = [HostedTable.restored(context, table) for table in kept.tables]
        self.tournament = kept.tournament
        self._purses = dict(kept.purses)
        self._asked: set[tuple[int, int]] = set()
        self._played_out: list[tuple[int, Match]] = []
        if self.tournament:
            self.tournament.check_for(self._game)
            entrants = tuple(one and one.player for one in context.members)
            now = [t.members for t in self.tables if t.number == self.tournament.round]
            if entrants != self.tournament.entrants or set(now) - set(self.tournament.tables):
                raise CardakError("the tournament does not fit its party")

    def record(self) -> ScheduleRecord:
        tables = tuple(table.record() for table in self.tables)
        return ScheduleRecord(tables, dict(self._purses), self.tournament)

    @property
    def closed(self) -> bool:
        """Whether all that was planned has been played."""
        if self.tournament:
            return self.tournament.over
        games = self._context.plan.games
        return any(t.over and games is not None and t.number >= games for t in self.tables)

    @property
    def waiting(self) -> bool:
        """Whether the tables stand still until a Ready."""
        return False

    @property
    def resting(self) -> bool:
        """Whether the next thing is a new game or round."""
        if self.tournament:
            begun = any(table.number == self.tournament.round for table in self.tables)
            return not (begun or self.tournament.over)
        return all(table.over for table in self.tables)

    @property
    def next_people(self) -> list[int]:
        people = self._context.people
        return [one for one in people if not self.tournament or self.tournament.stacks[one]]

    def table_of(self, member: int) -> HostedTable | None:
        """A member's table. A watcher's is the first that is still playing."""
        if member in WATCHERS:
            return min(self.tables, key=lambda table: table.over, default=None)
        return next((table for table in self.tables if member in table.members), None)

    def gate(self, member: int) -> str | None:
        """Names what this member can say Ready to now, if anything."""
        table = self.table_of(member)
        if table and not table.over:
            between = table.match.rounds and member in table.next_members
            return f"{table.id}/{table.deals_over}" if between else None
        return self._next_game_gate(member)

    def _next_game_gate(self, member: int) -> str | None:
        if not (self.resting and member in self.next_people):
            return None
        return f"round/{self.tournament.round}" if self.tournament else f"{self.tables[0].id}/end"

    def begin(self) -> None:
        context, plan = self._context, self._context.plan
        if plan.tournament:
            entrants = [context.member(one).player for one in range(plan.seats)]
            # This seed only draws the tables, so everybody may know it.
            self.tournament = Tournament.start(
                plan.game, entrants, plan.options, new_id(), plan.time, plan.terms
            )
            self._seat_round(self.tournament)
        else:
            self._seat_game()

    def advance(self) -> bool:
        """Takes in results, and seats the next game when its people are ready."""
        context = self._context
        if self.tournament:
            return self._advance_tournament(self.tournament)
        if not (self.resting and context.ready) or len(self._next_members()) < 2:
            return False
        # Nobody is hurried into a game beyond those that were planned.
        if (
            context.awaited(context.people)
            if self.closed
            else not context.all_ready(context.people)
        ):
            return False
        self._seat_game()
        return True

    def _next_members(self) -> tuple[int, ...]:
        """A game with stakes goes on without those who are away. Others hold their seats."""
        context = self._context
        return tuple(
            n for n in range(context.plan.seats) if not (self._game.stakes and context.is_away(n))
        )

    def _seat_game(self) -> None:
        context, plan, members = self._context, self._context.plan, self._next_members()
        number, first = 1, chance.number(context.secret, "first") % len(members)
        last = self.tables[0] if self.tables else None
        if last:
            starter = last.members[last.match.round.seating[0]]
            number, first = last.number + 1, sum(one <= starter for one in members) % len(members)
            self._settle(last)
        options, series = dict(plan.options), None
        if self._game.stakes:
            purses = [self._bought_in(one) for one in members]
            if plan.buy_in:
                options["stacks"] = [purse.kush for purse in purses]
            points, buy_ins = zip(*((p.points, p.buy_ins) for p in purses), strict=True)
            games = plan.games and max(plan.games, number)
            series = Series(games, number, points, plan.buy_in, buy_ins, ready=True)
        # A series stays at one table, which has one bank.
        if number == 1 or not series:
            context.refill_banks()
        players = [context.member(one).player for one in members]
        seed = context.dealer.game_seed(last.match if last else None)
        match = Match.unstarted(plan.game, players, options, seed)
        self.tables = [HostedTable(context, match, members, number, first, series)]

    def _settle(self, table: HostedTable) -> None:
        if table.series:
            match = table.match
            stacks = stacks_of(match) or (0,) * len(table.members)
            figures = zip(table.series.totals(match), stacks, table.series.buy_ins, strict=True)
            self._purses.update(zip(table.members, (Purse(*own) for own in figures), strict=True))

    def _bought_in(self, member: int) -> Purse:
        purse, buy_in = self._purses.get(member, Purse()), self._context.plan.buy_in
        if buy_in and purse.kush <= 0:
            return Purse(purse.points, buy_in, purse.buy_ins + 1)
        return purse

    def _advance_tournament(self, tournament: Tournament) -> bool:
        if tournament.over:
            return False
        if self._record_watched_table(tournament):
            return True
        if self._played_out:
            number, match = self._played_out.pop()
            self.tournament = tournament.with_result(number, exits_of(match))
            return True
        if self.resting and self.next_people:
            if not self._context.all_ready(self.next_people):
                return False
            self._seat_round(tournament)
            return True
        self._play_out_the_others(tournament)
        return False

    def _record_watched_table(self, tournament: Tournament) -> bool:
        """Records the result of a finished table with people, and says whether there was one."""
        for table in self.tables:
            if table.number == tournament.round and table.over:
                number = tournament.tables.index(table.members)
                if number not in tournament.finished:
                    self.tournament = tournament.with_result(number, exits_of(table.match))
                    return True
        return False

    def _unstarted(self, tournament: Tournament, number: int) -> Match:
        drawn = tournament.match_at(self._game.name, number)
        seed = self._context.dealer.table_seed(drawn, (tournament.round, number))
        return replace(drawn, rounds=(), seed=seed)

    def _seat_round(self, tournament: Tournament) -> None:
        context, self.tables = self._context, []
        context.refill_banks()
        for number, members in enumerate(tournament.tables):
            if set(members) & set(context.people):
                match = self._unstarted(tournament, number)
                self.tables.append(HostedTable(context, match, members, tournament.round, 0))

    def _play_out_the_others(self, tournament: Tournament) -> None:
        """Starts jobs for the tables without a person. One that was cut short is played again."""
        context = self._context
        for number, members in enumerate(tournament.tables):
            key = tournament.round, number
            if set(members) & set(context.people) or number in tournament.finished:
                continue
            if key not in self._asked:
                self._asked.add(key)
                match = self._unstarted(tournament, number).dealt_from(0)
                context.jobs.append(BotJob(PlayOut(match), partial(self._take, number), long=True))

    def _take(self, number: int, match: Match) -> None:
        self._played_out.append((number, match))
