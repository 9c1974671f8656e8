"""The Master's own analysis, from the showdown to the kept file and back."""

import pytest

from cardak.engine.games import find_game
from cardak.present.grades import mistake_name
from tests.storage.games import played, saved
from tests.ui.games.adapters import WITH_MASTER


@pytest.mark.parametrize("name", WITH_MASTER)
def test_a_deal_is_analysed_shown_and_found_again(me, name):
    others = min(find_game(name).seat_counts) - 1
    game = saved(1, played(2, ("easy",) * others, game=name))
    screen = me.review(game)
    review = screen.review
    assert screen.side.model.rowCount() == len(review.decisions) > 0
    *parts, (_, result) = screen.side.summary.parts
    assert sum(value for _, value in parts) == pytest.approx(result, abs=0.05)
    for decision in review.decisions:
        screen.seek(decision.at)
        assert len(screen.banner.lines) == 1 + (decision.best != decision.played)
        assert screen.board.guide.routes
        if decision.slip:
            assert decision.reason
            assert not screen.banner.text.endswith(f"{mistake_name(decision.slip)}.")
    assert any(decision.slip for decision in review.decisions)
    me.window.navigator.show_review(game, own=True)
    assert (me.screen.analyser.busy, me.screen.review) == (False, review)
