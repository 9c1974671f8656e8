from dataclasses import replace
from math import inf

import psutil
import pytest
from PySide6.QtNetwork import QHostAddress, QTcpServer
from PySide6.QtWidgets import QTableView

from cardak.engine.games import GAMES
from cardak.net.invitation import read_invitation
from cardak.net.wire import Cause
from cardak.present.friends import cause_text
from cardak.storage.records import read_game
from cardak.ui.screens.friends.overlay import TableOverlay
from cardak.ui.screens.friends.standings import Standings
from cardak.ui.screens.review import analyser
from tests.net.wires import UNMETERED, Relay
from tests.session.host.circle import Seconds, written
from tests.ui.games.adapters import adapter
from tests.ui.screens.review.stand_in import StandIn
from tests.ui.timers import TIME


def listening():
    own = psutil.Process().net_connections("tcp")
    return {one.laddr.port for one in own if one.status == psutil.CONN_LISTEN}


@pytest.fixture
def clock(monkeypatch):
    """Seconds that a test moves on in leaps, with no pings in between.

    A link would take a leap for silence, and drop if its real timer came before the next ping.
    """
    for module in ("server", "guest"):
        monkeypatch.setattr(
            f"cardak.net.{module}.Limits", lambda: replace(UNMETERED, silence_s=inf)
        )
    return Seconds()


def sit_down(ayse, boris, game, **choices):
    """Both at the table, with a relay between them."""
    invitation = read_invitation(ayse.host(game, **choices))
    relay = Relay(invitation.port)
    relay.setParent(ayse.window)
    boris.join(str(invitation._replace(port=relay.port)))
    boris.multiplayer.visit.retry.setInterval(10)
    ayse.fill()
    for friend in (ayse, boris):
        friend.press("Ready")
    ayse.wait(lambda: ayse.at_table and boris.at_table)
    return relay


def until_guests_turn(ayse, boris):
    ayse.wait(lambda: boris.multiplayer.client.on_turn or not ayse.step())


def test_nothing_listens_before_host_is_pressed_or_after_the_table_is_left(ayse):
    before = listening()
    ayse.set_table("gin")
    ayse.open_page("Ayşe")
    assert listening() == before
    port = read_invitation(ayse.host("gin")).port
    assert listening() == before | {port, ayse.multiplayer.pages.port}
    ayse.press("Home")
    assert listening() == before


def test_the_lobby_shows_seats_rules_ready_and_chat_as_plain_text(ayse, neighbour):
    boris = neighbour()
    boris.join(f"come to {ayse.host('gin', seats=3, big_gin=True, clock=30).lower()}!", "<i>B&B")
    assert "One hand · Clock: 30 s + 60 s · No hints" in boris.reads()
    assert boris.button("House rules").line == "Big Gin"
    assert "Remove" not in boris.reads()
    boris.press("Ready")
    chat = next(one for one in boris.screen.findChildren(object) if hasattr(one, "log"))
    chat.field.setText("<b>çay?</b>")
    boris.press("Send")
    log = next(one for one in ayse.screen.findChildren(object) if hasattr(one, "log")).log
    ayse.wait(lambda: log.toPlainText() == "<i>B&B: <b>çay?</b>")
    assert ayse.multiplayer.state.ready == (1,)
    ayse.press("Remove")
    boris.wait_for_sheet()
    assert "The host has removed you" in boris.reads()
    assert boris.multiplayer is None


def test_of_two_invitations_the_guest_is_asked_which(ayse, neighbour):
    invitation, boris = read_invitation(ayse.host("gin")), neighbour()
    older = invitation._replace(code="ABC123")
    boris.join(f"[25.12.26, 19:45:10] Ayşe: {older}\n[25.12.26, 19:47:02] Ayşe: {invitation}")
    boris.keys("Return")
    assert "It is not certain what the invitation is." in boris.reads()
    assert "Calling" not in boris.reads()
    boris.press(f"Join {invitation}")
    boris.wait(lambda: boris.multiplayer is not None and not boris.window.stack.sheets)
    assert boris.multiplayer.visit.invitation == invitation


