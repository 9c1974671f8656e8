"""Links are cut, delayed, silenced and restored at seeded moments, and nobody's record differs."""

import os
import random

import pytest

from cardak.engine.games import GAMES
from cardak.net import tunnel
from cardak.session.clock import Time
from cardak.session.protocol.fairness import Verdict
from tests.chance import SEED
from tests.net.internet import HASTY
from tests.net.wires import until
from tests.session.host.circle import plan_of, written

#: In each game.
FAULTS = int(os.environ.get("CARDAK_FAULTS", "67"))
INTERNET_FAULTS = int(os.environ.get("CARDAK_INTERNET_FAULTS", "6"))
#: The first game is played without a clock, and the others with one.
PLANS = {
    game: plan_of(game, games=None, time=Time.fresh(15, 30) if number else None)
    for number, game in enumerate(GAMES)
}


def watch(net):
    """Keeps each side's records. Returns what plays the game out and compares them."""
    records, verdicts = [{} for _ in net.sides()], set()

    def note(seen, change):
        verdicts.update(seen.verdicts.values())
        if change.ended:
            records[seen.state.you][change.ended[0].seed] = written(change.ended[0])

    net.heard = note
    for side in net.visits:
        side.heard.connect(note)

    def finish():
        until(lambda: len(net.table.members) == net.host.context.plan.seats, net.act)
        last = net.table
        until(lambda: all(last.id in own for own in records), net.act)
        assert net.endings == []
        assert Verdict.BROKEN not in verdicts
        assert records[0][last.id] == written(last.match)
        for number, own in enumerate(records[1:]):
            name = f'"Guest {number}"'.encode()
            assert own
            assert own == {id: record for id, record in records[0].items() if name in record}

    return finish


@pytest.mark.parametrize("game", PLANS)
@pytest.mark.slow
def test_every_side_ends_with_the_same_record(network, game):
    chance = random.Random(SEED)
    net = network(PLANS[game])
    net.start(guests=2)
    finish = watch(net)
    links = set()
    for _ in range(FAULTS):
        relay, fault = chance.choice(net.relays), chance.choice(["cut", "held", "silent"])
        if fault == "cut":
            relay.cut()
        else:
            setattr(relay, fault, True)
        for restored in (False, True):
            turns = iter(range(chance.randrange(1, 8)))
            until(lambda turns=turns: next(turns, None) is None, net.act)
            if not restored:
                net.clock.now += chance.choice([0, 0, 0.5, 3, 20])
                net.loop.pump()
                for visit in net.visits:
                    if visit.link:
                        links.add(visit.link)
                        visit.link.check_timeouts()
                relay.restore()
    finish()
    assert len(links) > FAULTS / 4


@pytest.mark.slow
@pytest.mark.parametrize("game", PLANS if "CARDAK_INTERNET_FAULTS" in os.environ else GAMES[:1])
def test_every_side_ends_with_the_same_record_over_the_internet(internet, monkeypatch, game):
    """Each cut strikes the wire to the relay, which both guests use, and often the mailbox's."""
    chance = random.Random(SEED)
    monkeypatch.setattr(tunnel, "WAITS", HASTY)
    net = internet(PLANS[game])
    net.start(guests=2)
    finish, links = watch(net), set()
    net.let_time_pass()
    mailbox, relay = net.relays

    def play_a_little():
        turns = iter(range(chance.randrange(1, 8)))
        until(lambda: next(turns, None) is None, net.act)

    for _ in range(INTERNET_FAULTS):
        # Most faults strike a game in full swing, and the others one that is still recovering.
        if chance.random() < 0.7:
            net.wait_for_guests()
        links.update(visit.link for visit in net.visits if visit.link)
        play_a_little()
        wires = [relay, mailbox][: chance.choice([1, 1, 2])]
        silent = chance.random() < 0.5
        for wire in wires:
            if silent:
                wire.silent = True
            else:
                wire.cut()
        play_a_little()
        net.clock.now += chance.choice([0, 0, 0.5, 3, 20])
        net.loop.pump()
        for visit in net.visits:
            if visit.link:
                visit.link.check_timeouts()
        for wire in wires:
            wire.restore()
    net.wait_for_guests()
    finish()
    assert len(links) > INTERNET_FAULTS / 8
