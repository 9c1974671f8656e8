"""How to play Oklahoma Gin well, and how newcomers go wrong."""

from cardak.present.language import tr, tr_n
from cardak.ui.games.common.book import Sample, Topic
from cardak.ui.games.gin.book.pictures import Claim


def _helping(count: int) -> str:
    return tr_n("%n card makes a meld.", "%n cards make a meld.", count)


def _left(count: int) -> str:
    return tr_n("%n point of deadwood.", "%n points of deadwood.", count)


def advice() -> list[Topic]:
    return [
        Topic(
            tr("Look at the limit first"),
            tr(
                "With a limit of 10, two melds and a few low cards can be enough. With 2 or 3, "
                "nearly every card must be in a meld, so play for melds that can grow to four "
                "cards."
            ),
            rules=["plain_limit", "straight_gin"],
        ),
        Topic(
            tr("Knock early"),
            tr(
                "In the first turns the others still hold high cards, so a knock earns much and "
                "risks little. Waiting for gin gives them time to catch up."
            ),
            rules=["straight_gin", "gin_bonus"],
        ),
        Topic(
            tr("Beware of a late knock"),
            tr(
                "Late in the hand everybody's deadwood is low, and lay-offs make it lower. A knock "
                "at the very limit may then be undercut, which costs you 25 more."
            ),
            rules=["tie_undercuts", "undercut_bonus", "straight_gin"],
        ),
        Topic(
            tr("Keep cards that work together"),
            tr(
                "Count the cards that would give you a meld. Neighbours in the middle of a suit "
                "have more of them than cards at its ends or with a gap between them."
            ),
            [
                Sample(Claim.WAITS, "7♥ 8♥ 8♣ + 6♥ 9♥ 8♦ 8♠", _helping, figure=4),
                Sample(Claim.WAITS, "Q♠ K♠ + J♠", _helping, figure=1),
            ],
        ),
        Topic(
            tr("Let high cards go"),
            tr(
                "A high pair is worth a few turns of hope, and no more. Aces, twos and threes are "
                "good even alone: they are what you knock with."
            ),
            [
                Sample(Claim.DEADWOOD, "J♦ K♣ K♥", _left, figure=30),
                Sample(Claim.DEADWOOD, "A♦ 2♣ 3♥", _left, figure=6),
            ],
        ),
        Topic(
            tr("Take a discard only for a reason"),
            tr(
                "Take it if it makes or lengthens a meld, or lets you knock. Otherwise draw: a "
                "take shows what you collect, and the stock might have had better."
            ),
        ),
        Topic(
            tr("Watch what the others take"),
            tr(
                "If the next player takes an eight, hold back the other eights and its neighbours "
                "in the suit. The safest discard has the rank of one that they have just thrown "
                "away."
            ),
        ),
        Topic(
            tr("Keep a card that you could lay off"),
            tr(
                "If you know a meld of a player who is about to knock, a card that fits it will "
                "cost you nothing, unless they go gin."
            ),
            [
                Sample(Claim.LAYS_OFF, "J♣ J♦ J♠ + J♥", tr("The fourth of a set."), True),
            ],
        ),
    ]


def mistakes() -> list[Topic]:
    return [
        Topic(
            tr("Playing the ace high"),
            tr(
                "The ace is a 1. It never follows the king, and a run does not go round the corner."
            ),
            [
                Sample(Claim.MELD, "Q♦ K♦ A♦", tr("Nothing follows the king."), False),
                Sample(Claim.MELD, "K♦ A♦ 2♦", tr("Not round the corner."), False),
                Sample(Claim.MELD, "A♦ 2♦ 3♦", tr("The ace comes before the two."), True),
            ],
        ),
        Topic(
            tr("Counting a card twice"),
            tr(
                "A card that fits both a set and a run serves in only one of them. Choose the meld "
                "that leaves less."
            ),
            [
                Sample(
                    Claim.DEADWOOD,
                    "7♥ 8♥ 9♥ | 7♣ 7♠",
                    tr(
                        "The seven of hearts is in the run, so the other two are deadwood: "
                        "{figure}."
                    ),
                    figure=14,
                ),
            ],
        ),
        Topic(
            tr("Expecting a limit of 10"),
            tr("In Oklahoma the limit changes with every hand. It is shown beside your deadwood."),
            rules=["plain_limit", "ace_knocks", "straight_gin"],
        ),
        Topic(
            tr("Waiting for a card that is gone"),
            tr(
                "A card that is buried in the pile cannot come before a new stock is made. Look at "
                "the seen cards before you pin your hopes on one."
            ),
            rules=["no_new_stock"],
        ),
        Topic(
            tr("Taking a card to throw it back"),
            tr(
                "The card that you take must stay for this turn, so another has to go. Know which "
                "one before you take."
            ),
        ),
        Topic(
            tr("Counting on lay-offs"),
            tr(
                "Nothing is laid off after gin. Cards that you keep for the knocker's melds then "
                "count in full."
            ),
        ),
    ]