def test_what_keeps_a_guest_out_is_said_and_their_typing_stays(ayse, neighbour):
    invitation, boris = read_invitation(ayse.host("gin")), neighbour()
    ayse.fill()
    closed = QTcpServer()
    assert closed.listen(QHostAddress("127.0.0.1"), 0)
    nowhere = invitation._replace(port=closed.serverPort())
    closed.close()
    for text, said in [
        (invitation.place, "The code is missing"),
        (f"{invitation.place} 000-000", "not this table's code"),
        (str(invitation), "The table is full."),
        (str(nowhere), f"No table is open at {nowhere.place}"),
    ]:
        boris.join(text)
        assert said in boris.reads()
        assert boris.top.field.text() == text
    assert len({cause_text(cause, invitation.place) for cause in Cause}) == len(Cause)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_guests_own_move_shows_before_the_host_has_heard_of_it(qtbot, ayse, neighbour, game):
    boris = neighbour()
    relay, hands = sit_down(ayse, boris, game), adapter(game).Hands(qtbot, boris.window)
    until_guests_turn(ayse, boris)
    table, hosted = boris.screen, ayse.multiplayer.host.schedule.tables[0]
    if adapter(game).must_draw(table):
        boris.window.context.change_settings(animation="slow")
        relay.held, count = True, len(table.view.hand)
        hands.by_mouse("draw")
        boris.wait(lambda: table.motion.busy and table.findChild(TableOverlay)._reached)
        assert not table.player.play("draw")
        relay.restore()
        boris.wait(lambda: len(table.view.hand) == count + 1)
        boris.window.context.change_settings(animation="none")
    relay.held, before = True, hosted.match
    adapter(game).play_and_see(hands)
    assert hosted.match is before
    # A move that is lost on the way is sent again.
    relay.cut()
    relay.held = False
    ayse.wait(lambda: hosted.match is not before)


def test_a_guests_clock_runs_on_while_their_table_is_not_shown(ayse, neighbour, clock):
    boris = neighbour()
    boris.window.context.now = ayse.window.context.now = clock
    sit_down(ayse, boris, "gin", clock=30)
    until_guests_turn(ayse, boris)
    boris.wait(lambda: boris.multiplayer.client.table.running == (1,))
    clock.now += 5
    boris.window.stack.rebuild()
    assert boris.screen.findChild(TableOverlay).clock.clock.time.left == 85


def test_hints_are_off_unless_the_host_allows_them(ayse, neighbour):
    boris = neighbour()
    for hints in (False, True):
        sit_down(ayse, boris, "gin", hints=hints)
        for friend in (ayse, boris):
            assert friend.screen.hint_panel.button.isEnabled() is hints
        boris.window.navigator.show_home()
        ayse.window.navigator.show_home()
        ayse.window.context.save_queue.wait()
        for path in ayse.window.context.folder.path.glob("friends/*"):
            path.unlink()


def test_a_guest_restarts_and_is_back_in_their_seat_with_their_rack(qtbot, ayse, neighbour):
    boris = neighbour()
    sit_down(ayse, boris, "okey")
    until_guests_turn(ayse, boris)
    boris.press("Pairs")
    rack = adapter("okey").Hands(qtbot, boris.window).rack
    boris = neighbour()
    ayse.wait(lambda: ayse.screen.findChild(TableOverlay).banner.text == "Not connected: Boris.")
    assert ayse.screen.findChild(TableOverlay).clock.isVisible()
    boris.open_page("Boris")
    assert "101 Okey, hosted by Ayşe" in boris.reads()
    boris.press("Back to your seat")
    boris.wait(lambda: boris.at_table)
    assert adapter("okey").Hands(qtbot, boris.window).rack == rack
    ayse.wait(lambda: "Shuffle" in boris.reads() or not (ayse.step() | boris.step()))
    assert "Shuffle checked" in boris.reads()
    boris.window.context.save_queue.wait()
    (path,) = boris.window.context.folder.games.iterdir()
    game = read_game(path)
    hosted = ayse.multiplayer.host.schedule.tables[0].match
    assert (written(game.match), game.person) == (written(hosted), 1)


def test_the_host_is_asked_before_leaving_and_the_guest_waits_for_them(ayse, neighbour):
    boris = neighbour()
    sit_down(ayse, boris, "gin")
    ayse.multiplayer.go_home()
    assert "The game stops for everybody" in ayse.reads()
    ayse.press("Leave")
    boris.wait(lambda: "table is closed" in boris.screen.findChild(TableOverlay).banner.text)
    ayse.press("Play with friends")
    ayse.press("Host it again")
    ayse.wait(lambda: ayse.at_table and boris.at_table and not boris.multiplayer.trouble)
    assert ayse.screen.view.table == boris.screen.view.table


def test_a_guest_who_lingers_over_a_showdown_is_dealt_in(ayse, neighbour):
    boris, ayse.window.context.now = neighbour(), Seconds()
    sit_down(ayse, boris, "pineapple")

    def ended():
        return boris.window.stack.sheets or not (ayse.step() and boris.step())

    ayse.wait(lambda: boris.screen.controller.deal_over or ended())
    boris.wait_for_sheet()
    ayse.wait(
        lambda: (
            ayse.step() and ayse.screen.findChild(TableOverlay).banner.text == "Waiting for: Boris"
        )
    )
    ayse.multiplayer.host.context.ready[0] -= 60
    ayse.multiplayer.pump()
    boris.wait(lambda: not boris.screen.controller.deal_over)
    assert not boris.window.stack.sheets


