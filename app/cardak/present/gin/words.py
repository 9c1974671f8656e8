"""The engine's facts and reason codes as sentences in the player's language."""

from collections.abc import Mapping
from typing import Any, cast

from cardak.bots.gin.reasons import Why
from cardak.bots.hint import Hint
from cardak.engine.cards import Card
from cardak.engine.errors import IllegalMoveError
from cardak.engine.gin.melds import Meld
from cardak.engine.gin.moves import Discard, Knock, Move, Step
from cardak.engine.gin.pieces import value
from cardak.engine.gin.refusals import Reason
from cardak.engine.gin.rules import Rules, read_rules
from cardak.engine.gin.scoring import Ending, Showdown, Void
from cardak.engine.gin.table import GinPublicState
from cardak.engine.gin.view import GinView
from cardak.present.cards import card_name
from cardak.present.display import total_text
from cardak.present.language import tr, tr_n
from cardak.present.progress import kush_text
from cardak.session.finished_deals import FinishedDeal
from cardak.session.protocol.plan import GamePlan


def meld_name(meld: Meld) -> str:
    return tr("Set", "cards") if meld[0].rank == meld[1].rank else tr("Run", "cards")


def limit_text(limit: int) -> str:
    return tr("Knock at {limit}", limit=limit) if limit else tr("Gin only")


def deadwood_text(deadwood: int, limit: int) -> str:
    if limit:
        return tr("Deadwood {deadwood} · knock at {limit}", deadwood=deadwood, limit=limit)
    return tr("Deadwood {deadwood} · Gin only", deadwood=deadwood)


def last_turn_text(table: GinPublicState, seat: int) -> str:
    """What a seat did in its latest turn, or has done in it so far."""
    top = table.upcard
    sentences: list[str] = []
    for mover, move in table.history:
        if mover == seat:
            earlier = [] if isinstance(move, Step) else sentences
            sentences = [*earlier, _move_text(move, top)]
        if isinstance(move, Discard):
            top = move.card
    return " ".join(sentences)


def _move_text(move: Move, top: Card) -> str:
    match move:
        case Discard(card):
            return tr("Discards the {card}.", card=card_name(card))
        case Knock():
            return tr("Knocks.")
        case Step.TAKE:
            return tr("Takes the {card}.", card=card_name(top))
    return tr("Passes.") if move is Step.PASS else tr("Draws from the stock.")


def refusal_text(error: IllegalMoveError) -> str:
    sentences = {
        Reason.DEAL_OVER: tr("The hand is over."),
        Reason.NOT_YOUR_TURN: tr("It is not your turn yet."),
        Reason.DRAW_FIRST: tr("Draw or take a card first."),
        Reason.ALREADY_DRAWN: tr("You have your card for this turn. Now discard or knock."),
        Reason.TAKE_OR_PASS: tr("The first card is on offer: take it or pass."),
        Reason.ALL_PASSED: tr("Everyone has passed this card, so draw from the stock."),
        Reason.NOTHING_TO_PASS: tr("Only the first card of a hand can be passed, and only once."),
        Reason.NOT_IN_HAND: tr("The {card} is not in your hand."),
        Reason.JUST_TAKEN: tr("The {card} was just taken, so it cannot go back in this turn."),
        Reason.NOT_A_MELD: tr("Those cards are neither a set nor a run."),
        Reason.USED_TWICE: tr("The {card} can serve in one meld only."),
        Reason.OVER_LIMIT: tr(
            "That knock misses by {miss}: your deadwood would be {deadwood}, "
            "and the limit is {limit}."
        ),
        Reason.GIN_ONLY: tr("This hand is gin only, and that knock misses by {miss}."),
        Reason.NOT_BIG_GIN: tr("Big Gin needs every card in a meld, and you miss by {miss}."),
        Reason.RULE_OFF: tr("That move needs a house rule which is off in this game."),
    }
    facts = _named(error.facts)
    miss = facts.get("deadwood", 0) - facts.get("limit", 0)
    return sentences[Reason(error.reason)].format(miss=miss, **facts)


def hint_text(hint: Hint) -> str:
    sentences = {
        Why.DRAW_FORCED: tr("Draw from the stock: everyone has passed the first card."),
        Why.DRAW_RATHER: tr("Draw from the stock. The {card} does too little for you."),
        Why.PASS: tr("Pass. The {card} does too little for you."),
        Why.TAKE_TO_KNOCK: tr("Take the {card}. Then you can knock with deadwood {deadwood}."),
        Why.TAKE_TO_MELD: tr("Take the {card}: it goes into a meld."),
        Why.TAKE_TO_IMPROVE: tr("Take the {card}. It makes no meld yet, but beats a blind draw."),
        Why.GIN: tr("You have gin. Knock!"),
        Why.KNOCK: tr("Knock now. Your deadwood is {deadwood}, and the limit is {limit}."),
        Why.PLAY_ON: tr(
            "Discard the {card}. You could knock with deadwood {deadwood}, "
            "but waiting promises more."
        ),
        Why.DISCARD_COSTLY: tr(
            "Discard the {card}. It counts {points}, and no loose card counts more."
        ),
        Why.DISCARD_SAFE: tr("Discard the {card}: the next player is less likely to want it."),
        Why.DISCARD_BEST: tr(
            "Discard the {card}: played on many times, the hand went best without it."
        ),
    }
    why, facts = Why(hint.reason), dict[str, Any](_named(hint.facts))
    counted = {
        Why.DISCARD_MORE_KNOCKS: lambda: tr_n(
            "Discard the {card}: then %n unseen card would let you knock. Discarding the "
            "{other} leaves {fewer}.",
            "Discard the {card}: then %n unseen cards would let you knock. Discarding the "
            "{other} leaves {fewer}.",
            facts["count"],
            **facts,
        ),
        Why.DISCARD_MORE_OUTS: lambda: tr_n(
            "Discard the {card}: then %n unseen card would go into your melds. Discarding "
            "the {other} leaves {fewer}.",
            "Discard the {card}: then %n unseen cards would go into your melds. "
            "Discarding the {other} leaves {fewer}.",
            facts["count"],
            **facts,
        ),
    }
    return counted[why]() if why in counted else sentences[why].format(**facts)


