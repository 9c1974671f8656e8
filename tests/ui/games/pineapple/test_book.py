"""Pineapple's worked scores and royalties in the rule book."""

import pytest

from cardak.engine.cards import check_distinct
from cardak.ui.games.common.book import Topic, WorkedScore
from cardak.ui.games.common.book_cards import cards_in
from tests.ui.screens.book.reading import blocks, volume

pytestmark = pytest.mark.usefixtures("qapp")


def test_the_hands_of_a_worked_score_come_from_one_deck():
    for worked in blocks(volume("pineapple"), WorkedScore):
        hands = [cards_in(entry.picture) for entry in worked.entries]
        check_distinct(card for hand in hands for card in hand)
        assert {len(hand) for hand in hands} in ({13}, {0})


def test_the_royalties_are_those_of_the_table():
    own = {"top_pair": [5] * 13, "top_trips": [0] * 13, "middle": [7] * 7, "bottom": [9] * 7}
    topics = blocks(volume("pineapple", royalties=own), Topic)
    top, below = next(topic.grids for topic in topics if topic.grids)
    assert top.cells == [["5"] * 13, ["–"] * 13]
    assert below.cells == [["7", "9"]] * 7
