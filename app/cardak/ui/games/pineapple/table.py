"""The Pineapple table: it connects its views, gestures and controls, and animates each move."""

from functools import partial
from typing import Any, cast

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent

from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.rules import LATER_CARDS
from cardak.engine.pineapple.view import PineappleView
from cardak.present.language import tr
from cardak.present.pineapple.display import placed_text
from cardak.present.pineapple.hand import OwnCards
from cardak.present.pineapple.prompts import prompt
from cardak.present.pineapple.turns import sound
from cardak.present.prompts import HandlingState, SeatNames
from cardak.session.finished_deals import FinishedDeal
from cardak.session.series import Series
from cardak.ui.games.pineapple.actions import PineappleActions
from cardak.ui.games.pineapple.controls import SMALL, PineappleControls
from cardak.ui.games.pineapple.endings import game_end
from cardak.ui.games.pineapple.gestures import PineappleGestures
from cardak.ui.games.pineapple.layout import lay_out, put_clock
from cardak.ui.games.pineapple.royalty_table import RULE_DETAILS
from cardak.ui.games.pineapple.sheets import ready_sheet, rules_text
from cardak.ui.games.pineapple.sums import SumsSheet
from cardak.ui.games.pineapple.views import PineappleViews
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.clock import TableClock
from cardak.ui.table.controller import TableController
from cardak.ui.table.endings import GameEnd
from cardak.ui.table.notebook import notebook_sheet
from cardak.ui.table.screen import TableMode, TableScreen
from cardak.ui.views.boxes import DEALT
from cardak.ui.views.handling import Handling
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.keys import is_new_enter
from cardak.ui.widgets.sheet import Sheet

_DEAL_WAIT_MS, _DEAL_STEP_MS = 260, 45
#: The key under which the profile remembers whether the unseen cards are shown.
_PANELS = "pineapple table"


