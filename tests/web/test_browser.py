"""The page in a real browser, against a real host."""

from dataclasses import replace
from itertools import cycle

import pytest

from cardak.engine.games import GAMES
from cardak.engine.pineapple import scoring
from cardak.session.clock import Time
from tests.net.wires import Relay, until
from tests.session.host.circle import plan_of
from tests.web.browser import DESKTOP, PICTURES, SIDEWAYS, UPRIGHT
from tests.web.finger import Finger

pytestmark = pytest.mark.slow
SIZES = {"upright": UPRIGHT, "sideways": SIDEWAYS, "desktop": DESKTOP}


def look_at(finger, name):
    """Checks the screen in every size, and takes its pictures."""
    for title, size in (*SIZES.items(), (None, UPRIGHT)):
        finger.browser.resize(size)
        if title:
            finger.check()
            finger.browser.picture(f"{name}-{title}")


@pytest.mark.parametrize(("game", "language"), [*zip(GAMES, cycle(("ru", "pl", "tr", "en")))])
def test_a_whole_game_is_played_by_finger(browser, network, game, language):
    net = network(plan_of(game))
    browser.start(language=language)
    finger = Finger(browser, net)
    finger.sit_down()
    assert browser.run("[document.documentElement.lang, isSecureContext]") == [language, False]
    pieces = 0
    while not ((seen := finger.look()) == "sheet" and net.table.match.over):
        pieces += seen == "piece"
        if seen == "piece" and pieces in ((1, 3, 5, 9) if PICTURES else (3,)):
            look_at(finger, f"{game}-{pieces}")
        finger.act(seen)
    look_at(finger, f"{game}-showdown")
    browser.tap("#sheet .primary")
    browser.wait_for("#sheet [data-action='sheet/ready']")
    look_at(finger, f"{game}-places")
    match = net.table.match
    shown = browser.each("#sheet .figures b", "Number(e.textContent.replace('−', '-'))")
    assert sorted(shown) == sorted(match.totals)
    assert pieces > 2
    assert not any(played.automatic for played in match.rounds)
    assert finger.faults == set()


HAND = ".hand .cell"
FACE = "e.querySelector('.piece')?.dataset.face ?? null"


def behind_relay(browser, net):
    net.relays.append(relay := Relay(net.pages.port))
    finger = Finger(browser, net, relay.port)
    finger.sit_down()
    return finger, relay


def answered(browser):
    browser.wait_for("[data-waiting='0']")


def test_a_first_load_is_under_a_megabyte_and_own_moves_do_not_wait_for_the_host(browser, network):
    net = network(plan_of("okey"))
    browser.start(still=False)
    finger, relay = behind_relay(browser, net)
    finger.until("draw")
    browser.until("document.fonts.status === 'loaded' && !document.getAnimations().length")
    assert 200_000 < len(relay.to_guest) < 800_000
    # The answers are held back altogether, which is worse than any delay.
    relay.held, count = True, len(browser.each(".hand .piece", "1"))
    browser.tap("[data-zone=stock]")
    assert browser.each(".hand .piece", "e.dataset.face").count("") == 1
    relay.restore()
    answered(browser)
    relay.held, before = True, browser.each(HAND, FACE)
    assert "" not in before
    browser.lift(HAND, 0)
    browser.let_go(HAND, gap := before.index(None, 17))
    assert browser.each(HAND, FACE)[gap] == before[0]
    (plain, *_) = browser.each(".hand [data-id]:has(.piece:not(.dot, .swap))", "e.dataset.id")
    (face,) = browser.each(f"[data-id='{plain}']", FACE)
    browser.tap(f"[data-id='{plain}']")
    browser.tap("[data-zone=discards]")
    assert browser.each("[data-zone=discards] .piece", "e.dataset.face")[-1] == face
    assert len(browser.each(".hand .piece", "1")) == count
    assert net.table.match.round.deal.moves[-1][1] == "draw"
    relay.restore()
    answered(browser)
    until(
        lambda: (
            (net.table.match.round.seat_of(1), f"discard {face}")
            in net.table.match.round.deal.moves
        )
    )


def test_a_reload_a_cut_and_a_locked_phone_come_back_to_the_same_rack(browser, network):
    net = network(plan_of("classic_okey", time=Time.fresh(60, 120)))
    finger, relay = behind_relay(browser, net)
    finger.until("piece")
    browser.lift(HAND, 1)
    browser.picture("dragging")
    browser.let_go(HAND, 31)
    answered(browser)
    rack = browser.each(HAND, FACE)
    assert rack[31]
    assert browser.each("#clock .own span", "e.textContent") == ["+120"]

    def lock():
        browser.call("Page.setWebLifecycleState", state="frozen")
        relay.cut()
        until(lambda: 1 not in net.host.context.present)
        browser.call("Page.setWebLifecycleState", state="active")

    def cut():
        relay.cut()
        browser.wait_for("#trouble:not(:empty)")
        browser.picture("cut")

    def other_wifi():
        relay.silent = True
        browser.run("now += 7000")
        browser.wait_for("#trouble:not(:empty)")
        relay.restore()

    for mishap in (browser.reload, cut, lock, other_wifi):
        mishap()
        while 1 not in net.host.context.present:
            browser.run("0")
        assert finger.look() == "piece"
        assert browser.each(HAND, FACE) == rack


