"""Statistics: the totals of a game at a level, its own figures, and a chart over time."""

from collections.abc import Callable, Sequence
from functools import partial

from cardak.present.games import labels
from cardak.present.language import tr, tr_n
from cardak.present.people import level_names
from cardak.session.statistics import (
    Outcome,
    Summary,
    among,
    score_a_deal,
    summary_of,
    trend,
    wins_a_game,
)
from cardak.storage.album import AlbumSurvey
from cardak.storage.history import History
from cardak.storage.progress import Progress
from cardak.storage.reviews import Reviews
from cardak.ui.screens.history.figures import bars, board_of, span_text, totals
from cardak.ui.screens.history.page import HistoryPage
from cardak.ui.screens.history.records import records_board
from cardak.ui.shell.album_reader import AlbumReader
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.page import Holder
from cardak.ui.theme import HEAVY, MUTED
from cardak.ui.widgets.buttons import Button, Choice
from cardak.ui.widgets.chart import Chart
from cardak.ui.widgets.labels import Panel, Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row
from cardak.ui.widgets.numbers import day, number, percent

#: A figure whose key ends so is a mean of points. Any other is a share of the deals.
_POINTS = "_points"
_RESULTS, _RECORDS = "results", "records"


def show(navigator: Navigator, page: str = _RESULTS) -> None:
    navigator.stack.show_screen(lambda: StatisticsScreen(navigator, page))


def _read(history: History, shelf: Reviews, progress: Progress) -> None:
    """This page also lists the conflicted copies of reviews."""
    history.catch_up(progress)
    history.rejected += shelf.copies()


class StatisticsScreen(HistoryPage):
    def __init__(self, navigator: Navigator, page: str) -> None:
        super().__init__(navigator)
        pages = {_RESULTS: tr("Results"), _RECORDS: tr("Records")}
        self.page = Choice(tr("Page"), pages, page)
        self._album: AlbumReader | None = None
        self.page.chosen.connect(self._choose)
        self._board = Holder()
        self._measure = "score"
        rating = Button(tr("Rating"), lambda: navigator.show_rating(self.game.value), size=17)
        self.body.add(self.heading(tr("Statistics"), self.page, rating), self.filters())
        self.body.add(self._board, stretch=1)
        self._note = Text(tr("A mixed table counts under its highest level."), 16, colour=MUTED)
        self.body.add(self.foot(self._note))
        if self.outcomes:
            self.game.set_value(self.outcomes[-1].game)
        if not self._board.held:
            self.refresh()

    def reading(self) -> Callable[[Progress], object]:
        return partial(_read, self.history, Reviews(self.context.folder))

    def listed(self) -> list[Outcome]:
        return [one for one in super().listed() if not one.tutored]

    def take_focus(self) -> None:
        (self.page if self.game.isHidden() else self.game).take_focus()

    def refresh(self) -> None:
        outcomes = among(self.outcomes, self.game.value, self.level.value)
        for widget in (self.game, self.level, self._note):
            widget.setVisible(self.page.value != _RECORDS)
        if self.page.value == _RECORDS:
            self._show_records()
            return
        if not outcomes:
            self.lead.setText(self.context.name)
            text = tr("Finish a game, and your wins, streaks and scores start to grow here.")
            self._board.hold(self.nothing_yet(text))
            return
        since = tr("First game: {date}", date=day(outcomes[0].played))
        self.lead.setText(f"{self.context.name} · {since}")
        game, summary = self.game.value, summary_of(outcomes)
        scored = game is not None
        beside = _figures(game, summary) if game else _wins_by_level(outcomes)
        chart = self._trend(outcomes, scored=scored)
        self._board.hold(board_of(_totals(summary, game), chart, beside))

    def leave(self) -> None:
        super().leave()
        if self._album:
            self._album.stop()

    def _show_records(self) -> None:
        if self._album is None:
            self._album = AlbumReader(self.context, self, AlbumSurvey.read_games)
            self._album.ended.connect(self.refresh)
        self.lead.setText(tr("Reading the games…") if self._album.busy else self.context.name)
        back = partial(show, self.navigator, _RECORDS)
        self._board.hold(records_board(self.navigator, back))

    def _trend(self, outcomes: Sequence[Outcome], *, scored: bool) -> Panel:
        """Builds the chart over time. For all games together it shows only wins."""
        holder = Holder()

        def choose(measure: str) -> None:
            self._measure = measure
            holder.hold(_chart(outcomes, measure))

        title = tr("Over time") if scored else tr("Wins over time")
        words = column(
            Text(title, 21, HEAVY), Text(span_text(len(outcomes)), 15, colour=MUTED), gap=0
        )
        top = row(words, STRETCH)
        if scored:
            measures = {"score": _score_title(outcomes[0].game), "wins": tr("Wins")}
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
    return Chart(_score_title(outcomes[0].game), points, _score_text)


def _score_title(game: str) -> str:
    return tr("Loss per deal") if labels(game).counts_down else tr("Score per deal")


def _score_text(value: float) -> str:
    return number(value, 1 if value % 1 else 0)


def _totals(summary: Summary, game: str | None) -> BoxLayout:
    last = (tr("Deals"), number(summary.deals))
    figures = (
        (tr("Games"), number(summary.games)),
        (tr("Wins"), number(summary.wins)),
        (tr("Win rate"), percent(summary.win_rate)),
        (tr("Current streak"), number(summary.streak)),
        (tr("Best streak"), number(summary.best_streak)),
        (_score_title(game), number(summary.mean_score, 1)) if game else last,
    )
    return totals(figures)


def _figures(game: str, summary: Summary) -> Panel:
    lines: list[tuple[str, str, float | None]] = []
    for key, name in labels(game).figures.items():
        rate = summary.rate(key)
        mean = key.endswith(_POINTS)
        lines.append((name, number(rate, 1), None) if mean else (name, percent(rate), rate))
    return bars(tr_n("In %n deal", "In %n deals", summary.deals), lines)


def _wins_by_level(outcomes: Sequence[Outcome]) -> Panel:
    lines: list[tuple[str, str, float | None]] = []
    for level, name in level_names().items():
        games = among(outcomes, None, level)
        wins = sum(one.won for one in games)
        text = tr("{wins} of {games}", wins=number(wins), games=number(len(games)))
        lines.append((name, text if games else "—", wins / max(1, len(games))))
    return bars(tr("Wins at each level"), lines)
