"""The Pineapple table: it shows the player's view, and passes their moves to the sitting."""

from typing import TYPE_CHECKING, Any, cast

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter

from cardak.engine.cards import Card
from cardak.engine.errors import IllegalMoveError
from cardak.engine.pineapple.boards import Board
from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.rules import MOST_CARDS
from cardak.engine.pineapple.view import PineappleView
from cardak.present.language import tr
from cardak.present.pineapple.draft import Draft
from cardak.session.series import Series
from cardak.session.tournament import Tournament
from cardak.session.written import Written
from cardak.ui.art.furniture import paint_inlay
from cardak.ui.games.pineapple import layout, turns, words
from cardak.ui.games.pineapple.boards import captions, neighbour_rows, own_rows, placed_text
from cardak.ui.games.pineapple.controls import Controls
from cardak.ui.games.pineapple.endings import show_ending
from cardak.ui.games.pineapple.gestures import PineappleGestures
from cardak.ui.games.pineapple.lobby import Lobby
from cardak.ui.games.pineapple.other_tables import OtherTables
from cardak.ui.games.pineapple.sheets import ready_sheet, rules_text
from cardak.ui.games.pineapple.showdown import ShowdownSheet
from cardak.ui.games.pineapple.standing import show_standing
from cardak.ui.games.pineapple.unseen import UnseenPanel
from cardak.ui.games.registry import game_cards
from cardak.ui.models.pieces import PieceModel
from cardak.ui.shell.stack import Screen
from cardak.ui.table.cards import Cards, card_size
from cardak.ui.table.controller import TableController
from cardak.ui.table.notebook import notebook_sheet
from cardak.ui.table.screen import TableScreen
from cardak.ui.theme import BOLD, HEAVY
from cardak.ui.views.boxes import DEALT, BoxesView, OwnBoxesView
from cardak.ui.views.clock import ClockFace
from cardak.ui.views.guide import Route
from cardak.ui.views.handling import Handling
from cardak.ui.views.piles import CAPTION, PileView, StripView
from cardak.ui.views.plates import Plate
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.keys import strikes_enter
from cardak.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from cardak.ui.navigator import Navigator

_DEAL_WAIT_MS, _DEAL_STEP_MS = 260, 45
#: The key under which the profile remembers whether the unseen cards are shown.
_PANELS = "pineapple table"


