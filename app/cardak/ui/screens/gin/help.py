"""Oklahoma Gin in brief."""

from cardak.ui.language import tr
from cardak.ui.screens.help import Topic


def rules() -> list[Topic]:
    return [
        Topic(
            tr("Melds and deadwood"),
            tr(
                "A set is three or four cards of one rank. A run is three or more cards in a row "
                "in one suit, and the ace is low. All other cards are deadwood: an ace counts 1, a "
                "court card 10, and the rest their number."
            ),
        ),
        Topic(
            tr("The knock limit"),
            tr(
                "The value of the first card turned up is the limit for the whole hand. An ace "
                "means that only gin ends the hand."
            ),
        ),
        Topic(
            tr("A turn"),
            tr(
                "Draw from the stock or take the top discard, then discard or knock. The card that "
                "you have just taken cannot go back in the same turn."
            ),
        ),
        Topic(
            tr("Knock and gin"),
            tr(
                "You may knock if your deadwood after the discard is at or under the limit. With "
                "no deadwood at all it is gin."
            ),
        ),
        Topic(
            tr("Laying off"),
            tr(
                "After a knock the others show their melds, and lay off cards on the melds of the "
                "knocker. The table finds the best way. Nothing is laid off after gin."
            ),
        ),
        Topic(
            tr("Scoring"),
            tr(
                "The winner writes 0, and the others their deadwood less the winner's. Gin costs "
                "them 25 more. A defender with less deadwood than the knocker wins by an undercut, "
                "which costs the knocker 25 more. The lowest total wins."
            ),
        ),
        Topic(
            tr("A new stock"),
            tr(
                "When two cards remain in the stock, they are shuffled with all discards but the "
                "top one. A hand that needs a fourth new stock is void and is dealt again."
            ),
        ),
    ]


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
        Topic(
            tr("Buttons"),
            tr(
                "K knocks with the card that you have picked up, or else with the best one. H asks "
                "the Master, N opens the notebook and I shows or hides the seen cards."
            ),
        ),
    ]
