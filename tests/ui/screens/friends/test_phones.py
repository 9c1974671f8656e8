"""The host's window with a guest on a page."""

from urllib.parse import urlsplit

import segno
from PySide6.QtGui import QGuiApplication

from cardak.net.invitation import read_invitation
from cardak.ui.screens.friends.invitation_panel import InvitationPanel
from tests.web.tables import Page


def modules_shown(code):
    """Reads the dark modules off the widget's own picture."""
    image = code.grab().toImage()
    size = range(image.width())
    dark = [x for x in size if image.pixelColor(x, x).lightness() < 128 and 8 < x < size.stop - 8]
    start, side = dark[0], next(n for n, x in enumerate(dark) if x != dark[0] + n)
    places = range(start + side // 2, size.stop - start, side)
    return [[image.pixelColor(x, y).lightness() < 128 for x in places] for y in places]


def test_the_lobbys_qr_code_is_the_pages_address_and_follows_the_code(ayse):
    invitation = read_invitation(ayse.host("gin"))
    panel, pages = ayse.screen.findChild(InvitationPanel), ayse.multiplayer.pages
    first = pages.url(invitation)
    assert panel.qr_code.accessibleDescription() == first
    page = Page(pages.port).join(urlsplit(first).fragment, name="Boris")
    assert ayse.multiplayer.person(1).name == "Boris"
    ayse.multiplayer.remove(1)
    ayse.wait(lambda: page.cause == "removed")
    ayse.press("QR code of the table's page")
    ayse.press("Copy the link")
    url = QGuiApplication.clipboard().text()
    assert first != url == pages.url(ayse.multiplayer.server.invitations()[0])
    wanted = [list(map(bool, row)) for row in segno.make_qr(url).matrix]
    assert modules_shown(panel.qr_code) == wanted


def test_a_page_finds_its_arrangement_after_the_table_is_hosted_again(ayse):
    code = read_invitation(ayse.host("gin")).code
    page = Page(ayse.multiplayer.pages.port).join(code)
    ayse.fill()
    page.press("ready")
    ayse.press("Ready")
    ayse.wait(lambda: "scene" in page.shown)
    sorted_faces = page.faces
    page.drop([page.hand[0]["id"]], ["hand", 0, 4])
    faces = page.faces
    assert faces != sorted_faces
    page.socket.abort()
    ayse.wait(lambda: ayse.multiplayer.state.away)
    ayse.open_page("Ayşe")
    ayse.press("Host it again")
    page = Page(ayse.multiplayer.pages.port).join("", page.token)
    ayse.wait(lambda: "scene" in page.shown)
    assert page.faces == faces