class PineappleTable(TableScreen):
    view: PineappleView
    draft: Draft

    @classmethod
    def for_controller(cls, navigator: "Navigator", controller: TableController) -> Screen:
        between_rounds = isinstance(controller.series, Tournament) and not controller.series.ready
        return Lobby(navigator, controller) if between_rounds else cls(navigator, controller)

    def __init__(self, navigator: "Navigator", controller: TableController) -> None:
        super().__init__(navigator, controller)
        settings, series = self.context.settings, controller.series
        self.cards = Cards(settings)
        self.inlay = QRectF()
        self.own = OwnBoxesView(self, layout.own_card(settings.large_pieces), layout.OWN_BOXES_AT)
        self.own.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.own.setAccessibleName(tr("Your boxes"))
        self.setFocusProxy(self.own)
        self.boxes = {player: BoxesView(self, layout.NEIGHBOUR_CARD) for player in self.around[1:]}
        for player, boxes in self.boxes.items():
            boxes.setAccessibleName(self.people[player].name)
        self.plates = {player: Plate(self.people[player], self) for player in self.around}
        self.deck = PileView(PieceModel(MOST_CARDS), card_size(layout.NEIGHBOUR_CARD), self)
        self.deck.grid.set_rows([[self.cards.hidden(n) for n in range(3)]])
        self.discards = StripView(PieceModel(MOST_CARDS), card_size(48))
        self.discards.setParent(self)
        self.discards.setAccessibleName(tr("Your discards"))
        self.deck.setAccessibleName(tr("Stock"))
        self.discards_label = self.label(16, BOLD, CAPTION)
        self.hand_label, self.game_label = self.label(20, HEAVY), self.label(17, BOLD, CAPTION)
        self.unseen = UnseenPanel(self, self.cards.four_colours)
        self.unseen.setVisible(bool(self.context.profile.choices.get(_PANELS, {}).get("unseen")))
        self.clock = (
            ClockFace(self, series.time, self.context.now) if series and series.time else None
        )
        if self.clock:
            self.clock.banked.connect(lambda: self._warn(tr("Your time bank is running.")))
            self.clock.nearly_out.connect(lambda: self._warn(tr("Ten seconds left!")))
            self.clock.ran_out.connect(lambda: controller.time_out(str(self.draft.move)))
            self.clock.worth_saving.connect(controller.save)
        self.motion.views = [*self.boxes.values(), self.discards, self.own]
        self.gestures = PineappleGestures(self)
        self.handling = Handling(self.motion, self.gestures, self.own)
        self.handling.gathers = self.gestures.gathers
        self.controls = Controls(self)
        self._preview: Draft | None = None
        #: By player, the cards of their last move.
        self._fresh: dict[int, set[Card]] = {}
        #: The seats that held their cards already before the last move.
        self._holding: set[int] = set()
        self._take_up_deal()
        self.handling.changed.connect(self.controls.show_prompt)
        self._others = OtherTables(controller, self)
        if not controller.multiplayer:
            self._others.start()
        self.begin()
        if self.draft.placed:
            QTimer.singleShot(0, self, self._report_draft)
        if not self.ready:
            self._ask_if_ready()

    @property
    def ready(self) -> bool:
        return self.controller.series is None or self.controller.series.ready

    # The player's own arrangement.

    def redraft(self, draft: Draft) -> None:
        announce(self, placed_text(self.draft.board, draft.board))
        with self.motion.change():
            self.draft, self._preview = draft, None
            self.show_position()
        self.context.sounds.play("card")
        self.controller.save()
        self._report_draft()

    def preview(self, draft: Draft | None) -> None:
        if draft != self._preview:
            with self.motion.change():
                self._preview = draft
                self._show_own(dealt=True)

    def arrangement(self) -> dict[str, Any]:
        if self.clock and self.controller.series and self.ready:
            self.controller.set_series(replace(self.controller.series, time=self.clock.clock.time))
        return {"draft": self.draft.written()}

    def toggle_unseen(self) -> None:
        self.unseen.setVisible(self.unseen.isHidden())
        self.context.remember_choices(_PANELS, {"unseen": not self.unseen.isHidden()})

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if strikes_enter(event) and self.draft.complete and not self.handling.grip:
            self.controls.confirm.click()
        else:
            super().keyPressEvent(event)

    # Showing.

    def lay_out(self, width: float, height: float) -> None:
        layout.lay_out(self, width, height)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        paint_inlay(painter, self.inlay)

    def show_position(self, *, dealt: bool = True) -> None:
        """Without `dealt`, the cards that have just been dealt are left out for now."""
        view, seating = self.view, self.controller.seating
        for player, boxes in self.boxes.items():
            seat = seating.index(player) if player in seating else None
            if seat is None:
                boxes.grid.set_rows([])
                boxes.set_captions([])
                continue
            holding = self.ready and (dealt or seat in self._holding)
            fresh = self._fresh.get(player, set())
            boxes.grid.set_rows(neighbour_rows(self.cards, view, seat, fresh, dealt=holding))
            boxes.set_captions(captions(view, seat, view.boards[seat]))
        self._show_own(dealt=dealt or view.seat in self._holding)
        self.discards.grid.set_rows([list(map(self.cards.piece, view.discards))])
        self.discards_label.setText(tr("Your discards") if view.discards else "")
        self.unseen.show_cards(view.unseen() if self.ready else ())
        show_standing(self)
        self.controls.show()
        self.handling.refresh()
        self._run_clock()

    def show_move(self, player: int) -> None:
        before, self.view = self.view, cast(PineappleView, self.controller.view)
        seat = self.controller.seating.index(player)
        old, new = before.boards[seat], self.view.boards[seat]
        self._fresh[player] = set(new.cards) - set(old.cards) if old and new else set()
        if old and new and player != self.controller.me:
            announce(self, placed_text(old, new))
        self._holding = set(before.table.to_move) - {seat}
        if player == self.controller.me and self.clock:
            self.clock.end_move()
        if self.view.dealt != before.dealt or player == self.controller.me:
            self.handling.cancel()
            self.controls.withdraw_warning()
            self._start_draft()
        self._deal_out()
        self.context.sounds.play("turn" if self.view.on_turn and not before.on_turn else "card")

    def show_revised(self) -> None:
        before, self.view = self.view, cast(PineappleView, self.controller.view)
        self._holding = set(before.table.to_move)
        if (self.view.dealt, self.view.board) != (before.dealt, before.board):
            self.handling.cancel()
            self.controls.withdraw_warning()
            self._start_draft()
        self._deal_out()

    def show_new_deal(self) -> None:
        with self.motion.change(self.deck.top):
            for view in self.motion.views:
                view.grid.set_rows([])
        self._take_up_deal()
        self._deal_out()
        if self.ready:
            self.context.sounds.play("shuffle")

    def show_hint(self) -> None:
        if self.controller.hint:
            self.handling.cancel()
            self.redraft(self.draft.as_in(read_move(self.controller.hint.move)))

    def refusal_text(self, error: IllegalMoveError) -> str:
        return words.refusal_text(error)

    def hint_text(self) -> str:
        return words.hint_text(self.controller.hint) if self.controller.hint else ""

    def time_out_text(self) -> str:
        return tr("Time ran out. Cards that you had placed stayed; the rest went in as dealt.")

    def go_on_text(self) -> str:
        if self.practice:
            return super().go_on_text()
        return tr("Final places") if self.controller.over or self._out else tr("Next hand")

    def showdown(self) -> Sheet:
        return self._showdown_of(self.view, self.controller.seating, self.context.tempo)

    def show_end_of_game(self) -> None:
        if match := self.controller.finished_match:
            show_ending(self, match)

    def go_on(self) -> None:
        if self._out and not (self.controller.over or self.practice):
            self.note.say(tr("You are out of kush. The others are finishing the game."))
        super().go_on()

    def open_notebook(self) -> None:
        series, names = self.controller.series, [person.name for person in self.people]
        carried = series.points if isinstance(series, Series) and series.number > 1 else ()
        card, deals, totals = (
            game_cards()["pineapple"],
            self.controller.written,
            self.controller.totals,
        )
        sheet = notebook_sheet(card, names, deals, totals, carried=carried, reopen=self._reopen)
        self.navigator.stack.open(sheet)

    def set_covered(self, covered: bool) -> None:
        super().set_covered(covered or not self.ready)
        self._run_clock()

    def leave(self) -> None:
        self._others.close()
        super().leave()

    @property
    def _out(self) -> bool:
        return self.view.showdown is not None and self.view.seat in self.view.showdown.out

    def _take_up_deal(self) -> None:
        self.view = cast(PineappleView, self.controller.view)
        self._holding, self._fresh = set(), {}
        self._start_draft(self.controller.saved_arrangement.get("draft"))

    def _start_draft(self, saved: object = None) -> None:
        self.draft, self._preview = Draft.of(self.view, saved), None
        if self.view.in_fantasy and self.draft.hand == self.view.dealt:
            self.draft = self.draft.sorted_by(lambda card: (card.rank, card.suit))
        self.own.set_cursor_cell((DEALT, 0))

    def _deal_out(self) -> None:
        """First the last move's cards go to their places, and then the next are dealt."""
        with self.motion.change(self.deck.top, self.cards.back):
            self.show_position(dealt=False)
        with self.motion.change(
            self.deck.top, self.cards.back, wait=_DEAL_WAIT_MS, stagger=_DEAL_STEP_MS
        ):
            self.show_position()

    def _show_own(self, *, dealt: bool) -> None:
        draft, hint = self._preview or self.draft, self.controller.hint
        hinted: Board | None = read_move(hint.move).added if hint else None
        rows = own_rows(self.cards, draft, hinted)
        self.own.set_order(draft.order)
        self.own.grid.set_rows(rows if dealt and self.ready else rows[:DEALT])
        self.own.set_leftover(tr("To be discarded") if draft.complete and draft.hand else "")
        self.own.set_captions(captions(self.view, self.view.seat, draft.board))
        spots, astray = self.own.spots, turns.slots(self.controller.hinted_moves, self.own)
        routes = [Route([[spots[c].rect]], slot) for c, slot in astray.items() if c in spots]
        self.hint_panel.show_routes(routes)

    def _ask_if_ready(self) -> None:
        series = self.controller.series
        rules = rules_text(self.view.rules, series.time if series else None)
        sheet = ready_sheet(
            [self.people[p] for p in self.around], rules, self._start, self.navigator.show_home
        )
        self.navigator.stack.open(sheet, beneath_sticky=True)

    def _start(self) -> None:
        if self.controller.series:
            self.controller.set_series(replace(self.controller.series, ready=True))
        self.set_covered(bool(self.navigator.stack.sheets))
        self.controller.announce_deal()

    def _run_clock(self) -> None:
        if self.clock:
            self.clock.run(self.view.on_turn and not self.covered)

    def _warn(self, text: str) -> None:
        self.note.say(text)
        self.context.sounds.play("penalty")

    def _report_draft(self) -> None:
        self.controller.set_unconfirmed(str(self.draft.move))

    def _reopen(self, deal: Written) -> None:
        sheet = self._showdown_of(cast(PineappleView, deal.view), deal.seating, 0)
        sheet.add_button(tr("Close"), primary=True)
        self.navigator.stack.open(sheet)

    def _showdown_of(self, view: PineappleView, seating: tuple[int, ...], tempo: float) -> Sheet:
        assert view.showdown is not None
        return ShowdownSheet(view.showdown, [self.people[p] for p in seating], self.cards, tempo)
