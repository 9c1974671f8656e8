"""A party and its people with no sockets between them, on a clock that the test turns."""

from collections import defaultdict

import msgspec

from cardak.bots.levels import Level
from cardak.bots.players import choose
from cardak.engine.core import Standings
from cardak.engine.games import find_game
from cardak.net.wire import line_of, read_from_guest, read_from_host
from cardak.session.client.game_client import GameClient
from cardak.session.host.game_host import GameHost, HostRecord
from cardak.session.protocol.messages import Refused
from cardak.session.protocol.plan import GamePlan, Member
from cardak.session.record import record_of
from tests.session.random_play import adapter_of


def plan_of(game, **changes):
    adapter, stakes = adapter_of(game), {"buy_in": 500} if find_game(game).stakes else {}
    plan = GamePlan(game, adapter.SHORT_GAME, adapter.SEATS_WITH_FRIENDS, **stakes)
    return msgspec.structs.replace(plan, **changes)


def long_plan_of(game):
    return plan_of(game, options=adapter_of(game).LONG_GAME)


class Seconds:
    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now


def advice(client, level="easy"):
    match = client.match
    return choose(match.game.name, level, match.view(client.me), Standings(), 1)


class Circle:
    def __init__(self, plan, people=2, start=True):
        self.clock = Seconds()
        self.host = GameHost.new(plan, Member("P0"), self.clock, one_computer=False)
        for number in range(1, people):
            self.host.seat(Member(f"P{number}"))
        for seat in self.host.open_seats:
            self.host.seat_bot(Level.EASY, seat)
        self.clients = {number: GameClient(predicts=True) for number in range(people)}
        self.refusals, self.lines = defaultdict(list), defaultdict(list)
        for number in self.clients:
            self.arrive(number)
        if start:
            self.ready()

    @property
    def table(self):
        return self.host.schedule.tables[0]

    @property
    def match(self):
        return self.table.match

    def arrive(self, member):
        self.clients[member].link()
        self.host.arrive(member)
        self.pump()

    def drop(self, member):
        self.host.drop(member)
        self.pump()

    def wait(self, seconds):
        self.clock.now += seconds
        self.pump()

    def pump(self):
        party, busy = self.host, True
        while busy:
            for member, client in self.clients.items():
                requests, client.outbox = client.outbox, []
                for request in requests if member in party.context.present else ():
                    party.request(member, read_from_guest(line_of(request)))
            party.advance()
            jobs = party.take_jobs()
            for job in jobs:
                job.take(job.job.answer())
            busy = bool(jobs or party.mail)
            while party.mail:
                member, news = party.mail.popleft()
                self.lines[member].append(line_of(news))
                self.clients[member].take(read_from_host(line_of(news)))
                if isinstance(news, Refused):
                    self.refusals[member].append(news.why)

    def here(self):
        return [client for n, client in self.clients.items() if n in self.host.context.present]

    def ready(self):
        for client in self.here():
            client.ready()
        self.pump()

    def move(self, level="easy"):
        """Makes one move for somebody who is here, if any is on turn."""
        mover = next((client for client in self.here() if client.on_turn), None)
        if mover:
            mover.play(advice(mover, level))
            self.pump()
        return bool(mover)

    def until_turn_of(self, member):
        self.play_until(lambda: self.table.members.index(member) in self.match.to_move)

    def play_until(self, done, level="easy"):
        for _ in range(5000):
            if done():
                return
            if not self.move(level):
                if any(client.due for client in self.here()):
                    self.ready()
                else:
                    self.wait(10)
        raise AssertionError("the party does not get there")

    def restart(self):
        """The host's program starts anew from its saved game, and nobody is here yet."""
        kept = msgspec.json.decode(msgspec.json.encode(self.host.record()), type=HostRecord)
        self.host = GameHost.restored(kept, self.clock)


def written(match):
    return msgspec.json.encode(record_of(match))
