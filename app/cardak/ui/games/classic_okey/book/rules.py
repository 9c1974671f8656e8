"""The rules of Classic Okey, chapter by chapter."""

from cardak.engine.classic_okey.rules import Rules
from cardak.present.language import tr
from cardak.ui.games.classic_okey.book import scores
from cardak.ui.games.classic_okey.book.pictures import Claim
from cardak.ui.games.common.book import Chapter, Sample, Topic
from cardak.ui.games.common.book_tiles import groups_topic, okey_topic


def rules(table: Rules) -> list[Chapter]:
    return [
        Chapter("rules", tr("Tiles and the deal"), _tiles()),
        Chapter("melds", tr("Melds"), _melds()),
        Chapter("turn", tr("A turn"), _turn()),
        Chapter("finishing", tr("Finishing", "chapter"), _finishing()),
        Chapter("scoring", tr("Scoring"), scores.scoring()),
        Chapter("worked", tr("Worked scores"), scores.worked()),
        Chapter("differences", tr("If you know 101"), _differences()),
    ]


def _tiles() -> list[Topic]:
    return [
        Topic(
            tr("The aim"),
            tr(
                "Be the first with all 14 tiles of your rack in runs and groups, or in seven "
                "pairs. Each finish takes points from the others, and the highest total wins."
            ),
            rules=["partners"],
        ),
        Topic(
            tr("The tiles"),
            tr(
                "There are 106: the numbers 1 to 13 in yellow, blue, black and red, twice each, "
                "and two false jokers with a star. Two to four people play, counter-clockwise."
            ),
        ),
        Topic(
            tr("The deal"),
            tr(
                "The starter gets 15 tiles and the others 14. One tile is turned up as the "
                "indicator; a false joker is passed over and stays in the stock. With four players "
                "that leaves 48 tiles to draw. The first starter is chosen by chance, and the "
                "start moves on one seat with each deal."
            ),
        ),
        okey_topic(Claim.OKEY, Claim.RUN),
        Topic(
            tr("Words that you will hear"),
            tr(
                "In Turkey this game is düz okey, plain Okey. The rack is the ıstaka, a tile is a "
                "taş, the indicator is the gösterge and a false joker a sahte okey. A meld is a "
                "per and a pair a çift. To finish with the okey is okey atmak, and to wait for "
                "that is okeye dönmek."
            ),
        ),
    ]


def _melds() -> list[Topic]:
    return [
        Topic(
            tr("Runs", "melds"),
            tr(
                "A run is three or more numbers in a row, all of one colour. A 1 may come before "
                "the 2 or after the 13, where it ends the run."
            ),
            [
                Sample(Claim.RUN, "K1 K2 K3", tr("One colour, in a row."), True),
                Sample(Claim.RUN, "R7 R8 K9", tr("The colours are mixed."), False),
                Sample(Claim.RUN, "Y12 Y13 Y1", tr("The 1 follows the 13."), True),
                Sample(Claim.RUN, "Y13 Y1 Y2", tr("Nothing follows that 1."), False),
            ],
        ),
        groups_topic(Claim.GROUP),
        Topic(
            tr("Pairs", "melds"),
            tr(
                "A pair is two tiles of the same colour and number, or an okey with any tile. "
                "Pairs count only in a hand of seven pairs."
            ),
            [
                Sample(Claim.PAIR, "K7 K7", tr("Two tiles alike."), True),
                Sample(Claim.PAIR, "K7 R7", tr("The colours are mixed."), False),
                Sample(Claim.PAIR, "R3 *R3", tr("A tile and an okey."), True),
                Sample(Claim.PAIR, "B10 B10", tr("Two okeys are a pair."), True),
            ],
        ),
    ]


