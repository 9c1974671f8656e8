"""Links are cut, delayed, silenced and restored at seeded moments, and nobody's record differs."""

import os
import random

import pytest

from cardak.engine.games import GAMES
from cardak.session.clock import Time
from cardak.session.protocol.fairness import Verdict
from tests.net.wires import until
from tests.session.host.circle import SEED, plan_of, written

#: In each game.
FAULTS = int(os.environ.get("CARDAK_FAULTS", "67"))
#: The first game is played without a clock, and the others with one.
PLANS = {
    game: plan_of(game, games=None, time=Time.fresh(15, 30) if number else None)
    for number, game in enumerate(GAMES)
}


@pytest.mark.parametrize("game", PLANS)
def test_every_side_ends_with_the_same_record(network, game):
    chance = random.Random(SEED)
    net = network(PLANS[game])
    net.start(guests=2)
    records, verdicts = [{} for _ in net.sides()], set()

    def note(seen, change):
        verdicts.update(seen.verdicts.values())
        if change.ended:
            records[seen.state.you][change.ended[0].seed] = written(change.ended[0])

    net.heard = note
    for side in net.visits:
        side.heard.connect(note)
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
    until(lambda: len(net.table.members) == net.host.context.plan.seats, net.act)
    last = net.table
    until(lambda: all(last.id in own for own in records), net.act)
    assert len(links) > FAULTS / 4
    assert net.endings == []
    assert Verdict.BROKEN not in verdicts
    assert records[0][last.id] == written(last.match)
    for number, own in enumerate(records[1:]):
        name = f'"Guest {number}"'.encode()
        assert own
        assert own == {id: record for id, record in records[0].items() if name in record}
