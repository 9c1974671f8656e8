"""Statistics: the totals of a game at a level, its own figures, and a chart over time."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from cardak.session.statistics import (
    Outcome,
    Summary,
    among,
    score_a_deal,
    summary_of,
    trend,
    trend_span,
    wins_a_game,
)
from cardak.ui.art.brush import CENTRE, RIGHT
from cardak.ui.kit.buttons import Choice
from cardak.ui.kit.chart import Chart
from cardak.ui.kit.controls import Meter
from cardak.ui.kit.labels import Panel, Text
from cardak.ui.kit.layout import STRETCH, Box, column, row
from cardak.ui.kit.numbers import day, number, percent
from cardak.ui.language import tr, tr_n
from cardak.ui.people import level_names
from cardak.ui.screens.games import GameCard, game_cards
from cardak.ui.screens.own.history_page import HistoryPage
from cardak.ui.screens.own.page import Holder, plate
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED, TEAL

if TYPE_CHECKING:
    from cardak.ui.flow import Flow

#: A figure whose key ends so is a mean of points. Any other is a share of the deals.
_POINTS = "_points"
_ROOMY_LINES = 5


def show(flow: "Flow") -> None:
    flow.host.show_screen(lambda: StatisticsScreen(flow))


class StatisticsScreen(HistoryPage):
    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow)
        self._board = Holder()
        self._measure = "score"
        self.body.add(self.heading(tr("Statistics")), self.filters())
        self.body.add(self._board, stretch=1)
        note = Text(tr("A mixed table counts under its highest level."), 16, colour=MUTED)
        self.body.add(self.foot(note))
        if self.outcomes:
            self.game.set_value(self.outcomes[-1].game)
        if not self._board.held:
            self.refresh()

    def take_focus(self) -> None:
        self.game.take_focus()

    def refresh(self) -> None:
        outcomes = among(self.outcomes, self.game.value, self.level.value)
        if not outcomes:
            self.lead.setText(self.house.name)
            text = tr("Finish a game, and your wins, streaks and scores start to grow here.")
            self._board.hold(self.nothing_yet(text))
            return
        since = tr("First game: {date}", date=day(outcomes[0].played))
        self.lead.setText(f"{self.house.name} · {since}")
        card, summary = game_cards().get(self.game.value), summary_of(outcomes)
        below = row(gap=12)
        below.add(self._trend(outcomes, scored=card is not None), stretch=9)
        below.add(_figures(card, summary) if card else _wins_by_level(outcomes), stretch=4)
        layout = column(_totals(summary, scored=card is not None), gap=12)
        layout.add(below, stretch=1)
        board = QWidget()
        board.setLayout(layout)
        self._board.hold(board)

    def _trend(self, outcomes: Sequence[Outcome], *, scored: bool) -> Panel:
        """Scores of different games do not add up, so all games together show only wins."""
        holder = Holder()

        def choose(measure: str) -> None:
            self._measure = measure
            holder.hold(_chart(outcomes, measure))

        span = min(len(outcomes), trend_span(len(outcomes)))
        note = tr_n("The mean of %n game", "The mean of the last %n games at each point", span)
        title = tr("Over time") if scored else tr("Wins over time")
        words = column(Text(title, 21, HEAVY), Text(note, 15, colour=MUTED), gap=0)
        top = row(words, STRETCH)
        if scored:
            measures = {"score": tr("Score a deal"), "wins": tr("Wins")}
            choice = Choice(tr("Chart"), measures, self._measure, height=44)
            choice.chosen.connect(choose)
            top.add(choice)
        holder.hold(_chart(outcomes, self._measure if scored else "wins"))
        layout = column(top, gap=2, margins=(18, 12))
        layout.add(holder, stretch=1)
        return plate(layout)


def _chart(outcomes: Sequence[Outcome], measure: str) -> Chart:
    if measure == "wins":
        points = [(day(one.played), 100 * mean) for one, mean in trend(outcomes, wins_a_game)]
        return Chart(tr("Wins"), points, lambda value: percent(value / 100), (0, 100))
    points = [(day(one.played), mean) for one, mean in trend(outcomes, score_a_deal)]
    return Chart(tr("Score a deal"), points, _score_text)


def _score_text(value: float) -> str:
    return number(value, 1 if value % 1 else 0)


def _totals(summary: Summary, *, scored: bool) -> Box:
    last = (tr("Deals"), number(summary.deals))
    totals = (
        (tr("Games"), number(summary.games)),
        (tr("Wins"), number(summary.wins)),
        (tr("Games won"), percent(summary.win_rate)),
        (tr("Current streak"), number(summary.streak)),
        (tr("Best streak"), number(summary.best_streak)),
        (tr("Score a deal"), number(summary.mean_score, 1)) if scored else last,
    )
    line = row(gap=12)
    for name, value in totals:
        figure = Text(value, 36, HEAVY, GOLD, align=CENTRE)
        figure.setAccessibleDescription(name)
        label = Text(name, 16, colour=MUTED, align=CENTRE, wrap=True)
        line.add(plate(column(figure, label, STRETCH, gap=0, margins=(8, 10))), stretch=1)
    return line


def _figures(card: GameCard, summary: Summary) -> Panel:
    lines: list[tuple[str, str, float | None]] = []
    for key, name in card.figures.items():
        rate = summary.rate(key)
        mean = key.endswith(_POINTS)
        lines.append((name, number(rate, 1), None) if mean else (name, percent(rate), rate))
    return _bars(tr_n("In %n deal", "In %n deals", summary.deals), lines)


def _wins_by_level(outcomes: Sequence[Outcome]) -> Panel:
    lines: list[tuple[str, str, float | None]] = []
    for level, name in level_names().items():
        games = among(outcomes, None, level)
        wins = sum(one.won for one in games)
        text = tr("{wins} of {games}", wins=number(wins), games=number(len(games)))
        lines.append((name, text if games else "—", wins / max(1, len(games))))
    return _bars(tr("Wins at each level"), lines)


def _bars(title: str, lines: Sequence[tuple[str, str, float | None]]) -> Panel:
    layout = column(Text(title, 21, HEAVY), gap=0, margins=(20, 12))
    size = 17 if len(lines) <= _ROOMY_LINES else 15
    for name, value, share in lines:
        words = row(gap=8)
        words.add(Text(name, size, BOLD, wrap=True), stretch=1)
        words.add(Text(value, size + 2, HEAVY, CREAM, align=RIGHT))
        layout.add(STRETCH, column(words, None if share is None else Meter(share, TEAL), gap=3))
    layout.add(STRETCH)
    return plate(layout)
