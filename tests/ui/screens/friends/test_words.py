import re

import pytest
from PySide6.QtWidgets import QApplication

from cardak.present.language import tr
from cardak.ui.shell.language import use_language
from tests.ui.screens.friends.tour import tour
from tests.ui.test_languages import clipped, squeezed  # noqa: F401


@pytest.mark.slow
@pytest.mark.parametrize(("code", "game"), [("tr", "okey"), ("ru", "gin"), ("pl", "pineapple")])
def test_every_screen_for_friends_holds_its_words(ayse, neighbour, squeezed, code, game):  # noqa: F811
    boris, faults = neighbour(), []
    use_language(code)
    for name, friend in tour(ayse, boris, [game]):
        for _ in range(3):
            QApplication.processEvents()
        faults += [(name, text) for text in (*clipped(friend.top), *squeezed)]
        squeezed.clear()
    assert faults == []


def test_terms_that_two_games_or_two_rules_share_in_english_are_kept_apart(window):
    use_language("pl")
    for text in ("Partners", "Partner: the open seat", "Rising threshold with partners"):
        assert re.search("drużyn|Partner", tr(text))
        assert not re.search("parach|parze", tr(text))
    use_language("tr")
    assert (tr("Take the discard"), tr("Take the discard", "card")) == ("Yandan al", "Yerden al")