def test_names_and_chat_stay_text(browser, network):
    net, markup = network(plan_of("gin")), "<img src=x onerror=a()>"
    finger = Finger(browser, net)
    browser.start(language="ru")
    browser.open(finger.url)
    look_at(finger, "join")
    net.call("<b>Boris</b>")
    finger.join(markup)
    look_at(finger, "lobby")
    assert browser.each(".line h3", "e.textContent")[1:3] == ["<b>Boris</b>", markup]
    browser.tap("[data-open=chat]")
    browser.type("#chat input", "<script>a()</script> &amp;")
    browser.tap("#chat [type=submit]")
    browser.wait_for(".said")
    look_at(finger, "chat")
    assert browser.text(".said") == f"{markup}: <script>a()</script> &amp;"
    assert browser.each("script, img[src=x], h3 b", "e.getAttribute('src')") == ["main.js"]
    assert browser.errors == []
    refused = "try { document.body.innerHTML = '<p>'; false } catch { true }"
    assert browser.run(refused)
    browser.errors.clear()
    assert finger.faults == set()


def test_a_wrong_code_is_named_and_can_be_put_right(browser, network):
    net = network(plan_of("gin"))
    finger = Finger(browser, net)
    browser.open(finger.url.partition("#")[0])
    browser.type("[name=name]", "Ayşe")
    browser.tap("#join .primary")
    browser.until("document.querySelector('.warning').textContent")
    assert browser.text(".warning") == "That is not this table's code. Check it with the host."
    browser.type("[name=code]", net.server.code.lower())
    browser.tap("#join .primary")
    browser.wait_for("[data-action=ready]")


def test_a_turn_is_played_by_keyboard_and_told_to_a_screen_reader(browser, network):
    browser.start(DESKTOP)
    net = network(plan_of("gin"))
    finger = Finger(browser, net)
    finger.sit_down()
    finger.until("draw")
    browser.press("t" if browser.each("[data-action=pass]", "1") else "d")
    assert finger.look() in ("piece", "button")

    def tab_to(selector):
        for _ in range(20):
            if browser.run(f"document.activeElement.matches({selector!r})"):
                return browser.run("document.activeElement.ariaLabel")
            browser.press("Tab")
        raise AssertionError(f"Tab does not reach {selector}")

    first = tab_to(HAND)
    browser.press("ArrowRight")
    name = tab_to(f"{HAND}:not(:has(.fresh))")
    assert name != first
    browser.press("Enter")
    assert browser.run("document.activeElement.ariaPressed") == "true"
    card = name.partition(" (")[0]
    assert f"Discard the {card}" in browser.text("#spoken")
    tab_to("[data-to*=pile]")
    browser.press("Enter")
    answered(browser)
    assert browser.run("document.activeElement.matches('.hand .cell')")
    assert card in browser.text("#spoken :is(:last-child, :nth-last-child(-n + 6))")
    assert card not in " ".join(browser.each(HAND, "e.ariaLabel"))
    nodes = browser.call("Accessibility.getFullAXTree")["nodes"]
    shown = [node for node in nodes if not node["ignored"]]
    unnamed = [
        n for n in shown if n["role"]["value"] in ("button", "image") and not n["name"]["value"]
    ]
    assert unnamed == []


def test_a_fantasy_is_placed_several_cards_at_a_time(browser, network, monkeypatch):
    of = scoring.Hand.of

    def lucky(board, rules, in_fantasy):
        return replace(of(board, rules, in_fantasy), earned=0 if in_fantasy else 17)

    monkeypatch.setattr(scoring.Hand, "of", lucky)
    net = network(plan_of("pineapple", buy_in=None))
    browser.start(language="ru")
    finger = Finger(browser, net)
    finger.sit_down()
    while not ((seen := finger.look()) == "piece" and len(browser.each(HAND, "1")) == 17):
        finger.act(seen)
    look_at(finger, "fantasy")
    for box, size in ((2, 5), (1, 5), (0, 3)):
        for number in range(size):
            browser.tap(HAND, number)
        look_at(finger, "fantasy-held") if box == 1 else finger.check()
        browser.tap(f".cloth [data-row='{box}'] .cards")
        answered(browser)
    placed = browser.each(".cloth .piece", "e.dataset.face")
    browser.tap("[data-action=confirm]")
    answered(browser)
    if browser.each("#sheet[open] [data-action='sheet/anyway']", "1"):
        finger.act("sheet")
        answered(browser)
    board = net.table.match.view(1).board
    assert sorted(map(str, board.cards)) == sorted(placed)
    assert board.full
    assert finger.faults == set()


@pytest.mark.parametrize("game", GAMES if PICTURES else ["okey"])
def test_a_page_watches_without_a_name_and_comes_back_to_it(browser, network, game):
    net = network(plan_of(game))
    net.start()
    browser.start()
    finger = Finger(browser, net)
    browser.open(finger.url)
    browser.wait_for("[data-watch]")
    finger.check()
    browser.tap("[data-watch]")
    browser.wait_for(".watched .line.lit")
    stop = {"okey": 36, "pineapple": 7}.get(game, 6)
    until(lambda: net.table.deals_over or len(net.table.match.round.deal.moves) >= stop, net.act)
    browser.reload()
    browser.wait_for(".watched .line .portrait")
    look_at(finger, f"{game}-watched")
    browser.tap(".chat")
    browser.wait_for("#chat[open]")
    assert browser.run("document.querySelector('#chat input')") is None
