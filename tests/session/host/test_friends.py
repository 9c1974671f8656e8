import dataclasses

import msgspec
import pytest
from msgspec.structs import replace

from cardak.engine.errors import CardakError, IllegalMoveError
from cardak.engine.games import GAMES
from cardak.engine.pineapple.view import default_placement
from cardak.session.client.game_client import GameClient, NotYetError
from cardak.session.clock import Clock, Time
from cardak.session.host import dealers, table
from cardak.session.protocol import fairness
from cardak.session.protocol.fairness import Verdict, pledge_of, shuffles_of, verdict_on
from cardak.session.protocol.messages import Move, Ready, RefusalReason, Say, Share, Stage
from cardak.session.protocol.plan import Member
from cardak.session.record import Record, replay
from tests.session.host.circle import Circle, advice, plan_of, written

TIME = Time.fresh(30, 60)


@pytest.mark.parametrize("game", GAMES)
def test_everybody_sees_their_own_view_and_ends_with_the_hosts_record(game):
    circle = Circle(plan_of(game))

    def done():
        for client in circle.here():
            if client.me in circle.match.round.seating:
                assert hash(client.match.view(client.me)) == hash(circle.match.view(client.me))
        return circle.table.over

    circle.play_until(done)
    for client in circle.here():
        assert written(client.match) == written(circle.match)
        assert set(client.verdicts.values()) == {Verdict.HELD}
    assert not circle.refusals


def test_the_game_starts_only_when_everybody_is_ready():
    circle = Circle(plan_of("pineapple"), start=False)
    circle.clients[0].ready()
    circle.clients[1].ready()
    circle.clients[1].ready(False)
    circle.wait(3600)
    assert circle.clients[1].state.ready == (0,)
    assert circle.host.stage is Stage.LOBBY
    circle.ready()
    assert circle.table.live


def test_names_are_tidied_and_told_apart():
    circle = Circle(plan_of("okey"), start=False)
    for seat, name in ((2, " p0\u202e\n"), (3, "\x00")):
        circle.host.remove(seat)
        circle.host.seat(Member(name))
    assert [one.name for one in circle.host.context.members] == ["P0", "P1", "p0 2", "#4"]


def test_a_wrong_move_is_refused_and_changes_nothing():
    circle = Circle(plan_of("gin", seats=2))
    mover = circle.match.to_move[0]
    good = Move(circle.table.id, 0, mover, 0, "draw")
    circle.host.request(mover, good)
    card = circle.match.view(mover).hand[0]
    good, other = replace(good, count=1, move=f"discard {card}"), 1 - mover
    before = circle.match
    for sender, move, why in [
        (mover, replace(good, move="draw"), RefusalReason.ILLEGAL),
        (mover, replace(good, move="fly away"), RefusalReason.ILLEGAL),
        (mover, replace(good, count=0), RefusalReason.REPEATED),
        (mover, replace(good, count=2), RefusalReason.ILLEGAL),
        (mover, replace(good, deal=1), RefusalReason.LATE),
        (mover, replace(good, game="0" * 16), RefusalReason.LATE),
        (other, good, RefusalReason.OTHER_SEAT),
        (other, replace(good, player=other, count=0), RefusalReason.ILLEGAL),
    ]:
        circle.host.request(sender, move)
        circle.pump()
        assert circle.refusals[sender].pop() is why
        assert circle.match is before
    circle.host.request(mover, good)
    assert circle.match.to_move == (other,)


def test_an_own_move_shows_at_once_and_is_taken_back_if_it_came_too_late():
    circle = Circle(plan_of("pineapple", seats=2, time=TIME))
    client = circle.clients[circle.match.to_move[0]]
    view = client.match.view(client.me)
    five = " ".join(map(str, view.dealt))
    with pytest.raises(IllegalMoveError):
        client.play(f"place {five}//")
    assert client.play(f"place /{five}/")
    assert len(client.match.view(client.me).board.middle) == 5
    with pytest.raises(NotYetError):
        client.play("place 2c//")
    late, client.outbox = client.outbox, []
    circle.wait(90)
    client.outbox = late
    circle.pump()
    assert client.match.view(client.me).board == default_placement(view).added
    assert circle.refusals[client.me] == [RefusalReason.REPEATED]


