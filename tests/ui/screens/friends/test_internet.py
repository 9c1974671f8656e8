"""Inviting over the internet, as a person does it."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from cardak.net import tunnel
from cardak.net.internet import PUBLIC
from cardak.net.invitation import read_invitation
from cardak.net.tunnel import TunnelProcess
from cardak.net.wire import Cause
from cardak.present.friends import cause_text
from cardak.present.internet import carriers_text
from cardak.present.language import tr
from cardak.ui.shell.language import use_language
from tests.net.internet import PATIENT, dismiss_tunnels, servers  # noqa: F401
from tests.net.wires import until
from tests.session.host.circle import written
from tests.ui.test_languages import clipped, squeezed  # noqa: F401

INVITATION = "NET-WWWWW-MMMMM-WWWWW WWW-MMM"


@pytest.fixture(autouse=True)
def no_tunnel_is_left(qtbot, monkeypatch):
    monkeypatch.setattr(tunnel, "WAITS", PATIENT)
    yield
    dismiss_tunnels()


def tunnels():
    return QApplication.instance().findChildren(TunnelProcess)


def test_nothing_is_called_until_the_player_asks_and_a_dead_server_is_named(ayse):
    before = tunnels()
    ayse.host("gin")
    ayse.press("Invite over the internet")
    assert "the servers that you have chosen (127.0.0.1)" in ayse.reads()
    assert set(tunnels()) <= set(before)
    ayse.press("Get the invitation")
    until(lambda: cause_text(Cause.NO_MAILBOX, "") in ayse.reads())
    process = ayse.multiplayer.internet.process
    ayse.press("Withdraw it")
    assert "Nothing leaves this computer" in ayse.reads()
    until(lambda: process not in tunnels())


def test_a_guest_reads_whose_servers_it_is_before_calling(ayse):
    ayse.open_page("Boris")
    ayse.press("Join")
    ayse.top.field.setText(INVITATION)
    assert "It is encrypted from end to end" in ayse.reads()
    assert ayse.multiplayer is None
    ayse.top.field.setText("192.168.1.20 K7M-4QX")
    assert "encrypted" not in ayse.reads()
    assert "public servers of the Magic Wormhole project" in carriers_text(PUBLIC)


def test_servers_are_chosen_in_the_settings_and_a_misnamed_one_is_never_called(ayse, monkeypatch):
    ayse.window.navigator.show_settings()
    ayse.press("Internet servers…")
    assert "CARDAK_RELAY=tcp:127.0.0.1" in ayse.reads()
    ayse.top.fields["relay"].setText("my server")
    ayse.press("Save")
    assert "“my server” does not name a server" in ayse.reads()
    ayse.top.fields["relay"].setText(" localhost:5 ")
    ayse.press("Save")
    assert ayse.window.context.settings.relay == "localhost:5"
    ayse.press("Done")
    monkeypatch.setenv("CARDAK_MAILBOX", "http://localhost")
    ayse.join(INVITATION)
    assert "“http://localhost” does not name a server" in ayse.reads()
    assert ayse.multiplayer is None


@pytest.mark.parametrize("code", ["tr", "ru", "pl"])
def test_the_sheets_hold_their_words(ayse, squeezed, monkeypatch, code):  # noqa: F811
    monkeypatch.setattr(TunnelProcess, "order", lambda _: None)
    for module in ("internet_sheet", "joining"):
        name = f"cardak.ui.screens.friends.{module}.carriers_text"
        monkeypatch.setattr(name, lambda _: carriers_text(PUBLIC))
    faults = []

    def look():
        for _ in range(3):
            QApplication.processEvents()
        faults.extend([*clipped(ayse.top), *squeezed])

    use_language(code)
    ayse.window.navigator.show_friends()
    ayse.screen.name.setText("Ayşe")
    for text in (tr("Host", "verb"), tr("Host", "verb"), tr("Invite over the internet")):
        ayse.press(text)
    look()
    ayse.press(tr("Get the invitation"))
    for cause in (None, Cause.NO_MAILBOX, Cause.NO_RELAY):
        ayse.multiplayer.internet.process.reported.emit(tunnel.Report(cause))
        look()
    ayse.press(tr("Servers…"))
    look()
    ayse.press(tr("Cancel"))
    ayse.press(tr("Close"))
    look()
    ayse.window.navigator.show_friends()
    ayse.press(tr("Join"))
    ayse.top.field.setText(INVITATION)
    ayse.press(tr("Join"))
    ayse.multiplayer.visit.process.reported.emit(tunnel.Report(Cause.USED))
    look()
    assert faults == []


@pytest.mark.slow
def test_a_game_goes_on_after_each_side_has_restarted(ayse, neighbour, servers, monkeypatch):  # noqa: F811
    for name, port in zip(("CARDAK_MAILBOX", "CARDAK_RELAY"), servers, strict=True):
        monkeypatch.setenv(name, f"127.0.0.1:{port}")
    ayse.host("gin")
    ayse.press("Invite over the internet")
    ayse.press("Get the invitation")
    until(lambda: "The table is open" in ayse.reads())
    ayse.press("Copy the invitation")
    ayse.press("Close")
    invitation, boris = QGuiApplication.clipboard().text(), neighbour()
    boris.join(f"Come and play: {invitation}")
    ayse.fill()
    for friend in (ayse, boris):
        friend.press("Ready")
    ayse.wait(lambda: ayse.at_table and boris.at_table)

    boris = neighbour()
    boris.open_page("Boris")
    boris.press("Back to your seat")
    ayse.wait(lambda: boris.at_table)

    ayse.window.navigator.leave_friends()
    until(lambda: "The host's table is closed" in boris.multiplayer.trouble)
    ayse.open_page("Ayşe")
    assert "also over the internet" in ayse.reads()
    ayse.press("Host it again")
    assert ayse.multiplayer.internet.invitation == read_invitation(invitation)
    ayse.wait(lambda: ayse.at_table and not boris.multiplayer.trouble)
    ayse.wait(lambda: not (ayse.step() | boris.step()))
    ours, theirs = (friend.multiplayer.client.match for friend in (ayse, boris))
    assert ours.over
    assert written(ours) == written(theirs)