def _turn() -> list[Topic]:
    return [
        Topic(
            tr("Draw and discard"),
            tr(
                "First draw from the stock, or take the last discard of the player on your left; "
                "the starter skips this on the first turn. Then discard one tile to your right, or "
                "finish. Nothing goes on the table before the end, and no discard is penalised."
            ),
        ),
        Topic(
            tr("Taking a discard"),
            tr(
                "You may take any discard, and keep it as long as you like. You may not throw it "
                "away in the same turn, unless you hold its twin or finish with it."
            ),
        ),
        Topic(
            tr("Showing the indicator's twin"),
            tr(
                "If you were dealt the indicator's twin, you may show it before you first draw or "
                "take; as the starter, before your first discard. The tile stays on your rack, and "
                "the others lose a point whoever wins the deal."
            ),
            [
                Sample(
                    Claim.SHOWS,
                    "B9 + B9",
                    tr("Each of the others loses {figure}."),
                    True,
                    figure=1,
                    unless=["no_show"],
                ),
                Sample(Claim.SHOWS, "B9 + R9", tr("The colour must match too."), False),
            ],
            rules=["no_show"],
        ),
        Topic(
            tr("When the stock is empty"),
            tr(
                "The next player may take the last discard, but only to finish. Otherwise they "
                "pass, and the deal ends with no winner. So does a deal that reaches 400 turns."
            ),
        ),
    ]


def _finishing() -> list[Topic]:
    loses = tr("Each of the others loses {figure}.")
    return [
        Topic(
            tr("With runs and groups"),
            tr(
                "When 14 of your 15 tiles are in runs and groups, put the last one on the "
                "indicator. Your rack turns round for all to see. The table refuses a false "
                "finish, at no cost, and says what is loose."
            ),
            [
                Sample(Claim.FINISHES, scores.PLAIN, loses, True, figure=2),
                Sample(
                    Claim.FINISHES,
                    "Y3 Y4 Y5 Y6 | Y8 B8 K8 R8 / R12 R13 R1 | K5 K6 B7 + B2",
                    tr("The last three are no meld."),
                    False,
                ),
            ],
        ),
        Topic(
            tr("With seven pairs"),
            tr(
                "Seven pairs finish too, and count double. Pairs never mix with runs and groups. "
                "A hand that can be read both ways counts as pairs."
            ),
            [
                Sample(Claim.FINISHES, scores.PAIRS, loses, True, figure=4),
                Sample(
                    Claim.FINISHES,
                    "Y2 Y2 | B4 B4 | K7 K7 / R9 R9 | Y11 Y12 Y13 / K1 K2 K3 + R5",
                    tr("Pairs and runs do not mix."),
                    False,
                ),
            ],
        ),
        Topic(
            tr("With the okey"),
            tr(
                "If your last discard is an okey, the finish counts double; a false joker is an "
                "ordinary tile here too. Nobody has to finish, so you may play on and wait for "
                "this. An okey inside a meld doubles nothing."
            ),
            [
                Sample(Claim.FINISHES, scores.OKEY_LAST, loses, True, figure=4),
                Sample(Claim.FINISHES, scores.PAIRS_AND_OKEY, loses, True, figure=8),
            ],
        ),
    ]


def _differences() -> list[Topic]:
    return [
        Topic(
            tr("What is the same"),
            tr(
                "The tiles, the indicator, the okey, the false jokers and the direction of play "
                "are those of 101 Okey."
            ),
        ),
        Topic(
            tr("What is different"),
            tr("By the default rules of both games:"),
            [
                Sample(Claim.RUN, "R12 R13 R1", tr("A run here, but not in 101."), True),
                Sample(Claim.PAIR, "B10 B10", tr("A pair here, but not in 101."), True),
            ],
            points=[
                tr("You hold 14 tiles, not 21, and two or three can play as well as four."),
                tr("There is no opening, adding or swapping. Your melds stay on your rack."),
                tr("You may take a discard without using it at once."),
                tr("No discard is penalised, not even an okey."),
                tr("It takes seven pairs to finish, where five pairs open in 101."),
                tr("The tiles that you are left with cost nothing, whatever their numbers."),
                tr("Showing the indicator's twin is part of the game, and not a house rule."),
                tr("Points count down from 20, and the highest total wins."),
            ],
        ),
    ]
