"""The window as the table, watching, and what else a host decides or a guest may do."""

from types import SimpleNamespace

import pytest

from cardak.engine.games import GAMES
from cardak.net import local_network
from cardak.net.discovery import NearbyTable
from cardak.net.invitation import read_invitation
from cardak.net.wire import Cause
from cardak.present.games import labels
from cardak.storage.parties import tickets_slot
from cardak.ui.screens.friends import joining
from cardak.ui.screens.friends.public_table import PublicTable
from tests.ui.screens.friends.test_network import sit_down
from tests.ui.timers import TIME
from tests.web.tables import Page


def host_for_a_phone(ayse, game, **choices):
    code = read_invitation(ayse.host(game, seated=False, **choices)).code
    ayse.fill()
    assert ayse.multiplayer.state.members.count(None) == 1
    page = Page(ayse.multiplayer.pages.port).join(code)
    page.press("ready")
    ayse.wait(lambda: isinstance(ayse.screen, PublicTable) and "scene" in page.shown)
    return page


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_window_is_the_table_for_a_whole_game(ayse, game):
    page = host_for_a_phone(ayse, game)
    ayse.wait(lambda: page.shown["onTurn"])
    own = next(view for view in ayse.screen.seats if view.line.title == "Ayşe")
    assert own.line.lit
    assert "Ayşe" in ayse.screen.status.text
    if game != "pineapple":
        assert not any(piece["name"] in own.accessibleName() for piece in page.hand)
    ayse.wait(lambda: ayse.multiplayer.state.closed or not (page.act() or True))
    assert ayse.screen.status.text.startswith("First place: ")
    assert all(view.line.score for view in ayse.screen.seats)
    assert not ayse.screen.grab().isNull()
    ayse.open_page("Ayşe")
    ayse.window.context.save_queue.wait()
    assert not list(ayse.window.context.folder.games.glob("*.json"))


def test_a_table_without_its_host_is_hosted_again_as_one(ayse):
    page = host_for_a_phone(ayse, "gin")
    ayse.wait(lambda: page.shown["onTurn"])
    faces = page.faces
    ayse.open_page("Ayşe")
    ayse.press("Host it again")
    page = Page(ayse.multiplayer.pages.port).join("", page.token)
    ayse.wait(lambda: isinstance(ayse.screen, PublicTable) and "scene" in page.shown)
    assert page.faces == faces


def test_a_guest_watches_a_game_that_has_begun(ayse, neighbour):
    invitation, boris = ayse.host("okey"), neighbour()
    ayse.fill()
    ayse.press("Ready")
    boris.open_page("Boris")
    boris.press("Join")
    boris.top.field.setText(invitation)
    boris.press("Watch")
    boris.wait(lambda: isinstance(boris.screen, PublicTable))
    ayse.multiplayer.say("Welcome")
    boris.wait(lambda: "Chat · 1" in boris.reads())
    boris.press("Chat · 1")
    boris.press("Who is here")
    assert "Give up the seat" not in boris.reads()
    boris.press("Close")
    boris.press("Home")
    ayse.wait(lambda: not ayse.multiplayer.host.watchers)
    assert tickets_slot(boris.window.context.folder).load()[0] is None


@pytest.mark.parametrize(
    ("game", "aid", "key"),
    [
        ("okey", "Discards", "I"),
        ("classic_okey", "Discards", "I"),
        ("gin", "Seen cards", "I"),
        ("pineapple", "Unseen cards", "U"),
    ],
)
def test_the_host_can_forbid_memory_aids(ayse, neighbour, game, aid, key):
    boris = neighbour()
    sit_down(ayse, boris, game, aids=False)
    for friend in (ayse, boris):
        assert aid not in friend.reads().splitlines()
        next(one for one in friend.screen.commands() if one.shortcut() == key).trigger()
        assert friend.screen.note.text == "The host has turned memory aids off."
        assert not friend.screen.side_panel.page
    if game == "okey":
        slots = boris.screen.own.rack.slots
        boris.screen.pointer._point((0, next(n for n, held in enumerate(slots) if held)))
        assert boris.screen.pointer.text == ""


def test_a_guest_gives_up_the_seat(ayse, neighbour):
    boris = neighbour()
    sit_down(ayse, boris, "gin")
    boris.press("Chat")
    boris.press("Who is here")
    boris.press("Give up the seat")
    boris.press("Give up the seat")
    ayse.wait(lambda: ayse.multiplayer.state.members[1].gave_up)
    boris.open_page("Boris")
    assert "Back to your seat" not in boris.reads()


def test_or_forgets_one_whose_host_is_gone(ayse, neighbour):
    boris = neighbour()
    sit_down(ayse, boris, "gin").close()
    boris.open_page("Boris")
    boris.press("Back to your seat")
    boris.wait(lambda: boris.multiplayer is None)
    boris.press("Give up the seat")
    boris.press("Give up the seat")
    assert "Back to your seat" not in boris.reads()


def test_a_listed_table_still_needs_its_code(ayse, neighbour, monkeypatch):
    invitation, boris = read_invitation(ayse.host("gin")), neighbour()
    tables = [NearbyTable("Ayşe", "gin", invitation.place)]
    finder = SimpleNamespace(active=True, tables=tables, close=lambda: None)
    monkeypatch.setattr(joining, "TableFinder", lambda addresses: finder)
    boris.open_page("Boris")
    boris.press("Join")
    TIME.advance(500)
    boris.press(f"Ayşe · {labels('gin').title} · {invitation.place}")
    boris.press("Join")
    assert "The code is missing" in boris.reads()
    boris.top.field.insert(invitation.code)
    boris.press("Join")
    ayse.wait(lambda: ayse.multiplayer.state.members[1])


def test_a_denied_call_names_the_setting_of_macos(ayse, monkeypatch):
    monkeypatch.setattr(local_network, "needs_permission", lambda: True)
    monkeypatch.setattr("cardak.net.guest.GuestConnection.call", lambda visit: None)
    ayse.open_page("Ayşe")
    ayse.press("Join")
    ayse.top.field.setText("127.0.0.1 K7M-4QX")
    ayse.press("Join")
    visit = ayse.multiplayer.visit
    for start in ("No answer yet", "Nothing answers"):
        visit._lost(Cause.UNREACHABLE)
        assert ayse.top.remark.text().startswith(start)
        assert ayse.top.remark.text().endswith("Local Network.")
        visit._began -= local_network.PROMPT_S
