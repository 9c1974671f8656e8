"""The review's screen, the same for every game."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSignalBlocker, QSizeF, QTimer
from PySide6.QtGui import QAction, QPainter

from cardak.engine.core import View
from cardak.present.games import labels, presenter
from cardak.present.language import tr
from cardak.present.people import MASTER, people_of
from cardak.session.finished_deals import deals_seen_by
from cardak.session.review.findings import DealReview, Decision, Grade
from cardak.ui.art.furniture import paint_table
from cardak.ui.art.scenery import paint_scenery
from cardak.ui.games.common.replay import Board
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.review.analyst import Analyst
from cardak.ui.screens.review.decisions import verdict_text
from cardak.ui.screens.review.panel import SidePanel
from cardak.ui.screens.review.study import Study
from cardak.ui.screens.review.transport import Transport
from cardak.ui.screens.review.trial import practise
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.stack import Screen
from cardak.ui.table.chips import with_chips
from cardak.ui.table.geometry import put, room_for_table
from cardak.ui.table.rules_sign import RulesSign
from cardak.ui.theme import box, scale
from cardak.ui.views import banner
from cardak.ui.views.banner import Banner, BannerLine, ChipPhrase
from cardak.ui.views.plates import Prompt
from cardak.ui.widgets.stepper import Symbol

#: Stands for no seat in the choice of view.
_FACE_UP = -1
_SIDE, _FOOT = 376, 184
_BEAT_MS = 300


class ReviewScreen(Screen):
    is_review = True

    def __init__(self, navigator: Navigator, study: Study) -> None:
        super().__init__()
        self.navigator, self.context, self.study = navigator, navigator.context, study
        self.game_name, self.on_escape = study.match.game.name, study.back
        self.table_rules = study.match.rules
        self._parts = GAME_UI[self.game_name]
        self._labels, self._turns = labels(self.game_name), presenter(self.game_name).turns
        self.people = people_of(
            study.match.players, study.game.person if study.own else -1, self.context
        )
        self.analyst = Analyst(self.context, study, self)
        self.banner, self.prompt = Banner(self), Prompt(self)
        self.sign = RulesSign.of(
            navigator.stack, self.game_name, study.match.rules, self._parts.table().rule_details
        )
        if self.sign:
            self.sign.hang(self, self.banner)
        self.side = SidePanel(self, study, self.analyst)
        self.foot = Transport(self)
        self.board = self._new_board()
        self._outline = QRectF()
        self._playing = QTimer(self, interval=self.context.pace_ms + _BEAT_MS)
        self._playing.timeout.connect(lambda: self._go(self.study.at + 1))
        self.foot.timeline.valueChanged.connect(self.seek)
        self.foot.sought.connect(self.seek)
        self.foot.jumped.connect(self.jump)
        self.foot.play_toggled.connect(self.toggle_playing)
        self.foot.view.chosen.connect(self._watch)
        self.side.deal.chosen.connect(self._turn_to)
        self.side.player.chosen.connect(self._grade)
        self.side.list.chosen.connect(lambda row: self.seek(self._decisions[row].at))
        self.side.analysis_toggled.connect(self.toggle_analysis)
        self.side.retry_asked.connect(self.try_again)
        self.side.replay_asked.connect(self.replay_deal)
        self.analyst.found.connect(self._show_review)
        self._take_up()

    @property
    def review(self) -> DealReview | None:
        return self.analyst.review(self.study.subject)

    @property
    def decision(self) -> Decision | None:
        """The graded decision that is about to be made on the table."""
        return next((one for one in self._decisions if one.at == self.study.at), None)

    # What the player does.

    def seek(self, at: int) -> None:
        self._set_playing(False)
        self._go(at)

    def toggle_playing(self) -> None:
        self._set_playing(not self._playing.isActive())
        if self._playing.isActive():
            self._go(0 if self.study.at == self.study.last else self.study.at + 1)

    def jump(self, by: int, slips: bool) -> None:
        """To the next or the previous decision, or one that was not good. They go round."""
        stops = [one.at for one in self._decisions if not slips or one.grade is not Grade.GOOD]
        if stops := stops[::by]:
            self.seek(next((at for at in stops if (at - self.study.at) * by > 0), stops[0]))

    def toggle_analysis(self) -> None:
        study = self.study
        study.cancelled = self.analyst.busy
        study.whole = not study.cancelled and self.review is not None
        self._analyse()

    def try_again(self) -> None:
        """From the player's move that is due, or else from their last decision, or their first."""
        study = self.study
        seat = study.round.seat_of(study.player)
        due = [at for at, deal in enumerate(study.positions) if seat in deal.to_move]
        stops = [one.at for one in self._decisions] if study.at not in due else due
        stops = stops or due or [0]
        at = max((at for at in stops if at <= study.at), default=stops[0])
        practise(self.navigator, study, self.people, at)

    def replay_deal(self) -> None:
        practise(self.navigator, self.study, self.people, 0)

    # The screen.

    def commands(self) -> list[QAction]:
        return [*self.foot.commands, *self.side.commands]

    def set_covered(self, covered: bool) -> None:
        for action in self.commands():
            action.setEnabled(not covered)
        if covered:
            self._set_playing(False)

    def leave(self) -> None:
        self._playing.stop()
        self.analyst.cancel()

    def lay_out(self, width: float, height: float) -> None:
        left, right, foot = room_for_table(width, height)
        left, right, top = left - 10, right + 10, banner.TALL + 6
        across, down = right - _SIDE - 8 - left, foot - _FOOT - 14 - top
        self._outline = box(left, top, across, down)
        start = self.sign.lay_out(left + 10, right)[0] - 8 if self.sign else left
        put(self.banner, start, 2, right - start, banner.TALL)
        put(self.board, left + 24, top + 20, across - 48, down - 54)
        put(self.prompt, left + 30, top + down - 34, across - 60, 31)
        put(self.foot, left, foot - _FOOT - 6, across, _FOOT)
        put(self.side, right - _SIDE, top, _SIDE, foot - 6 - top)

    def draw(self, painter: QPainter) -> None:
        paint_scenery(painter, QSizeF(self.size()), self.light, at_table=True)
        paint_table(painter, self._outline, self.context.settings.cloth)
        painter.translate(self.board.pos())
        self.board.draw_cloth(painter)

    @property
    def _decisions(self) -> tuple[Decision, ...]:
        return self.review.decisions if self.review else ()

    def _new_board(self) -> Board:
        played = self.study.round
        people = [self.people[player] for player in played.seating]
        board = self._parts.replay()(self, self.context, people, played.seat_of(self.study.player))
        board.stackUnder(self.prompt)
        return board

    def _turn_to(self, deal: int) -> None:
        self.study.turn_to(deal)
        self._start_over()

    def _grade(self, player: int) -> None:
        self.study.player = self.study.watcher = player
        self.study.whole = False
        self._start_over()

    def _watch(self, player: int) -> None:
        self.study.face_up = player == _FACE_UP
        if player != _FACE_UP:
            self.study.watcher = player
        self._offer_choices()
        self._show_position(travel=True)

    def _start_over(self) -> None:
        self._set_playing(False)
        self.board.hide()
        self.board.deleteLater()
        self.board = self._new_board()
        self.lay_out(self.width() / scale.unit, self.height() / scale.unit)
        self.board.show()
        self.redraw()
        self._take_up()

    def _take_up(self) -> None:
        with QSignalBlocker(self.foot.timeline):
            self.foot.timeline.setRange(0, self.study.last)
        self._offer_choices()
        self._show_review()
        self._analyse()

    def _analyse(self) -> None:
        study = self.study
        others = [deal for deal in study.deals if study.whole and deal != study.deal]
        deals = [] if study.cancelled else [study.deal, *others]
        self.analyst.analyse([(deal, study.player) for deal in deals])

    def _offer_choices(self) -> None:
        study, seating = self.study, sorted(self.study.round.seating)
        pages = deals_seen_by(study.match, study.player)
        titles = {n: self._labels.deal_title(pages[n].number, pages[n].extra) for n in study.deals}
        self.side.deal.offer(
            {n: f"{self._labels.title} · {t}" for n, t in titles.items()}, study.deal
        )
        names = {player: self.people[player].short_name for player in seating}
        if len(set(names.values())) < len(names):
            names = {player: f"{player + 1}. {name}" for player, name in names.items()}
        graded = {player: tr("Decisions: {name}", name=name) for player, name in names.items()}
        self.side.player.offer(graded, study.player)
        turn = sorted(names, key=lambda player: (player - study.player) % len(self.people))
        views = {player: tr("View: {name}", name=names[player]) for player in turn}
        seen = _FACE_UP if study.face_up else study.watcher
        self.foot.view.offer({_FACE_UP: tr("Everything face up"), **views}, seen)

    def _show_review(self) -> None:
        study = self.study
        seat = study.round.seat_of(study.player)
        self.side.model.show(
            [
                (one, self._phrase(study.positions[one.at].view(seat), one.played))
                for one in self._decisions
            ]
        )
        if self.review:
            self.side.summary.show_review(self.review, study.match)
        self.foot.timeline.show_review(self.review)
        for button in self.foot.slips:
            button.setEnabled(any(one.grade is not Grade.GOOD for one in self._decisions))
        self._show_position(travel=False)

    def _set_playing(self, playing: bool) -> None:
        if playing:
            self._playing.start()
        else:
            self._playing.stop()
        self.foot.play.set_sign(Symbol.PAUSE if playing else Symbol.PLAY)

    def _go(self, at: int) -> None:
        study, at = self.study, max(0, min(at, self.study.last))
        if at == study.last:
            self._set_playing(False)
        if at != study.at:
            near, study.at = abs(at - study.at) == 1, at
            self._show_position(travel=near)

    def _show_position(self, *, travel: bool) -> None:
        study = self.study
        before = study.positions[max(0, study.at - 1)]
        eyes = None if study.face_up else study.round.seat_of(study.watcher)
        self.board.show_deal(study.position, before, eyes, travel=travel)
        with QSignalBlocker(self.foot.timeline):
            self.foot.timeline.setValue(study.at)
        self.prompt.say(self._last_move_text(), urgent=False)
        self._show_decision(sees_the_hand=eyes in (None, self.board.me))

    def _last_move_text(self) -> str:
        study = self.study
        if not study.at:
            return tr("As dealt. The order of every piece to come is already fixed.")
        seat = study.round.deal.moves[study.at - 1][0]
        player = study.round.seating[seat]
        name = self.people[player].name
        views = (deal.view(seat) for deal in study.positions[study.at - 1 : study.at + 1])
        is_you = name == tr("You")
        text = self._turns.told_you(*views) if is_you else self._turns.told(name, *views)
        if study.at - 1 in study.round.automatic:
            text = tr("Automatic move: {move}", move=text)
        return f"{text} {tr('The deal is over.')}" if study.at == study.last else text

    def _phrase(self, view: View, moves: Sequence[str]) -> ChipPhrase:
        return with_chips(self._turns.phrase(view, moves), self.context.settings)

    def _reason(self, decision: Decision, view: View) -> str:
        try:
            return self._turns.reason(view, decision.reason, decision.facts)
        except (KeyError, TypeError, ValueError):
            # There is none, or a kept file has one that this version does not know.
            return ""

    def _show_decision(self, *, sees_the_hand: bool) -> None:
        decision = self.decision
        if decision is None:
            self.side.list.clearSelection()
            if self.study.at in self.study.round.automatic:
                text = tr("Time ran out here. The next move was automatic, and is not graded.")
                self.banner.say(text, MASTER)
            else:
                self.banner.clear()
            self.board.advise(None)
            return
        self.side.list.selectRow(self._decisions.index(decision))
        view, good = self.study.position.view(self.board.me), decision.grade is Grade.GOOD
        turns = [(tr("Played:"), decision.played)]
        if decision.best != decision.played:
            turns.append((tr("As good:") if good else tr("Better:"), decision.best))
        lines = [BannerLine(label, self._phrase(view, moves)) for label, moves in turns]
        self.banner.say(verdict_text(decision, self._reason(decision, view)), MASTER, lines)
        shown = decision.played if good else decision.best
        self.board.advise((view, shown) if sees_the_hand else None)
