"""The moves of Pineapple in words: those that could be made, and the one just made."""

from collections.abc import Mapping, Sequence

from cardak.bots.hint import Hint
from cardak.engine.cards import read_card
from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.view import PineappleView
from cardak.present.cards import box_words, card_name, inline_card
from cardak.present.differences import difference_text, is_difference
from cardak.present.language import tr_n
from cardak.present.phrases import InlinePiece, Phrase
from cardak.present.pineapple.words import hint_text, holding_text


def phrase(view: PineappleView, moves: Sequence[str]) -> Phrase:
    if view.in_fantasy:
        return [" · ".join(holding_text(box) for move in moves for box in read_move(move).added)]
    parts: list[str | InlinePiece] = []
    for move in moves:
        for name, cards in zip(box_words(), read_move(move).added, strict=True):
            if cards:
                parts += ["·", name, *(inline_card(card) for card in cards)]
    return parts[1:]


def reason(view: PineappleView, code: str, facts: Mapping[str, int | str]) -> str:
    if is_difference(code):
        return difference_text(code, facts, lambda card: card_name(read_card(card)))
    return hint_text(Hint("", code, facts))


def told(name: str, before: PineappleView, after: PineappleView) -> str:
    count = _placed_between(before, after)
    return tr_n("{name} places %n card.", "{name} places %n cards.", count, name=name)


def told_you(before: PineappleView, after: PineappleView) -> str:
    count = _placed_between(before, after)
    return tr_n("You place %n card.", "You place %n cards.", count)


def sound(before: PineappleView, after: PineappleView, /) -> str:
    return "turn" if after.on_turn and not before.on_turn else "card"


def _placed_between(before: PineappleView, after: PineappleView) -> int:
    seats = range(after.table.seats)
    return sum(after.table.placed(seat) - before.table.placed(seat) for seat in seats)
