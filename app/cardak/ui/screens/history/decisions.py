"""Statistics of the player's reviewed decisions: their cost and the commonest mistakes."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QWidget

from cardak.present.grades import mistake_name
from cardak.present.language import tr
from cardak.session.decisions import Tally, tally_of
from cardak.session.review.findings import DealReview, Grade
from cardak.session.statistics import Outcome, trend
from cardak.ui.screens.history.figures import bars, board_of, span_text, totals
from cardak.ui.theme import HEAVY, MUTED
from cardak.ui.widgets.chart import Chart
from cardak.ui.widgets.labels import Panel, Text, plate
from cardak.ui.widgets.layout import column
from cardak.ui.widgets.numbers import day, number, percent

_SLIPS_SHOWN = 5
# The chart's lines are whole numbers apart, and a decision may cost a fraction of a point.
_HUNDREDTHS = 100


def decisions_board(
    outcomes: Sequence[Outcome], reviews: Mapping[str, Sequence[DealReview]], *, scored: bool
) -> QWidget:
    """Builds the page. Unless `scored` it shows only shares, as games' points do not add up."""
    tallies = {one.id: tally_of(reviews[one.id]) for one in outcomes}
    whole = tally_of(review for one in outcomes for review in reviews[one.id])
    good = percent(whole.grades[Grade.GOOD] / max(1, whole.decisions))
    lost = tr("Points lost a decision"), number(whole.lost_a_decision, 2)
    figures = (
        (tr("Deals reviewed"), number(whole.deals)),
        lost if scored else (tr("Decisions"), number(whole.decisions)),
        (tr("Good decisions"), good),
        (tr("Inaccuracies"), number(whole.grades[Grade.INACCURACY])),
        (tr("Mistakes"), number(whole.grades[Grade.MISTAKE])),
        (tr("Blunders"), number(whole.grades[Grade.BLUNDER])),
    )
    return board_of(totals(figures), _trend(outcomes, tallies, scored), _slips(whole))


def _trend(outcomes: Sequence[Outcome], tallies: Mapping[str, Tally], scored: bool) -> Panel:
    def measure(outcome: Outcome) -> tuple[float, int]:
        tally = tallies[outcome.id]
        return tally.lost if scored else tally.grades[Grade.GOOD], tally.decisions

    def say(value: float) -> str:
        return number(value / _HUNDREDTHS, 2) if scored else percent(value / _HUNDREDTHS)

    title = tr("Points lost a decision") if scored else tr("Good decisions")
    points = [(day(one.played), _HUNDREDTHS * mean) for one, mean in trend(outcomes, measure)]
    most = max(4, *(value for _, value in points)) if scored else _HUNDREDTHS
    note = Text(span_text(len(outcomes)), 15, colour=MUTED)
    layout = column(Text(title, 21, HEAVY), note, gap=0, margins=(18, 12))
    layout.add(Chart(title, points, say, (0, most)), stretch=1)
    return plate(layout)


def _slips(tally: Tally) -> Panel:
    lines: list[tuple[str, str, float | None]] = [
        (mistake_name(slip), number(count), count / tally.slips.total())
        for slip, count in tally.slips.most_common(_SLIPS_SHOWN)
    ]
    return bars(tr("Most common mistakes"), lines or [(tr("None so far. Well played!"), "", None)])
