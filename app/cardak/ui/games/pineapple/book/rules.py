"""The rules of Pineapple, chapter by chapter."""

from cardak.engine.pineapple.hands import Kind
from cardak.engine.pineapple.rules import Rules
from cardak.present.language import tr, tr_n
from cardak.present.pineapple.words import box_names, kind_names
from cardak.ui.games.common.book import Block, Chapter, Sample, Topic
from cardak.ui.games.pineapple.book import scores
from cardak.ui.games.pineapple.book.pictures import Claim, board


def rules(table: Rules) -> list[Chapter]:
    return [
        Chapter("rules", tr("Three boxes"), _boxes()),
        Chapter("hands", tr("Poker hands"), _hands()),
        Chapter("dead", tr("A dead hand"), _dead()),
        Chapter("scoring", tr("Points and royalties"), scores.scoring(table.royalty_table)),
        Chapter("fantasy", tr("Fantasy"), _fantasy()),
        Chapter("worked", tr("Worked scores"), scores.worked()),
        Chapter("stakes", tr("Kush and the clock"), _stakes()),
        Chapter("tournament", tr("Tournament"), _tournament()),
    ]


def _boxes() -> list[Topic]:
    return [
        Topic(
            tr("The aim"),
            tr(
                "Two or three people play with 52 cards. Each builds three poker hands, called "
                "boxes: three cards on top, five in the middle and five at the bottom. Boxes lie "
                "open to all. Try to beat the others box by box, while keeping your strongest at "
                "the bottom."
            ),
            [
                Sample(
                    Claim.LIVES,
                    "_ _ _ / 4♥ 4♠ _ _ _ / A♥ J♥ 8♥ _ _",
                    tr("After the first round."),
                    labels=box_names(),
                ),
                board(
                    Claim.LIVES,
                    "6♠ 6♦ K♣ / 4♥ 4♠ 9♣ 9♦ 2♣ / A♥ J♥ 8♥ 5♥ 3♥",
                    tr("After the fifth."),
                ),
            ],
        ),
        Topic(
            tr("Five rounds"),
            tr(
                "Play runs clockwise from the dealer's left, one player at a time. In the first "
                "round you get five cards face up, and place them all. In each of the other four "
                "you get three that only you see: place two, and discard the third face down. You "
                "may move the new cards about until you confirm; after that nothing is moved or "
                "taken back."
            ),
        ),
        Topic(
            tr("The whole game"),
            tr(
                "A game starts when everybody is ready. It has one hand for each player, and any "
                "Fantasy hands besides. The dealer moves on one seat after every hand. The most "
                "points win, and the table may go on to another game."
            ),
            rules=["dealer_stays"],
        ),
    ]


def _hands() -> list[Topic]:
    ladder = {
        Kind.ROYAL_FLUSH: ("A♠ K♠ Q♠ J♠ 10♠", tr("Ten to ace in one suit.")),
        Kind.STRAIGHT_FLUSH: ("9♥ 8♥ 7♥ 6♥ 5♥", tr("One suit, in a row.")),
        Kind.QUADS: ("7♣ 7♦ 7♥ 7♠ 2♦", tr("Four of one rank.")),
        Kind.FULL_HOUSE: ("J♣ J♦ J♠ 4♥ 4♣", tr("Three of one rank and two of another.")),
        Kind.FLUSH: ("K♦ 10♦ 8♦ 5♦ 3♦", tr("Any five of one suit.")),
        Kind.STRAIGHT: ("10♣ 9♦ 8♠ 7♥ 6♣", tr("Five in a row, of any suits.")),
        Kind.TRIPS: ("5♣ 5♥ 5♠ K♥ 9♠", tr("Three of one rank.")),
        Kind.TWO_PAIR: ("Q♣ Q♥ 8♣ 8♦ 3♠", tr("The higher pair counts first.")),
        Kind.PAIR: ("A♣ A♦ 9♣ 6♠ 2♥", tr("Two of one rank.")),
        Kind.HIGH_CARD: ("K♣ J♥ 8♠ 4♦ 2♠", tr("None of these.")),
    }
    kinds = [
        Sample(Claim.KIND, *shown, title=f"{place}. {kind_names()[kind]}")
        for place, (kind, shown) in enumerate(ladder.items(), 1)
    ]
    return [
        Topic(
            tr("From the strongest down"),
            tr(
                "Between hands of one kind the higher ranks win, and then the highest of the other "
                "cards, the kickers. Suits never break a tie."
            ),
            kinds,
        ),
        Topic(
            tr("The ace in a straight"),
            tr("The ace is the highest card, but it may also start the lowest straight."),
            [
                Sample(Claim.STRAIGHT, "A♦ 2♣ 3♥ 4♠ 5♦", tr("The lowest straight."), True),
                Sample(Claim.STRAIGHT, "Q♠ K♦ A♣ 2♥ 3♠", tr("Not round the corner."), False),
            ],
        ),
        Topic(
            tr("Top box"),
            tr(
                "With its three cards the top knows only a high card, a pair and three of a kind. "
                "It is compared with a box of five in the same way: by kind, then by ranks, then "
                "by kickers."
            ),
            [
                Sample(Claim.COMPARES, "Q♠ Q♥ A♦ > Q♣ Q♦ K♠ 3♥ 2♣", tr("The ace beats the king.")),
                Sample(
                    Claim.COMPARES,
                    "Q♠ Q♥ A♦ < Q♣ Q♦ A♠ 3♥ 2♣",
                    tr("Equal so far, and then any card beats none."),
                ),
            ],
        ),
    ]


