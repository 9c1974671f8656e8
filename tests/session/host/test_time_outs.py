"""What a host does for a person whose time has run out, and how the record shows it."""

import pytest
from msgspec.structs import replace

from cardak.engine.errors import CardakError
from cardak.engine.games import GAMES
from cardak.engine.pineapple.boards import Board
from cardak.engine.pineapple.moves import PlaceCards
from cardak.engine.pineapple.view_ops import timeout_move
from cardak.session.clock import Time
from cardak.session.host.game_host import GameHost
from cardak.session.protocol.messages import Unconfirmed
from cardak.session.record import record_of, replay
from tests.engine.pineapple.positions import deal_of
from tests.session.host.circle import Circle, plan_of, written

TIME = Time.fresh(30, 60)


def guest_on_turn(time=TIME):
    circle = Circle(plan_of("pineapple", seats=2, time=time))
    circle.until_turn_of(1)
    return circle, circle.match.view(1).dealt


def lay(circle, **boxes):
    circle.clients[1].set_unconfirmed(str(PlaceCards(Board(**boxes))))
    circle.pump()


def test_the_rest_of_a_fantasy_fills_the_boxes_in_the_order_dealt():
    view = deal_of(14, 14).view(0)
    c = view.dealt
    laid = PlaceCards(Board((c[13],), (c[0], c[5]), (c[1], c[2], c[3])))
    whole = Board((c[13], c[10], c[11]), (c[0], c[5], *c[7:10]), (*c[1:5], c[6]))
    assert timeout_move(view, str(laid)) == str(PlaceCards(whole))
    assert timeout_move(view, str(PlaceCards(whole))) == str(PlaceCards(whole))


@pytest.mark.parametrize("mishap", ["none", "dropped", "restart", "laid_while_away"])
def test_the_latest_placement_is_kept_and_shown_to_nobody(mishap):
    circle, dealt = guest_on_turn()
    heard = len(circle.lines[0])
    lay(circle, middle=dealt[:2])
    assert len(circle.lines[0]) == heard
    if mishap == "laid_while_away":
        circle.drop(1)
    lay(circle, top=dealt[4:], middle=dealt[:1])
    if mishap == "laid_while_away":
        circle.arrive(1)
    elif mishap == "dropped":
        circle.drop(1)
    elif mishap == "restart":
        circle.restart()
        circle.arrive(0)
        circle.host.go_on()
        circle.pump()
    assert not any(f"{dealt[4]}/{dealt[0]}".encode() in line for line in circle.lines[0])
    circle.wait(90)
    assert circle.match.view(1).board == (dealt[4:], dealt[:1], dealt[1:4])
    assert not circle.table.record().unconfirmed


def test_who_comes_back_just_in_time_can_still_place_cards():
    circle, dealt = guest_on_turn(time=None)
    circle.host.context.pace = lambda: 5
    circle.drop(1)
    circle.wait(60)
    circle.arrive(1)
    lay(circle, top=dealt[:1])
    circle.drop(1)
    circle.wait(60)
    circle.wait(5)
    assert circle.match.view(1).board.top == dealt[:1]


def test_a_wrong_or_stale_placement_changes_nothing():
    circle, dealt = guest_on_turn()
    lay(circle, top=dealt[:1])
    other = Unconfirmed(circle.table.id, 0, 1, 0, f"place /{dealt[1]}/")
    boxes = (dealt[:4], dealt[:1] * 2, circle.match.view(1).unseen()[:1])
    wrong = [{"move": str(PlaceCards(Board(top)))} for top in boxes]
    for change in (*wrong, {"move": "draw"}, {"count": 1}, {"deal": 1}, {"player": 0}):
        circle.host.request(1, replace(other, **change))
    circle.host.request(0, other)
    circle.host.request(0, replace(other, player=0, count=len(circle.match.round.deal.moves)))
    assert circle.table.record().unconfirmed == {1: f"place {dealt[0]}//"}


def test_a_saved_placement_that_does_not_fit_is_refused():
    circle, dealt = guest_on_turn()
    lay(circle, top=dealt[:1])
    kept = circle.host.record()
    kept.schedule.tables[0].unconfirmed[7] = "place //"
    with pytest.raises(CardakError, match="unconfirmed"):
        GameHost.restored(kept, circle.clock)


def test_a_host_that_does_not_announce_it_is_sent_no_placement():
    circle, dealt = guest_on_turn()
    client = circle.clients[1]
    state = replace(client.state, table=replace(client.table, keeps_unconfirmed=False))
    client.take(state)
    client.set_unconfirmed(f"place {dealt[0]}//")
    assert client.outbox == []
    client.link()
    client.take(state)
    assert not any(isinstance(request, Unconfirmed) for request in client.outbox)


@pytest.mark.parametrize("game", GAMES)
def test_only_the_moves_made_for_a_person_are_marked_in_everybodys_record(game):
    circle = Circle(plan_of(game, time=TIME))
    guest = circle.clients[1]
    circle.until_turn_of(1)
    start = len(circle.match.round.deal.moves)
    circle.wait(90)
    moves, seat = circle.match.round.deal.moves, circle.match.round.seat_of(1)
    made = tuple(at for at in range(start, len(moves)) if moves[at][0] == seat)
    assert made
    circle.until_turn_of(1)
    assert (guest.timed_out, circle.clients[0].timed_out) == (True, False)
    circle.move()
    assert not guest.timed_out
    circle.play_until(lambda: circle.table.deals_over)
    assert guest.match.rounds[0].automatic == made
    assert written(guest.match) == written(circle.match)


@pytest.mark.parametrize("place", [-1, 1])
def test_a_record_that_marks_no_move_is_refused(place):
    circle = Circle(plan_of("pineapple", seats=2))
    circle.move()
    record = record_of(circle.match)
    with pytest.raises(CardakError, match=f"automatic names place {place}"):
        replay(replace(record, deals=(replace(record.deals[0], automatic=(place,)),)))
