"""Whatever is read from a link or a file is taken, or refused with a `CardakError`."""

import copy
import json
import os
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardak.engine.errors import CardakError
from cardak.engine.games import GAMES, TOURNAMENT_GAME
from cardak.net.invitation import InvitationError, read_invitation
from cardak.net.wire import line_of, read_from_guest, read_from_host
from cardak.session.client.game_client import GameClient
from cardak.session.protocol.messages import Move, Pledge, Ready, Request, Say, Share
from cardak.storage.parties import PARTY, SavedParty, checked
from cardak.storage.records import RECORD, SavedGame, encode_game, game_of
from tests.session.host.circle import Circle, advice, long_plan_of, plan_of, written

EXAMPLES = int(os.environ.get("CARDAK_FUZZ", "40"))
QUICK = settings(max_examples=EXAMPLES, derandomize=True, deadline=None, database=None)
WORDS = ["", "0 draw", "1 take", "9 hidden", "0 hidden", "0 undo", "1 place 2c//", "R1", "Ah Ah"]
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 5)
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.sampled_from([*WORDS, *GAMES])
    | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
KINDS = [*GAMES, "tournament"]


def spoil(data, whole):
    """The JSON with one part replaced, removed or doubled."""
    whole = part = copy.deepcopy(whole)
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        deeper = isinstance(part[key], dict | list) and part[key]
        if not deeper or data.draw(st.integers(0, 5)) == 5:
            break
        part = part[key]
    way = data.draw(st.sampled_from(["replace", "replace", "remove", "double"]))
    if way == "remove":
        del part[key]
    elif way == "double" and isinstance(part, list):
        part.insert(key, part[key])
    else:
        part[key] = data.draw(VALUES)
    return whole


@cache
def played(kind):
    """A party that is a few moves into its second deal."""
    tournament = plan_of(TOURNAMENT_GAME, buy_in=None, tournament=True)
    plan = tournament if kind == "tournament" else long_plan_of(kind)
    circle = Circle(plan)
    circle.play_until(lambda: (circle.table.deals_over and circle.table.live) or circle.table.over)
    circle.move()
    return circle


@QUICK
@given(st.binary(max_size=60) | VALUES.map(lambda value: json.dumps(value).encode()))
def test_noise_is_refused(line):
    for read in (read_from_guest, read_from_host):
        with pytest.raises(CardakError):
            read(line)


@pytest.mark.parametrize("kind", KINDS)
@QUICK
@given(st.data())
def test_a_guest_survives_whatever_a_host_says(kind, data):
    lines = played(kind).lines[1]
    news = [json.loads(line) for line in lines if b'"finished"' in line] + [json.loads(lines[-1])]
    at = data.draw(st.sampled_from([-1, -1, 0]))
    news[at] = spoil(data, news[at])
    client = GameClient(predicts=True)
    with suppress(CardakError):
        for message in news:
            client.take(read_from_host(json.dumps(message).encode()))
        if match := client.match:
            assert len(match.totals) == len(match.places) == len(client.table.members)
            assert any(client.me in one.seating for one in match.rounds)


@pytest.mark.parametrize("game", GAMES)
@QUICK
@given(st.data())
def test_a_host_survives_whatever_a_guest_says(game, data):
    circle = copy.copy(played(game))
    circle.restart()
    party, before = circle.host, written(circle.match)
    party.arrive(0)
    party.arrive(1)
    party.go_on()
    member = next((n for n, one in circle.clients.items() if one.on_turn), 1)
    seen = circle.clients[member]
    text, made = (advice(seen), seen.table.live.made) if seen.on_turn else ("draw", 0)
    move = Move(circle.table.id, circle.table.deals_over, member, made, text)
    others = [Ready("lobby"), Pledge("0" * 64), Share("0" * 64), Say("hello")]
    sound = data.draw(st.just(move) | st.sampled_from(others))
    with suppress(CardakError):
        request = read_from_guest(json.dumps(spoil(data, json.loads(line_of(sound)))).encode())
        assert isinstance(request, Request)
        party.request(member, request)
        party.advance()
        same_place = isinstance(request, Move) and request.count == made
        assert written(circle.match) == before or same_place


@pytest.mark.parametrize("kind", KINDS)
@QUICK
@given(st.data())
def test_a_spoilt_file_is_refused_or_can_be_played_on(kind, data):
    circle = copy.copy(played(kind))
    with suppress(CardakError):
        game_of(RECORD.convert(spoil(data, json.loads(encode_game(SavedGame(circle.match))))))
    whole = json.loads(PARTY.encode(SavedParty(circle.host.record())))
    whole["party"] = spoil(data, whole["party"])
    try:
        saved = checked(PARTY.convert(whole))
    except CardakError:
        return
    party = type(circle.host).restored(saved.party, circle.clock)
    party.arrive(0)
    party.go_on()
    party.advance()
    client = GameClient(predicts=False)
    for _, news in party.mail:
        client.take(news)
    assert client.state.you == 0


@QUICK
@given(st.lists(st.sampled_from(["1", "300", ".", ":", "[", "]", " ", "K7M", "-", "²", "٣", "a"])))
def test_any_invitation_is_read_or_has_its_flaw(parts):
    with suppress(InvitationError):
        invitation = read_invitation("".join(parts))
        assert read_invitation(str(invitation)) == invitation
