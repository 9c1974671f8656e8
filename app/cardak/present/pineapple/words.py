"""The engine's facts and reason codes as sentences in the player's language."""

from collections.abc import Sequence
from typing import cast

from msgspec import UNSET

from cardak.bots.hint import Hint
from cardak.bots.pineapple.reasons import Why
from cardak.engine.cards import Card
from cardak.engine.errors import IllegalMoveError
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.hands import Kind, describe
from cardak.engine.pineapple.refusals import Reason
from cardak.engine.pineapple.rules import SCOOP_BONUS, read_rules
from cardak.engine.pineapple.scoring import Pairing, Showdown
from cardak.engine.pineapple.view import PineappleView
from cardak.present.cards import rank_sign
from cardak.present.grammar import capitalised
from cardak.present.language import language_code, plus, tr, tr_n
from cardak.present.progress import kush_text
from cardak.present.standings import speed_names
from cardak.session.finished_deals import FinishedDeal
from cardak.session.protocol.plan import GamePlan


def box_names() -> tuple[str, ...]:
    return tr("Top box"), tr("Middle box"), tr("Bottom box")


def kind_names() -> dict[Kind, str]:
    return {
        Kind.HIGH_CARD: tr("High card"),
        Kind.PAIR: tr("Pair", "poker"),
        Kind.TWO_PAIR: tr("Two pair"),
        Kind.TRIPS: tr("Three of a kind"),
        Kind.STRAIGHT: tr("Straight"),
        Kind.FLUSH: tr("Flush"),
        Kind.FULL_HOUSE: tr("Full house"),
        Kind.QUADS: tr("Four of a kind"),
        Kind.STRAIGHT_FLUSH: tr("Straight flush"),
        Kind.ROYAL_FLUSH: tr("Royal flush"),
    }


def holding_text(cards: Sequence[Card]) -> str:
    """What a box holds, as in "Pair of fours"."""
    if not cards:
        return ""
    kind, ranks = describe(cards)
    texts = {
        Kind.HIGH_CARD: tr("{rank} high"),
        Kind.PAIR: tr("Pair of {ranks}"),
        Kind.TWO_PAIR: tr("Two pair, {first} and {second}"),
        Kind.TRIPS: tr("Three {ranks}"),
        Kind.STRAIGHT: tr("Straight to the {rank}"),
        Kind.FLUSH: tr("Flush to the {rank}"),
        Kind.FULL_HOUSE: tr("Full house, {first} over {second}"),
        Kind.QUADS: tr("Four {ranks}"),
        Kind.STRAIGHT_FLUSH: tr("Straight flush to the {rank}"),
        Kind.ROYAL_FLUSH: tr("Royal flush"),
    }
    one, several = _rank_words(ranks[0])
    first, second = rank_sign(ranks[0]), rank_sign(ranks[-1])
    text = texts[kind].format(rank=one, ranks=several, first=first, second=second)
    return capitalised(language_code(), text)


def _rank_words(rank: int) -> tuple[str, str]:
    """A rank's name, and that of several such cards as it stands in "a pair of fours"."""
    return (
        (tr("two"), tr("twos", "a pair of")),
        (tr("three"), tr("threes", "a pair of")),
        (tr("four"), tr("fours", "a pair of")),
        (tr("five"), tr("fives", "a pair of")),
        (tr("six"), tr("sixes", "a pair of")),
        (tr("seven"), tr("sevens", "a pair of")),
        (tr("eight"), tr("eights", "a pair of")),
        (tr("nine"), tr("nines", "a pair of")),
        (tr("ten"), tr("tens", "a pair of")),
        (tr("jack"), tr("jacks", "a pair of")),
        (tr("queen"), tr("queens", "a pair of")),
        (tr("king"), tr("kings", "a pair of")),
        (tr("ace"), tr("aces", "a pair of")),
    )[rank]


def refusal_text(error: IllegalMoveError) -> str:
    if error.reason == Reason.WRONG_COUNT:
        return tr_n(
            "This turn takes %n card, and you have placed {placed}.",
            "This turn takes %n cards, and you have placed {placed}.",
            int(str(error.facts["needed"])),
            **error.facts,
        )
    sentences = {
        Reason.DEAL_OVER: tr("This hand is over."),
        Reason.NOT_YOUR_TURN: tr("It is not your turn yet."),
        Reason.BOARD_FULL: tr("Your boxes are full, and confirmed cards stay where they are."),
        Reason.NOT_DEALT: tr("That card is not one of those to place."),
        Reason.PLACED_TWICE: tr("A card goes into one box only."),
        Reason.BOX_FULL: tr("There is no room for that in this box."),
    }
    return sentences[Reason(error.reason)].format(**error.facts)


