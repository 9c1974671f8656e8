"""A turn of Gin in a few words, and as routes across a table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cardak.bots.hint import Hint
from cardak.engine.cards import read_card
from cardak.engine.gin.moves import Discard, Knock, Move, Step, read_move
from cardak.engine.gin.view import GinView
from cardak.present.cards import card_name
from cardak.present.gin.words import hint_text
from cardak.present.language import tr
from cardak.storage.settings import Settings
from cardak.ui.table.cards import chip
from cardak.ui.views.banner import Phrase
from cardak.ui.views.fan import FanView
from cardak.ui.views.guide import Route


class Places(NamedTuple):
    hand: FanView
    stock: QRectF
    pile: QRectF
    knock: QRectF


def phrase(view: GinView, moves: Sequence[str], settings: Settings) -> Phrase:
    spoken = (_words(view, read_move(move), settings) for move in moves)
    return [part for words in spoken for part in ("·", *words)][1:]


def reason(view: GinView, code: str, facts: Mapping[str, int | str]) -> str:
    return hint_text(
        Hint("", code, {k: read_card(v) if isinstance(v, str) else v for k, v in facts.items()})
    )


def told(name: str, before: GinView, after: GinView) -> str:
    match after.table.history[-1][1]:
        case Step.DRAW:
            return tr("{name} draws from the stock.", name=name)
        case Step.TAKE if after.table.taken is not None:
            return tr("{name} takes the {card}.", name=name, card=card_name(after.table.taken))
        case Discard(card):
            return tr("{name} discards the {card}.", name=name, card=card_name(card))
        case Knock():
            return tr("{name} knocks.", name=name)
    return tr("{name} passes.", name=name)


def routes(moves: Sequence[str], places: Places) -> list[Route]:
    hand, found = places.hand, []
    whole = QRectF()
    for spot in hand.spots.values():
        whole |= spot.rect
    for move in map(read_move, moves):
        if move is Step.PASS:
            found.append(Route([], None))
        elif isinstance(move, Step):
            found.append(Route([[places.stock if move is Step.DRAW else places.pile]], whole))
        else:
            cell = hand.cell_of(move.card)
            goal = places.knock if isinstance(move, Knock) else places.pile
            found.append(Route([[hand.in_view(cell)] if cell else []], goal))
    return found


def _words(view: GinView, move: Move, settings: Settings) -> Phrase:
    match move:
        case Step.DRAW:
            return [tr("draw from the stock")]
        case Step.TAKE if view.table.top is not None:
            return [tr("take", "a piece follows"), chip(view.table.top, settings)]
        case Discard(card):
            return [tr("discard", "a piece follows"), chip(card, settings)]
        case Knock(None):
            return [tr("Big Gin!")]
        case Knock(card) if card is not None:
            return [tr("knock, discarding", "a piece follows"), chip(card, settings)]
    return [tr("pass")]