@pytest.mark.parametrize("game", ["okey", "gin"])
def test_the_computer_plays_a_turn_whose_time_and_bank_have_run_out(game):
    circle = Circle(plan_of(game, time=TIME), people=3)
    circle.until_turn_of(1)
    circle.wait(40)
    while 1 in circle.match.to_move:
        circle.move()
    assert circle.clients[0].table.clocks[1].bank == 50
    circle.until_turn_of(1)
    before = circle.match
    circle.wait(79)
    assert circle.match is before
    circle.wait(1)
    assert 1 not in circle.match.to_move
    assert circle.clients[1].table.clocks[1] == Time(30, 60, 0)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("time", [None, Time.fresh(30, 45)])
def test_who_drops_goes_straight_to_the_bank_or_has_a_minute(game, time):
    circle = Circle(plan_of(game, time=time), people=3)
    circle.until_turn_of(1)
    circle.drop(1)
    before = circle.match
    circle.wait((45 if time else 60) - 1)
    assert circle.match is before
    circle.wait(1)
    made = circle.match.round.deal.moves[len(before.round.deal.moves)]
    assert made[0] == before.round.seat_of(1)
    if game == "pineapple":
        assert made[1] == str(default_placement(before.view(1)))
    circle.arrive(1)
    circle.until_turn_of(1)
    before = circle.match
    circle.wait(29)
    assert circle.match is before
    assert circle.clients[1].on_turn


def test_a_bank_of_any_odd_length_runs_out():
    for hundredths in range(1, 600):
        clock = Clock(Time(30, 60, hundredths / 7), iter([0, 1000]).__next__)
        clock.run(True)
        assert clock.time.left == 0


@pytest.fixture
def stacked(monkeypatch):
    """Every seat's cards, placed as they are dealt, make a dead hand, or else earn Fantasy."""

    def stack(fantasy_seat=None):
        def shuffles(game, secrets):
            lucky = "Ah Kh Jh 9h 7h As Ks 2c Js 9s 2d 7s Qc 3c Qd 4c 3d"
            dead = [
                "2h 3h 4h 5h 7c Tc Td 2s Th 8c 3s 8d Ac 4s Ad 5s 4d",
                "5c 6c 7d 9c Jd 6d 6h 5d 6s 8h 9d 8s Kc Ts Kd Jc Qh",
            ]
            hands = list(dead)
            hands.insert(2 if fantasy_seat is None else fantasy_seat, lucky)
            return ((*" ".join(hands).split(), "Qs"),)

        monkeypatch.setattr(dealers, "shuffles_of", shuffles)

    return stack


def place_as_dealt(circle):
    for _ in range(40):
        if not circle.table.live:
            return
        if mover := next((client for client in circle.here() if client.on_turn), None):
            mover.play(str(default_placement(mover.match.view(mover.me))))
        circle.wait(0 if mover else 60)
    raise AssertionError("the hand does not end")


def test_a_dropped_pineapple_player_leaves_after_the_hand(stacked):
    stacked()
    circle = Circle(plan_of("pineapple"), people=3)
    gone = circle.match.round.seating[0]
    circle.drop(gone)
    place_as_dealt(circle)
    assert circle.match.round.left == (gone,)
    circle.arrive(gone)
    circle.ready()
    assert set(circle.match.round.seating) == {0, 1, 2} - {gone}
    circle.play_until(lambda: circle.table.over)
    assert written(circle.clients[gone].match) == written(circle.match)
    assert replay(msgspec.json.decode(written(circle.match), type=Record)).over


