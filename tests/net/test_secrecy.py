"""Reads every byte that a guest is sent, and knows from the host's own deals what is hidden."""

import json
import re
from collections import Counter
from dataclasses import replace
from functools import reduce
from operator import and_

import pytest

from cardak.engine.games import GAMES
from cardak.engine.gin import view_ops as gin_ops
from cardak.engine.okey import view_ops
from cardak.engine.pineapple import scoring
from cardak.session.practice import positions
from tests.session.host.circle import long_plan_of, plan_of, written
from tests.session.random_play import adapter_of

PIECE = re.compile(
    rb"(?<![0-9A-Za-z*])(?:[RBKY](?:1[0-3]|[1-9])|F|[2-9TJQKA][cdhs])(?![0-9A-Za-z])"
)
LONG_HEX = re.compile(rb"[0-9a-f]{32,}")


def known(game, deal, seat):
    """How often each piece may be named to this seat."""
    pieces, moves = adapter_of(game).known(deal, seat)
    spoken = PIECE.findall(" ".join(moves).encode())
    return Counter(spoken) + Counter(str(piece).encode() for piece in pieces)


def public(game, deal):
    """How often each piece may be named to a watcher: as often as to every one of the seats."""
    count = len(deal.view(0).table.boards if hasattr(deal, "shares") else deal.hands)
    first, *others = (known(game, deal, seat) for seat in range(count))
    own = [Counter(str(one).encode() for one in hand) for hand in getattr(deal, "hands", ())]
    # Two seats may hold twins, which are no more public for that.
    return first - own[0] if own else reduce(and_, others, first)


def leaks(net, game, visit=0):
    table, guest = net.table, net.visits[visit]
    match, finished = table.match, table.finished(0)
    states = [positions(match, number) for number in range(len(match.rounds))]
    over, found = 0, []
    lines = bytes(net.relays[visit].to_guest).splitlines()
    for line, following in zip(lines, [*lines[1:], b"{}"], strict=True):
        message = json.loads(line)
        if message["type"] == "finished":
            # A deal's record comes once, and the state that follows has no deal on.
            assert message["number"] == over
            assert not json.loads(following)["table"]["live"]
            assert len(message["deal"]["moves"]) == len(states[over]) - 1
            over += 1
            continue
        state = message.get("table") or {}
        allowed = Counter()
        if live := state.get("live"):
            deal = states[over][live["step"]]
            if guest.watches:
                allowed = public(game, deal)
            else:
                allowed = known(game, deal, match.rounds[over].seat_of(guest.client.me))
        pledges = {pledge.encode() for pledge in state.get("pledges", ())}
        found += (Counter(PIECE.findall(line)) - allowed).elements()
        found += set(LONG_HEX.findall(line)) - pledges - {guest.token.encode()}
        found += [s for one in finished for s in one.secrets if s.encode() in line]
    assert over == len(match.rounds)
    assert len(lines) > sum(len(deal) for deal in states)
    return found


@pytest.mark.parametrize("game", GAMES)
def test_nothing_hidden_reaches_a_guest_or_a_watcher_before_the_deal_is_over(network, game):
    net = network(long_plan_of(game))
    watcher = net.call(watch=True)
    net.start(guests=2)
    net.play_out()
    assert leaks(net, game, 0) == leaks(net, game, 1) == []
    assert written(watcher.client.settled) == written(net.table.match)


def test_nor_does_another_players_fantasy(network, monkeypatch):
    earned = iter([14, 14, 0, 0, 15, 0])
    of, given = scoring.Hand.of, {}

    def lucky(board, rules, in_fantasy):
        if board not in given:
            given[board] = next(earned, 0)
        return replace(of(board, rules, in_fantasy), earned=given[board])

    monkeypatch.setattr(scoring.Hand, "of", lucky)
    net = network(plan_of("pineapple", buy_in=None))
    net.call(watch=True)
    net.start(guests=2)
    net.play_out()
    assert sum(played.deal.table.extra for played in net.table.match.rounds) == 2
    assert leaks(net, "pineapple", 0) == leaks(net, "pineapple", 1) == []


def test_one_tile_too_many_would_be_found(network, monkeypatch):
    net, write = network(plan_of("okey")), view_ops.write

    def careless(view):
        sight, deal = write(view), net.table.match.round.deal
        return type(sight)(sight.shown, sight.moves, sight.hand, " ".join(map(str, deal.stock[:1])))

    monkeypatch.setattr(view_ops, "write", careless)
    net.start()
    net.play_out()
    assert leaks(net, "okey")


def test_so_would_a_hand_that_is_shown_to_a_watcher(network, monkeypatch):
    net, write = network(plan_of("gin")), gin_ops.write_public
    careless = lambda view: replace(write(view), hand=str(view.hand[0]))  # noqa: E731
    monkeypatch.setattr(gin_ops, "write_public", careless)
    net.call(watch=True)
    net.start()
    net.play_out()
    assert leaks(net, "gin")
