from cardak.engine.cards import read_cards
from cardak.present.gin.order import Order
from tests.engine.gin.positions import SCATTERED


def test_what_is_sound_in_a_saved_order_is_kept():
    order = Order.read({"cards": ["Ks", "Td", "Ac"], "by_hand": True}, read_cards(SCATTERED))
    assert order.cards[:3] == read_cards("Ks Ac 3c")
