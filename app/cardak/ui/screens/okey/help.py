"""101 Okey in brief."""

from cardak.ui.language import tr
from cardak.ui.screens.help import Topic


def rules() -> list[Topic]:
    return [
        Topic(
            tr("The okey"),
            tr(
                "The tile one above the indicator, in its colour, is the okey, and both okeys are "
                "wild. A false joker (the star) is not wild: it plays as the okey's own face."
            ),
        ),
        Topic(
            tr("Melds"),
            tr(
                "A run is three or more numbers in a row in one colour; 12-13-1 is no run. A group "
                "is three or four colours of one number. A pair is two tiles alike."
            ),
        ),
        Topic(
            tr("A turn"),
            tr(
                "Draw from the stock, then discard. You may take the discard on your left instead, "
                "but only to put it on the table at once, and never after opening with pairs."
            ),
        ),
        Topic(
            tr("Opening"),
            tr(
                "Lay runs and groups that sum to 101 or more, or five pairs or more. After that "
                "you may lay more of the same kind, whatever they are worth."
            ),
        ),
        Topic(
            tr("Adding and swapping"),
            tr(
                "From the turn after opening, add tiles to anybody's runs and groups, and swap an "
                "okey on the table for the tile that it stands for."
            ),
        ),
        Topic(
            tr("The penalty"),
            tr(
                "Discarding an okey, or a tile that fits a meld on the table, costs 101. Only the "
                "tile that you finish with is free."
            ),
        ),
        Topic(
            tr("Scoring"),
            tr(
                "A deal ends when a rack or the stock is empty. The finisher writes −101, who has "
                "not opened 202, and the others their tiles: an okey is 101, and after pairs all "
                "count double. The lowest total wins."
            ),
        ),
        Topic(
            tr("Doubles"),
            tr(
                "Everything doubles if the finisher discards an okey, again if they opened with "
                "pairs, and again if they did it all in one turn before anybody else had opened."
            ),
        ),
    ]


def controls() -> list[Topic]:
    return [
        Topic(
            tr("Drawing"),
            tr(
                "Drag from the stock or the left pile to any slot, or just click it. Click an "
                "empty slot first, and the tile goes there. Keys: D draws, T takes, B returns."
            ),
        ),
        Topic(
            tr("Your rack"),
            tr(
                "Drag tiles anywhere, at any time. The mark under a meld shows its sum and moves "
                "it whole; so does dragging with Shift. R and P sort, and V turns an okey over."
            ),
        ),
        Topic(
            tr("Playing a tile"),
            tr(
                "Drag it to a glowing place, or click it and then the place. A double click "
                "discards. A teal dot means that the tile fits a meld on the table."
            ),
        ),
        Topic(
            tr("By keyboard"),
            tr(
                "Arrows move along the rack, and with Shift they carry the tile. Space picks a "
                "tile up and puts it down; Shift+Space picks up a meld. Tab shows each glowing "
                "place and Enter plays there. X discards, and Escape lets go."
            ),
        ),
        Topic(
            tr("Buttons"),
            tr(
                "O opens or lays, A adds all, F finishes and U undoes. H asks the Master, N opens "
                "the notebook and I shows the discards. The Table menu lists them all."
            ),
        ),
    ]
