"""The lesson of Pineapple: a hand that nearly dies and earns Fantasy, and then that Fantasy."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any

from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.rules import FANTASY_CARDS, MOST_CARDS, SCOOP_BONUS
from cardak.engine.pineapple.view import PineappleView
from cardak.present.cards import card_name
from cardak.present.language import plus, tr
from cardak.session.scripted_deal import ScriptedDeal
from cardak.ui.games.common.lesson import Exercise, Step, at
from cardak.ui.games.pineapple import pointing

NEIGHBOURS = ("zarife",)
OPTIONS: Mapping[str, object] = {}
ARRANGEMENT: dict[str, Any] = {}

DEALS = (
    ScriptedDeal(
        (
            ("ah 9h 4h kc qs  jh kd 2c  7h qd 3s  8c 5d 2s  qc 8d 3c", MOST_CARDS),
            ("6c 7c 8s tc td  9s ts 2h  5h as 3h  5c 2d 4c  5s 3d 4d", MOST_CARDS),
        ),
        (
            *("place /Tc Td/6c 7c 8s", "place /Ts/9s", "place As//5h"),
            *("place 5c/2d/", "place 5s/3d/"),
        ),
    ),
    ScriptedDeal(
        (
            ("qh qd jc jd 3c  th 4d 2d  tc 7d 2h  kh 4c 3h  9h 5c 6c", MOST_CARDS),
            ("ks js 8s 6s 3s  5d 6h 7c 8d 9c  ac ad 4h 2c", MOST_CARDS),
        ),
        (
            *("place 3c/Jc Jd/Qh Qd", "place /4d/Th", "place /7d/Tc"),
            *("place Kh/4c/", "place 9h//6c"),
        ),
        first=1,
    ),
)

_DEADLY = "place Qc/8d/"


def topics() -> str:
    return tr("The three boxes, a dead hand, points, royalties and Fantasy.")


def steps() -> list[Step]:
    return [*_filling(), *_last_round(), *_fantasy()]


def _placing(
    text: str, move: str, allows: Callable[[PineappleView, str], bool] | None = None
) -> Step:
    task = tr("Drag the cards to their boxes (1, 2, 3), then press Confirm.")
    return Step(text, partial(pointing.placing, move=move, allows=allows), task, (move,), allows)


def _filling() -> list[Step]:
    return [
        Step(
            tr(
                "Welcome! You build three poker hands at once, in these boxes: "
                "three cards on top, five in the middle, five at the bottom."
            ),
            partial(pointing.boxes, which=Box),
        ),
        Step(
            tr(
                "One rule is above all: the bottom must end at least as strong as the middle, and "
                "the middle as the top. Otherwise the hand is dead."
            ),
            partial(pointing.boxes, which=Box),
        ),
        _placing(
            tr(
                "You place all of your first five cards. The three hearts go to the bottom, "
                "for a flush. Then the king in the middle, and the queen on top."
            ),
            "place Qs/Kc/Ah 9h 4h",
        ),
        _placing(
            tr(
                "Confirmed cards never move. From now on you get three, place two and discard "
                "one. The heart goes down, and the king pairs your king."
            ),
            "place /Kd/Jh",
        ),
        _placing(
            tr(
                "The fifth heart makes your flush! And since kings guard the middle, "
                "a second queen is safe on top."
            ),
            "place Qd//7h",
        ),
        Step(
            tr(
                "Strong boxes earn extra points, the royalties: {bottom} for this flush, and {top} "
                "for queens on top. The Royalties button lists them all."
            ),
            lambda table: (
                pointing.boxes(table, (Box.TOP, Box.BOTTOM)) + at(table.controls.royalties)
            ),
        ),
        _placing(
            tr("Nothing here changes much. Put any two of these cards in the middle."),
            "place /8c 5d/",
            lambda view, move: read_move(move).added.cards == read_move(move).added.middle,
        ),
    ]


def _last_round() -> list[Step]:
    return [
        Step(
            tr(
                "A third queen! Tempting, is it not? Try her on top, with the 8 in the middle, "
                "and see what the table says."
            ),
            partial(pointing.placing, move=_DEADLY),
            tr("Drag the cards to their boxes (1, 2, 3), but do not confirm."),
            exercise=Exercise(
                lambda table: table.own.draft.board.dead,
                lambda table: table.moves.redraft(table.own.draft.as_in(read_move(_DEADLY))),
            ),
        ),
        Step(
            tr(
                "Dead! Three queens beat your middle. A dead hand loses all three boxes and "
                "every royalty. Luckily, you have not confirmed."
            ),
            partial(pointing.boxes, which=(Box.TOP, Box.MIDDLE)),
        ),
        _placing(
            tr("Save the hand: put the 3 on top in the queen's place, and let her go."),
            "place 3c/8d/",
            _lives,
        ),
        Step(
            tr(
                "Box meets box, for one point each. You win the top and the bottom, and Zarife "
                "Hanım the middle. Winning all three would bring {scoop} more."
            ),
            showdown=True,
        ),
        Step(
            tr(
                "Royalties are paid whoever wins the box: {royalties} to you, and {theirs} to her. "
                "With the boxes, that makes {points} for you."
            ),
            showdown=True,
        ),
        Step(
            tr(
                "And the best of all: a live hand with queens or better on top earns Fantasy. "
                "It is an extra hand, and it comes right now."
            ),
            showdown=True,
        ),
    ]


def _fantasy() -> list[Step]:
    move = "place Ac Ad 4h/5d 6h 7c 8d 9c/Ks Js 8s 6s 3s"
    return [
        Step(
            tr(
                "This is Fantasy: {fantasy} cards at once, and nobody sees your boxes until the "
                "showdown. You place all but one."
            ),
            lambda table: at(table.views.own.hand_place),
        ),
        Step(
            tr(
                "Any live hand will do. I would put the five spades at the bottom, "
                "the straight from 5 to 9 in the middle, and the aces on top."
            ),
            partial(pointing.placing, move=move, allows=_lives),
            tr("Click several cards, then their box (1, 2, 3). Then press Confirm."),
            (move,),
            _lives,
        ),
        Step(
            tr(
                "That hand makes {points} for you. To stay in Fantasy you need three of a kind on "
                "top, or four of a kind or better at the bottom."
            ),
            showdown=True,
        ),
    ]


def _lives(view: PineappleView, move: str) -> bool:
    return not view.board.plus(read_move(move).added).dead


def facts(view: PineappleView) -> Mapping[str, object]:
    known: dict[str, object] = {"scoop": SCOOP_BONUS, "fantasy": FANTASY_CARDS}
    for box in Box:
        if view.board[box]:
            known[box.word] = view.rules.royalty_table.of(box, view.board[box])
    if end := view.showdown:
        own, other = end.hands[view.seat], end.hands[1 - view.seat]
        known |= {"royalties": own.royalty, "theirs": other.royalty}
        known["points"] = plus(end.points[view.seat])
    return known


def normalize(view: PineappleView, move: str) -> Hashable:
    """Reduces a move to what matters: the order within a box does not."""
    return tuple(map(frozenset, read_move(move).added))


def explain_mistake(view: PineappleView, move: str, wanted: str | None) -> str:
    if not _lives(view, move):
        return tr("That hand would be dead: a box is stronger than the one beneath it. Try again.")
    if wanted is None:
        return tr("That would live, well done! But first try the queen on top, just to see.")
    made, meant = read_move(move).added, read_move(wanted).added
    box, card = next((b, c) for b in reversed(Box) for c in meant[b] if c not in made[b])
    sentences = {
        Box.BOTTOM: tr("That is allowed, but the flush at the bottom needs this card: {card}."),
        Box.MIDDLE: tr("That is allowed, but the middle must outgrow the top. Put there: {card}."),
        Box.TOP: tr("That is allowed, but queens on top earn a prize. Put there: {card}."),
    }
    return sentences[box].format(card=card_name(card))
