import os
from collections import Counter

import pytest

from tests.session.random_play import TABLES, adapter_of, checked_deal

DEALS = int(os.environ.get("CARDAK_TEST_EXAMPLES", "100"))
HOUSE_DEALS = DEALS * 3 // 5
OFTEN = 5


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_random_deals_hold_together_and_reach_every_kind_of_move(game, seats):
    deals = (checked_deal(game, seats, seed, seed >= DEALS) for seed in range(DEALS + HOUSE_DEALS))
    seen = Counter(event for events in deals for event in events)
    assert {event: seen[event] for event in adapter_of(game).EVENTS if seen[event] < OFTEN} == {}
