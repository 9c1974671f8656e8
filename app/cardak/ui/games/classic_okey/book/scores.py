"""How a deal of Classic Okey is scored, and some deals worked through."""

from collections.abc import Sequence

from cardak.engine.classic_okey.rules import USUAL_START, Rules
from cardak.engine.classic_okey.scoring import Ending, Showdown
from cardak.engine.classic_okey.solver import finish_with
from cardak.engine.core import pooled
from cardak.present.language import tr
from cardak.ui.games.classic_okey.book.pictures import Claim
from cardak.ui.games.common.book import GAP, Sample, ScoreLine, Topic, WorkedScore
from cardak.ui.games.common.book_tiles import TILES

# Four finishes, each with its last discard.
PLAIN = "Y3 Y4 Y5 Y6 | Y8 B8 K8 R8 / R12 R13 R1 | K5 *K6 K7 + B2"
OKEY_LAST = "Y3 Y4 Y5 Y6 | Y8 B8 K8 R8 / R12 R13 R1 | K5 K6 K7 + B10"
PAIRS = "Y2 Y2 | B4 B4 | K7 K7 / R9 R9 | Y11 Y11 | K12 K12 / R13 *R13 + B2"
PAIRS_AND_OKEY = "Y2 Y2 | B4 B4 | K7 K7 / R9 R9 | Y11 Y11 | K12 K12 / R13 R13 + B10"

_SEATS = range(4)


def scoring() -> list[Topic]:
    return [
        Topic(
            tr("What the others lose"),
            tr(
                "Everybody starts with 20 points, and nobody gains any. When you finish or show, "
                "each of the others loses, whatever is on their rack:"
            ),
            points=[
                tr("2 for a finish."),
                tr("4 if your last discard is an okey, or if you have seven pairs."),
                tr("8 for seven pairs with an okey last."),
                tr("1 for the indicator's twin, even if somebody else finishes, or nobody."),
            ],
            rules=["start", "partners", "no_show"],
        ),
        Topic(
            tr("The indicator's colour"),
            tr(
                "Some tables double a deal under a red or black indicator. "
                "The default rules do not."
            ),
            [
                Sample(Claim.INDICATOR, "Y5", tr("A plain finish costs {figure}."), figure=2),
                Sample(
                    Claim.INDICATOR,
                    "R5",
                    tr("A plain finish costs {figure}."),
                    figure=2,
                    unless=["coloured"],
                ),
            ],
            rules=["coloured"],
        ),
        Topic(
            tr("The whole game"),
            tr(
                "A game is one deal, or ends after the deal in which a total reaches 0 or less. "
                "The most points left win, and equal totals share a place."
            ),
            rules=["partners"],
        ),
    ]


def worked() -> list[WorkedScore]:
    return [
        _worked(
            tr("A plain finish"),
            tr("In the first deal you finish with a blue 2. Your okey is in a run."),
            [(20,), (20, 2), (20, 2), (20, 2)],
            PLAIN,
        ),
        _worked(
            tr("The twin, and the okey last"),
            tr("Cavit shows the indicator's twin, and then you finish with the okey."),
            [(20, 1), (20, 4), (20, 1, 4), (20, 1, 4)],
            OKEY_LAST,
            shown_by=1,
        ),
        _worked(
            tr("The stock has run out"),
            tr("Nobody finishes, but the twin that Fehmi showed still counts."),
            [(20, 1), (20, 1), (20,), (20, 1)],
            shown_by=2,
        ),
        _worked(
            tr("The last deal"),
            tr(
                "Late in a game you finish with seven pairs and the okey. Bedia Hanım falls below "
                "0, so the game ends, and you have won it."
            ),
            [(10,), (14, 8), (12, 8), (6, 8)],
            PAIRS_AND_OKEY,
        ),
    ]


def _worked(
    title: str,
    text: str,
    sums: Sequence[Sequence[int]],
    finish: str = "",
    *,
    shown_by: int | None = None,
) -> WorkedScore:
    """Makes a worked example. A sum is a total and its losses; `finish` is the first seat's."""
    names = tr("You"), tr("Cavit"), tr("Fehmi"), tr("Bedia Hanım")
    entries = []
    for seat, (before, *losses) in enumerate(sums):
        note, picture = tr("Did not finish."), "? ? ?"
        if finish and seat == 0:
            note, picture = tr("Finished."), finish
        elif seat == shown_by:
            note, picture = tr("Showed the twin."), f"{TILES.indicator} ? ?"
        working = " − ".join(map(str, (before, *losses))) if losses else ""
        entries.append(ScoreLine(names[seat], note, working, before - sum(losses), picture))

    def by(rules: Rules) -> list[int]:
        scores = _showdown(rules, finish, shown_by).scores
        lost = [USUAL_START - one[0] + score for one, score in zip(sums, scores, strict=True)]
        teams = tuple(dict.fromkeys(map(rules.team_of, _SEATS)))
        return [rules.starting_total - loss for loss in pooled(lost, teams)]

    return WorkedScore(title, text, entries, by)


def _showdown(rules: Rules, picture: str, shown_by: int | None) -> Showdown:
    """The end of a deal, with the finish that the solver finds in the picture, if any."""
    words = [word for word in picture.split() if word not in (GAP, "/", "+")]
    hand = tuple(TILES.held(TILES.read_laid(word)) for word in words)
    finish = finish_with(hand, hand[-1]) if hand else None
    return Showdown(
        rules,
        len(_SEATS),
        Ending.FINISH if finish else Ending.STOCK_OUT,
        winner=0 if finish else None,
        okey=finish is not None and finish.tile.is_okey,
        pairs=finish is not None and finish.pairs,
        shown_by=None if rules.no_show else shown_by,
        factor=rules.factor(TILES.indicator),
    )
