"""The side of the review: which deal and whose decisions, the analysis, and the ways on."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cardak.present.language import tr
from cardak.ui.art.brush import CENTRE
from cardak.ui.screens.review.decisions import DecisionList, DecisionsModel
from cardak.ui.screens.review.summary import Summary
from cardak.ui.shell.notices import fault_text
from cardak.ui.shell.people import MASTER
from cardak.ui.table.hint_panel import LONG_MS, patience_text
from cardak.ui.theme import GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.controls import Meter
from cardak.ui.widgets.labels import Panel, Portrait, Text
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.stepper import Stepper

if TYPE_CHECKING:
    from cardak.ui.screens.review.screen import ReviewScreen


class SidePanel(Panel):
    def __init__(self, screen: "ReviewScreen") -> None:
        body = column(gap=4, margins=(14, 12))
        super().__init__(body)
        self.setParent(screen)
        self._screen = screen
        small = partial(Button, size=17, height=46)
        self.back = small(tr("Back"), screen.study.back)
        self.deal = Stepper(tr("Previous deal"), tr("Next deal"))
        self.player = Stepper(tr("Previous player"), tr("Next player"))
        self.summary, self.model = Summary(), DecisionsModel()
        self.list = DecisionList(self.model)
        self._words = Text("", 17, colour=MUTED, align=CENTRE, wrap=True)
        self._waiting = QWidget()
        master = row(STRETCH, Portrait(MASTER, 120, GOLD), STRETCH)
        self._waiting.setLayout(column(STRETCH, master, self._words, STRETCH, margins=(10, 0)))
        self.meter = Meter()
        self._long = QTimer(self, singleShot=True, interval=LONG_MS)
        self._long.timeout.connect(self._ask_for_patience)
        self.analyse = small("", screen.toggle_analysis)
        self.again = small(tr("Try again"), screen.try_again, primary=True)
        self.redeal = small(tr("Replay the deal"), screen.replay_deal)
        body.add(row(Text(tr("Review"), 27, HEAVY), STRETCH, self.back), self.deal, self.player)
        body.add(self.summary)
        body.add(self.list, self._waiting, stretch=1)
        body.add(self.meter, self.analyse, row(self.again, self.redeal, gap=2))

    def show_analysis(self) -> None:
        screen = self._screen
        analyst, study, review = screen.analyst, screen.study, screen.review
        self.summary.setVisible(review is not None)
        self.list.setVisible(bool(review and review.decisions))
        self._waiting.setVisible(not (review and review.decisions))
        self._words.setText(self._status())
        self._long.stop()
        if analyst.busy and not review:
            self._long.start()
        self.meter.setVisible(analyst.busy)
        self.meter.set_share(analyst.share)
        text = tr("Analyse all the deals") if review else tr("Analyse this deal")
        if analyst.busy:
            text = tr("Cancel the analysis")
            if analyst.wanted > 1:
                text += f" · {analyst.done + 1}/{analyst.wanted}"
        self.analyse.set_text(text)
        missing = (analyst.review((deal, study.player)) is None for deal in study.deals)
        self.analyse.setVisible(analyst.busy or any(missing))

    def _ask_for_patience(self) -> None:
        self._words.setText(f"{self._status()}\n\n{patience_text()}")

    def _status(self) -> str:
        screen = self._screen
        analyst = screen.analyst
        if screen.review and screen.review.automatic:
            return tr("This player's time ran out. Automatic moves are not graded.")
        if screen.review:
            return tr("This player had nothing to decide in this deal.")
        if analyst.failed:
            return tr("The analysis broke down. The replay works without it.")
        if not analyst.busy:
            return tr("This deal has not been analysed. The replay works without it.")
        text = tr("The Master is going through the deal. You can watch the replay meanwhile.")
        if fault := analyst.faults.get(screen.subject):
            kept = tr("The kept review could not be used.")
            text += f"\n\n{kept} {fault_text(fault)} {tr('It has been set aside, unchanged.')}"
        return text
