"""The rules of 101 Okey, chapter by chapter."""

from cardak.engine.okey.rules import Rules
from cardak.present.language import tr
from cardak.ui.games.common.book import Chapter, Sample, Topic
from cardak.ui.games.common.book_tiles import groups_topic, okey_topic
from cardak.ui.games.okey.book import play, scores
from cardak.ui.games.okey.book.pictures import Claim


def rules(table: Rules) -> list[Chapter]:
    return [
        Chapter("rules", tr("Tiles and the deal"), _tiles()),
        Chapter("melds", tr("Melds"), _melds()),
        Chapter("turn", tr("A turn"), play.turn()),
        Chapter("opening", tr("Opening"), play.opening()),
        Chapter("adding", tr("Adding and swapping"), play.adding()),
        Chapter("penalty", tr("The penalty"), play.penalty()),
        Chapter("scoring", tr("Scoring"), scores.scoring()),
        Chapter("worked", tr("Worked scores"), scores.worked()),
    ]


def _tiles() -> list[Topic]:
    return [
        Topic(
            tr("The aim"),
            tr(
                "Sort your tiles into melds, lay them on the table, and be the first with an empty "
                "rack. What you are left with is written against you, and the lowest total wins."
            ),
            rules=["partners"],
        ),
        Topic(
            tr("The tiles"),
            tr(
                "There are 106: the numbers 1 to 13 in yellow, blue, black and red, twice each, "
                "and two false jokers with a star. Four people play, counter-clockwise."
            ),
        ),
        Topic(
            tr("The deal"),
            tr(
                "The starter gets 22 tiles and the others 21. One tile is turned up as the "
                "indicator; a false joker is passed over and stays in the stock. That leaves 20 "
                "tiles to draw. The first starter is chosen by chance, and the start moves on one "
                "seat with each deal."
            ),
            rules=["show_indicator"],
        ),
        okey_topic(Claim.OKEY, Claim.RUN),
        Topic(
            tr("Words that you will hear"),
            tr(
                "At a Turkish table the rack is the ıstaka, a tile is a taş, the indicator is the "
                "gösterge and a false joker a sahte okey. A meld is a per, a run a seri and a pair "
                "a çift. To open is el açmak, to add is işlemek, a playable tile is işlek, and the "
                "scores go into the yazboz."
            ),
        ),
    ]


def _melds() -> list[Topic]:
    return [
        Topic(
            tr("Runs", "melds"),
            tr(
                "A run is three or more numbers in a row, all of one colour. The 1 is only ever "
                "low."
            ),
            [
                Sample(Claim.RUN, "K1 K2 K3", tr("One colour, in a row."), True),
                Sample(Claim.RUN, "R7 R8 K9", tr("The colours are mixed."), False),
                Sample(
                    Claim.RUN,
                    "Y12 Y13 Y1",
                    tr("Nothing follows the 13."),
                    False,
                    unless=["run_12_13_1"],
                ),
            ],
            rules=["run_12_13_1"],
        ),
        groups_topic(Claim.GROUP),
        Topic(
            tr("Pairs", "melds"),
            tr(
                "A pair is two tiles of the same colour and number, or an okey with any other tile."
            ),
            [
                Sample(Claim.PAIR, "K7 K7", tr("Two tiles alike."), True),
                Sample(Claim.PAIR, "R3 *R3", tr("A tile and an okey."), True),
                Sample(Claim.PAIR, "K7 R7", tr("The colours are mixed."), False),
                Sample(Claim.PAIR, "B10 B10", tr("Two okeys are no pair."), False),
            ],
        ),
        Topic(
            tr("An okey in a meld"),
            tr(
                "On the table an okey is worth the tile that it stands for. In a run it keeps that "
                "place for good. In a group it has no fixed colour: any colour that is not really "
                "there counts as missing. A run or a group may hold both okeys."
            ),
            [
                Sample(Claim.RUN, "K10 *K11 *K12 K13", tr("Worth {figure}."), True, figure=46),
                Sample(
                    Claim.GROUP,
                    "Y6 K6 *R6",
                    tr("Worth {figure}. Blue and red are both missing."),
                    True,
                    figure=18,
                ),
            ],
        ),
    ]
