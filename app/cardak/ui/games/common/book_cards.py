"""Reads the cards in a rule book's picture, for every card game."""

from cardak.engine.cards import Card, read_card
from cardak.storage.settings import Settings
from cardak.ui.games.common.book import EMPTY, GAP, HIDDEN, SIGNS, Pieces, Shown
from cardak.ui.table.cards import Cards


def pieces(settings: Settings) -> Pieces:
    cards = Cards(settings)

    def shown(word: str) -> Shown:
        piece = cards.hidden(word) if word == HIDDEN else cards.piece(read_card(word))
        return Shown(piece.face, piece.name)

    return shown


def cards_in(picture: str) -> tuple[Card, ...]:
    others = ("/", GAP, HIDDEN, EMPTY, *SIGNS)
    return tuple(read_card(word) for word in picture.split() if word not in others)
