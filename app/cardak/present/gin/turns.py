"""The moves of Oklahoma Gin in words: those that could be made, and the one just made."""

from collections.abc import Mapping, Sequence

from cardak.bots.hint import Hint
from cardak.engine.cards import read_card
from cardak.engine.gin.moves import Discard, Knock, Move, Step, read_move
from cardak.engine.gin.view import GinView
from cardak.present.cards import card_name, inline_card
from cardak.present.differences import difference_text, is_difference
from cardak.present.gin.words import hint_text
from cardak.present.language import tr
from cardak.present.phrases import Phrase, with_piece


def phrase(view: GinView, moves: Sequence[str]) -> Phrase:
    spoken = (_words(view, read_move(move)) for move in moves)
    return [part for words in spoken for part in ("·", *words)][1:]


def reason(view: GinView, code: str, facts: Mapping[str, int | str]) -> str:
    if is_difference(code):
        return difference_text(code, facts, lambda card: card_name(read_card(card)))
    return hint_text(
        Hint("", code, {k: read_card(v) if isinstance(v, str) else v for k, v in facts.items()})
    )


def told(name: str, before: GinView, after: GinView) -> str:
    match after.table.history[-1][1]:
        case Step.DRAW:
            return tr("{name} draws from the stock.", "cards", name=name)
        case Step.TAKE if after.table.taken is not None:
            return tr("{name} takes the {card}.", name=name, card=card_name(after.table.taken))
        case Discard(card):
            return tr("{name} discards the {card}.", name=name, card=card_name(card))
        case Knock():
            return tr("{name} knocks.", name=name)
    return tr("{name} passes.", name=name)


def told_you(before: GinView, after: GinView) -> str:
    match after.table.history[-1][1]:
        case Step.DRAW:
            return tr("You draw from the stock.", "cards")
        case Step.TAKE if after.table.taken is not None:
            return tr("You take the {piece}.", piece=card_name(after.table.taken))
        case Discard(card):
            return tr("You discard the {piece}.", piece=card_name(card))
        case Knock():
            return tr("You knock.")
    return tr("You pass.")


def sound(before: GinView, after: GinView, /) -> str:
    if after.table.new_stocks > before.table.new_stocks:
        return "shuffle"
    return "turn" if after.on_turn and before.table.turn != after.seat else "card"


def _words(view: GinView, move: Move) -> Phrase:
    match move:
        case Step.DRAW:
            return [tr("draw from the stock", "cards")]
        case Step.TAKE if view.table.top is not None:
            return with_piece(tr("take {piece}"), inline_card(view.table.top))
        case Discard(card):
            return with_piece(tr("discard {piece}"), inline_card(card))
        case Knock(None):
            return [tr("Big Gin!")]
        case Knock(card) if card is not None:
            return with_piece(tr("knock, discarding {piece}"), inline_card(card))
    return [tr("pass")]
