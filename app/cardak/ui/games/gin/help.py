"""The book of Oklahoma Gin, and its chapter on how the table is worked."""

from cardak.present.language import tr
from cardak.ui.games.common.book import Topic
from cardak.ui.games.common.book_cards import pieces
from cardak.ui.games.gin.book.advice import advice, mistakes
from cardak.ui.games.gin.book.rules import rules

__all__ = ["advice", "controls", "mistakes", "pieces", "rules"]


def controls() -> list[Topic]:
    return [
        Topic(
            tr("Drawing"),
            tr(
                "Drag a card from the stock or the discard pile into your hand, or just click it. "
                "Keys: D draws, T takes, and P passes a first card that is offered."
            ),
        ),
        Topic(
            tr("Your hand"),
            tr(
                "Drag cards at any time, or click a card and then an arrow above another. The mark "
                "under a meld moves it whole. S sorts by suit, R by rank and M by melds; the hand "
                "stays sorted until you move a card."
            ),
        ),
        Topic(
            tr("Discarding and knocking"),
            tr(
                "Point at a card to see the deadwood without it. Drag it to the discard pile or "
                "the knock area, or click it and then the place. A double click discards."
            ),
        ),
        Topic(
            tr("By keyboard"),
            tr(
                "Arrows move along the hand, and with Shift they carry the card. Space picks a "
                "card up and puts it down. Tab shows each glowing place and Enter plays there. "
                "X discards, and Escape lets go."
            ),
        ),
    ]