def announcement(showdown: Showdown, names: list[str], me: int | None) -> tuple[str, str]:
    """The headline of a showdown and the sentence under it. `names` are by seat."""
    if showdown.void or showdown.winner is None:
        return tr("A void hand"), _void_text(showdown.void or Void.STOCK_OUT)
    titles = {
        Ending.GIN: tr("Big Gin!") if showdown.big_gin else tr("Gin!"),
        Ending.KNOCK: tr("The knock wins"),
        Ending.UNDERCUT: tr("Undercut!"),
    }
    leads = {
        Ending.GIN: tr("Nothing can be laid off after gin."),
        Ending.KNOCK: tr("No defender could undercut."),
        Ending.UNDERCUT: tr("The knocker pays for a knock that failed."),
    }
    winner = winner_text(names[showdown.winner], own=showdown.winner == me)
    return titles[showdown.ending], f"{winner} {leads[showdown.ending]}"


def winner_text(name: str, *, own: bool) -> str:
    return tr("You win the hand.") if own else tr("{name} wins the hand.", name=name)


def points_name(rules: Rules) -> str:
    """Says that the scores are penalties. In classic scoring they are not, and need no name."""
    return "" if rules.classic_scoring else tr("Penalty points")


def score_text(rules: Rules, total: int) -> str:
    """A player's total, short enough for a name plate."""
    return total_text(total) if rules.classic_scoring else tr("penalty {total}", total=total)


def _void_text(why: Void) -> str:
    return {
        Void.STOCK_OUT: tr("Only two cards remain in the stock, so nothing is written."),
        Void.FOURTH_STOCK: tr("The third new stock has run out, so nothing is written."),
        Void.TOO_MANY_TURNS: tr("The hand has gone on too long, so nothing is written."),
    }[why]


def entry_text(showdown: Showdown, seat: int, rules: Rules) -> str:
    """How an entry came about, as in "Deadwood 14 − 5 = 9"."""
    if showdown.winner is None:
        return tr("void hand")
    if seat == showdown.winner:
        won = _won_text(showdown, seat)
        # In classic scoring the winner scores the other's sum.
        return f"{won} {_sum_text(showdown, 1 - seat, seat)}" if rules.classic_scoring else won
    if rules.classic_scoring:
        return tr("Deadwood {deadwood}", deadwood=showdown.deadwood(seat))
    return _sum_text(showdown, seat, showdown.winner)


def loose_sum(loose: tuple[Card, ...]) -> str:
    values = [value(card) for card in loose]
    return " + ".join(map(str, values)) + (f" = {sum(values)}" if len(values) > 1 else "")


def _won_text(showdown: Showdown, seat: int) -> str:
    deadwood = showdown.deadwood(seat)
    if showdown.ending is Ending.GIN:
        return tr("Big Gin!") if showdown.big_gin else tr("Gin!")
    if showdown.ending is Ending.UNDERCUT:
        return tr("Undercuts with deadwood {deadwood}.", deadwood=deadwood)
    return tr("Knocks with deadwood {deadwood}.", deadwood=deadwood)


def _sum_text(showdown: Showdown, seat: int, winner: int) -> str:
    penalty = showdown.penalties[seat]
    text = tr("Deadwood {own} − the winner's {least} = {sum}")
    if showdown.ending is Ending.GIN:
        text = tr("Deadwood {own} + {bonus} for gin = {sum}")
    elif penalty.bonus:
        text = tr("Deadwood {own} − the winner's {least} + {bonus} for the undercut = {sum}")
    text = text.format(
        own=showdown.deadwood(seat),
        least=showdown.deadwood(winner),
        bonus=penalty.bonus,
        sum=penalty.difference + penalty.bonus,
    )
    if penalty.factor == 1:
        return text
    return tr("{sum}, doubled for spades: {total}", sum=text, total=penalty.total)


def explain(deal: FinishedDeal, player: int) -> str:
    view = cast(GinView, deal.view)
    seat = deal.seating.index(player)
    return entry_text(view.showdown, seat, view.table.rules) if view.showdown else ""


def _named(facts: Mapping[str, object]) -> dict[str, Any]:
    return {key: card_name(fact) if isinstance(fact, Card) else fact for key, fact in facts.items()}


def plan_facts(plan: GamePlan) -> list[str]:
    rules = read_rules(plan.options)
    facts = [tr("To {target} points", target=rules.target) if rules.target else tr("One hand")]
    if rules.pool:
        facts.append(tr("Pool: {amount}", amount=kush_text(rules.pool)))
    return facts
