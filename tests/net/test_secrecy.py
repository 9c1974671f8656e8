"""Reads every byte that a guest is sent, and knows from the host's own deals what is hidden."""

import json
import re
from collections import Counter
from dataclasses import replace

import pytest

from cardak.engine.okey import view_ops as okey_sight
from cardak.engine.pineapple import scoring
from cardak.session.practice import positions
from tests.session.party.circle import plan_of

PIECE = re.compile(
    rb"(?<![0-9A-Za-z*])(?:[RBKY](?:1[0-3]|[1-9])|F|[2-9TJQKA][cdhs])(?![0-9A-Za-z])"
)
LONG_HEX = re.compile(rb"[0-9a-f]{32,}")
GAMES = {
    "okey": plan_of("okey", options={"deals": 3}),
    "gin": plan_of("gin", options={"target": 100}),
    "pineapple": plan_of("pineapple"),
}


def known(game, deal, seat):
    """How often each piece may be named to this seat, from the deal's own fields."""
    spoken = PIECE.findall(" ".join(move for _, move in deal.moves).encode())
    if game == "okey":
        pieces = [*deal.hands[seat], deal.table.tile_set.indicator]
    elif game == "gin":
        pieces = [*deal.hands[seat], deal.table.upcard]
    else:
        own, fantasy, spoken = deal.shares[seat], deal.table.fantasy, []
        open_boards = [
            one.board for n, one in enumerate(deal.shares) if n == seat or not fantasy[n]
        ]
        count = (fantasy[seat] or (3 if own.board.cards else 5)) * (seat in deal.to_move)
        pieces = [card for board in open_boards for card in board.cards]
        pieces += [*own.discards, *own.coming[:count], *deal.table.face_up]
    return Counter(spoken) + Counter(str(piece).encode() for piece in pieces)


def leaks(net, game):
    table, guest = net.table, net.visits[0]
    match, finished = table.match, table.finished(0)
    states = [positions(match, number) for number in range(len(match.rounds))]
    over, found = 0, []
    lines = bytes(net.relays[0].to_guest).splitlines()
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
            seat = match.rounds[over].seat_of(guest.client.me)
            allowed = known(game, states[over][live["step"]], seat)
        pledges = {pledge.encode() for pledge in state.get("pledges", ())}
        found += (Counter(PIECE.findall(line)) - allowed).elements()
        found += set(LONG_HEX.findall(line)) - pledges - {guest.token.encode()}
        found += [s for one in finished for s in one.secrets if s.encode() in line]
    assert over == len(match.rounds)
    assert len(lines) > sum(len(deal) for deal in states)
    return found


@pytest.mark.parametrize("game", GAMES)
def test_nothing_hidden_reaches_a_guest_before_the_deal_is_over(network, game):
    net = network(GAMES[game])
    net.start(guests=2)
    net.play_out()
    assert leaks(net, game) == []


def test_nor_does_another_players_fantasy(network, monkeypatch):
    earned = iter([14, 14, 0, 0, 15, 0])
    of, given = scoring.Hand.of, {}

    def lucky(board, rules, in_fantasy):
        if board not in given:
            given[board] = next(earned, 0)
        return replace(of(board, rules, in_fantasy), earned=given[board])

    monkeypatch.setattr(scoring.Hand, "of", lucky)
    net = network(plan_of("pineapple", buy_in=None))
    net.start(guests=2)
    net.play_out()
    assert sum(played.deal.table.extra for played in net.table.match.rounds) == 2
    assert leaks(net, "pineapple") == []


def test_one_tile_too_many_would_be_found(network, monkeypatch):
    net, write = network(plan_of("okey")), okey_sight.write

    def careless(view):
        sight, deal = write(view), net.table.match.round.deal
        return type(sight)(sight.shown, sight.moves, sight.hand, " ".join(map(str, deal.stock[:1])))

    monkeypatch.setattr(okey_sight, "write", careless)
    net.start()
    net.play_out()
    assert leaks(net, "okey")
