"""The chapters on what a player does in a turn of 101 Okey."""

from cardak.present.language import tr, tr_n
from cardak.ui.games.common.book import Sample, Topic
from cardak.ui.games.okey.book.pictures import Claim


def turn() -> list[Topic]:
    return [
        Topic(
            tr("Draw, play, discard"),
            tr(
                "First draw from the stock, or take the last discard of the player on your left; "
                "the starter skips this on the first turn. Then open, lay, add or swap, if you can "
                "and want to. Last, discard one tile to your right. You must always keep a tile "
                "for that."
            ),
        ),
        Topic(
            tr("Taking a discard"),
            tr("You may take a tile only to put it on the table in the same turn."),
            [
                Sample(
                    Claim.TAKES,
                    "R10 R11 R12 R13 | Y9 K9 R9 | Y7 B7 K7 + R7",
                    tr("With this tile you can open, so you may take it."),
                    True,
                    unless=[("threshold", 121)],
                ),
                Sample(
                    Claim.TAKES,
                    "R10 R11 R12 R13 | Y9 K9 R9 | Y7 B7 K7 R7 + K12",
                    tr("You can open, but this tile would be in none of your melds."),
                    False,
                    unless=["unused_take_penalty"],
                ),
            ],
            points=[
                tr(
                    "If you have not opened, you must open with runs and groups, and the tile must "
                    "be among them."
                ),
                tr(
                    "If you have opened with runs and groups, it may go into a new meld, be "
                    "swapped for an okey, or be added, even after tiles of your own that lead up "
                    "to it."
                ),
                tr("If you have opened with pairs, you may never take."),
            ],
            rules=["unused_take_penalty", "feeding_penalty", "take_for_pairs"],
        ),
        Topic(
            tr("Changing your mind"),
            tr(
                "The table offers a take only when there is a way to use the tile, and you cannot "
                "discard until it, or its twin, is on the table. Until you discard, Return puts it "
                "back and undoes all that you played in this turn. That costs nothing, but you "
                "must then draw from the stock. Undo takes back just your last move on the table "
                "in this turn."
            ),
            rules=["unused_take_penalty"],
        ),
    ]


def opening() -> list[Topic]:
    return [
        Topic(
            tr("With 101"),
            tr(
                "Your first melds on the table are your opening. Lay runs and groups, all at once, "
                "whose numbers add up to 101 or more. The threshold is the same for everybody."
            ),
            [
                Sample(
                    Claim.OPENS,
                    "R10 R11 R12 R13 | Y9 K9 R9 | Y7 B7 K7 R7",
                    tr("They add up to {figure}: just enough."),
                    True,
                    figure=101,
                    unless=[("threshold", 121)],
                ),
                Sample(
                    Claim.OPENS,
                    "R10 R11 R12 R13 | Y9 K9 R9 | Y7 B7 K7",
                    tr("They add up to {figure}: too little."),
                    False,
                    figure=94,
                    unless=[("threshold", 51), ("threshold", 81)],
                ),
            ],
            rules=["threshold", "rising_threshold", "finish_below_threshold"],
        ),
        Topic(
            tr("With five pairs"),
            tr(
                "Or lay five pairs or more, whatever their numbers. Pairs are never mixed with "
                "runs and groups."
            ),
            [
                Sample(
                    Claim.OPENS,
                    "Y2 Y2 | B4 B4 | K7 K7 | R8 R8 | R12 *R12",
                    lambda count: tr_n("That is %n pair.", "That is %n pairs.", count),
                    True,
                    figure=5,
                ),
            ],
            rules=["rising_threshold"],
        ),
        Topic(
            tr("The Open button"),
            tr(
                "It always shows your best sum and your number of pairs, and lights up when either "
                "is enough."
            ),
            points=[
                tr(
                    "It lays the highest sum and, of equal sums, the one that leaves the least on "
                    "your rack. After a take it counts only openings with runs and groups that use "
                    "that tile."
                ),
                tr(
                    "If both ways are open it asks which you want. If you can empty your rack in "
                    "this turn, it offers to open and finish."
                ),
                tr(
                    "You may also open with melds of your own choice, as you have arranged them on "
                    "the rack: to keep an okey back, for instance."
                ),
            ],
            rules=["take_for_pairs"],
        ),
        Topic(
            tr("Laying more"),
            tr(
                "From the opening turn on you may lay new melds of any worth, with the same "
                "button. After opening with runs and groups you never lay pairs, and after opening "
                "with pairs you lay only pairs."
            ),
            rules=["pairs_for_all"],
        ),
    ]


