"""The rating in each game: its place among the levels, its history, and the costliest mistakes."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from cardak.bots.games import GAME_BOTS
from cardak.bots.grades import MistakeKind
from cardak.present.drills import drill_title
from cardak.present.games import titles
from cardak.present.grades import mistake_name
from cardak.present.language import tr, tr_n
from cardak.present.people import level_names
from cardak.present.rating import standing_text
from cardak.session.rating.deals import RatedDeal, costliest, lost_a_decision, rating_of
from cardak.session.rating.scale import FEWEST, MARKS, SETTLED, WINDOW, Rating, level_losses
from cardak.storage.history import History
from cardak.storage.progress import Progress
from cardak.storage.ratings import RatedGame, Ratings, deals_of, in_order
from cardak.ui.art.brush import CENTRE
from cardak.ui.screens.history.figures import bars, board_of
from cardak.ui.screens.history.page import HistoryPage
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.page import Holder, empty_state
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Button, Choice
from cardak.ui.widgets.chart import Chart
from cardak.ui.widgets.gauge import Gauge
from cardak.ui.widgets.labels import Panel, Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row
from cardak.ui.widgets.numbers import day, number

_SLIPS_SHOWN, _MOST_POINTS = 4, 120
_SCALE_START = 400


def show(navigator: Navigator, game: str | None = None) -> None:
    navigator.stack.show_screen(lambda: RatingScreen(navigator, game))


def _read(history: History, ratings: Ratings, progress: Progress) -> dict[str, RatedGame]:
    games = {one.game_id: one for one in ratings.read_all(progress)}
    history.rejected[:] = ratings.rejected
    return games


class RatingScreen(HistoryPage):
    def __init__(self, navigator: Navigator, game: str | None) -> None:
        super().__init__(navigator)
        self._board, self._status = Holder(), Text("", 16, colour=MUTED)
        self._shown: object = None
        self.drill = Button("", self._drill, primary=True)
        self.lead.setText(tr("By what your decisions cost, whatever your luck."))
        self.body.add(self.heading(tr("Rating")), row(self.game, STRETCH, self._status))
        self.body.add(self._board, stretch=1)
        note = Text(tr("Hints, time-outs and tutored games do not count."), 16, colour=MUTED)
        self.body.add(self.foot(note, self.drill))
        self.context.rater.changed.connect(self.refresh)
        self.context.rate_games()
        latest = sorted(self._games, key=lambda one: -one.order)
        played = dict.fromkeys(
            [one.game for one in latest] + [one.game for one in self.outcomes[-1:]]
        )
        rated = (name for name in played if len(deals_of(latest, name)) >= FEWEST)
        self.game.set_value(game or next(rated, None) or next(iter(played), None))
        self.refresh()

    def reading(self) -> Callable[[Progress], object]:
        return partial(_read, self.history, Ratings(self.context.folder))

    def take_focus(self) -> None:
        self.game.take_focus()

    def refresh(self) -> None:
        game, rater = self.game.value, self.context.rater
        left = len(rater.waiting) if rater.busy else 0
        text = tr_n(
            "The Master has %n game to go over.", "The Master has %n games to go over.", left
        )
        self._status.setText(text if left else "")
        deals = deals_of(self._games, game)
        # Building the same page again would take the keyboard from its chart.
        if self._shown == (shown := (game, deals, self.busy)):
            return
        self._shown, rating = shown, rating_of(game, deals)
        slips = costliest(deals)[:_SLIPS_SHOWN] if rating else []
        self._theme = _theme_for(game, slips[0][0]) if slips else None
        self.drill.setText(
            tr("Drill: {theme}", theme=drill_title(self._theme))
            if self._theme
            else tr("Practise your mistakes")
        )
        self.drill.setVisible(bool(slips))
        if rating:
            chart = _history(game, in_order(self._games, game))
            self._board.hold(board_of(self._head(rating, deals), chart, _slips(slips)))
        else:
            self._board.hold(self._unrated(len(deals)))

    @property
    def _games(self) -> list[RatedGame]:
        return list(((self.read or {}) | self.context.rater.games).values())

    def _offer_filters(self) -> None:
        games = {game: title for game, title in titles().items() if game in level_losses()}
        self.game = Choice(tr("Game"), games, None)
        self.game.chosen.connect(self._choose)

    def _gauge(self, rating: Rating | None) -> Gauge:
        marks = [(level_names()[level], mark) for level, mark in MARKS.items()]
        reading = (rating.low, rating.value, rating.high) if rating else None
        return Gauge(tr("The levels"), marks, _SCALE_START, self.context.portrait, reading)

    def _head(self, rating: Rating, deals: Sequence[RatedDeal]) -> BoxLayout:
        figure = Text(str(rating.value), 60, HEAVY, GOLD, align=CENTRE)
        figure.setAccessibleDescription(tr("Rating"))
        likely = tr("Likely {low} to {high}", low=rating.low, high=rating.high)
        words = column(
            STRETCH,
            figure,
            Text(standing_text(rating), 19, BOLD, align=CENTRE, wrap=True, width=330),
            Text(likely, 16, colour=MUTED, align=CENTRE),
            STRETCH,
            gap=0,
            margins=(12, 6),
        )
        lost = lost_a_decision(deals[-WINDOW:])[0]
        basis = tr_n(
            "In the last %n deal you lost {points} points per decision.",
            "In the last %n deals you lost {points} points per decision.",
            rating.deals,
            points=number(lost, 2 if lost >= 0.1 else 3),
        )
        if rating.provisional:
            basis += " " + tr_n(
                "Provisional for %n more deal.",
                "Provisional for %n more deals.",
                SETTLED - rating.deals,
            )
        note = Text(basis, 15, colour=MUTED, align=CENTRE, wrap=True)
        head = row(plate(words, lit=True))
        head.add(plate(column(self._gauge(rating), note, gap=2, margins=(12, 8))), stretch=1)
        return head

    def _unrated(self, deals: int) -> QWidget:
        if self.busy:
            return self.nothing_yet("")
        text = tr_n(
            "It needs %n more deal. The Master goes over a game once it has ended.",
            "It needs %n more deals. The Master goes over a game once it has ended.",
            FEWEST - deals,
        )
        play = partial(self.navigator.set_up, self.game.value)
        button = Button(tr("Play a game"), play, primary=True, width=190)
        return empty_state(tr("No rating in this game yet"), text, button)

    def _drill(self) -> None:
        if self._theme:
            self.navigator.start_drill(self.game.value, self._theme)
        else:
            self.navigator.show_puzzles()


def _theme_for(game: str, kind: MistakeKind) -> str | None:
    themes = GAME_BOTS[game].themes()
    return next((key for key, theme in themes.items() if kind in theme.mistakes), None)


def _history(game: str, games: Sequence[RatedGame]) -> Panel:
    """Charts the rating after each deal, or after evenly spaced ones if there are many."""
    deals = [deal for one in games for deal in one.deals]
    dates = [one.played for one in games for _ in one.deals]
    ends = range(len(deals), FEWEST - 1, -(1 + len(deals) // _MOST_POINTS))[::-1]
    ratings = ((end, rating_of(game, deals[max(0, end - WINDOW) : end])) for end in ends)
    found = [(day(dates[end - 1]), rating) for end, rating in ratings if rating]
    chart = Chart(
        tr("Rating"),
        [(date, rating.value) for date, rating in found],
        lambda value: str(round(value)),
        marks={mark: level_names()[level] for level, mark in MARKS.items()},
        band=[(rating.low, rating.high) for _, rating in found],
    )
    layout = column(Text(tr("Over time"), 21, HEAVY), gap=0, margins=(18, 12))
    layout.add(chart, stretch=1)
    return plate(layout)


def _slips(slips: Sequence[tuple[MistakeKind, float]]) -> Panel:
    lines: list[tuple[str, str, float | None]] = [
        (mistake_name(kind), number(lost, 1 if slips[0][1] >= 1 else 2), lost / slips[0][1])
        for kind, lost in slips
    ]
    return bars(tr("Points lost per deal"), lines or [(tr("None so far. Well played!"), "", None)])
