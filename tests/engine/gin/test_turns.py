"""The deal, a turn, and the stock."""

import pickle

import pytest

from cardak.engine.cards import NAMES, read_card, read_cards, write_cards
from cardak.engine.errors import CardakError, IllegalMoveError, UnreadableError
from cardak.engine.gin.deal import GinDeal
from cardak.engine.gin.melds import write_melds
from cardak.engine.gin.moves import Knock, read_move
from cardak.engine.gin.refusals import Reason
from cardak.engine.gin.rules import Rules
from cardak.engine.gin.scoring import Ending, Void
from cardak.engine.gin.table import Phase
from tests.engine.gin.positions import (
    NINE,
    SCATTERED,
    idle_turn,
    idled,
    played,
    refused,
    stacked,
)

DRAWN = played(stacked(), "draw")
THREE = ["7h 8h 9h Jc Jd Js 2s", "Ac 3c 5d 7d 9s Qh Ks", "Ad 3d 5h 7c 9c Qs Kh"]


@pytest.mark.parametrize(("seats", "cards", "stock"), [(2, 10, 31), (3, 7, 30), (4, 7, 23)])
def test_the_deal(seats, cards, stock):
    deal = GinDeal.dealt(Rules(), seats, [NAMES] * 4)
    assert [len(hand) for hand in deal.hands] == [s.cards for s in deal.table.seats]
    assert [len(hand) for hand in deal.hands] == [cards] * seats
    assert (len(deal.stock), deal.table.stock, len(deal.table.pile)) == (stock, stock, 1)
    assert deal.to_move == (0,)


@pytest.mark.parametrize("shuffles", [[NAMES] * 3, [NAMES] * 3 + [NAMES[1:] + NAMES[1:2]]])
def test_a_deal_needs_four_whole_decks(shuffles):
    with pytest.raises(CardakError, match="shuffle"):
        GinDeal.dealt(Rules(), 2, shuffles)


@pytest.mark.parametrize(("upcard", "limit"), [("Ah", 0), ("2c", 2), ("Tc", 10), ("Kh", 10)])
def test_the_upcard_sets_the_limit_for_the_whole_hand(upcard, limit):
    assert played(stacked(upcard=upcard), "take", "discard 4d").table.limit == limit
    assert stacked(upcard=upcard, plain_limit=True).table.limit == 10


@pytest.mark.parametrize(
    ("deal", "move", "reason"),
    [
        (stacked(), "discard 4d", Reason.DRAW_FIRST),
        (stacked(), "knock 4d", Reason.DRAW_FIRST),
        (stacked(), "pass", Reason.RULE_OFF),
        (DRAWN, "draw", Reason.ALREADY_DRAWN),
        (DRAWN, "take", Reason.ALREADY_DRAWN),
        (DRAWN, "discard Ac", Reason.NOT_IN_HAND),
        (DRAWN, "knock 6c", Reason.NOT_IN_HAND),
        (DRAWN, "knock Kd: 7h 8h 9h Th", Reason.NOT_IN_HAND),
        (DRAWN, "knock Kd: 7h 8h 9h, 7h 8h 9h", Reason.USED_TWICE),
        (DRAWN, "knock 7h: 7h 8h 9h", Reason.USED_TWICE),
        (DRAWN, "knock Kd: 7h 8h 9h, Jc Jd Js", Reason.OVER_LIMIT),
        (DRAWN, "knock", Reason.RULE_OFF),
        (played(stacked(), "take"), "discard 6c", Reason.JUST_TAKEN),
        (played(stacked(), "take"), "knock 6c", Reason.JUST_TAKEN),
        (played(DRAWN, "knock Kd"), "draw", Reason.DEAL_OVER),
    ],
)
def test_refusals(deal, move, reason):
    assert refused(deal, move).reason == reason


def test_only_the_seat_on_turn_moves_and_the_turn_goes_round():
    deal, turns = stacked(THREE), []
    assert refused(deal, "draw", seat=1).reason == Reason.NOT_YOUR_TURN
    for _ in range(4):
        deal = idle_turn(deal)
        turns += deal.to_move
    assert turns == [1, 2, 0, 1]


def test_melds_that_are_none_are_refused_as_text_and_as_a_move():
    with pytest.raises(IllegalMoveError, match="Qs Ks As is no set or run"):
        DRAWN.play(0, "knock Kd: Qs Ks As")
    knock = Knock(read_card("Kd"), (read_cards(f"{NINE} 4d"),))
    assert DRAWN.view(0).why_illegal(knock).reason == Reason.NOT_A_MELD


@pytest.mark.parametrize(
    "text", ["", "fold", "draw 2", "take:", "discard", "knock Kd Ks", "knock X"]
)
def test_unreadable_moves(text):
    with pytest.raises(UnreadableError):
        read_move(text)


@pytest.mark.parametrize("text", ["knock", "knock Kd", "knock Kd:", "knock: As 2s 3s, 7c 7d 7h"])
def test_each_form_of_a_knock_is_written_as_it_is_read(text):
    assert str(read_move(text.upper())) == text


