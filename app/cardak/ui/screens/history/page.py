"""The base of the pages on finished games: it loads them, and filters by game and level."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from cardak.present.games import titles
from cardak.present.language import tr
from cardak.present.people import level_names
from cardak.session.statistics import Outcome
from cardak.storage.history import History
from cardak.storage.progress import Progress
from cardak.ui.shell.background_task import BackgroundTask
from cardak.ui.shell.file_errors import rejected_notice
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.page import Page, empty_state
from cardak.ui.theme import GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Button, Choice
from cardak.ui.widgets.controls import Meter
from cardak.ui.widgets.labels import Panel, Portrait, Text
from cardak.ui.widgets.layout import STRETCH, BoxLayout, Item, column, row
from cardak.ui.widgets.numbers import number

#: The most games whose buttons fit in one row with those of the levels.
_GAMES_BESIDE_LEVELS = 4


class HistoryPage(Page):
    """Shows the indexed games at once, and calls `refresh` when the rest have loaded."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.history = History(self.context.folder, self.context.save_queue.queue)
        self.outcomes = self.listed()
        self.lead = Text("", 18, colour=MUTED)
        self._meter = Meter()
        self._count = Text(tr("Reading the games…"), 16, colour=MUTED)
        self._reading = QWidget()
        self._reading.setLayout(column(STRETCH, self._count, self._meter, STRETCH, gap=4))
        self.trouble = Button(tr("Files left out…"), self._tell_rejected, size=17)
        #: What `reading` has returned.
        self.read: Any = None
        self._task = BackgroundTask(self.reading(), self)
        self._task.advanced.connect(self._advance)
        self._task.ended.connect(self._end)
        #: Whether games are still being read.
        self.busy = not self._task.start()
        if not self.busy:
            self._take_in()
        self._offer_filters()

    def reading(self) -> Callable[[Progress], object]:
        """Returns the job that loads the page's data in the background. It must not touch Qt."""
        return self.history.catch_up

    def listed(self) -> list[Outcome]:
        """Returns the games that the page is about."""
        return self.history.outcomes()

    def refresh(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        self._task.abandon()

    def heading(self, title: str, *tools: Item) -> BoxLayout:
        words = column(Text(title, 29, HEAVY), self.lead, gap=0)
        return row(Portrait(self.context.portrait, 64, GOLD), words, STRETCH, *tools, gap=16)

    def filters(self) -> BoxLayout:
        if len(titles()) > _GAMES_BESIDE_LEVELS:
            return column(self.game, row(self.level, STRETCH), gap=4)
        return row(self.game, STRETCH, self.level, gap=16)

    def foot(self, *buttons: Item) -> BoxLayout:
        if not self.busy:
            self._reading.hide()
        if self.busy or not self.history.rejected:
            self.trouble.hide()
        return row(self.home, self.trouble, self._reading, STRETCH, *buttons, gap=8)

    def nothing_yet(self, text: str) -> Panel:
        """Returns the placeholder that is shown while there are no finished games."""
        if self.busy:
            return empty_state(tr("Reading the games…"), tr("Every move is checked, just once."))
        buttons = (
            Button(title, partial(self.navigator.set_up, game), primary=True, width=190)
            for game, title in titles().items()
            if self.game.value in (None, game)
        )
        return empty_state(tr("No finished games here yet"), text, *buttons)

    def _offer_filters(self) -> None:
        self.game = Choice(tr("Game"), {None: tr("All games"), **titles()}, None)
        self.level = Choice(tr("Level"), {None: tr("All levels"), **level_names()}, None)
        for choice in (self.game, self.level):
            choice.chosen.connect(self._choose)

    def _choose(self, value: object) -> None:
        self.refresh()

    def _advance(self, done: int, total: int) -> None:
        text = tr("Reading the games: {done} of {total}", done=number(done), total=number(total))
        self._count.setText(text)
        self._meter.set_share(done / max(1, total))

    def _take_in(self) -> None:
        self.read = self._task.result()
        self.outcomes = self.listed()

    def _end(self) -> None:
        self.busy = False
        self._reading.hide()
        self.trouble.setVisible(bool(self.history.rejected))
        self._take_in()
        self.refresh()

    def _tell_rejected(self) -> None:
        self.navigator.stack.open(rejected_notice(self.history.rejected))
