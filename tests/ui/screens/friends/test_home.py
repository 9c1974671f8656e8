import os

import pytest

from cardak.present.language import tr
from cardak.storage.parties import Ticket, Tickets, has_unfinished, tickets_slot
from cardak.ui.shell.language import use_language
from tests.ui.test_languages import clipped, squeezed  # noqa: F401

TICKET = Ticket("127.0.0.1", 1, "K7M4QX", "0" * 64, "gin", "Ayşe")


def test_home_tells_of_a_game_at_one_computer_but_only_once_it_is_painted(ayse):
    ayse.set_table("gin")
    ayse.window.navigator.show_home()
    assert ayse.screen.friends.accessibleDescription() == "At one computer, or over the network"
    ayse.wait(lambda: ayse.screen.friends.accessibleDescription() == "A game is waiting")


@pytest.mark.parametrize("code", ["en", "tr", "ru", "pl"])
def test_home_has_room_to_tell_of_a_waiting_seat(ayse, squeezed, code):  # noqa: F811
    tickets_slot(ayse.window.context.folder).save(Tickets((TICKET,)))
    use_language(code)
    ayse.window.navigator.show_home()
    ayse.wait(lambda: ayse.screen.friends.accessibleDescription() == tr("A game is waiting"))
    ayse.screen.grab()
    assert [*clipped(ayse.screen), *squeezed] == []


def test_a_used_ticket_is_no_game_and_a_damaged_one_is_left_where_it_is(window):
    folder = window.context.folder
    slot = tickets_slot(folder)
    slot.save(Tickets((TICKET,)))
    slot.save(Tickets())
    assert not has_unfinished(folder)
    slot.path.write_text("{")
    assert has_unfinished(folder)
    assert slot.path.read_text() == "{"


def test_a_seat_of_long_ago_is_not_said_to_be_waiting(ayse):
    folder = ayse.window.context.folder
    tickets_slot(folder).save(Tickets((TICKET,)))
    assert has_unfinished(folder)
    os.utime(tickets_slot(folder).path, (0, 0))
    assert not has_unfinished(folder)
