"""The rules of Oklahoma Gin, chapter by chapter."""

from cardak.engine.gin.rules import Rules
from cardak.present.language import tr
from cardak.ui.games.common.book import Chapter, Sample, Topic
from cardak.ui.games.gin.book import scores
from cardak.ui.games.gin.book.pictures import Claim


def rules(table: Rules) -> list[Chapter]:
    return [
        Chapter("rules", tr("Cards and the deal"), _cards()),
        Chapter("melds", tr("Melds and deadwood"), _melds()),
        Chapter("turn", tr("A turn"), _turn()),
        Chapter("knocking", tr("Knock and gin"), _knocking()),
        Chapter("adding", tr("Laying off"), _laying_off()),
        Chapter("scoring", tr("Scoring"), scores.scoring()),
        Chapter("worked", tr("Worked scores"), scores.worked()),
        Chapter("prize", tr("The prize"), scores.prize()),
    ]


def _cards() -> list[Topic]:
    limit = tr("Knock with {figure} or less.")
    return [
        Topic(
            tr("The aim"),
            tr(
                "Gather your cards into melds, until those left over are worth so little that you "
                "can knock and end the hand. The points are penalties, so fewer is better."
            ),
            rules=["classic_scoring"],
        ),
        Topic(
            tr("The deal"),
            tr(
                "Two to four people play with 52 cards. Two get 10 cards each, and three or four "
                "get 7. One card is turned up to start the discard pile, and the rest are the "
                "stock. Play runs clockwise from the dealer's left, and the deal moves on one seat "
                "with each hand."
            ),
            rules=["first_card_offered"],
        ),
        Topic(
            tr("The knock limit"),
            tr(
                "The value of the first card turned up is the limit for the whole hand. An ace "
                "means that only gin ends the hand."
            ),
            [
                Sample(Claim.LIMIT, "6♦", limit, figure=6, unless=["plain_limit", "straight_gin"]),
                Sample(Claim.LIMIT, "Q♣", limit, figure=10, unless=["straight_gin"]),
                Sample(
                    Claim.LIMIT,
                    "A♥",
                    tr("Gin only"),
                    figure=0,
                    unless=["plain_limit", "ace_knocks"],
                ),
            ],
            rules=["plain_limit", "spades_double", "ace_knocks", "straight_gin"],
        ),
    ]


def _melds() -> list[Topic]:
    return [
        Topic(
            tr("Sets"),
            tr("A set is three or four cards of one rank."),
            [
                Sample(Claim.MELD, "8♣ 8♦ 8♠", tr("Three of one rank."), True),
                Sample(Claim.MELD, "K♣ K♦ K♥ K♠", tr("All four."), True),
                Sample(Claim.MELD, "5♦ 5♠", tr("Two are too few."), False),
            ],
        ),
        Topic(
            tr("Runs", "cards"),
            tr("A run is three or more cards in a row, all of one suit. The ace is only ever low."),
            [
                Sample(Claim.MELD, "A♠ 2♠ 3♠", tr("The ace comes before the two."), True),
                Sample(Claim.MELD, "9♥ 10♥ J♥ Q♥", tr("One suit, in a row."), True),
                Sample(Claim.MELD, "Q♣ K♣ A♣", tr("Nothing follows the king."), False),
                Sample(Claim.MELD, "4♥ 5♦ 6♥", tr("The suits are mixed."), False),
            ],
        ),
        Topic(
            tr("Deadwood"),
            tr(
                "The cards that are in no meld are your deadwood. An ace counts 1, a jack, queen "
                "or king 10, and the rest their number. Each card serves in one meld only."
            ),
            [
                Sample(
                    Claim.DEADWOOD,
                    "7♥ 8♥ 9♥ | Q♣ Q♦ Q♠ | A♣ 2♦ 5♠ K♥",
                    tr("The last four cards are deadwood: {figure}."),
                    figure=18,
                ),
            ],
        ),
    ]


