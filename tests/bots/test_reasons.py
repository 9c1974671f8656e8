"""The reasons of a review, held against the engine as claims."""

from itertools import islice

import pytest

from cardak.bots.differences import Difference
from cardak.bots.games import GAME_BOTS
from cardak.engine.games import find_game
from cardak.present.differences import difference_text
from cardak.present.games import presenter
from training.claims import SAMPLED, graded, holds


@pytest.mark.parametrize("game", [game for game in GAME_BOTS if GAME_BOTS[game].master])
def test_a_reason_is_true_of_the_better_move_and_not_of_the_played_one(game):
    seats = min(find_game(game).seat_counts)
    decisions = (one for seed in range(9) for one in graded(game, seats, f"reasons/{seed}"))
    slips = list(islice(((job, found) for job, found in decisions if found.slip), 2))
    assert len(slips) == 2
    for job, found in slips:
        assert holds(job, found), found
        assert "{" not in presenter(game).turns.reason(job.view, found.reason, found.facts)
        if found.reason not in SAMPLED:
            off_by_one = {**found.facts, "count": found.facts["count"] + 1}
            assert not holds(job, found._replace(facts=off_by_one))


def test_every_difference_has_a_sentence_of_its_own():
    facts = {"count": 1, "other": 2, "piece": "R1", "total": 9, "deadwood": 3, "box": 1}
    texts = {difference_text(code, facts, str) for code in Difference}
    assert len(texts) == len(Difference)
    assert all(text.endswith(".") and not {"{", "%"} & set(text) for text in texts)
    assert "1 unseen tile would let you open" in difference_text("vs_opening_outs", facts, str)
