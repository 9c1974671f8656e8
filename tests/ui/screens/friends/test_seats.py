from PySide6.QtWidgets import QAbstractButton

from cardak.session.protocol.fairness import pledge_of
from cardak.ui.screens.friends.portrait_button import PortraitButton


def names(friend):
    return [member and member.name for member in friend.multiplayer.state.members]


def focus(friend):
    widget = friend.window.focusWidget()
    return widget.text() if isinstance(widget, QAbstractButton) else widget


def test_the_host_makes_a_guest_their_partner_and_the_seat_stays_theirs(ayse, neighbour):
    boris = neighbour()
    boris.join(ayse.host("okey", partners=True))
    boris.press("Ready")
    ayse.wait(lambda: ayse.multiplayer.state.ready == (1,))
    assert "Change seat" not in boris.reads()
    ayse.press("Change seat")
    ayse.press("To this seat")
    boris.wait(lambda: boris.multiplayer.state.you == 2)
    assert names(boris) == ["Ayşe", None, "Boris", None]
    assert (boris.multiplayer.state.ready, boris.multiplayer.state.away) == ((2,), ())
    party = ayse.multiplayer.host
    assert party.holder_of(boris.multiplayer.visit.token) == 2
    assert party.context.pledges[2] == pledge_of(boris.multiplayer.client._secret)
    ayse.fill()
    ayse.press("Ready")
    ayse.wait(lambda: ayse.at_table and boris.at_table)
    assert (
        ayse.screen.controller.me,
        boris.screen.controller.me,
    ) in ayse.screen.controller.match.teams
    assert not party.exchange(1, 2)


def test_a_guest_who_leaves_while_being_moved_ends_the_move(ayse, neighbour):
    boris = neighbour()
    boris.join(ayse.host("gin", seats=3))
    ayse.press("Change seat")
    boris.press("Home")
    ayse.wait(lambda: names(ayse) == ["Ayşe", None, None])
    assert "To this seat" not in ayse.reads()


def test_two_people_at_one_computer_exchange_seats_by_keyboard(ayse):
    ayse.set_up("gin", "Set the table", seats=3)
    for seat, name in enumerate(("Boris", "Eve"), 1):
        ayse.multiplayer.seat_person(seat, name, "guest2")
    ayse.tab_to(ayse.button("Change seat"))
    ayse.keys("Return", "Escape")
    assert (names(ayse), focus(ayse)) == (["Ayşe", "Boris", "Eve"], "Change seat")
    boris = ayse.multiplayer.loop.clients[1]
    ayse.keys("Return", "Return")
    assert (names(ayse), boris.state.you) == (["Ayşe", "Eve", "Boris"], 2)
    assert not ayse.multiplayer.host.exchange(0, 1)
    ayse.press("Start")
    assert ayse.behind_curtain


def test_a_lobby_opens_with_the_focus_on_the_next_thing_to_do(ayse):
    ayse.set_up("gin", "Set the table", seats=2)
    assert focus(ayse) == "Person"
    ayse.keys("Return", "E", "Return")
    assert focus(ayse) == "Start"
    ayse.set_up("gin", "Host")
    assert focus(ayse) == "Copy the invitation"
    ayse.tab_to(ayse.button("Fill with computers"))
    ayse.keys("Return")
    assert focus(ayse) == "Ready"


def test_a_click_on_a_portrait_changes_it_at_one_computer(ayse):
    ayse.set_up("gin", "Set the table", seats=2)
    ayse.multiplayer.seat_person(1, "Eve", "guest2")
    ayse.wait(lambda: ayse.button("Remove"))
    portraits = ayse.screen.seats.held.findChildren(PortraitButton)
    ayse.click_on(next(one for one in portraits if one.accessibleName().endswith("Eve")))
    ayse.keys("Tab", "Right", "Right", "Right")
    ayse.press("Save")
    assert (names(ayse), ayse.multiplayer.person(1).portrait) == (["Ayşe", "Eve"], "guest5")
    ayse.press("Start")
    assert ayse.multiplayer.host.record().members[1].portrait == "guest5"