def test_a_closed_lobby_and_a_finished_game_are_not_waited_for(ayse, neighbour):
    boris = neighbour()
    boris.join(ayse.host("gin"))
    ayse.window.navigator.show_home()
    boris.wait_for_sheet()
    assert "The host has closed the table." in boris.reads()
    sit_down(ayse, boris, "gin")
    ayse.wait(lambda: not (ayse.step() | boris.step()))
    assert {"Another game", "Chat"} <= set(boris.reads().splitlines())
    ayse.press("Home")
    boris.wait(lambda: "The host has closed the table." in boris.reads())
    assert not {"Another game", "Chat"} & set(boris.reads().splitlines())
    assert not boris.multiplayer.visit.trying
    boris.top.confirm()
    assert boris.multiplayer is None
    boris.open_page("Boris")
    assert "Back to your seat" not in boris.reads()


def test_phrases_go_to_the_chat_and_tea_comes_to_both_tables(ayse, neighbour):
    boris = neighbour()
    sit_down(ayse, boris, "gin")
    until_guests_turn(ayse, boris)
    boris.press("Chat")
    boris.press("Tea for everyone!")
    assert not boris.window.stack.sheets
    ayse.wait(lambda: all(glass.isVisible() for glass in ayse.screen.company.glasses.values()))
    assert [(who.name, text) for who, text in ayse.multiplayer.chat] == [
        ("Boris", "Tea for everyone!")
    ]
    assert (ayse.multiplayer.unread, boris.multiplayer.unread) == (1, 0)
    ayse.press("Chat")
    assert ayse.multiplayer.unread == 0


def test_the_seats_go_with_the_table_and_a_showdown_cuts_off_no_typing(ayse, neighbour):
    boris = neighbour()
    sit_down(ayse, boris, "gin")
    until_guests_turn(ayse, boris)
    for friend in (boris, ayse):
        friend.press("Chat")
        friend.press("Who is here")
    seats = boris.top
    ayse.press("Remove")
    ayse.press("Remove")
    boris.wait(lambda: seats not in boris.window.stack.sheets)
    assert "The host has removed you" in boris.reads()
    ayse.press("Close")
    line = ayse.screen.side_panel.pages["talk"].focusProxy()
    line.setFocus()
    line.setText("half a")

    def showdown():
        if ayse.multiplayer.client.on_turn:
            ayse.screen.player.play(ayse.advice())
        return ayse.window.stack.sheets

    ayse.wait(showdown)
    assert ayse.window.focusWidget() is line
    ayse.window.stack.rebuild()
    assert ayse.window.focusWidget().text() == "half a"


def test_a_guest_reviews_a_deal_and_is_called_back_for_their_move(ayse, neighbour, monkeypatch):
    monkeypatch.setattr(analyser, "DealAnalysis", StandIn)
    boris = neighbour()
    sit_down(ayse, boris, "pineapple", **{"buy in": 0})
    ayse.wait(lambda: boris.screen.controller.deal_over or not (ayse.step() and boris.step()))
    boris.wait_for_sheet()
    boris.multiplayer.ready()
    boris.press("Review")
    assert boris.screen.state.game.person == 1
    ayse.wait(lambda: boris.at_table or not ayse.step())
    assert boris.multiplayer.client.on_turn
    ayse.wait(lambda: not (ayse.step() | boris.step()))
    boris.window.context.save_queue.wait()
    boris.window.navigator.show_past_games()
    assert boris.multiplayer is None
    rows = boris.screen.findChild(QTableView).model()
    boris.wait(lambda: rows.rowCount() == 1)
    assert "Ayşe" in [rows.index(0, column).data() for column in range(rows.columnCount())]


def test_a_computer_that_refuses_to_listen_says_so(ayse, monkeypatch):
    asked = []
    monkeypatch.setattr(QTcpServer, "listen", lambda _, where, port: asked.append(where))
    ayse.window.context.loopback_only = False
    ayse.open_page("Ayşe")
    ayse.press("Host")
    ayse.press("Host")
    assert "The table cannot be opened" in ayse.reads()
    assert asked == [QHostAddress(QHostAddress.SpecialAddress.Any)] * 2


def test_a_tournament_takes_guests(ayse, neighbour):
    boris = neighbour()
    sit_down(ayse, boris, "pineapple", kind="tournament", entrants=4)

    def between_rounds():
        ayse.step(), boris.step()
        both = all(isinstance(one.screen, Standings) for one in (ayse, boris))
        return both and all("round 2" in one.reads() for one in (ayse, boris))

    ayse.wait(between_rounds)
    due = [one for one in (ayse, boris) if one.multiplayer.due]
    for friend in due:
        friend.press("Ready")
    ayse.wait(lambda: all(one.at_table for one in due))
    assert all(one.screen.controller.series.round == 2 for one in due)


