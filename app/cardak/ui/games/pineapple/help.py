"""The book of Pineapple, and its chapter on how the table is worked."""

from cardak.present.language import tr
from cardak.ui.games.common.book import Topic
from cardak.ui.games.common.book_cards import pieces
from cardak.ui.games.pineapple.book.advice import advice, mistakes
from cardak.ui.games.pineapple.book.rules import rules

__all__ = ["advice", "controls", "mistakes", "pieces", "rules"]


def controls() -> list[Topic]:
    return [
        Topic(
            tr("Placing cards"),
            tr(
                "Drag a card into a box, or click it and then the box. Cards with a sparkle "
                "can still be moved; after Confirm they are fixed. Drop a card on another in a "
                "full box to exchange them."
            ),
        ),
        Topic(
            tr("In Fantasy"),
            tr(
                "Click several cards to move them together. Drag with Shift to swap two boxes "
                "whole. R sorts by rank, S by suit, and W swaps the middle and the bottom."
            ),
        ),
        Topic(
            tr("By keyboard"),
            tr(
                "Arrows move among the cards. 1, 2 and 3 put a card into the top, middle and "
                "bottom box, and 0 takes it back. Space picks a card up, Tab shows each place and "
                "Enter puts it there. C confirms."
            ),
        ),
    ]