def adding() -> list[Topic]:
    return [
        Topic(
            tr("Adding"),
            tr(
                "From the turn after your opening, whichever way you opened, you may add tiles to "
                "anybody's melds: to either end of a run, or the fourth colour to a group of "
                "three. Nothing is added to a pair."
            ),
            [
                Sample(Claim.FITS, "R5 R6 R7 + R8 R9", tr("One after the other."), True),
                Sample(Claim.FITS, "Y4 K4 R4 + B4", tr("The fourth colour."), True),
                Sample(
                    Claim.FITS,
                    "K10 K11 *K12 + K13",
                    tr("The okey is the 12, so the 13 follows."),
                    True,
                ),
                Sample(
                    Claim.FITS,
                    "K10 K11 *K12 + K8",
                    tr("The okey cannot move down to be the 9."),
                    False,
                ),
            ],
            rules=["add_on_opening_turn", "pairs_cannot_add", "two_tiles_a_side"],
        ),
        Topic(
            tr("Swapping"),
            tr(
                "From that same turn you may take an okey from the table onto your rack, by "
                "putting the right tile in its place: in a run the tile that it stands for, in a "
                "group any missing colour, and in a pair the twin."
            ),
            [
                Sample(
                    Claim.SWAPS,
                    "R4 *R5 R6 + R5 → B10",
                    tr("The very tile."),
                    True,
                    unless=["swaps"],
                ),
                Sample(
                    Claim.SWAPS,
                    "Y6 K6 *R6 + B6 → B10",
                    tr("Blue or red would do."),
                    True,
                    unless=["swaps", "full_group_swap"],
                ),
                Sample(Claim.SWAPS, "K3 *K3 + K3 → B10", tr("The twin."), True, unless=["swaps"]),
                Sample(Claim.SWAPS, "R4 *R5 R6 + K5 → B10", tr("The wrong colour."), False),
            ],
            rules=["swaps", "full_group_swap", "add_on_opening_turn"],
        ),
    ]


def penalty() -> list[Topic]:
    labels = tr("On the table"), tr("Your discard")
    costs = tr("It fits, so it costs {figure}.")
    return [
        Topic(
            tr("A discard that costs 101"),
            tr(
                "A tile is playable if it could be added to a run or a group that is on the table "
                "now. On your rack it has a teal dot, unless you have turned that off. Discarding "
                "a playable tile or an okey costs 101 each time, even if you have not opened. A "
                "tile that fits only a swap is not playable."
            ),
            [
                Sample(Claim.FREE, "R5 R6 R7 / R8", costs, False, figure=101, labels=labels),
                Sample(
                    Claim.FREE,
                    "R5 R6 R7 / B10",
                    tr("An okey costs {figure} too."),
                    False,
                    figure=101,
                    labels=labels,
                ),
                Sample(
                    Claim.FREE,
                    "R5 R6 R7 / R9",
                    tr("Free: the 8 is not there yet."),
                    True,
                    labels=labels,
                ),
                Sample(
                    Claim.FREE,
                    "R4 *R5 R6 / R5",
                    tr("Free: it fits only a swap."),
                    True,
                    labels=labels,
                ),
            ],
        ),
        Topic(
            tr("The last tile"),
            tr(
                "The tile that you finish with is always free. The discard that ends a deal on an "
                "empty stock is not: it is penalised like any other."
            ),
        ),
        Topic(
            tr("The table warns you"),
            tr(
                "Before such a discard the table stops and asks. You can add the tile, if you are "
                "allowed to, or keep it, or discard it anyway and pay."
            ),
        ),
    ]