def test_one_who_is_back_before_the_hand_ends_plays_on(stacked):
    stacked()
    circle = Circle(plan_of("pineapple"), people=3)
    gone = circle.match.round.seating[0]
    circle.drop(gone)
    circle.wait(60)
    circle.arrive(gone)
    place_as_dealt(circle)
    circle.ready()
    assert len(circle.match.rounds) == 2
    assert gone in circle.match.round.seating


def test_a_dropped_players_fantasy_is_still_played(stacked):
    stacked(fantasy_seat=0)
    circle = Circle(plan_of("pineapple"), people=3)
    gone = circle.match.round.seating[0]
    circle.drop(gone)
    place_as_dealt(circle)
    assert circle.match.round.left == ()
    stacked(fantasy_seat=0)
    circle.ready()
    assert circle.match.view(gone).in_fantasy
    place_as_dealt(circle)
    assert circle.match.view(gone).board.full
    assert circle.match.round.left == (gone,)


def test_a_table_left_with_one_player_ends_as_it_stands(stacked):
    stacked()
    circle = Circle(plan_of("pineapple", seats=2))
    circle.drop(1)
    place_as_dealt(circle)
    assert (circle.clients[0].match.over, len(circle.match.rounds)) == (True, 1)


def test_a_record_cannot_let_an_okey_player_leave():
    circle = Circle(plan_of("okey"))
    circle.play_until(lambda: circle.table.over)
    record = msgspec.json.decode(written(circle.match), type=Record)
    with pytest.raises(CardakError, match="cannot leave"):
        replay(replace(record, deals=(replace(record.deals[0], left=(1,)),)))


def test_nobody_can_hold_up_the_next_deal_or_a_shuffle():
    circle = Circle(plan_of("pineapple", seats=2))
    circle.play_until(lambda: not circle.table.live)
    circle.clients[0].ready()
    circle.clients[1].take = lambda news: None
    circle.host.request(1, Ready("lobby"))
    circle.wait(0)
    circle.wait(59)
    assert circle.clients[0].state.awaited == (1,)
    circle.wait(1)
    circle.host.request(1, Share("0" * 64))
    circle.wait(9)
    assert not circle.table.live
    circle.wait(1)
    assert circle.table.live
    circle.drop(1)
    circle.play_until(lambda: not circle.table.live)
    assert circle.clients[0].verdicts == {0: Verdict.HELD, 1: Verdict.UNCHECKED}


def test_a_removed_guests_seat_is_played_without_a_wait():
    circle = Circle(plan_of("okey"))
    circle.host.remove(1)
    circle.pump()
    while circle.move():
        pass
    assert not circle.table.live
    assert circle.clock.now == 0


def test_a_sitting_carries_points_and_kush_on_and_goes_on_without_the_absent():
    circle = Circle(plan_of("pineapple", games=3, buy_in=5), people=3)
    circle.play_until(lambda: circle.table.over)
    first = circle.match
    circle.drop(2)
    circle.ready()
    series = circle.table.series
    assert (circle.table.members, series.number, series.points) == ((0, 1), 2, first.totals[:2])
    assert all(circle.match.rules.stacks)
    circle.play_until(lambda: circle.table.over)
    circle.arrive(2)
    assert circle.clients[2].due
    circle.ready()
    assert circle.table.series.points[2] == first.totals[2]
    assert sum(circle.table.series.points) == 0
    assert not circle.host.schedule.closed


def test_a_tournament_with_people_at_several_tables_comes_to_its_end():
    circle = Circle(plan_of("pineapple", seats=7, buy_in=None, tournament=True), people=4)
    assert len(circle.host.schedule.tables) > 1
    circle.play_until(lambda: circle.host.schedule.tournament.round == 2)
    circle.restart()
    for member in range(3):
        circle.arrive(member)
    circle.host.go_on()
    circle.play_until(lambda: circle.host.schedule.closed)
    circle.arrive(3)
    (stacks,) = {client.state.tournament.stacks for client in circle.here()}
    assert sorted(stacks) == [0] * 6 + [700]