def _dead() -> list[Topic]:
    return [
        Topic(
            tr("Keep the boxes in order"),
            tr(
                "The bottom must be at least as strong as the middle, and the middle at least as "
                "strong as the top. Equal boxes are fine. Otherwise the hand is dead, which is "
                "also called a foul."
            ),
            [
                board(
                    Claim.LIVES,
                    "9♠ 9♥ 4♦ / J♣ J♦ 7♠ 5♥ 2♣ / K♠ K♥ 6♣ 6♦ 3♠",
                    tr("Each box is stronger than the one above."),
                    True,
                ),
                board(
                    Claim.LIVES,
                    "J♣ J♦ 4♦ / 9♠ 9♥ 7♠ 5♥ 2♣ / K♠ K♥ 6♣ 6♦ 3♠",
                    tr("Dead: the top beats the middle."),
                    False,
                ),
            ],
        ),
        Topic(
            tr("What it costs"),
            tr(
                "A dead hand loses all three boxes, which is 6 points, to each live one. It has no "
                "royalties, and pays the other's. Two dead hands score 0 against each other."
            ),
        ),
    ]


def _fantasy() -> list[Topic]:
    return [
        Topic(
            tr("Earning Fantasy"),
            tr(
                "A live hand with a pair of queens or better on top earns Fantasy. In the very "
                "next hand you get 14 cards at once, place 13 and discard the rest. Your boxes "
                "stay face down until the showdown."
            ),
            [
                board(
                    Claim.FANTASY,
                    "Q♠ Q♦ 5♣ / K♣ K♦ 7♥ 4♠ 2♣ / 6♣ 7♦ 8♠ 9♥ 10♣",
                    lambda count: tr_n("Fantasy, with %n card.", "Fantasy, with %n cards.", count),
                    True,
                    figure=14,
                    unless=["fantasy"],
                ),
                board(
                    Claim.FANTASY,
                    "J♠ J♦ A♣ / K♣ K♦ 7♥ 4♠ 2♣ / 6♣ 7♦ 8♠ 9♥ 10♣",
                    tr("Jacks are not enough."),
                    False,
                ),
            ],
            rules=["fantasy"],
        ),
        Topic(
            tr("The extra hand"),
            tr(
                "That hand does not count towards the game's two or three. All who earned it share "
                "it, and anybody may earn Fantasy in it. A lone Fantasy player is dealt after the "
                "others have filled their boxes. Two or three are dealt at the start and arrange "
                "at the same time, while any other player plays the usual five rounds."
            ),
        ),
        Topic(
            tr("Staying in Fantasy"),
            tr(
                "A live Fantasy hand earns another with three of a kind on top, or with four of a "
                "kind or better at the bottom."
            ),
            rules=["fantasy", "middle_repeats"],
        ),
        Topic(
            tr("Progressive Fantasy"),
            tr(
                "A table may play without Fantasy, or make it progressive. Then queens on top "
                "bring 14 cards, kings 15, aces 16 and three of a kind 17. You stay with queens or "
                "better on top, or four of a kind or better at the bottom, and a repeat always has "
                "14 cards."
            ),
            rules=["middle_repeats", "repeat_keeps_cards"],
        ),
    ]


def _stakes() -> list[Block]:
    return [
        Topic(
            tr("Kush"),
            tr(
                "Kush are play chips with no cash value. A table has a buy-in, usually 100, and a "
                "number of kush for each point. The players settle two by two, counted from the "
                "dealer's left: first with second, first with the dealer, second with the dealer. "
                "No payment is larger than the smaller of the two stacks at that moment. A player "
                "with no kush at the end of a hand is out, and loses any Fantasy."
            ),
        ),
        scores.short_stack(),
        Topic(
            tr("The clock"),
            tr(
                "Against computer players the clock is off unless you choose it. Every move has 30 "
                "or 15 seconds, the same for all. After that your time bank of 60 or 30 seconds "
                "runs; it lasts for all your moves at that table, and a new table refills it. When "
                "both are gone, the cards that you have put into boxes stay there, confirmed or "
                "not. The rest are placed in the order dealt: in the bottom while it has room, "
                "then the middle, then the top. What is left over is discarded. The review does "
                "not grade such a move."
            ),
        ),
        Topic(
            tr("A dropped connection"),
            tr(
                "A player whose connection drops goes straight to the time bank, or gets 60 "
                "seconds if there is no clock. Then their cards are placed for them. They leave "
                "the table after the hand, or after a Fantasy hand that they have earned, unless "
                "they are back by then. With one player left, the game ends as it stands."
            ),
        ),
    ]


def _tournament() -> list[Topic]:
    return [
        Topic(
            tr("Rounds"),
            tr(
                "From 3 to 18 entrants start with 100 kush each, at tables of two or three. A "
                "round is one game at every table. A table plays on with two when a third goes "
                "out, and stops at one. A point is worth 1 kush in the first round, and doubles "
                "with each. Between rounds the tables are evened out, until one player is left."
            ),
        ),
        Topic(
            tr("Stack, speed and prizes"),
            tr(
                "The set-up offers other stacks than 100, and two more speeds: the stake doubles "
                "every second round, or triples every round. The winner takes the cup. With four "
                "entrants there is a second prize, and with six a third."
            ),
        ),
        Topic(
            tr("Places"),
            tr(
                "Places are given only when a round is over, by stack, the largest first. Equal "
                "stacks that ended in the same hand at one table rank by seat: left of the dealer, "
                "then right of the dealer, then the dealer. Otherwise, of those who went out in a "
                "round, whoever lasted more hands ranks higher, and the rest share a place."
            ),
        ),
    ]
