from cardak.engine.cards import read_cards
from cardak.present.gin.display import own_hand
from cardak.present.gin.hand import OwnHand
from cardak.present.gin.order import Order, Sort
from tests.engine.gin.positions import stacked


def test_what_is_sound_in_a_saved_order_is_kept():
    view = stacked().view(1)
    order = Order.read({"cards": ["Ks", "Td", "Ac"], "by_hand": True}, view)
    assert order.cards[:3] == read_cards("Ks Ac 2h")


def test_at_equal_deadwood_the_hand_shows_the_melds_that_a_knock_would():
    hands = "8c 8d 8h 9c 9d 9h Tc Td Th 2s", "Ac 3c 5d 7d 4s Qh Ks Jc 2h 6d"
    view = stacked(hands).view(0)
    sets = {read_cards(f"{rank}c {rank}d {rank}h") for rank in "89T"}
    assert set(view.best().melds) != sets
    own = OwnHand(view, {})
    for order in (own.order, own.order.sorted_by(Sort.SUIT, view).sorted_by(Sort.MELDS, view)):
        assert {order.cards[n : n + 3] for n in (0, 3, 6)} == sets
    assert set(own.shown.melds) == sets
    assert len(own_hand(own, ()).brackets) == 4
