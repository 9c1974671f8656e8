"""How to play Classic Okey well, and how newcomers go wrong."""

from cardak.present.language import tr, tr_n
from cardak.ui.games.classic_okey.book.pictures import Claim
from cardak.ui.games.common.book import Sample, Topic


def advice() -> list[Topic]:
    return [
        Topic(
            tr("Keep tiles with two ways to grow"),
            tr(
                "High tiles cost no more than low ones, so only ask how many tiles would help you. "
                "Look in the discards to see whether they are gone."
            ),
            [
                Sample(Claim.WAITS, "R7 R8 + R6 R9", tr("Either of these makes a meld.")),
                Sample(Claim.WAITS, "R7 R9 + R8", tr("Only this one does.")),
                Sample(Claim.WAITS, "K12 K13 + K11 K1", tr("Either of these makes a meld.")),
                Sample(Claim.WAITS, "K1 K2 + K3", tr("Only this one does.")),
            ],
        ),
        Topic(
            tr("When to wait for the okey"),
            tr(
                "If your hand is complete and the okey only lengthens a meld, one more tile frees "
                "it and doubles your finish. Wait when many tiles would do and the deal is young. "
                "Finish at once when the stock is low, or when 2 points win you the game."
            ),
            [
                Sample(
                    Claim.WAITS_FOR_OKEY,
                    "Y3 Y4 Y5 Y6 | Y8 B8 R8 | R11 R12 R13 | K4 K5 K6 B10 / Y2 Y7 K8 R10 R1 K3 K7",
                    tr("With any of these you can throw the okey."),
                )
            ],
        ),
        Topic(
            tr("When to go for pairs"),
            tr(
                "Pairs count double, but each single tile waits for just one twin. Go for them "
                "when you are dealt five or so, counting an okey as one."
            ),
            [
                Sample(
                    Claim.FROM_PAIRS,
                    "Y2 Y2 | B4 B4 | K7 K7 | R9 R9 | R13 *R13 | Y6 B12 K1 R5",
                    lambda count: tr_n(
                        "%n pair is still missing.", "%n pairs are still missing.", count
                    ),
                    figure=2,
                )
            ],
        ),
        Topic(
            tr("Do not feed the player on your right"),
            tr(
                "Only that player can take your discard. Remember what they take, and hold back "
                "the tiles near it. What they have thrown away or passed over is usually safe."
            ),
        ),
        Topic(
            tr("A take shows what you collect"),
            tr(
                "Everybody sees the tile that you take. Take one that completes a meld; for less "
                "than that, a draw is often as good and tells nothing."
            ),
        ),
    ]


def mistakes() -> list[Topic]:
    return [
        Topic(
            tr("Drawing before showing"),
            tr(
                "Look at the indicator before your first move. Once you have drawn or taken, it is "
                "too late to show its twin."
            ),
            rules=["no_show"],
        ),
        Topic(
            tr("Running on past the 1"),
            tr("After the 13, the 1 ends the run. It cannot join the 13 to the 2."),
            [
                Sample(Claim.RUN, "K12 K13 K1 K2", tr("Nothing follows that 1."), False),
                Sample(Claim.RUN, "K11 K12 K13 K1", tr("The 1 follows the 13."), True),
            ],
        ),
        Topic(
            tr("Taking the star for a joker"),
            tr(
                "The wild tile is the okey, which has a golden face here. The star only fills in "
                "for the okey's own number."
            ),
            [
                Sample(Claim.GROUP, "Y7 K7 F", tr("The false joker is a blue 10."), False),
                Sample(Claim.GROUP, "Y10 K10 F", tr("Three colours."), True),
            ],
        ),
        Topic(
            tr("Making only threes"),
            tr(
                "Four melds of three leave two tiles over, and two tiles are no meld. Fourteen "
                "tiles need two melds of four, or one of five."
            ),
            [
                Sample(
                    Claim.FINISHES,
                    "Y3 Y4 Y5 | Y8 B8 R8 | R12 R13 R1 | K5 K6 K7 | B12 B13 + B2",
                    tr("Two tiles are loose."),
                    False,
                )
            ],
        ),
        Topic(
            tr("Discarding instead of finishing"),
            tr(
                "The last tile goes on the indicator. On your own pile it is an ordinary discard, "
                "and the deal goes on."
            ),
        ),
    ]
