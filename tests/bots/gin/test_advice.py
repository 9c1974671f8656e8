"""The Master's hints are Hard's moves, with reasons that are true."""

from collections import Counter

from cardak.bots.gin.reasons import Why
from cardak.bots.players import advise
from cardak.engine.core import Standings
from cardak.engine.gin.moves import Step, read_move
from cardak.engine.gin.pieces import value
from cardak.engine.gin.solver import best_arrangement
from cardak.engine.gin.table import Phase
from tests.bots.gin.positions import move_of, turns


def melds(cards, card):
    return card not in best_arrangement((*cards, card)).loose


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
        case Why.DISCARD_COSTLY:
            return hint.facts["points"] == value(card) == max(map(value, view.best().loose))
        case Why.DISCARD_KEEPS_CHANCES:
            return hint.facts["count"] == sum(melds(kept, other) for other in view.unseen())
    return hint.move == f"discard {card}" and not view.knocks()


def test_every_reason_comes_up_and_is_true():
    given = Counter()
    for seed in range(12):
        levels = ["hard", "medium"] * (1 + seed % 2)
        for match in [*turns(levels, seed, first_card_offered=True)][:-1]:
            view = match.view(match.to_move[0])
            hint = advise("gin", view, Standings(), 0)
            assert view.objection(read_move(hint.move)) is None
            assert is_true(view, hint), (view.hand, hint)
            given[hint.reason] += 1
            if given[hint.reason] == 1:
                assert hint.move == move_of("hard", view)
    assert set(given) == set(Why)
