"""How to play 101 Okey well, and how newcomers go wrong."""

from cardak.present.language import tr, tr_n
from cardak.ui.games.common.book import Sample, Topic
from cardak.ui.games.okey.book.pictures import Claim


def _leaves(count: int) -> str:
    return tr_n("%n point stays on your rack.", "%n points stay on your rack.", count)


def advice() -> list[Topic]:
    return [
        Topic(
            tr("Open early"),
            tr(
                "The stock holds only 20 tiles, about five draws each, and staying closed costs "
                "202. So open as soon as you can, although the Master sometimes waits a turn when "
                "that is safe and a bigger finish is in sight."
            ),
            rules=["threshold", "rising_threshold"],
        ),
        Topic(
            tr("Shed high tiles first"),
            tr(
                "Until you open, high tiles that work together are your way to 101. Once you have "
                "opened, every tile is a debt: of those that fit nowhere, let the highest go "
                "first."
            ),
            [
                Sample(Claim.COSTS, "Y11 K12 R13", _leaves, figure=36),
                Sample(Claim.COSTS, "Y1 K2 R3", _leaves, figure=6),
            ],
            rules=["threshold"],
        ),
        Topic(
            tr("Never sit on an okey"),
            tr(
                "After you have opened, an okey on your rack counts 101 when the deal ends, and "
                "that can be at any moment. Put it to work in a meld. Hold it for a doubled finish "
                "only if you are about to go out."
            ),
            [
                Sample(Claim.COSTS, "K2 B10", _leaves, figure=103),
                Sample(Claim.FITS, "R5 R6 R7 + *R8", tr("On the table it costs nothing."), True),
            ],
        ),
        Topic(
            tr("Check the cloth before you discard"),
            tr(
                "Every new meld makes more tiles playable. Look at both ends of each run and at "
                "each group of three: one careless discard costs 101."
            ),
            [
                Sample(
                    Claim.FREE,
                    "Y3 Y4 Y5 | B12 K12 R12 / Y12",
                    tr("It fits, so it costs {figure}."),
                    False,
                    figure=101,
                    labels=("", tr("Your discard")),
                ),
                Sample(
                    Claim.FREE,
                    "Y3 Y4 Y5 | B12 K12 R12 / K11",
                    tr("This one fits nowhere."),
                    True,
                    labels=("", tr("Your discard")),
                ),
            ],
        ),
        Topic(
            tr("Think twice about pairs"),
            tr(
                "Pairs double what you are left with, and you may never take a discard again. They "
                "are far better than not opening, but if 101 is within reach, go for that."
            ),
            rules=["pairs_cannot_add", "unused_take_penalty", "threshold"],
        ),
        Topic(
            tr("A take shows what you collect"),
            tr(
                "Everybody sees the tile that you take, and a careful player on your left will not "
                "give you its like again. Take when it opens your hand or rids you of many points."
            ),
        ),
        Topic(
            tr("Do not feed the player on your right"),
            tr(
                "Only that player can take your discard. While they have not opened, a high tile "
                "may be just what they lack. Watch what they throw away: the same tile is usually "
                "safe."
            ),
            rules=["feeding_penalty"],
        ),
        Topic(
            tr("Keep tiles with two ways to grow"),
            tr(
                "With so few draws, count the tiles that would help you, and look in the discards "
                "to see whether they are gone."
            ),
            [
                Sample(Claim.WAITS, "R7 R8 + R6 R9", tr("Either of these makes a meld.")),
                Sample(Claim.WAITS, "R7 R9 + R8", tr("Only this one does.")),
            ],
        ),
    ]


def mistakes() -> list[Topic]:
    return [
        Topic(
            tr("Counting on 12-13-1"),
            tr(
                "Plain Okey allows it, but 101 does not. A run stops at 13, and the 1 belongs "
                "before the 2."
            ),
            [
                Sample(
                    Claim.RUN,
                    "R12 R13 R1",
                    tr("Nothing follows the 13."),
                    False,
                    unless=["run_12_13_1"],
                ),
                Sample(Claim.RUN, "R11 R12 R13", tr("Worth {figure}."), True, figure=36),
            ],
            rules=["run_12_13_1"],
        ),
        Topic(
            tr("Adding on the opening turn"),
            tr(
                "On the turn that you open, you may only lay melds of your own. Adding and "
                "swapping wait until your next turn, so tiles that fit other people's melds do not "
                "count towards your 101."
            ),
            rules=["add_on_opening_turn", "threshold"],
        ),
        Topic(
            tr("Laying runs after pairs"),
            tr(
                "Once you have opened with pairs, a run or a group on your rack cannot be laid. "
                "Its tiles can leave only in pairs, as discards, or one by one on the melds of "
                "others."
            ),
            rules=["pairs_cannot_add"],
        ),
        Topic(
            tr("Taking the star for a joker"),
            tr(
                "The wild tile is the okey, which has a golden face here. The star only fills in "
                "for the okey's own number."
            ),
            [
                Sample(Claim.GROUP, "Y7 K7 F", tr("The false joker is a blue 10."), False),
                Sample(Claim.GROUP, "Y10 K10 F", tr("Worth {figure}."), True, figure=30),
            ],
        ),
        Topic(
            tr("Taking a tile to keep it"),
            tr(
                "A discard is not for later. Unless it goes on the table in this turn, it must go "
                "back."
            ),
            rules=["unused_take_penalty"],
        ),
        Topic(
            tr("Missing a swap"),
            tr(
                "A tile that frees an okey may have no teal dot, so look at every okey on the "
                "table. But be sure that you can use the okey before the deal ends."
            ),
            [
                Sample(
                    Claim.SWAPS,
                    "K7 *K8 K9 + K8 → B10",
                    tr("The very tile."),
                    True,
                    unless=["swaps"],
                ),
            ],
            rules=["swaps"],
        ),
    ]