@pytest.mark.parametrize("game", GAMES)
def test_hosting_again_stands_still_until_everybody_is_back_at_the_same_move(game):
    circle = Circle(plan_of(game, time=TIME))
    for _ in range(3):
        circle.move()
    before = written(circle.match)
    circle.restart()
    circle.arrive(0)
    circle.wait(3600)
    assert circle.host.stage is Stage.RECALL
    circle.clients[1] = GameClient(circle.clients[1].notes, predicts=True)
    circle.arrive(1)
    assert (circle.host.stage, written(circle.match)) == (Stage.PLAYING, before)
    circle.play_until(lambda: circle.table.over)
    assert circle.clients[1].verdicts[0] is Verdict.HELD


def test_a_host_who_picks_the_shuffle_is_found_out(monkeypatch):
    honest = fairness.JointShuffle.secrets.fget
    monkeypatch.setattr(
        fairness.JointShuffle, "secrets", property(lambda d: ("1" * 64, *honest(d)[1:]))
    )
    circle = Circle(plan_of("gin", seats=2))
    circle.play_until(lambda: not circle.table.live)
    assert circle.clients[1].verdicts == {0: Verdict.BROKEN}


def test_a_host_who_deals_one_order_and_shows_another_is_found_out():
    circle = Circle(plan_of("gin", seats=2))
    honest = circle.match
    circle.table.match = dataclasses.replace(honest, rounds=()).with_deal(honest.round.seating)
    circle.arrive(1)
    circle.host.context.present.discard(1)
    circle.table.match = honest
    circle.play_until(lambda: not circle.table.live)
    circle.arrive(1)
    assert [circle.clients[n].verdicts[0] for n in (0, 1)] == [Verdict.HELD, Verdict.BROKEN]


def test_every_secret_changes_the_order_and_another_order_is_found_out():
    game = Circle(plan_of("gin")).match.game
    secrets = ("1" * 64, "2" * 64, "3" * 64)
    pledges, order = list(map(pledge_of, secrets)), shuffles_of(game, secrets)
    assert verdict_on(game, order, secrets, pledges) is Verdict.HELD
    for place in range(3):
        other = (*secrets[:place], "4" * 64, *secrets[place + 1 :])
        assert verdict_on(game, shuffles_of(game, other), secrets, pledges) is Verdict.BROKEN


def test_a_host_who_shuffles_twice_is_not_vouched_for():
    circle = Circle(plan_of("gin", seats=2), start=False)
    request = circle.host.request

    def once_more(member, message):
        if isinstance(message, Share) and member == 1:
            circle.table.shuffle, circle.host.request = None, request
        else:
            request(member, message)

    circle.host.request = once_more
    circle.ready()
    circle.play_until(lambda: not circle.table.live)
    assert circle.clients[1].verdicts == {0: Verdict.UNCHECKED}


def test_chat_is_one_line_and_cannot_flood():
    circle = Circle(plan_of("gin"))
    for _ in range(7):
        circle.host.request(1, Say("<b>hi</b>\n\u202ethere"))
    circle.pump()
    said = [line for line in circle.lines[0] if b'"said"' in line]
    assert said == [b'{"type":"said","member":1,"text":"<b>hi</b> there"}\n'] * 5
    assert circle.refusals[1] == [RefusalReason.CHATTER] * 2


def test_a_turn_of_endless_undoing_is_ended_by_the_computer(monkeypatch):
    monkeypatch.setattr(table, "LONGEST_TURN", 6)
    for _ in range(20):
        circle = Circle(plan_of("okey"), people=4)

        def laying(circle=circle):
            mover = next((one for one in circle.here() if one.on_turn), None)
            return mover is None or advice(mover).startswith("lay")

        circle.play_until(laying)
        if circle.table.live:
            break
    client = circle.clients[circle.match.to_move[0]]
    lay, made = advice(client), 0
    while client.on_turn:
        client.play("undo" if made % 2 else lay)
        circle.pump()
        made += 1
        assert made <= 6
