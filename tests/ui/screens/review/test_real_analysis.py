"""The Master's own analysis, from the showdown to the kept file and back."""

import pytest

from cardak.engine.games import find_game
from cardak.present.differences import pointed_at
from cardak.present.games import labels
from cardak.present.grades import mistake_name
from cardak.ui.widgets.numbers import points_text
from tests.storage.games import played, saved
from tests.ui.games.adapters import WITH_MASTER


@pytest.mark.slow
@pytest.mark.parametrize("name", WITH_MASTER)
def test_a_deal_is_analysed_shown_and_found_again(me, name):
    others = min(find_game(name).seat_counts) - 1
    game = saved(1, played(2, ("easy",) * others, game=name))
    screen = me.review(game)
    review = screen.review
    assert screen.side.model.rowCount() == len(review.decisions) > 0
    *parts, (_, result) = screen.side.summary.parts
    assert sum(value for _, value in parts) == pytest.approx(result, abs=0.05)
    assert result == labels(name).entry(game.match.written[0][0])
    for decision in review.decisions:
        screen.seek(decision.at)
        assert len(screen.banner.lines) == 1 + (decision.best != decision.played)
        assert screen.board.guide.routes
        assert screen.side.outlooks.isVisible() == bool(decision.slip)
        if decision.slip:
            played_out, best = decision.outlooks
            rows = screen.side.outlooks.rows
            assert len(rows) == len(best.odds) + max(len(best.winners), 1)
            named = labels(name)
            scores = (
                points_text(named.entry(one.score), named.decimals) for one in (played_out, best)
            )
            assert rows[-1][:3] == ("Your score, on average", *scores)
            assert decision.reason
            held, _ = pointed_at(decision.facts)
            spots = screen.board.hands[screen.board.me].spots.values()
            ringed = {str(one.piece.what) for one in spots if one.rect in screen.board.guide.rings}
            assert ringed <= set(held)
            assert bool(ringed) == bool(held)
            assert not screen.banner.text.endswith(f"{mistake_name(decision.slip)}.")
    assert any(decision.slip for decision in review.decisions)
    me.window.navigator.show_review(game, own=True)
    assert (me.screen.analyser.busy, me.screen.review) == (False, review)
