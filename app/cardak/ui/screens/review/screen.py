"""The review's screen, the same for every game."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, QSignalBlocker, QSizeF, QTimer
from PySide6.QtGui import QAction, QPainter

from cardak.engine.core import View
from cardak.present.differences import pointed_at
from cardak.present.games import labels, presenter
from cardak.present.house_rules import changes
from cardak.present.language import tr
from cardak.present.people import MASTER, people_of
from cardak.session.finished_deals import deals_seen_by
from cardak.session.position import Position
from cardak.session.review.findings import DealReview, Decision, Grade
from cardak.ui.art.furniture import paint_table
from cardak.ui.art.scenery import paint_scenery
from cardak.ui.games.common.replay import Board
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.review.analyser import Analyser
from cardak.ui.screens.review.board_warmer import BoardWarmer
from cardak.ui.screens.review.decisions import verdict_text
from cardak.ui.screens.review.panel import ReviewPanel
from cardak.ui.screens.review.playback import PlaybackBar
from cardak.ui.screens.review.practice import practise
from cardak.ui.screens.review.state import ReviewState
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

    def __init__(self, navigator: Navigator, state: ReviewState) -> None:
        super().__init__()
        self.navigator, self.context, self.state = navigator, navigator.context, state
        self.game_name, self.on_escape = state.match.game.name, state.back
        self.table_rules = state.match.rules
        self._parts = GAME_UI[self.game_name]
        self._labels, self._turns = labels(self.game_name), presenter(self.game_name).turns
        self.people = people_of(
            state.match.players, state.game.person if state.own else -1, self.context
        )
        self.analyser = Analyser(self.context, state, self)
        self._warmer = BoardWarmer(self.context, state.match.game.name)
        self.banner, self.prompt = Banner(self), Prompt(self)
        self.sign = RulesSign.of(
            navigator.stack, self.game_name, state.match.rules, self._parts.table().rule_details
        )
        if self.sign:
            self.sign.hang(self, self.banner)
        self.side = ReviewPanel(self, state, self.analyser)
        self.playback = PlaybackBar(self, state.match)
        self.board = self._new_board()
        self._outline = QRectF()
        self._playing = QTimer(self, interval=self.context.pace_ms + _BEAT_MS)
        self._playing.timeout.connect(lambda: self._go(self.state.at + 1))
        self.playback.timeline.valueChanged.connect(self.seek)
        self.playback.sought.connect(self.seek)
        self.playback.jumped.connect(self.jump)
        self.playback.play_toggled.connect(self.toggle_playing)
        self.playback.view.chosen.connect(self._watch)
        self.side.deal.chosen.connect(self._turn_to)
        self.side.player.chosen.connect(self._grade)
        self.side.list.chosen.connect(lambda row: self.seek(self._decisions[row].at))
        self.side.analysis_toggled.connect(self.toggle_analysis)
        self.side.retry_asked.connect(self.try_again)
        self.side.replay_asked.connect(self.replay_deal)
        self.side.board_asked.connect(self.open_board)
        self.side.challenge_asked.connect(lambda: navigator.challenge(state.game, *state.subject))
        self.analyser.found.connect(self._show_review)
        self.analyser.advanced.connect(self._warm_board)
        self._take_up()

    @property
    def review(self) -> DealReview | None:
        return self.analyser.review(self.state.subject)

    @property
    def decision(self) -> Decision | None:
        """The graded decision that is about to be made on the table."""
        return next((one for one in self._decisions if one.at == self.state.at), None)

    # What the player does.

    def seek(self, at: int) -> None:
        self._set_playing(False)
        self._go(at)

    def toggle_playing(self) -> None:
        self._set_playing(not self._playing.isActive())
        if self._playing.isActive():
            self._go(0 if self.state.at == self.state.last else self.state.at + 1)

    def jump(self, by: int, mistakes: bool) -> None:
        """Seeks the next or the previous decision, or mistake, and wraps round."""
        stops = [one.at for one in self._decisions if not mistakes or one.grade is not Grade.GOOD]
        if stops := stops[::by]:
            self.seek(next((at for at in stops if (at - self.state.at) * by > 0), stops[0]))

    def toggle_analysis(self) -> None:
        state = self.state
        state.cancelled = self.analyser.busy
        state.whole = not state.cancelled and self.review is not None
        self._analyse()

    def try_again(self) -> None:
        """Starts practice at the player's due move, or else their last or first decision."""
        state = self.state
        seat = state.round.seat_of(state.player)
        due = [at for at, deal in enumerate(state.positions) if seat in deal.to_move]
        stops = [one.at for one in self._decisions] if state.at not in due else due
        stops = stops or due or [0]
        at = max((at for at in stops if at <= state.at), default=stops[0])
        practise(self.navigator, state, self.people, at)

    def replay_deal(self) -> None:
        practise(self.navigator, self.state, self.people, 0)

    def open_board(self) -> None:
        """Opens the position as the seat to move sees it; at the end, the one before."""
        state, game = self.state, self.state.match.game.name
        deal = state.positions[min(state.at, state.last - 1)]
        seat = self.board.me if self.board.me in deal.to_move else deal.to_move[0]
        position = Position.of_view(game, deal.view(seat), changes(game, state.match.rules))
        if self.decision:
            position = replace(position, played=self.decision.played)
        self._warmer.hand_over()
        self.navigator.show_analysis(position)

    # The screen.

    def commands(self) -> list[QAction]:
        return [*self.playback.commands, *self.side.commands]

    def set_covered(self, covered: bool) -> None:
        super().set_covered(covered)
        if covered:
            self._set_playing(False)

    def leave(self) -> None:
        self._playing.stop()
        self.analyser.advanced.disconnect(self._warm_board)
        self.analyser.cancel()
        self._warmer.stop()

    def lay_out(self, width: float, height: float) -> None:
        left, right, foot = room_for_table(width, height)
        left, right, top = left - 10, right + 10, banner.TALL + 6
        across, down = right - _SIDE - 8 - left, foot - _FOOT - 14 - top
        self._outline = box(left, top, across, down)
        start = self.sign.lay_out(left + 10, right)[0] - 8 if self.sign else left
        put(self.banner, start, 2, right - start, banner.TALL)
        put(self.board, left + 24, top + 20, across - 48, down - 54)
        put(self.prompt, left + 30, top + down - 34, across - 60, 31)
        put(self.playback, left, foot - _FOOT - 6, across, _FOOT)
        put(self.side, right - _SIDE, top, _SIDE, foot - 6 - top)

    def draw(self, painter: QPainter) -> None:
        paint_scenery(painter, QSizeF(self.size()), self.light, at_table=True)
        paint_table(painter, self._outline, self.context.settings.cloth)
        painter.translate(self.board.pos())
        self.board.draw_cloth(painter)

    @property
    def _decisions(self) -> tuple[Decision, ...]:
        return self.review.decisions if self.review else ()

    def _warm_board(self) -> None:
        if not self.analyser.busy and not self.navigator.multiplayer:
            self._warmer.start()

    def _new_board(self) -> Board:
        played = self.state.round
        people = [self.people[player] for player in played.seating]
        board = self._parts.replay()(self, self.context, people, played.seat_of(self.state.player))
        board.stackUnder(self.prompt)
        return board

    def _turn_to(self, deal: int) -> None:
        self.state.turn_to(deal)
        self._start_over()

    def _grade(self, player: int) -> None:
        self.state.player = self.state.watcher = player
        self.state.whole = False
        self._start_over()

    def _watch(self, player: int) -> None:
        self.state.face_up = player == _FACE_UP
        if player != _FACE_UP:
            self.state.watcher = player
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
        with QSignalBlocker(self.playback.timeline):
            self.playback.timeline.setRange(0, self.state.last)
        self._offer_choices()
        self._show_review()
        self._analyse()

    def _analyse(self) -> None:
        state = self.state
        others = [deal for deal in state.deals if state.whole and deal != state.deal]
        deals = [] if state.cancelled else [state.deal, *others]
        self.analyser.analyse([(deal, state.player) for deal in deals])

    def _offer_choices(self) -> None:
        state, seating = self.state, sorted(self.state.round.seating)
        pages = deals_seen_by(state.match, state.player)
        titles = {n: self._labels.deal_title(pages[n].number, pages[n].extra) for n in state.deals}
        self.side.deal.offer(
            {n: f"{self._labels.title} · {t}" for n, t in titles.items()}, state.deal
        )
        names = {player: self.people[player].short_name for player in seating}
        if len(set(names.values())) < len(names):
            names = {player: f"{player + 1}. {name}" for player, name in names.items()}
        graded = {player: tr("Decisions: {name}", name=name) for player, name in names.items()}
        self.side.player.offer(graded, state.player)
        turn = sorted(names, key=lambda player: (player - state.player) % len(self.people))
        views = {player: tr("View: {name}", name=names[player]) for player in turn}
        seen = _FACE_UP if state.face_up else state.watcher
        self.playback.view.offer({_FACE_UP: tr("Everything face up"), **views}, seen)

    def _show_review(self) -> None:
        state = self.state
        seat = state.round.seat_of(state.player)
        self.side.model.show(
            [
                (one, self._phrase(state.positions[one.at].view(seat), one.played))
                for one in self._decisions
            ]
        )
        if self.review:
            self.side.summary.show_review(self.review, state.match)
        self.playback.timeline.show_review(self.review)
        for button in self.playback.mistakes:
            button.setEnabled(any(one.grade is not Grade.GOOD for one in self._decisions))
        self._show_position(travel=False)

    def _set_playing(self, playing: bool) -> None:
        if playing:
            self._playing.start()
        else:
            self._playing.stop()
        self.playback.play.set_sign(Symbol.PAUSE if playing else Symbol.PLAY)

    def _go(self, at: int) -> None:
        state, at = self.state, max(0, min(at, self.state.last))
        if at == state.last:
            self._set_playing(False)
        if at != state.at:
            near, state.at = abs(at - state.at) == 1, at
            self._show_position(travel=near)

    def _show_position(self, *, travel: bool) -> None:
        state = self.state
        before = state.positions[max(0, state.at - 1)]
        eyes = None if state.face_up else state.round.seat_of(state.watcher)
        self.board.show_deal(state.position, before, eyes, travel=travel)
        with QSignalBlocker(self.playback.timeline):
            self.playback.timeline.setValue(state.at)
        self.prompt.say(self._last_move_text(), urgent=False)
        self._show_decision(sees_the_hand=eyes in (None, self.board.me))

    def _last_move_text(self) -> str:
        state = self.state
        if not state.at:
            return tr("As dealt. The order of every piece to come is already fixed.")
        seat = state.round.deal.moves[state.at - 1][0]
        player = state.round.seating[seat]
        name = self.people[player].name
        views = (deal.view(seat) for deal in state.positions[state.at - 1 : state.at + 1])
        is_you = name == tr("You")
        text = self._turns.told_you(*views) if is_you else self._turns.told(name, *views)
        if state.at - 1 in state.round.automatic:
            text = tr("Automatic move: {move}", move=text)
        return f"{text} {tr('The deal is over.')}" if state.at == state.last else text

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
        names = [self.people[player].short_name for player in self.state.round.seating]
        outlooks = decision.outlooks if decision and decision.outlooks else None
        self.side.outlooks.compare(outlooks, self._labels, names, self.board.me)
        self.board.point_at(*pointed_at(decision.facts if decision and sees_the_hand else {}))
        if decision is None:
            self.side.list.clearSelection()
            if self.state.at in self.state.round.automatic:
                text = tr("Time ran out here. The next move was automatic, and is not graded.")
                self.banner.say(text, MASTER)
            else:
                self.banner.clear()
            self.board.advise(None)
            return
        self.side.lay_out_now()
        self.side.list.selectRow(self._decisions.index(decision))
        view, good = self.state.position.view(self.board.me), decision.grade is Grade.GOOD
        turns = [(tr("Played:"), decision.played)]
        if decision.best != decision.played:
            turns.append((tr("As good:") if good else tr("Better:"), decision.best))
        lines = [BannerLine(label, self._phrase(view, moves)) for label, moves in turns]
        verdict = verdict_text(decision, self._labels.decimals, self._reason(decision, view))
        self.banner.say(verdict, MASTER, lines)
        shown = decision.played if good else decision.best
        self.board.advise((view, shown) if sees_the_hand else None)
