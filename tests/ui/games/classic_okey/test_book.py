"""What the book says beyond its own pictures, held against the engines."""

import pytest
from msgspec.structs import replace

from cardak.engine.classic_okey import rules as classic
from cardak.engine.classic_okey.scorer import Ending
from cardak.engine.okey import rules as okey
from cardak.engine.tile_melds import meld_of
from cardak.ui.games.common.book import Topic, WorkedScore
from tests.session.scorebook.test_book import book
from tests.ui.games.classic_okey.claims import laid
from tests.ui.screens.book.reading import blocks, volume

pytestmark = pytest.mark.usefixtures("qapp")


def test_the_figures_in_the_text_are_the_engines():
    topics = blocks(volume("classic_okey"), Topic)
    text = " ".join(line for topic in topics for line in (topic.text, *topic.points))
    for words in (
        f"leaves {classic.first_stock(4)} tiles",
        f"reaches {classic.MOST_TURNS} turns",
        f"starts with {classic.USUAL_START} points",
        f"You hold {classic.HAND} tiles, not {okey.HAND}",
    ):
        assert words in text


def test_the_melds_that_are_said_to_differ_are_none_in_101():
    (chapter,) = (one for one in volume("classic_okey").chapters if one.key == "differences")
    pictures = [sample.picture for topic in chapter.blocks for sample in topic.samples]
    assert [meld_of(laid(picture), okey.Rules()) for picture in pictures] == [None, None]


@pytest.mark.parametrize(
    "options", [{}, {"start": 30}, {"partners": True}, {"coloured": True}, {"no_show": True}]
)
def test_the_worked_scores_come_out_as_in_a_notebook_under_each_house_rule(options):
    endings = Ending(0), Ending(0, okey_last=True, shown_by=1), Ending(shown_by=2)
    for worked, ending in zip(
        blocks(volume("classic_okey"), WorkedScore)[:3], endings, strict=True
    ):
        kept = book("classic_okey", 4, replace(ending, colour="blue"), **options)
        assert tuple(worked.by(kept.rules)) == kept.totals
