"""How to play Pineapple well, and how newcomers go wrong."""

from cardak.present.language import tr, tr_n
from cardak.ui.games.common.book import Sample, Topic
from cardak.ui.games.pineapple.book.pictures import Claim, board


def advice() -> list[Topic]:
    return [
        Topic(
            tr("Stay alive"),
            tr(
                "A dead hand pays 6 and all royalties to every opponent, and your own are lost. A "
                "modest live hand often wins a box. Take a risk only for a real prize."
            ),
        ),
        Topic(
            tr("Build from the bottom"),
            tr(
                "Put the best of your first five cards at the bottom: a high pair, or three or "
                "four of one suit. Give the middle something smaller, and leave room on top."
            ),
            [
                board(
                    Claim.LIVES, "_ _ _ / 4♣ 6♠ _ _ _ / K♥ 10♥ 7♥ _ _", tr("On the way to a flush.")
                ),
                board(
                    Claim.LIVES,
                    "2♦ _ _ / 5♠ 7♣ _ _ _ / J♣ J♦ _ _ _",
                    tr("A pair with room to grow."),
                ),
            ],
        ),
        Topic(
            tr("Count the cards that are left"),
            tr(
                "All boxes are open, and you know your own discards. Before you play for a flush "
                "or a third of a rank, look at the unseen cards: those that you need may be gone."
            ),
        ),
        Topic(
            tr("Go for Fantasy with a plan"),
            tr(
                "Fantasy is the great prize, and worth some risk early in the hand. Queens on top "
                "need kings, aces or two pair in the middle, and a bottom that is stronger still."
            ),
            [
                board(
                    Claim.LIVES,
                    "Q♠ _ _ / A♦ 3♣ _ _ _ / 9♣ 9♥ _ _ _",
                    tr("An ace in the middle can cover the queens."),
                ),
                board(
                    Claim.FANTASY,
                    "Q♠ Q♥ 7♦ / A♦ A♠ 3♣ 5♥ 8♠ / 9♣ 9♥ 6♦ 6♠ K♣",
                    lambda count: tr_n("Fantasy, with %n card.", "Fantasy, with %n cards.", count),
                    True,
                    figure=14,
                    unless=["fantasy"],
                ),
            ],
            rules=["fantasy"],
        ),
        Topic(
            tr("Keep a place open in each box"),
            tr(
                "A full box cannot improve, and it leaves you fewer places for an awkward card. "
                "Late in the hand, ask which cards would kill you, and where you could put them."
            ),
        ),
        Topic(
            tr("Do not neglect the top"),
            tr(
                "It is worth a point like the others, and an ace or a small pair often wins it. "
                "From sixes up a pair earns royalties too."
            ),
            rules=["royalties"],
        ),
        Topic(
            tr("Look at the other boards"),
            tr(
                "Against a hand that is sure to die, any live hand wins all three boxes, so play "
                "safe. Against a strong one, winning a single box saves you 5 points."
            ),
        ),
        Topic(
            tr("In Fantasy, try to stay"),
            tr(
                "Look first for three of a kind on top or four of a kind at the bottom. Another "
                "Fantasy is usually worth more than a few points of royalties."
            ),
            rules=["fantasy"],
        ),
    ]


def mistakes() -> list[Topic]:
    return [
        Topic(
            tr("A middle that outgrows the bottom"),
            tr(
                "A good card is no gift if it lifts the middle above the bottom. Discard it, "
                "unless the bottom can still catch up."
            ),
            [
                board(
                    Claim.LIVES,
                    "3♦ _ _ / 8♣ 8♦ 8♠ 2♥ _ / K♠ K♥ 5♣ 5♦ 9♥",
                    tr("The third eight has killed this hand."),
                    False,
                ),
                board(
                    Claim.LIVES,
                    "3♦ _ _ / 8♣ 8♦ 4♠ 2♥ _ / K♠ K♥ 5♣ 5♦ 9♥",
                    tr("This one can still live."),
                    True,
                ),
            ],
        ),
        Topic(
            tr("Queens on top, come what may"),
            tr(
                "A dead hand earns no Fantasy. In the last rounds, put the second queen up only if "
                "the middle beats queens already, or has many cards that would."
            ),
            rules=["fantasy"],
        ),
        Topic(
            tr("Forgetting the kickers"),
            tr("With the same pair in two boxes, the other cards decide whether the hand lives."),
            [
                Sample(
                    Claim.COMPARES,
                    "8♠ 8♥ A♦ > 8♣ 8♦ K♠ 5♥ 2♣",
                    tr("Dead: the top beats the middle."),
                ),
            ],
        ),
        Topic(
            tr("A straight or a flush on top"),
            tr("Three cards in a row, or of one suit, count for nothing there."),
            [
                Sample(Claim.COMPARES, "J♥ Q♥ K♥ < 2♣ 2♦ 3♠", tr("The smallest pair beats them.")),
            ],
        ),
        Topic(
            tr("Relying on a flush that has not come"),
            tr(
                "Four of a suit are only a high card. If the fifth never comes, even a small pair "
                "in the middle kills the hand."
            ),
            [
                board(
                    Claim.LIVES,
                    "2♣ 5♦ 9♠ / 3♣ 3♦ 6♠ 8♣ J♦ / K♥ 10♥ 7♥ 4♥ Q♠",
                    tr("Dead: the middle beats the bottom."),
                    False,
                ),
            ],
        ),
        Topic(
            tr("Confirming too soon"),
            tr(
                "A confirmed card never moves again. First read what each box holds, and see which "
                "card you are about to discard."
            ),
        ),
    ]
