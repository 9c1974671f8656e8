"""Playing cards as words and as data, for every card game."""

from collections.abc import Hashable

from cardak.engine.cards import RANKS, Card
from cardak.present.display import Mark, PieceData
from cardak.present.language import tr
from cardak.present.phrases import InlinePiece


def rank_sign(rank: int) -> str:
    """Returns a rank as the card's corner shows it."""
    return RANKS[rank].replace("T", "10")


def rank_name(rank: int) -> str:
    courts = {"J": tr("jack"), "Q": tr("queen"), "K": tr("king"), "A": tr("ace")}
    return courts.get(RANKS[rank], rank_sign(rank))


def card_name(card: Card) -> str:
    """Names a card, for a sentence or a screen reader."""
    suits = (
        tr("{rank} of clubs"),
        tr("{rank} of diamonds"),
        tr("{rank} of hearts"),
        tr("{rank} of spades"),
    )
    return suits[card.suit].format(rank=rank_name(card.rank))


def inline_card(card: Card) -> InlinePiece:
    return InlinePiece(card_name(card), rank_sign(card.rank), card.suit)


def box_words() -> tuple[str, str, str]:
    return tr("top", "box"), tr("middle", "box"), tr("bottom", "box")


def shown_card(card: Card, mark: Mark = Mark.NONE) -> PieceData:
    """Returns a card face up. It is its own key."""
    return PieceData(card, card, mark)


def hidden_card(key: Hashable) -> PieceData:
    return PieceData(("hidden", key))
