"""A party and its people with no sockets between them, on a clock that the test turns."""

import os
import random
import secrets
from collections import defaultdict

import msgspec
import pytest

from cardak.bots.levels import Level
from cardak.bots.players import choose
from cardak.engine.core import Standings
from cardak.net.wire import line_of, read_from_guest, read_from_host
from cardak.session.party.messages import Refused
from cardak.session.party.mirror import Mirror
from cardak.session.party.party import Party, PartyRecord
from cardak.session.party.plan import Member, Plan
from cardak.session.record import record_of

SEED = int(os.environ.get("CARDAK_PARTY_SEED", "8"))
PLANS = {
    "okey": Plan("okey", {"deals": 1}, 4),
    "gin": Plan("gin", {}, 3),
    "pineapple": Plan("pineapple", {}, 3, buy_in=500),
}


def seeded_secrets(name=""):
    """Stands in for `secrets.token_hex`, so that a test has the same shuffles in every run."""
    chance = random.Random(f"{SEED} {name}")
    return lambda count: chance.randbytes(count).hex()


@pytest.fixture(autouse=True)
def same_shuffles(monkeypatch):
    monkeypatch.setattr(secrets, "token_hex", seeded_secrets())


def plan_of(game, **changes):
    return msgspec.structs.replace(PLANS[game], **changes)


class Seconds:
    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now


def advice(mirror, level="easy"):
    match = mirror.match
    return choose(match.game.name, level, match.view(mirror.me), Standings(), 1)


class Circle:
    def __init__(self, plan, people=2, start=True):
        self.clock = Seconds()
        self.party = Party.new(plan, Member("P0"), self.clock, one_computer=False)
        for number in range(1, people):
            self.party.seat(Member(f"P{number}"))
        for seat in self.party.open_seats:
            self.party.seat_bot(Level.EASY, seat)
        self.mirrors = {number: Mirror(foresees=True) for number in range(people)}
        self.refusals, self.lines = defaultdict(list), defaultdict(list)
        for number in self.mirrors:
            self.arrive(number)
        if start:
            self.ready()

    @property
    def table(self):
        return self.party.programme.tables[0]

    @property
    def match(self):
        return self.table.match

    def arrive(self, member):
        self.mirrors[member].link()
        self.party.arrive(member)
        self.pump()

    def drop(self, member):
        self.party.drop(member)
        self.pump()

    def wait(self, seconds):
        self.clock.now += seconds
        self.pump()

    def pump(self):
        party, busy = self.party, True
        while busy:
            for member, mirror in self.mirrors.items():
                requests, mirror.outbox = mirror.outbox, []
                for request in requests if member in party.room.present else ():
                    party.request(member, read_from_guest(line_of(request)))
            party.advance()
            errands = party.take_errands()
            for errand in errands:
                errand.take(errand.job.answer())
            busy = bool(errands or party.mail)
            while party.mail:
                member, news = party.mail.popleft()
                self.lines[member].append(line_of(news))
                self.mirrors[member].take(read_from_host(line_of(news)))
                if isinstance(news, Refused):
                    self.refusals[member].append(news.why)

    def here(self):
        return [mirror for n, mirror in self.mirrors.items() if n in self.party.room.present]

    def ready(self):
        for mirror in self.here():
            mirror.ready()
        self.pump()

    def move(self, level="easy"):
        """Makes one move for somebody who is here, if any is on turn."""
        mover = next((mirror for mirror in self.here() if mirror.on_turn), None)
        if mover:
            mover.play(advice(mover, level))
            self.pump()
        return bool(mover)

    def until_turn_of(self, member):
        while self.table.members.index(member) not in self.match.to_move:
            assert self.move()

    def play_until(self, done, level="easy"):
        for _ in range(5000):
            if done():
                return
            if not self.move(level):
                if any(mirror.due for mirror in self.here()):
                    self.ready()
                else:
                    self.wait(10)
        raise AssertionError("the party does not get there")

    def restart(self):
        """The host's program starts anew from its saved game, and nobody is here yet."""
        kept = msgspec.json.decode(msgspec.json.encode(self.party.record()), type=PartyRecord)
        self.party = Party.restored(kept, self.clock)


def written(match):
    return msgspec.json.encode(record_of(match))