def _turn() -> list[Topic]:
    return [
        Topic(
            tr("Draw and discard"),
            tr(
                "Draw from the stock or take the top discard, then discard or knock. The card that "
                "you have just taken cannot go back in the same turn."
            ),
            rules=["first_card_offered"],
        ),
        Topic(
            tr("Melds stay in your hand"),
            tr(
                "Nothing is laid on the table during play. The others see only what you take from "
                "the pile and what you discard."
            ),
        ),
        Topic(
            tr("A new stock"),
            tr(
                "When a turn ends with two cards in the stock, they are shuffled with all the "
                "discards but the top one to make a new stock."
            ),
            rules=["no_new_stock"],
        ),
        Topic(
            tr("A void hand"),
            tr(
                "A hand that would need a fourth new stock, or reaches 400 turns, is void, and the "
                "same dealer deals again. A fourth void hand in a row counts, as zeros."
            ),
            rules=["no_new_stock"],
        ),
    ]


def _knocking() -> list[Topic]:
    labels = tr("The first card"), "", tr("Deadwood")
    melds = "7♥ 8♥ 9♥ | Q♣ Q♦ Q♠"
    return [
        Topic(
            tr("Knocking"),
            tr(
                "To knock, put your discard in the knock area. Your deadwood, after that discard, "
                "must be at or under the limit. You never have to knock."
            ),
            [
                Sample(
                    Claim.KNOCKS,
                    f"8♦ / {melds} / A♣ 2♦ 2♠ 3♣",
                    tr("Deadwood {figure}: just enough."),
                    True,
                    figure=8,
                    labels=labels,
                    unless=["straight_gin"],
                ),
                Sample(
                    Claim.KNOCKS,
                    f"8♦ / {melds} / A♣ 2♦ 2♠ 4♣",
                    tr("Deadwood {figure}: one too many."),
                    False,
                    figure=9,
                    labels=labels,
                    unless=["plain_limit"],
                ),
            ],
            rules=["plain_limit", "straight_gin"],
        ),
        Topic(
            tr("Going gin"),
            tr(
                "A knock with no deadwood at all is gin. It always wins, and it costs each of the "
                "others 25 more."
            ),
            [
                Sample(
                    Claim.DEADWOOD,
                    f"A♣ 2♣ 3♣ 4♣ | {melds}",
                    tr("Every card is in a meld."),
                    figure=0,
                ),
            ],
            rules=["big_gin", "gin_bonus", "big_gin_bonus"],
        ),
        Topic(
            tr("Showing your melds"),
            tr(
                "The knocker shows the melds that leave the least deadwood, and among equals "
                "those on which the fewest unseen cards could be laid off. The knocker may choose "
                "others that stay within the limit."
            ),
        ),
    ]


def _laying_off() -> list[Topic]:
    return [
        Topic(
            tr("The defenders' turn"),
            tr(
                "After a knock the others show their melds, and lay off cards on the melds of the "
                "knocker. The table finds the best way. Nothing is laid off after gin."
            ),
            [
                Sample(Claim.LAYS_OFF, "Q♣ Q♦ Q♠ + Q♥", tr("The fourth of a set."), True),
                Sample(Claim.LAYS_OFF, "7♥ 8♥ 9♥ + 10♥", tr("Either end of a run."), True),
            ],
        ),
        Topic(
            tr("Each defender alone"),
            tr(
                "A card that is laid off is no longer deadwood. Each defender lays off on the "
                "melds as the knocker showed them: you may build on your own lay-offs, but not on "
                "another defender's."
            ),
            [
                Sample(
                    Claim.LAYS_OFF, "7♥ 8♥ 9♥ + 6♥ 5♥", tr("Your six, and then your five."), True
                ),
                Sample(
                    Claim.LAYS_OFF,
                    "7♥ 8♥ 9♥ + 5♥",
                    tr("Not even if somebody else lays off the six."),
                    False,
                ),
            ],
        ),
    ]
