"""The computer's move in Oklahoma Gin, and the Master's advice."""

import random

from cardak.bots.gin.reasons import Why
from cardak.bots.hint import Hint
from cardak.bots.levels import Bot
from cardak.engine.core import Standings
from cardak.engine.gin.melds import in_runs, in_sets
from cardak.engine.gin.moves import Discard, Step
from cardak.engine.gin.pieces import BIT, mask_of
from cardak.engine.gin.table import Phase
from cardak.engine.gin.view import GinView


def choose(view: GinView, bot: Bot, standings: Standings, rng: random.Random) -> str:
    return advise(view, standings, rng).move


def advise(view: GinView, standings: Standings, rng: random.Random) -> Hint:
    table = view.table
    if table.phase is Phase.MUST_DRAW:
        return Hint(Step.DRAW.value, Why.DRAW_FORCED)
    if table.may_take:
        top = table.pile[-1]
        held = mask_of((*view.hand, top))
        if BIT[top] & (in_runs(held) | in_sets(held)) and top not in view.best().loose:
            return Hint(Step.TAKE.value, Why.TAKE_TO_MELD, {"card": top})
        if table.phase is Phase.OFFER:
            return Hint(Step.PASS.value, Why.PASS, {"card": top})
        return Hint(Step.DRAW.value, Why.DRAW_RATHER, {"card": top})
    for knock in view.knocks():
        facts = {"deadwood": view.best(knock.card).deadwood, "limit": table.limit}
        return Hint(str(knock), Why.KNOCK, facts)
    free = [card for card in view.hand if card != table.taken]
    card = min(free, key=lambda card: view.best(card).deadwood)
    return Hint(str(Discard(card)), Why.DISCARD_USELESS, {"card": card})
