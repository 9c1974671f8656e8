"""Pineapple in brief."""

from cardak.ui.language import tr
from cardak.ui.screens.help import Topic


def rules() -> list[Topic]:
    return [
        Topic(
            tr("Three boxes"),
            tr(
                "Fill the top with three cards, and the middle and the bottom with five each. You "
                "place five cards first; then, four times over, two of three, discarding the third."
            ),
        ),
        Topic(
            tr("A dead hand"),
            tr(
                "As poker hands, the bottom must be at least as strong as the middle, and the "
                "middle as the top. Otherwise the hand is dead, and loses all three boxes."
            ),
        ),
        Topic(
            tr("Points"),
            tr(
                "Every two players compare box with box: 1 point a box, and 3 more for all three. "
                "Each also collects royalties for strong boxes, whoever won them."
            ),
        ),
        Topic(
            tr("Fantasy"),
            tr(
                "A live hand with queens or better on top earns an extra hand, in which you get "
                "14 cards or more at once and set them face down."
            ),
        ),
        Topic(
            tr("Kush"),
            tr(
                "Kush are play chips with no value. No payment is larger than the smaller of the "
                "two stacks, and a player with none is out."
            ),
        ),
        Topic(
            tr("The clock"),
            tr(
                "When a move's time is up, your time bank runs. When that is empty too, your cards "
                "are placed as they were dealt, from the bottom box up."
            ),
        ),
    ]


def controls() -> list[Topic]:
    return [
        Topic(
            tr("Placing cards"),
            tr(
                "Drag a card into a box, or click it and then the box. Cards with a gold edge can "
                "still be moved; after Confirm they are fixed. Drop a card on another in a full "
                "box to exchange them."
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
        Topic(
            tr("Buttons"),
            tr(
                "H asks the Master, N opens the notebook, Y shows the royalties, U the unseen "
                "cards, and P pauses. The Table menu lists them all."
            ),
        ),
    ]