def hint_text(hint: Hint) -> str:
    if hint.reason == Why.FLUSH_DRAW:
        return tr_n(
            "Like this: it keeps a flush open, with %n unseen card of that suit.",
            "Like this: it keeps a flush open, with %n unseen cards of that suit.",
            int(str(hint.facts["count"])),
        )
    sentences = {
        Why.FOR_FANTASY: tr(
            "Like this: it reaches Fantasy about {fantasy}% of the time, and lives {alive}%."
        ),
        Why.SAFER: tr(
            "Like this: it lives about {alive}% of the time, and the other way {fewer}%."
        ),
        Why.FOR_ROYALTIES: tr(
            "Like this: about {royalties} more in royalties on average, "
            "and it lives {alive}% of the time."
        ),
        Why.SAFEST: tr("Like this: it is the safest, and lives about {alive}% of the time."),
        Why.BEST_ON_AVERAGE: tr(
            "Like this: it lives about {alive}% of the time, and safer ways score less."
        ),
        Why.FINISH: tr("Like this: the hand lives, with {royalties} in royalties."),
        Why.FINISH_FANTASY: tr("Like this: Fantasy, and {royalties} in royalties."),
        Why.DEAD_ANYWAY: tr("Nothing can save this hand now. Better luck with the next."),
        Why.FANTASY_REPEAT: tr("Like this: Fantasy again, and {royalties} in royalties."),
        Why.FANTASY_POINTS: tr("Like this: it scores best, with {royalties} in royalties."),
    }
    return sentences[Why(hint.reason)].format(**hint.facts)


def box_points(pairing: Pairing, seat: int) -> int:
    return sum(1 if winner == seat else -1 for winner in pairing.winners if winner is not None)


def scoop_points(pairing: Pairing, seat: int) -> int:
    return 0 if pairing.scoop is None else SCOOP_BONUS if pairing.scoop == seat else -SCOOP_BONUS


def entry_text(showdown: Showdown, seat: int) -> str:
    """How a seat's points came about, over all its opponents."""
    pairings = [pairing for pairing in showdown.pairings if seat in pairing.seats]
    boxes = sum(box_points(pairing, seat) for pairing in pairings)
    scoops = sum(scoop_points(pairing, seat) for pairing in pairings)
    royalties = showdown.points[seat] - boxes - scoops
    parts = [tr("dead hand")] if showdown.hands[seat].dead else []
    parts.append(tr("boxes {points}", points=plus(boxes)))
    if scoops:
        parts.append(tr("all three {points}", points=plus(scoops)))
    if royalties:
        parts.append(tr("royalties {points}", points=plus(royalties)))
    if showdown.stacks:
        paid = sum(one.paid if one.seats[0] == seat else -one.paid for one in pairings)
        parts.append(tr("kush {amount}", amount=plus(paid)))
    return ", ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def explain(deal: FinishedDeal, player: int) -> str:
    showdown = cast(PineappleView, deal.view).showdown
    if showdown is None or player not in deal.seating:
        return tr("out of kush")
    return entry_text(showdown, deal.seating.index(player))


def move_label(box: Box) -> str:
    return (tr("Into the top box"), tr("Into the middle box"), tr("Into the bottom box"))[box]


def plan_facts(plan: GamePlan) -> list[str]:
    rules = read_rules(plan.options)
    length = tr_n("%n game", "%n games", plan.games) if plan.games else tr("No end")
    facts = [tr("Tournament") if plan.tournament else length]
    if plan.terms is not UNSET:
        facts.append(tr("Buy-in: {amount}", amount=kush_text(plan.terms.stack)))
        facts.append(speed_names()[plan.terms.speed])
    if plan.buy_in:
        facts.append(tr("Buy-in: {amount}", amount=kush_text(plan.buy_in)))
        facts.append(tr("A point: {amount}", amount=kush_text(rules.kush_a_point)))
    return facts
