"""Walks two windows through the screens for friends, in any language."""

from cardak.bots.levels import Level
from cardak.net.invitation import Invitation
from cardak.net.wire import Cause
from cardak.present.friends import cause_text
from cardak.present.games import labels
from cardak.present.language import tr
from cardak.session.protocol.plan import Member
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.friends.chat_page import show_seats, toggle_chat
from cardak.ui.screens.friends.standings import Standings
from tests.ui.games.adapters import adapter

LONG_NAME = "Aleksandra Wiśniewska"


def page(friend, name):
    friend.window.navigator.show_friends()
    friend.screen.name.setText(name)


def set_up(friend, game, way, **choices):
    key = f"{game} at one computer" if way == tr("Set the table") else f"{game} hosted"
    friend.window.context.remember_choices(key, {**GAME_UI[game].setup().SHORTEST, **choices})
    page(friend, "Ayşe")
    friend.press(labels(game).title)
    friend.press(way)
    if tr("Replace it") in friend.reads():
        friend.press(tr("Replace it"))


def join(host, guest):
    page(guest, LONG_NAME)
    guest.press(tr("Join"))
    guest.top.field.setText(str(host.multiplayer.server.invitations()[0]))
    guest.top.confirm()
    guest.wait(lambda: not guest.window.stack.sheets and host.multiplayer.state.members[1])


def begin(host, guest):
    host.multiplayer.seat_bots(Level.EASY, host.multiplayer.host.open_seats)
    for friend in (host, guest):
        friend.press(tr("Ready"))
    host.wait(lambda: host.at_table and guest.at_table)


def tour(host, guest, games=tuple(GAME_UI)):
    """Yields a name at each screen, and whose it is."""
    page(host, "")
    yield "page", host
    set_up(host, "gin", tr("Set the table"), seats=4)
    yield "set-up", host
    host.top.confirm()
    host.multiplayer.seat_person(1, LONG_NAME, "guest4")
    yield "one computer", host
    host.press(tr("Fill with computers"))
    host.press(tr("Start"))
    yield "curtain", host
    page(guest, LONG_NAME)
    guest.press(tr("Join"))
    for cause in Cause:
        guest.top.remark.setText(cause_text(cause, "192.168.100.200:5000"))
        yield f"join {cause}", guest
    for game in games:
        set_up(
            host,
            game,
            tr("Host", "verb"),
            clock=60,
            **adapter(game).CROWDED,
            **adapter(game).HOUSE_RULES,
        )
        host.top.confirm()
        join(host, guest)
        guest.multiplayer.say("Çay hazır mı? <b>Hadi</b>")
        host.wait(lambda: host.multiplayer.chat)
        yield f"{game} lobby", host
        yield f"{game} guest's lobby", guest
        begin(host, guest)
        host.multiplayer.say("Good luck, everybody!")
        guest.wait(lambda: guest.multiplayer.unread)
        yield f"{game} table", guest
        toggle_chat(host.multiplayer)
        yield f"{game} chat", host
        toggle_chat(host.multiplayer)
        host.wait(lambda: guest.screen.controller.deal_over or not (host.step() and guest.step()))
        guest.wait_for_sheet()
        yield f"{game} showdown", guest
    set_up(host, "pineapple", tr("Host", "verb"), kind="tournament", entrants=18)
    host.top.confirm()
    join(host, guest)
    host.multiplayer.seat_bots(Level.MEDIUM, list(range(2, 11)))
    host.multiplayer.host.seat(Member("Боря"))
    host.multiplayer.pump()
    yield "tournament lobby", host
    host.multiplayer.remove(11)
    begin(host, guest)
    # Only shown: a computer with a VPN has several addresses.
    several = [Invitation(address, 50000, "WWWWWW") for address in ("192.168.100.200", "10.8.0.2")]
    host.multiplayer.server.invitations = lambda: several
    show_seats(host.multiplayer)
    yield "tournament seats", host
    host.top.dismiss()
    host.window.stack.show_screen(lambda: Standings(host.multiplayer))
    yield "standings", host
    page(host, "Ayşe")
    yield "page later", host
    guest.wait(lambda: guest.multiplayer.trouble)
    yield "host gone", guest
    page(guest, LONG_NAME)
    yield "guest's page later", guest
    host.press(tr("Host it again"))
    yield "recall", host
