"""The Master's hints are his own moves, with reasons that are true."""

from collections import Counter
from functools import reduce

import pytest

from cardak.bots.gin.reasons import Why
from cardak.bots.players import advise
from cardak.engine.core import Standings
from cardak.engine.gin.moves import Step, read_move
from cardak.engine.gin.pieces import value
from cardak.engine.gin.solver import best_arrangement
from cardak.engine.gin.table import Phase
from cardak.engine.gin.view import GinView
from tests.bots.gin.positions import move_of, turns


def melds(cards, card):
    return card not in best_arrangement((*cards, card)).loose


def knocking(view, discard):
    """The unseen cards that would allow a knock after this discard."""
    hands = [{*view.hand, card} - {discard} for card in view.unseen()]
    least = (min(best_arrangement(hand - {card}).deadwood for card in hand) for hand in hands)
    return sum(deadwood <= view.table.limit for deadwood in least)


def is_true(view, hint):
    move, card, limit = read_move(hint.move), hint.facts.get("card"), view.table.limit
    kept = [other for other in view.hand if other != card]
    match hint.reason:
        case Why.DRAW_FORCED:
            return view.table.phase is Phase.MUST_DRAW
        case Why.DRAW_RATHER | Why.PASS:
            return card == view.table.top and hint.reason.startswith(hint.move)
        case Why.TAKE_TO_KNOCK:
            taken = view.after(Step.TAKE)
            return taken.best(taken.knocks()[0].card).deadwood == hint.facts["deadwood"]
        case Why.TAKE_TO_MELD | Why.TAKE_TO_IMPROVE:
            return move is Step.TAKE and melds(kept, card) == (hint.reason == Why.TAKE_TO_MELD)
        case Why.GIN:
            return hint.move.startswith("knock") and not view.best(move.card).loose
        case Why.KNOCK:
            return hint.facts == {"deadwood": view.best(move.card).deadwood, "limit": limit}
        case Why.PLAY_ON:
            return bool(view.knocks()) and hint.move == f"discard {card}"
        case Why.DISCARD_MORE_KNOCKS:
            counts = [knocking(view, hint.facts[name]) for name in ("card", "other")]
            return counts == [hint.facts["count"], hint.facts["fewer"]] and counts[0] > counts[1]
        case Why.DISCARD_COSTLY:
            return hint.facts["points"] == value(card) == max(map(value, view.best().loose))
        case Why.DISCARD_MORE_OUTS:
            count = sum(melds(kept, other) for other in view.unseen())
            return count == hint.facts["count"] > hint.facts["fewer"]
    return hint.move == f"discard {card}" and not view.knocks()


@pytest.mark.slow
def test_every_reason_comes_up_and_is_true():
    given, concrete = Counter(), set(Why) - {Why.DISCARD_BEST}
    for seed in range(12):
        levels = ["hard", "medium"] * (1 + seed % 2)
        for match in [*turns(levels, seed, first_card_offered=True)][:-1]:
            view = match.view(match.to_move[0])
            hint = advise("gin", view, Standings(), 0)
            for moves in (hint.turn, *(other.moves for other in hint.others)):
                reduce(GinView.after, map(read_move, moves), view)
            assert is_true(view, hint), (view.hand, hint)
            given[hint.reason] += 1
            if given[hint.reason] == 1:
                assert hint.move == move_of("master", view)
        if set(given) >= concrete:
            break
    assert set(given) >= concrete
    assert given[Why.DISCARD_BEST] < 0.05 * given.total()
