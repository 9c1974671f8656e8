"""Whole games through the page's protocol: what it is told, and what it comes back to."""

import json
import os
import random
import re
from collections import Counter
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication

from cardak.engine.cards import DECK
from cardak.engine.games import GAMES
from cardak.engine.pineapple import scoring
from cardak.engine.tiles import PIECES, TileSet
from cardak.present.cards import card_name
from cardak.present.games import labels
from cardak.present.language import language_code
from cardak.present.page_seat import encoder
from cardak.present.tiles import face_name
from cardak.session.clock import Time
from cardak.session.practice import positions
from tests.net.test_secrecy import LONG_HEX, PIECE, known, public
from tests.net.wires import until
from tests.session.host.circle import plan_of, written
from tests.web.tables import Page

CUTS = int(os.environ.get("CARDAK_FAULTS", "20"))
#: Each piece's name in a sentence.
NAMES = {card_name(card): str(card) for card in DECK} | {
    face_name(TileSet(tile).indicator): tile for tile in PIECES if tile != "F"
}
NAMED = re.compile(rf"\b({'|'.join(NAMES)})\b")


def sit_down(net, **more):
    page = Page(net.pages.port).join(net.server.code, **more)
    net.fill()
    page.press("ready")
    until(lambda: "scene" in page.shown)
    return page


def play_out(net, page):
    until(lambda: net.host.schedule.closed, lambda: net.act() | page.act())
    until(lambda: page.shown["step"] is None)


def own_turn(net, page):
    until(lambda: page.shown["onTurn"], net.act)


def leaks(net, page, game, *, watcher=False):
    """The pieces that a screen names while a deal is on, and that its seat may not know then."""
    match, found, screens = net.table.match, [], 0
    states = [positions(match, number) for number in range(len(match.rounds))]
    for message in page.messages:
        shown, text = message.get("shown", {}), json.dumps(message, ensure_ascii=False)
        found += set(LONG_HEX.findall(text.encode())) - {page.token.encode()}
        allowed = set()
        if "step" in shown:
            if shown["step"] is None:
                continue
            number, screens = int(shown["stamp"].partition("/")[2]), screens + 1
            deal, seat = states[number][shown["step"]], match.rounds[number].seat_of(1)
            pieces = public(game, deal) if watcher else known(game, deal, seat)
            allowed = {piece.decode() for piece in pieces}
            if tiles := getattr(deal.view(seat).table, "tile_set", None):
                # The indicator tells the okey, and a meld tells what an okey in it stands for.
                melds = getattr(deal.view(seat).table, "melds", ())
                allowed |= {str(tiles.okey), *(str(t) for meld in melds for t in meld.tiles)}
            # A tile that can be added is offered under the name of the one that it would be.
            # The key for Finish is no false joker.
            text = re.sub(r'Add as the \w+ \d+|"key": "F"', "", text)
        written_out = {piece.decode() for piece in PIECE.findall(text.replace("*", " ").encode())}
        found += (written_out | {NAMES[name] for name in NAMED.findall(text)}) - allowed
    assert screens > 10
    # Nothing but the handshake and the frames' heads is outside those messages.
    sizes = Counter(
        map(
            len,
            (json.dumps(m, ensure_ascii=False, separators=",:").encode() for m in page.messages),
        )
    )
    frames = sum(count * (size + (2 if size < 126 else 4)) for size, count in sizes.items())
    assert len(page.raw) - frames == page.raw.index(b"\r\n\r\n") + 4
    return found


@pytest.mark.parametrize("game", GAMES)
def test_nothing_hidden_reaches_a_page_before_the_deal_is_over(network, game):
    net = network(plan_of(game))
    page = sit_down(net)
    watcher = Page(net.pages.port).join(net.server.code, watch=True)
    play_out(net, page)
    until(lambda: watcher.shown["prompt"].startswith("First place"))
    assert leaks(net, watcher, game, watcher=True) == []
    assert leaks(net, page, game) == []
    assert not any(played.automatic for played in net.table.match.rounds)
    assert "cannot check" in page.shown["sheet"]["footnote"]
    # The page's share does not spoil the check of those who can make one.
    assert {verdict.name for verdict in net.loop.clients[0].verdicts.values()} == {"HELD"}


