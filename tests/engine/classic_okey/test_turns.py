"""The deal, the turns and the finish."""

import pytest

from cardak.engine.classic_okey.scoring import Ending
from cardak.engine.classic_okey.view import view_from_history
from cardak.engine.errors import CardakError, IllegalMoveError, UnreadableError
from tests.engine.classic_okey.positions import MELDS, PAIRS, THIRTEEN, dealt, idled, played

BOTH_WAYS = "R1 R1 R2 R2 R3 R3 R4 R4 B7 B7 B8 B8 B9 B9"


def refused(deal, move, seat=None):
    with pytest.raises(IllegalMoveError) as caught:
        deal.play(deal.table.turn if seat is None else seat, move)
    return caught.value


@pytest.mark.parametrize(("seats", "stock"), [(2, 76), (3, 62), (4, 48)])
def test_the_starter_gets_15_and_the_others_14(seats, stock):
    deal = dealt(seats=seats)
    assert [len(hand) for hand in deal.hands] == [15] + [14] * (seats - 1)
    assert len(deal.stock) == deal.table.stock == stock


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ((), "draw", "already_drawn"),
        ((), "take", "already_drawn"),
        ((), "discard Y13", "not_in_hand"),
        ((), "show", "nothing_to_show"),
        ((), "finish Y12: B1 B2 B4", "not_a_meld"),
        ((), "finish Y12: B1 B2 B3, K7 K7", "mixed_melds"),
        ((), "finish Y12: B1 B2 B3, B1 B2 B3", "not_in_hand"),
        ((), "finish Y12: B1 B2 B3 B4", "loose_tiles"),
        (("discard Y12",), "discard R1", "draw_first"),
        (("discard Y12",), "pass", "nothing_to_pass"),
        (("discard Y12", "take"), "discard Y12", "just_taken"),
        (("finish Y12",), "draw", "deal_over"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(before, move, reason):
    assert refused(played(dealt(f"{MELDS} Y12", PAIRS), *before), move).reason == reason


def test_only_the_seat_on_turn_moves():
    assert refused(dealt(), "draw", seat=2).reason == "not_your_turn"


@pytest.mark.parametrize("move", ["", "lay R1", "finish", "discard", "draw R1", "finish R14"])
def test_text_that_is_no_move_is_unreadable(move):
    with pytest.raises(UnreadableError):
        dealt().play(0, move)


def test_a_false_finish_names_what_is_loose():
    assert refused(dealt(f"{MELDS} Y12"), "finish K10").facts == {"tiles": "Y12 K9 K11"}


@pytest.mark.parametrize(
    ("hand", "last", "loss"),
    [(MELDS, "Y12", 2), (MELDS, "F", 2), (MELDS, "Y5", 4), (PAIRS, "Y12", 4), (PAIRS, "Y5", 8)],
)
def test_a_finish_costs_the_others_and_its_record_replays(hand, last, loss):
    start = dealt(f"{hand} {last}")
    end = played(start, f"finish {last}")
    assert end.result.scores == (0, loss, loss, loss)
    assert end.moves[0][1].startswith(f"finish {last}: ")
    assert played(start, end.moves[0][1]) == end


@pytest.mark.parametrize("melds", ["", ": R1 R2 R3 R4, R1 R2 R3 R4, B7 B8 B9, B7 B8 B9"])
def test_a_hand_that_wins_in_two_ways_counts_the_higher(melds):
    assert played(dealt(f"{BOTH_WAYS} K13"), f"finish K13{melds}").result.scores[1] == 4


def test_two_okeys_are_a_pair():
    deal = dealt(PAIRS.replace("Y9 Y9", "Y5 Y5 K5"))
    melds = "R1 R1, R5 R5, B6 B6, B9 B9, K2 K2, K12 K12, *Y5 *Y5"
    assert played(deal, f"finish K5: {melds}").result.scores[1] == 4


def test_the_taken_tile_may_go_at_once_beside_its_twin_or_to_finish():
    twin = played(dealt("Y12", "Y12"), "discard Y12", "take", "discard Y12")
    assert str(*twin.table.seats[1].known) == "Y12"
    assert played(dealt("Y5", MELDS), "discard Y5", "take", "finish Y5").result.scores[0] == 4


def test_the_twin_is_shown_once_and_before_the_first_draw_or_discard():
    starter, second = dealt("Y4 K1"), played(dealt("K1", "Y4 K3"), "discard K1")
    assert [played(deal, "show").table.shown_by for deal in (starter, second)] == [0, 1]
    late = (
        played(starter, "show"),
        idled(played(starter, "discard K1"), 3),
        played(second, "draw"),
        played(second, "take"),
        idled(second, 4),
    )
    assert {refused(deal, "show").reason for deal in late} == {"too_late_to_show"}


def test_with_the_stock_empty_a_player_takes_only_to_finish_or_passes():
    deal = idled(played(dealt("B6 K1", THIRTEEN), "discard K1"), 47)
    drawn = played(deal, "draw")
    useless, useful = (played(drawn, f"discard {tile}") for tile in (deal.stock[0], "B6"))
    assert refused(useful, "draw").reason == "stock_empty"
    assert refused(played(useful, "take"), "discard B2").reason == "must_finish"
    taken = played(useful, "take")
    assert played(taken, str(taken.view(1).best_finish())).showdown.winner == 1
    passed = played(useless, "pass")
    assert (passed.table.ending, passed.result.scores) == (Ending.STOCK_OUT, (0, 0, 0, 0))
    assert not passed.result.void
    far = idled(played(dealt("K1", PAIRS.replace("R1 R1 R5", "B12 K6 Y8")), "discard K1"), 48)
    assert refused(far, "take").reason == "take_cannot_finish"


def test_a_deal_ends_at_400_turns_and_a_shown_twin_still_counts():
    deal = played(dealt("Y4 K1", seats=2), "show", "discard K1")
    while deal.to_move:
        deal = played(deal, "take")
        deal = played(deal, f"discard {deal.view(deal.table.turn).discards()[0]}")
    assert (deal.table.turns_played, deal.table.ending) == (400, Ending.TURN_LIMIT)
    assert deal.result.scores == (0, 1)


@pytest.mark.parametrize(
    ("seat", "hand", "history", "complaint"),
    [
        (4, MELDS, [], "seat is 0 to 3"),
        (0, MELDS, [], "has 14 tiles"),
        (1, f"{MELDS} Y1", ["0 discard K1", "1 take"], "lacks K1"),
        (1, PAIRS, ["0 discard R1"], "third copy of R1"),
        (1, MELDS, ["0 draw"], "history move 1"),
    ],
)
def test_an_impossible_position_is_refused(seat, hand, history, complaint):
    with pytest.raises(CardakError, match=complaint):
        view_from_history(dealt().table.rules, 4, "Y4", seat, hand, history)