def test_a_knock_is_legal_at_the_limit_and_says_by_how_much_it_misses():
    assert played(stacked(upcard="4c"), "draw", "knock Kd").result
    error = refused(played(stacked(upcard="3d"), "draw"), "knock Kd")
    assert (error.reason, error.facts) == (Reason.OVER_LIMIT, {"deadwood": 4, "limit": 3})


def test_an_ace_means_gin_only_unless_the_limit_is_plain():
    hands = [f"{NINE} Ad", SCATTERED]
    error = refused(played(stacked(hands, "Ah"), "draw"), "knock Kd")
    assert (error.reason, error.facts) == (Reason.GIN_ONLY, {"deadwood": 1, "limit": 0})
    assert played(stacked(hands, "Ah", "Th"), "draw", "knock Ad").showdown.ending is Ending.GIN
    assert played(stacked(hands, "Ah", plain_limit=True), "draw", "knock Kd").result


def test_a_bare_knock_is_recorded_with_its_melds():
    assert played(DRAWN, "knock kd").moves[-1] == (0, "knock Kd: 2s 3s 4s, 7h 8h 9h, Jc Jd Js")


def test_the_view_offers_the_knocks_and_their_arrangements():
    view = played(
        stacked(["As 2s 3s 4s Jc Jd Js 9c 9d 9h", "Ac 3c 5d 7d 9s Qh Ks 8c 2h 8d"], "4c"), "draw"
    ).view(0)
    king = read_card("Kd")
    assert (view.best().deadwood, view.best(king).deadwood) == (10, 0)
    assert view.knocks() == [view.gin()]
    assert [write_melds(way.melds[:1]) for way in view.arrangements(king)] == [
        *("As 2s 3s 4s", "2s 3s 4s", "As 2s 3s")
    ]
    assert view.arrangements(read_card("As")) == []
    assert DRAWN.view(0).knocks()
    assert DRAWN.view(0).gin() is None
    assert DRAWN.view(1).knocks() == []


def test_taken_cards_are_known_until_they_are_discarded():
    deal = played(stacked(), "take", "discard 4d", "take", "discard Ks")
    assert [write_cards(seat.known) for seat in deal.table.seats] == ["6c", "4d"]
    assert read_card("4d") not in deal.view(0).unseen()
    table = played(deal, "draw", "discard 6c").table
    assert [write_cards(seat.known) for seat in table.seats] == ["", "4d"]
    discards = [(seat, str(card), taken) for seat, card, taken in table.discards]
    assert discards == [(0, "4d", True), (1, "Ks", False), (0, "6c", False)]
    assert write_cards(table.pile) == "Ks 6c"


def test_a_view_survives_pickling():
    view = played(DRAWN, "knock Kd").view(1)
    assert pickle.loads(pickle.dumps(view)) == view
    assert str(pickle.loads(pickle.dumps(view)).hand) == str(view.hand)


def test_each_new_stock_is_the_old_one_and_the_pile_in_the_next_order():
    deal = stacked()
    for count, order in enumerate(deal.orders, 1):
        before = idled(deal, lambda table: table.stock == 3)
        deal = idle_turn(before)
        shuffled_in = {*before.stock[1:], *before.table.pile}
        assert deal.stock == tuple(card for card in order if card in shuffled_in)
        assert (deal.table.pile, deal.table.stock) == (before.stock[:1], 31)
        assert deal.table.new_stocks == count
    end = idled(deal, lambda table: table.over)
    assert (end.showdown.void, end.table.stock) == (Void.FOURTH_STOCK, 2)
    assert (end.result.void, end.result.scores) == (True, (0, 0))


def test_no_new_stock_voids_the_hand_but_the_last_turn_may_knock():
    last = idled(stacked(no_new_stock=True), lambda table: table.stock == 3)
    assert idle_turn(last).showdown.void is Void.STOCK_OUT
    assert played(last, "draw", f"knock {last.stock[0]}").showdown.ending is Ending.KNOCK


def test_four_hundred_turns_void_the_hand():
    deal = stacked()
    while deal.to_move:
        deal = played(deal, "take", f"discard {deal.hands[deal.table.turn][0]}")
    assert (len(deal.moves), deal.showdown.void) == (800, Void.TOO_MANY_TURNS)


def test_the_first_card_is_offered_to_each_seat_in_turn():
    deal = stacked(THREE, first_card_offered=True)
    assert refused(deal, "draw").reason == Reason.TAKE_OR_PASS
    taken = played(deal, "pass", "take", "discard Ks")
    assert (taken.to_move, taken.table.phase) == ((2,), Phase.DRAW)
    assert refused(taken, "pass").reason == Reason.NOTHING_TO_PASS
    passed = played(deal, "pass", "pass", "pass")
    assert passed.to_move == (0,)
    assert refused(passed, "take").reason == Reason.ALL_PASSED
    assert refused(passed, "pass").reason == Reason.NOTHING_TO_PASS
    assert played(idle_turn(passed), "take").table.taken == read_card("Kd")