def test_a_stock_with_faces_would_be_found(network, monkeypatch):
    net, face = network(plan_of("okey")), encoder.Encoder._face

    def careless(self, data):
        stock = net.table.match.round.deal.stock
        return face(self, data._replace(piece=data.piece or (stock or [None])[0]))

    monkeypatch.setattr(encoder.Encoder, "_face", careless)
    page = sit_down(net)
    play_out(net, page)
    assert leaks(net, page, "okey")


def test_nor_does_another_players_fantasy(network, monkeypatch):
    of = scoring.Hand.of

    def lucky(board, rules, in_fantasy):
        return replace(of(board, rules, in_fantasy), earned=0 if in_fantasy else 14)

    monkeypatch.setattr(scoring.Hand, "of", lucky)
    net = network(plan_of("pineapple", buy_in=None))
    page = sit_down(net)
    until(lambda: len(net.table.finished(0)) == 2, lambda: net.act() | page.act())
    assert net.table.match.rounds[1].deal.table.extra
    assert leaks(net, page, "pineapple") == []


def stray_drops(page, chance):
    hand = page.shown["scene"]["hand"]
    place = [hand["name"], chance.choice(hand["rows"])["index"], chance.randrange(-2, 18)]
    some = chance.sample(page.hand, chance.choice((1, chance.randint(1, len(page.hand)))))
    page.drop([piece["id"] for piece in some], place)
    page.drop([chance.randrange(200)], [hand["name"], chance.randrange(-2, 9), 99])


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_cut_links_and_stray_taps_lose_neither_the_arrangement_nor_the_game(network, game):
    chance, cuts = random.Random(game), 0
    while cuts < CUTS:
        net = network(plan_of(game))
        page = sit_down(net)
        for _ in range(2000):
            if net.host.schedule.closed:
                break
            page.waits = chance.random() < 0.5 or cuts >= CUTS
            if not (net.act() | page.act()):
                page.press("nothing")
            if not page.waits:
                # The link breaks with a move, or its answer, on the way.
                page.socket.flush()
                for _ in range(chance.randrange(4)):
                    QCoreApplication.processEvents()
                faces = None
            elif cuts < CUTS and chance.random() < 0.8 and page.shown["step"] and page.hand:
                stray_drops(page, chance)
                faces = page.faces
            else:
                continue
            page.socket.abort()
            page, cuts = Page(net.pages.port).join("", page.token), cuts + 1
            assert faces in (None, page.faces)
        assert net.host.schedule.closed
        until(lambda page=page: page.shown["step"] is None)
        (seat,) = net.pages._seats.values()
        matches = seat.client.match, net.loop.clients[0].match, net.table.match
        records = [json.loads(written(match))["deals"] for match in matches]
        assert records[0] == records[1] == records[2]


def test_each_page_has_its_own_language_and_the_host_keeps_its_own(network):
    net = network(plan_of("okey"))
    polish = Page(net.pages.port).join(net.server.code, language="pl-PL", name="Ola")
    polish.press("ready")
    russian = Page(net.pages.port).join(net.server.code, language="ru")
    net.fill()
    russian.press("ready")
    until(lambda: "scene" in polish.shown and "scene" in russian.shown)
    counts = [page.shown["scene"]["plates"][0]["facts"][0] for page in (polish, russian)]
    assert counts[0] in ("21 kostek", "22 kostki")
    assert counts[1] in ("21 фишка", "22 фишки")
    assert language_code() == "en"


def test_a_tap_that_was_meant_for_another_deal_does_nothing(network):
    net = network(plan_of("pineapple"))
    page = sit_down(net)
    own_turn(net, page)
    faces, page.shown["stamp"] = page.faces, "another/0"
    page.drop([page.hand[0]["id"]], ["board", 2, -1])
    assert page.faces == faces


