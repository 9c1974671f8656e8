from collections import Counter

import pytest

from tests.session.random_play import TABLES, adapter_of, checked_deal

DEALS = 160
OFTEN = 5


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_random_deals_hold_together_and_reach_every_kind_of_move(game, seats):
    seen = Counter(event for seed in range(DEALS) for event in checked_deal(game, seats, seed))
    assert {event: seen[event] for event in adapter_of(game).EVENTS if seen[event] < OFTEN} == {}
