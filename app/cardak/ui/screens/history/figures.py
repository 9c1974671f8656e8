"""The parts of a page of statistics: totals in a row, a chart, and bars beside it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cardak.present.language import tr_n
from cardak.session.statistics import trend_span
from cardak.ui.art.brush import CENTRE, RIGHT
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED, TEAL
from cardak.ui.widgets.controls import Meter
from cardak.ui.widgets.labels import Panel, Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row

_ROOMY_LINES = 5
# Fewer lines than this keep to the top.
_FULL = 4


def board_of(top: BoxLayout, chart: Panel, beside: Panel) -> QWidget:
    below = row(gap=12)
    below.add(chart, stretch=9)
    below.add(beside, stretch=4)
    layout = column(top, gap=12)
    layout.add(below, stretch=1)
    board = QWidget()
    board.setLayout(layout)
    return board


def span_text(games: int) -> str:
    span = min(games, trend_span(games))
    return tr_n("The mean of %n game", "The mean of the last %n games at each point", span)


def totals(figures: Sequence[tuple[str, str]]) -> BoxLayout:
    line = row(gap=12)
    for name, value in figures:
        figure = Text(value, 36, HEAVY, GOLD, align=CENTRE)
        figure.setAccessibleDescription(name)
        label = Text(name, 16, colour=MUTED, align=CENTRE, wrap=True)
        line.add(plate(column(figure, label, STRETCH, gap=0, margins=(8, 10))), stretch=1)
    return line


def bars(title: str, lines: Sequence[tuple[str, str, float | None]]) -> Panel:
    layout = column(Text(title, 21, HEAVY), gap=0, margins=(20, 12))
    size = 17 if len(lines) <= _ROOMY_LINES else 15
    for name, value, share in lines:
        words = row(gap=8)
        words.add(Text(name, size, BOLD, wrap=True), stretch=1)
        words.add(Text(value, size + 2, HEAVY, CREAM, align=RIGHT))
        layout.add(STRETCH, column(words, None if share is None else Meter(share, TEAL), gap=3))
    layout.addStretch(1 + 2 * max(0, _FULL - len(lines)))
    return plate(layout)
