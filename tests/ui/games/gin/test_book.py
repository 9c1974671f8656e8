"""Gin's worked scores, held against the engine."""

import pytest

from cardak.engine.cards import check_distinct
from cardak.engine.gin.defence import best_defence
from cardak.engine.gin.solver import best_arrangement
from cardak.ui.games.common.book import WorkedScore
from cardak.ui.games.common.book_cards import cards_in
from tests.ui.screens.book.reading import blocks, volume

pytestmark = pytest.mark.usefixtures("qapp")


def test_the_hands_of_a_worked_score_come_from_one_deck():
    for worked in blocks(volume("gin"), WorkedScore):
        hands = [cards_in(entry.picture) for entry in worked.entries]
        check_distinct(card for hand in hands for card in hand)
        assert {len(hand) for hand in hands} in ({10 if len(hands) == 2 else 7}, {0})


def test_gins_worked_hands_are_laid_out_as_the_table_would_show_them():
    (chapter,) = (one for one in volume("gin").chapters if one.key == "worked")
    for worked in chapter.blocks:
        knock = best_arrangement(cards_in(worked.entries[0].picture))
        for seat, entry in enumerate(worked.entries):
            open_melds = knock.melds if seat and knock.loose else ()
            shown = best_defence(cards_in(entry.picture), open_melds)
            rows = dict(zip(entry.labels, map(cards_in, entry.picture.split("/")), strict=True))
            assert rows.get("Laid off", ()) == tuple(one.card for one in shown.lay_offs)
            assert rows.get(f"Deadwood {shown.deadwood}", ()) == shown.loose