def test_both_are_told_why_cards_are_placed_by_themselves(ayse, neighbour, clock):
    boris = neighbour()
    boris.window.context.now = ayse.window.context.now = clock
    sit_down(ayse, boris, "pineapple", clock=30)
    boris.wait(lambda: boris.multiplayer.client.table.running)
    ayse.window.context.skip_pauses = False

    def notice(friend):
        overlay, hints = friend.screen.findChild(TableOverlay), friend.screen.hint_panel
        return (overlay.banner.text or hints.banner.text)[:11]

    for seconds, placed, own in ((91, 0, "Your time i"), (2, 1, "Time ran ou")):
        clock.now += seconds
        ayse.multiplayer.pump()
        boris.wait(lambda placed=placed: boris.multiplayer.client.table.live.step == placed)
        boris.wait(lambda own=own: sorted(map(notice, (ayse, boris))) == ["Out of time", own])


@pytest.mark.parametrize("game", GAMES)
def test_the_prompt_says_that_the_player_on_turn_is_away_until_they_are_back(ayse, neighbour, game):
    boris = neighbour()
    relay = sit_down(ayse, boris, game)
    until_guests_turn(ayse, boris)
    before = ayse.screen.prompt.text
    relay.held = True
    relay.cut()
    ayse.wait(lambda: ayse.multiplayer.state.away)
    assert ayse.screen.prompt.text == "Boris is away from the table."
    relay.restore()
    ayse.wait(lambda: not ayse.multiplayer.state.away)
    assert ayse.screen.prompt.text == before


def test_a_guests_time_out_keeps_the_placed_cards_and_is_told(ayse, neighbour, clock):
    boris = neighbour()
    boris.window.context.now = ayse.window.context.now = clock
    sit_down(ayse, boris, "pineapple", clock=30)
    until_guests_turn(ayse, boris)
    table, dealt = ayse.multiplayer.host.schedule.tables[0], boris.screen.view.dealt
    boris.keys("1", "2")
    ayse.wait(lambda: table.record().unconfirmed == {1: f"place {dealt[0]}/{dealt[1]}/"})
    clock.now += 90
    ayse.multiplayer.pump()
    boris.wait(lambda: boris.screen.view.board.cards)
    until_guests_turn(ayse, boris)
    assert boris.screen.view.board == (dealt[:1], dealt[1:2], dealt[2:])
    notice, pop_up = boris.screen.hint_panel.banner, boris.screen.findChild(TableOverlay).banner
    assert notice.text.startswith("Time ran out.")
    ayse.multiplayer.say("Are you there?")
    boris.wait(lambda: pop_up.text == "Ayşe: Are you there?")
    assert (pop_up.isVisible(), notice.isVisible()) == (True, False)
    TIME.advance(5000)
    assert (pop_up.isVisible(), notice.isVisible()) == (False, True)
    assert notice.text.startswith("Time ran out.")


def test_a_guest_keeps_the_finished_deals_of_a_game_that_they_may_never_see_again(ayse, neighbour):
    boris = neighbour()
    invitation = ayse.host("pineapple")
    boris.join(invitation)
    ayse.fill()
    for friend in (ayse, boris):
        friend.press("Ready")
    ayse.wait(lambda: ayse.at_table and boris.at_table)
    ayse.wait(lambda: ayse.step() and boris.step() and boris.multiplayer.client.deal == 1)
    path = boris.window.context.folder.games / f"{boris.multiplayer.client.table.id}.json"
    boris = neighbour()
    kept = read_game(path)
    assert (kept.abandoned, len(kept.match.rounds), kept.person) == (True, 1, 1)
    boris.join(invitation)
    ayse.wait(lambda: [ayse.step(), boris.step()] == [False, False])
    neighbour()
    assert list(path.parent.glob("*.json")) == [path]
    assert (read_game(path).abandoned, read_game(path).match.over) == (False, True)


def test_a_time_out_closes_the_dead_hand_warning(ayse, neighbour, monkeypatch, clock):
    monkeypatch.setattr("cardak.ui.games.pineapple.actions.avoidably_dead", lambda view, move: True)
    boris = neighbour()
    boris.window.context.now = ayse.window.context.now = clock
    sit_down(ayse, boris, "pineapple", clock=30)
    until_guests_turn(ayse, boris)
    boris.keys(*"12233")
    laid, table = boris.screen.own.draft.board, ayse.multiplayer.host.schedule.tables[0]
    ayse.wait(lambda: table.record().unconfirmed == {1: f"place {laid}"})
    boris.press("Confirm")
    assert "This makes a dead hand" in boris.reads()
    clock.now += 90
    ayse.multiplayer.pump()
    boris.wait(lambda: boris.screen.view.board.cards)
    assert not boris.window.stack.sheets
    assert boris.screen.view.board == laid
