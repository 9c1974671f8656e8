"""The review's side panel: the choice of deal and player, the analysis, and practice buttons."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from cardak.present.games import labels
from cardak.present.language import tr
from cardak.present.people import MASTER
from cardak.present.score_parts import score_sign
from cardak.ui.art.brush import CENTRE
from cardak.ui.screens.review.analyser import Analyser
from cardak.ui.screens.review.decisions import DecisionList, DecisionsModel
from cardak.ui.screens.review.outlooks import OutlookTable
from cardak.ui.screens.review.state import ReviewState
from cardak.ui.screens.review.summary import Summary
from cardak.ui.shell.notices import fault_text
from cardak.ui.table.hint_panel import LONG_MS, patience_text
from cardak.ui.theme import GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.commands import command
from cardak.ui.widgets.controls import Meter
from cardak.ui.widgets.labels import Panel, Portrait, Text
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.stepper import Stepper


class ReviewPanel(Panel):
    analysis_toggled = Signal()
    retry_asked = Signal()
    replay_asked = Signal()
    board_asked = Signal()
    challenge_asked = Signal()

    def __init__(self, parent: QWidget, state: ReviewState, analyser: Analyser) -> None:
        body = column(gap=4, margins=(14, 12))
        super().__init__(body)
        self.setParent(parent)
        self._body = body
        self._state, self._analyst = state, analyser
        small = partial(Button, size=17, height=46)
        self.back = small(tr("Back"), state.back)
        self.deal = Stepper(tr("Previous deal"), tr("Next deal"))
        self.player = Stepper(tr("Previous player"), tr("Next player"))
        decimals = labels(state.match.game.name).decimals
        self.summary = Summary()
        self.model = DecisionsModel(score_sign(state.match), decimals)
        self.outlooks = OutlookTable()
        self.list = DecisionList(self.model)
        self._words = Text("", 17, colour=MUTED, align=CENTRE, wrap=True)
        self._waiting = QWidget()
        master = row(STRETCH, Portrait(MASTER, 120, GOLD), STRETCH)
        self._waiting.setLayout(column(STRETCH, master, self._words, STRETCH, margins=(10, 0)))
        self.meter = Meter()
        self._long = QTimer(self, singleShot=True, interval=LONG_MS)
        self._long.timeout.connect(self._ask_for_patience)
        self.analyse = small("", self.analysis_toggled.emit)
        self.again = small(tr("Try again"), self.retry_asked.emit, primary=True)
        self.board = small(tr("Board", "the analysis board"), self.board_asked.emit)
        self.challenge = small(tr("Challenge a friend"), self.challenge_asked.emit)
        title = Text(tr("Review"), 27, HEAVY)
        body.add(row(title, STRETCH, self.board, self.back, gap=2), self.deal, self.player)
        body.add(self.summary)
        body.add(self.list, self._waiting, stretch=1)
        body.add(self.outlooks, self.meter, self.analyse, row(self.again, self.challenge, gap=2))
        add, deal, player = partial(command, self), self.deal, self.player
        self.commands = [
            add(tr("Previous deal"), ["pgup"], partial(deal.step, -1), deal.back),
            add(tr("Next deal"), ["pgdown"], partial(deal.step, 1), deal.on),
            add(tr("Next player"), ["P"], partial(player.step, 1), player.on),
            add(tr("Start or cancel the analysis"), ["A"], self.analysis_toggled.emit),
            add(tr("Try again from here"), ["T"], self.retry_asked.emit, self.again),
            add(tr("Replay the deal"), ["R"], self.replay_asked.emit),
            add(tr("Open on the analysis board"), ["B"], self.board_asked.emit, self.board),
            add(tr("Challenge a friend"), ["C"], self.challenge_asked.emit, self.challenge),
        ]
        analyser.advanced.connect(self._show_analysis)

    def lay_out_now(self) -> None:
        """Resizes the list at once, so that a row that is scrolled to stays in sight."""
        self._body.activate()

    def _show_analysis(self) -> None:
        analyser, state = self._analyst, self._state
        review = analyser.review(state.subject)
        self.summary.setVisible(review is not None)
        self.list.setVisible(bool(review and review.decisions))
        self._waiting.setVisible(not (review and review.decisions))
        self._words.setText(self._status())
        self._long.stop()
        if analyser.busy and not review:
            self._long.start()
        self.meter.setVisible(analyser.busy)
        self.meter.set_share(analyser.share)
        text = tr("Analyse all the deals") if review else tr("Analyse this deal")
        if analyser.busy:
            text = tr("Cancel the analysis")
            if analyser.wanted > 1:
                text += f" · {analyser.done + 1}/{analyser.wanted}"
        self.analyse.set_text(text)
        missing = (analyser.review((deal, state.player)) is None for deal in state.deals)
        self.analyse.setVisible(analyser.available and (analyser.busy or any(missing)))

    def _ask_for_patience(self) -> None:
        self._words.setText(f"{self._status()}\n\n{patience_text()}")

    def _status(self) -> str:
        analyser, subject = self._analyst, self._state.subject
        review = analyser.review(subject)
        if review and review.automatic:
            return tr("This player's time ran out. Automatic moves are not graded.")
        if review:
            return tr("This player had nothing to decide in this deal.")
        if analyser.failed:
            return tr("The analysis broke down. The replay works without it.")
        if not analyser.busy:
            return tr("This deal has not been analysed. The replay works without it.")
        text = tr("The Master is going through the deal. You can watch the replay meanwhile.")
        if fault := analyser.faults.get(subject):
            kept = tr("The kept review could not be used.")
            text += f"\n\n{kept} {fault_text(fault)} {tr('It has been set aside, unchanged.')}"
        return text