class PineappleTable(TableScreen):
    notebook_look = SMALL
    ribbon_height = 0.76
    rule_details = RULE_DETAILS

    def __init__(self, navigator: Navigator, controller: TableController, mode: TableMode) -> None:
        super().__init__(navigator, controller, mode)
        alone = not controller.link.with_friends
        self.own = own = OwnCards(self.view, controller.saved_arrangement.get("draft"))
        self.views = views = PineappleViews(
            self, controller, own, self.reveal, self.context.settings
        )
        timed = alone and controller.time
        self.clock = TableClock(self, controller, self.context, self.note) if timed else None
        if self.clock:
            self.strip.append(partial(put_clock, self.clock))
        self.motion.views = [*views.boxes.values(), views.discards, views.own]
        self.moves = PineappleActions(self.player, own, views.own)
        self.gestures = PineappleGestures(own, self.moves, views.own)
        handling = Handling(self.motion, self.gestures, views.own)
        handling.gathers = self.gestures.rules.gathers
        self.controls = controls = PineappleControls(
            self.menu,
            self.endings,
            self.moves,
            own,
            handling,
            hurry=controller.hurried.emit if alone else None,
            toggle_unseen=self.pages.toggle_seen,
        )
        self.pages.add_seen(tr("Unseen cards"), views.unseen, controls.unseen, _PANELS, "unseen")
        self.add_usual_commands()
        if controller.link.online:
            controls.pause.hide()
        else:
            self.menu.add(tr("Pause"), ["P"], controls.pause.click, controls.pause)
        self.player.previewed.connect(self._show_own)
        self.endings.going_on.connect(self._tell_if_out)
        self.begin(handling)
        if own.draft.placed:
            QTimer.singleShot(0, self, lambda: controller.set_unconfirmed(str(own.draft.move)))
        if not controller.ready:
            self._ask_if_ready()

    @property
    def view(self) -> PineappleView:
        return cast(PineappleView, self.controller.view)

    def arrangement(self) -> dict[str, Any]:
        return {"draft": self.own.draft.written()}

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_new_enter(event) and self.own.draft.complete and not self.handling.grip:
            self.controls.confirm.click()
        else:
            super().keyPressEvent(event)

    def lay_out(self, width: float, height: float) -> None:
        lay_out(self.views, self.controls, self.fixtures, width, height)

    def show_position(self, holding: set[int] | None = None) -> None:
        """With `holding`, the cards just dealt to any other seats are left out for now."""
        if holding is None or not self.controller.ready:
            holding = set(range(len(self.own.view.boards))) if self.controller.ready else set()
        self.views.show(holding)
        self._show_own(dealt=self.own.view.seat in holding)
        self.controls.show()
        self.handling.refresh()

    def show_move(self, player: int) -> None:
        before, view, seat = self.own.view, self.view, self.controller.seating.index(player)
        old, new = before.boards[seat], view.boards[seat]
        self.views.fresh[player] = set(new.cards) - set(old.cards) if old and new else set()
        if old and new and player != self.controller.me:
            announce(self, placed_text(old, new))
        self._follow(set(before.table.to_move) - {seat})
        self.context.sounds.play(sound(before, view))

    def show_revised(self) -> None:
        self._follow(set(self.own.view.table.to_move))

    def show_new_deal(self) -> None:
        with self.motion.change(self.views.deck.top):
            for view in self.motion.views:
                view.grid.set_rows([])
        self.own.start(self.view, self.controller.saved_arrangement.get("draft"))
        self.views.fresh = {}
        self.views.own.set_cursor_cell((DEALT, 0))
        self._follow(set())
        if self.controller.ready:
            self.context.sounds.play("shuffle")

    def show_hint(self) -> None:
        if self.controller.hint:
            self.handling.cancel()
            self.moves.redraft(self.own.draft.as_in(read_move(self.controller.hint.move)))

    def show_verdict(self) -> None:
        """Lays out his first five cards or his Fantasy, since so many arrows cannot be followed."""
        if len(self.view.dealt) > LATER_CARDS and (moves := self.controller.hinted_moves):
            self.handling.cancel()
            self.moves.redraft(self.own.draft.as_in(read_move(moves[0])))
        self.show_position()

    def prompt_text(self, seats: SeatNames, handled: HandlingState) -> str:
        if not self.controller.ready:
            return tr("The game starts when everybody is ready")
        return prompt(self.own, seats, handled)

    def next_deal_text(self) -> str:
        return tr("Final places") if self._out else tr("Next hand")

    def show_beat(self) -> None:
        super().show_beat()
        self.views.pay(self.motion)

    def sums(self) -> Sheet:
        return self._sums_of(self.view, self.controller.seating)

    def end_of_game(self) -> GameEnd:
        return game_end(self.controller)

    def open_notebook(self) -> None:
        series, names = self.controller.series, [person.name for person in self.people]
        carried = series.points if isinstance(series, Series) and series.number > 1 else ()
        now = self.controller
        game, deals, totals = now.game_name, now.written, now.match.totals
        sheet = notebook_sheet(game, names, deals, totals, carried=carried, reopen=self._reopen)
        self.navigator.stack.open(sheet)

    def set_covered(self, covered: bool) -> None:
        super().set_covered(covered or not self.controller.ready)

    @property
    def _out(self) -> bool:
        return self.view.showdown is not None and self.view.seat in self.view.showdown.out

    def _tell_if_out(self) -> None:
        if self._out and not (self.controller.over or self.is_practice):
            self.note.say(tr("You are out of kush. The others are finishing the game."))

    def _follow(self, holding: set[int]) -> None:
        """First the last move's cards go to their places, and then the next are dealt."""
        deck, back = self.views.deck.top, self.views.cards.back
        if self.own.follow(self.view):
            self.handling.cancel()
            self.views.own.set_cursor_cell((DEALT, 0))
        with self.motion.change(deck, back):
            self.show_position(holding)
        with self.motion.change(deck, back, wait=_DEAL_WAIT_MS, stagger=_DEAL_STEP_MS):
            self.show_position()

    def _show_own(self, *, dealt: bool = True) -> None:
        self.hint_panel.show_routes(self.views.show_own(dealt=dealt))

    def _ask_if_ready(self) -> None:
        rules = rules_text(self.view.rules, self.controller.time)
        sheet = ready_sheet(
            [self.people[p] for p in self.controller.around],
            rules,
            self._start,
            self.navigator.show_home,
        )
        self.navigator.stack.open(sheet, beneath_sticky=True)

    def _start(self) -> None:
        self.controller.link.ready()
        self.set_covered(bool(self.navigator.stack.sheets))

    def _reopen(self, deal: FinishedDeal) -> None:
        sheet = self._sums_of(cast(PineappleView, deal.view), deal.seating)
        sheet.add_button(tr("Close"), primary=True)
        self.navigator.stack.open(sheet)

    def _sums_of(self, view: PineappleView, seating: tuple[int, ...]) -> Sheet:
        assert view.showdown is not None
        people = [self.people[player] for player in seating]
        order = sorted(range(len(seating)), key=lambda seat: self.views.plates[seating[seat]].x())
        return SumsSheet(view.showdown, people, self.views.cards, view.seat, order)
