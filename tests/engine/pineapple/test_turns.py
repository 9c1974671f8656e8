"""Who moves, what they may do and what the others see of it."""

import pickle
import random
import subprocess
import sys
from itertools import permutations

import pytest

from cardak.engine.cards import DECK, NAMES
from cardak.engine.errors import CardakError, IllegalMoveError, UnreadableError
from cardak.engine.pineapple.refusals import Reason
from cardak.engine.pineapple.view import default_placement
from tests.engine.pineapple.adapter import disguised
from tests.engine.pineapple.positions import cards, deal_of, timed_out


def played_out(deal):
    """Every position, when the first who may move always times out."""
    yield deal
    while deal.to_move:
        deal = timed_out(deal, deal.to_move[0])
        yield deal


def test_three_players_take_five_rounds_in_turn():
    *playing, last = played_out(deal_of(0, 0, 0))
    seen = [(d.table.round, d.to_move, len(d.view(d.to_move[0]).dealt)) for d in playing]
    assert seen == [(r, (seat,), 3 if r > 1 else 5) for r in range(1, 6) for seat in range(3)]
    assert all(board.full for board in last.showdown.boards)
    assert [len(last.view(seat).discards) for seat in range(3)] == [4, 4, 4]


def test_the_first_five_are_face_up_and_later_cards_are_not():
    first, second, third, *_ = played_out(deal_of(0, 0))
    assert first.view(1).table.face_up == first.view(0).dealt == DECK[:5]
    assert (first.view(1).dealt, first.view(1).unseen()) == ((), DECK[5:])
    assert second.view(0).table.face_up == DECK[17:22]
    assert (third.table.face_up, third.view(0).dealt) == ((), DECK[5:8])
    after = timed_out(third, 0)
    assert after.view(0).discards == (DECK[7],)
    assert DECK[7] in after.view(1).unseen()
    assert DECK[7] not in after.view(0).unseen()


def test_time_running_out_fills_the_bottom_then_the_middle_then_the_top():
    deal = deal_of(0, 0).play(0, "place 2c/2d 2h/2s 3c")
    *_, last = played_out(deal)
    assert [move for seat, move in last.moves if seat == 0][1:] == [
        "place //3d 3h",
        "place /4d/4c",
        "place /4s 5c/",
        "place 5h 5s//",
    ]
    fantasy = default_placement(deal_of(14, 14).view(0))
    assert fantasy.added == (DECK[10:13], DECK[5:10], DECK[:5])


@pytest.mark.parametrize(
    ("seat", "move", "reason", "facts"),
    [
        (1, "place //6d 6h 6s 7c 7d", Reason.NOT_YOUR_TURN, {"seat": 0}),
        (0, "place //2c 2d 2h 2s As", Reason.NOT_DEALT, {"card": cards("As")[0]}),
        (0, "place 2c//2c 2d 2h 2s", Reason.PLACED_TWICE, {"card": 0}),
        (0, "place 2c 2d 2h 2s//3c", Reason.BOX_FULL, {"box": "top", "room": 3}),
        (0, "place //2c 2d 2h 2s", Reason.WRONG_COUNT, {"needed": 5, "placed": 4}),
    ],
)
def test_a_refusal_has_its_reason_and_facts(seat, move, reason, facts):
    with pytest.raises(IllegalMoveError) as caught:
        deal_of(0, 0).play(seat, move)
    assert (caught.value.reason, caught.value.facts) == (reason, facts)


def test_later_refusals():
    _, _, second_round, *_, last = played_out(deal_of(0, 0))
    for deal, move, reason in (
        (second_round, "place 3d 3h 3s//", Reason.WRONG_COUNT),
        (second_round, "place 3d//3h", Reason.BOX_FULL),
        (second_round, "place 3d/2c/", Reason.NOT_DEALT),
        (timed_out(deal_of(14, 14), 0), "place //", Reason.BOARD_FULL),
        (last, "place //", Reason.DEAL_OVER),
    ):
        with pytest.raises(IllegalMoveError) as caught:
            deal.play(0, move)
        assert caught.value.reason == reason


@pytest.mark.parametrize("move", ["", "place", "draw", "place 2c/2d", "place 2c///", "place 1x//"])
def test_unreadable_moves(move):
    with pytest.raises(UnreadableError):
        deal_of(0, 0).play(0, move)


def test_a_wrong_shuffle_or_seat_is_refused():
    with pytest.raises(CardakError, match="not the 52 cards"):
        deal_of(0, 0, order=(*NAMES[1:], "As"))
    with pytest.raises(CardakError, match="no seat 2"):
        deal_of(0, 0).view(2)


def test_a_lone_fantasy_is_dealt_after_the_others_have_filled_their_boxes():
    *before, last, _ = played_out(deal_of(15, 0, 0))
    assert [deal.to_move for deal in before] == [(1,), (2,)] * 5
    assert not any(deal.view(0).dealt for deal in before)
    assert (last.to_move, last.view(0).dealt) == ((0,), DECK[:15])


def test_several_fantasies_are_arranged_at_once_in_any_order():
    start = deal_of(17, 0, 14)
    assert start.to_move == (0, 1, 2)
    endings = set()
    for order in set(permutations([0, 1, 1, 1, 1, 1, 2])):
        deal = start
        for seat in order:
            deal = timed_out(deal, seat)
        endings.add((deal.showdown, deal.result))
    assert len(endings) == 1
    assert deal.result.extra


def test_three_of_the_largest_fantasies_fit_in_the_deck():
    deal = deal_of(17, 17, 17)
    assert len({card for seat in range(3) for card in deal.view(seat).dealt}) == 51


def test_a_fantasy_board_is_face_down_until_the_showdown():
    deal = timed_out(deal_of(14, 14), 0)
    view = deal.view(1)
    assert (view.boards[0], view.table.placed(0), view.table.placed(1)) == (None, 13, 0)
    assert deal.view(0).boards[0].full
    assert timed_out(deal, 1).view(1).boards[0] == deal.view(0).board


@pytest.mark.parametrize("fantasy", [(14, 0), (0, 16, 0), (14, 0, 17), (14, 15, 16)])
def test_no_view_of_a_fantasy_hand_holds_a_hidden_card(fantasy):
    rng = random.Random(0)
    for deal in list(played_out(deal_of(*fantasy)))[:-1]:
        for seat in range(len(fantasy)):
            other = disguised(deal, seat, rng)
            assert other != deal
            assert pickle.loads(pickle.dumps(other.view(seat))) == deal.view(seat)


def test_what_the_window_needs_does_not_import_numpy():
    modules = "cardak.engine.pineapple.game, cardak.engine.pineapple.dead"
    code = f"import sys, {modules}, cardak.bots.pineapple.reasons; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0