def test_a_time_out_keeps_the_placed_cards_and_says_so(network):
    net = network(plan_of("pineapple", time=Time.fresh(15, 30)))
    page = sit_down(net)
    own_turn(net, page)
    assert page.shown["clock"] == {"move": 15, "bank": 30, "own": True, "name": "Ayşe"}
    card = page.hand[-1]
    page.drop([card["id"]], ["board", 0, -1])
    net.clock.now += 45
    net.loop.pump()
    until(lambda: page.shown["notice"])
    assert page.shown["notice"]["text"] == labels("pineapple").time_out_text()
    assert page.shown["scene"]["cloth"][0]["rows"][0]["pieces"][0]["face"] == card["face"]


@pytest.mark.parametrize("game", GAMES)
def test_everything_in_the_menu_opens_and_closes(network, game):
    net = network(plan_of(game))
    page = sit_down(net)
    for moment in (own_turn, play_out):
        moment(net, page)
        for action in (one for one in page.shown["menu"] if one["name"] != "unsort"):
            page.press(action["name"])
            assert page.shown["sheet"]["title"]
            page.press("sheet/close")
            assert "sheet" not in page.shown


@pytest.mark.parametrize(("game", "sort"), [("okey", "pairs"), ("gin", "suit")])
def test_a_sort_can_be_undone(network, game, sort):
    page = sit_down(network(plan_of(game)))
    faces = page.faces
    page.press(sort)
    assert page.faces != faces
    page.press("unsort")
    assert page.faces == faces


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_shown_and_counted(network, game):
    net = network(plan_of(game, hints=True))
    page = sit_down(net)
    while (page.shown["notice"] or {}).get("portrait") != "turgut":
        own_turn(net, page)
        page.act()
        page.press("hint")
    page = Page(net.pages.port).join("", page.token)
    assert page.shown["menu"][0]["label"] == "Ask the Master · 2 left"
    play_out(net, page)


def test_a_tournament_leads_from_the_table_to_the_standings_and_on(network):
    net = network(plan_of("pineapple", seats=6, tournament=True, buy_in=None))
    page = sit_down(net)
    until(lambda: "hall" in page.shown, lambda: net.act() | page.act())
    lines = page.shown["hall"]["lines"]
    assert len(lines) == 6
    assert [line["title"] for line in lines if line.get("lit")] == ["Ayşe"]


def test_the_chat_reaches_the_app_and_is_there_after_a_return(network):
    net = network(plan_of("gin"))
    page, heard = sit_down(net), []
    net.heard = lambda client, change: heard.append(change.said)
    page.send(type="say", text="Çay?")
    until(lambda: any(heard))
    assert next(filter(None, heard))[0].text == "Çay?"
    page.press("nothing")
    back = Page(net.pages.port).join("", page.token)
    chat = [line["text"] for one in back.messages for line in one.get("shown", {}).get("chat", ())]
    assert chat == ["Çay?"]


@pytest.mark.parametrize("game", GAMES)
def test_a_page_has_no_memory_aids_if_the_host_forbids_them(network, game):
    def aids(**changes):
        page = sit_down(network(plan_of(game, **changes)))
        menu = {one["name"] for one in page.shown["menu"]} & {"seen", "unseen", "discards"}
        counts = [one for one in page.hand if "seen" in one.get("tip", "")]
        page.press(next(iter(menu), "discards"))
        return len(menu), bool(counts), "sheet" in page.shown

    assert aids() == (1, "okey" in game, True)
    assert aids(no_aids=True) == (0, False, False)


def test_a_page_gives_up_its_seat_after_a_question(network):
    net = network(plan_of("gin"))
    page = sit_down(net)
    page.press("give up")
    page.press("sheet/resign")
    assert (page.cause, net.host.context.member(1).gave_up) == ("resigned", True)
    assert Page(net.pages.port).join(net.server.code, page.token).cause == "started"
