"""The lesson of Oklahoma Gin: three short hands, which end in a knock, an undercut and gin."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Any

from cardak.engine.cards import read_cards
from cardak.engine.gin.moves import Discard, Knock, read_move
from cardak.engine.gin.moves import Step as Plain
from cardak.engine.gin.pieces import value
from cardak.engine.gin.rules import GIN_BONUS, HAND_SIZES, TARGETS, UNDERCUT_BONUS
from cardak.engine.gin.view import GinView
from cardak.present.language import tr
from cardak.session.scripted_deal import ScriptedDeal
from cardak.ui.games.common.lesson import Step, at
from cardak.ui.games.gin.table import GinTable
from cardak.ui.views.guide import Route

NEIGHBOURS = ("cavit",)
OPTIONS: Mapping[str, object] = {"target": TARGETS[0]}
ARRANGEMENT: dict[str, Any] = {}


def _hand(own: str, other: str, upcard: str, stock: str, *replies: str) -> ScriptedDeal:
    size = HAND_SIZES[2]
    return ScriptedDeal(((own, size), (other, size), (upcard, 1), (stock, size)), replies)


DEALS = (
    _hand(
        "5h 6h 7h jc jd js 2c 2d 4s kd",
        "8h 9h jh qc qd qs ac 3c 6d 7s",
        "8c",
        "9d 2s",
        "draw",
        "discard 2s",
    ),
    _hand("3c 4c 5c 8d 8h 8s td jd qd 9s", "6c kd 7d 7h 7s 9h th jh as 2d", "kc", "kh"),
    _hand("2s 3s 4s 6c 6d 6h 9h th jh kc", "8h 5s qc qd qs 7c 8c 9c 3d 2h", "ad", "qh"),
)


def topics() -> str:
    return tr("Melds, deadwood, the limit, knocking, lay-offs, the undercut and gin.")


def steps() -> list[Step]:
    return [*_knocking(), *_undercut(), *_gin()]


def _knocking() -> list[Step]:
    return [
        Step(
            tr(
                "Welcome! In Gin you gather your cards into melds. A run is three or more in a "
                "row, of one suit. The ace is low only."
            ),
            partial(_cards, names="5h 6h 7h"),
        ),
        Step(
            tr("A set is three or four cards of one rank. A card serves in one meld only."),
            partial(_cards, names="jc jd js"),
        ),
        Step(
            tr(
                "Cards in no meld are deadwood. An ace counts 1, a court card 10, the rest their "
                "number. You have {deadwood}, and less is better."
            ),
            partial(_cards, names="2c 2d 4s kd"),
        ),
        Step(
            tr(
                "The first card turned up sets the limit, here {limit}. With that much deadwood "
                "or less you may knock, which ends the hand."
            ),
            lambda table: at(table.views.plaque, table.views.middle.pile.top),
        ),
        Step(
            tr(
                "A turn starts with one card, from the stock or from the discard pile. "
                "The 8 of clubs fits nothing of yours, so draw."
            ),
            _stock,
            _draw_task(),
            ("draw",),
        ),
        Step(
            tr("A turn ends with a discard. The king is your costliest loose card: let it go."),
            task=tr("Drag the marked card to the pile, or double-click it (X)."),
            moves=("discard Kd",),
        ),
        Step(
            tr("Cavit threw the 2 of spades. With your two other twos it makes a set. Take it!"),
            lambda table: at(table.views.middle.pile.top),
            tr("Click the discard pile, or drag its card to your hand (T)."),
            ("take",),
        ),
        Step(
            tr(
                "Without the 9 of diamonds your deadwood is {least}, within the limit of {limit}. "
                "So knock with it!"
            ),
            task=_knock_task(),
            moves=("knock 9d",),
        ),
        Step(
            tr(
                "After a knock the defender may lay off cards on the knocker's melds. Cavit's 8 "
                "and 9 of hearts go on your run, and his jack on your set."
            ),
            showdown=True,
        ),
        Step(
            tr(
                "That leaves him {theirs} against your {own}, so he writes the difference: "
                "{they_write}. Points are penalties, and the lowest total wins."
            ),
            showdown=True,
        ),
    ]


def _undercut() -> list[Step]:
    return [
        Step(
            tr("A new hand. A king was turned up, so this time the limit is {limit}. Draw."),
            _stock,
            _draw_task(),
            ("draw",),
        ),
        Step(
            tr(
                "You may knock already, but only just: with deadwood {least}. That is a risk. "
                "Take it this once, and see what can happen."
            ),
            task=_knock_task(),
            moves=("knock Kh",),
        ),
        Step(
            tr(
                "An undercut! After his lay-offs Cavit has {theirs}, less than your {own}. So he "
                "wins, and you write the difference and {undercut} more: {you_write}."
            ),
            showdown=True,
        ),
    ]


def _gin() -> list[Step]:
    return [
        Step(
            tr(
                "The last hand. An ace was turned up, and that means gin only: "
                "you may knock only with no deadwood at all."
            ),
            lambda table: at(table.views.plaque, table.views.middle.pile.top),
        ),
        Step(
            tr("Only the king is loose. Any card that fits one of your melds will do. Draw."),
            _stock,
            _draw_task(),
            ("draw",),
        ),
        Step(
            tr("The queen joins your hearts. Knock with the king, and every card melds: gin!"),
            task=tr("Drag the marked card to the knock area, or press Gin! (K)."),
            moves=("knock Kc",),
        ),
        Step(
            tr(
                "After gin nothing is laid off, and nobody can undercut. Cavit writes all his "
                "deadwood, {theirs}, and {gin} more: {they_write}."
            ),
            showdown=True,
        ),
    ]


def _draw_task() -> str:
    return tr("Click the stock, or drag a card from it (D).")


def _knock_task() -> str:
    return tr("Drag the marked card to the knock area, or press Knock (K).")


def _stock(table: GinTable) -> list[Route]:
    return at(table.views.middle.stock.top)


def _cards(table: GinTable, names: str) -> list[Route]:
    hand = table.views.hand
    return at(*(hand.in_view(cell) for c in read_cards(names) if (cell := hand.cell_of(c))))


def facts(view: GinView) -> Mapping[str, object]:
    known = {
        "limit": view.table.limit,
        "deadwood": view.best().deadwood,
        "least": min(view.best(card).deadwood for card in view.hand),
        "undercut": UNDERCUT_BONUS,
        "gin": GIN_BONUS,
    }
    if end := view.showdown:
        own, other, scores = view.seat, 1 - view.seat, end.scores(view.table.rules)
        known |= {"own": end.hands[own].deadwood, "theirs": end.hands[other].deadwood}
        known |= {"you_write": scores[own], "they_write": scores[other]}
    return known


def normalize(view: GinView, move: str) -> Hashable:
    """Reduces a move to what matters: in these hands a knock has one choice of melds."""
    read = read_move(move)
    return Knock(read.card) if isinstance(read, Knock) else read


def explain_mistake(view: GinView, move: str, wanted: str | None) -> str:
    made, meant = read_move(move), read_move(wanted) if wanted else None
    match made:
        case Plain.TAKE:
            return tr("That card makes no meld with yours, so it would only be deadwood. Draw.")
        case Plain.DRAW:
            return tr("The stock is a gamble, and the top discard makes a meld for certain.")
        case Discard(card) if card not in view.safest().loose:
            return tr("That card is part of a meld. Keep it, and throw only loose ones.")
        case Discard() if isinstance(meant, Knock):
            return tr("A plain discard lets the hand go on. To end it, use the knock area.")
        case Discard(card):
            text = tr("That card counts only {points}. Throw the costliest loose card first.")
            return text.format(points=value(card))
        case Knock(card):
            text = tr("That knock leaves deadwood {deadwood}. The marked card leaves less.")
            return text.format(deadwood=view.best(card).deadwood)
    return tr("That is allowed, but today I have another move in mind. Follow my arrow.")
