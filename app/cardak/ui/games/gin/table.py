"""The Gin table: it connects its views, gestures and controls, and animates each move."""

from dataclasses import replace
from typing import Any, cast

from PySide6.QtGui import QKeyEvent

from cardak.engine.cards import Card
from cardak.engine.gin.moves import Step
from cardak.engine.gin.table import GinPublicState
from cardak.engine.gin.view import GinView
from cardak.present.gin import prompts
from cardak.present.gin.hand import OwnHand
from cardak.present.gin.order import Sort
from cardak.present.gin.turns import sound
from cardak.present.gin.words import score_text
from cardak.present.language import tr
from cardak.present.prompts import HandlingState, SeatNames
from cardak.ui.games.gin.actions import GinActions
from cardak.ui.games.gin.controls import GinControls
from cardak.ui.games.gin.gestures import GinGestures
from cardak.ui.games.gin.layout import lay_out
from cardak.ui.games.gin.new_stock import STAGGER_MS, NewStock
from cardak.ui.games.gin.sheets import final_sheet, sums_sheet
from cardak.ui.games.gin.views import GinViews
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.controller import TableController
from cardak.ui.table.endings import GameEnd
from cardak.ui.table.results import ScoreLine
from cardak.ui.table.screen import TableMode, TableScreen
from cardak.ui.views.handling import Handling
from cardak.ui.widgets.sheet import Sheet

_SWEEP_MS, _DEAL_STEP_MS = 380, 28


class GinTable(TableScreen):
    def __init__(self, navigator: Navigator, controller: TableController, mode: TableMode) -> None:
        super().__init__(navigator, controller, mode)
        self.own = own = OwnHand(self.view, controller.saved_arrangement)
        self.views = views = GinViews(self, controller, own, self.reveal, self.context.settings)
        self.new_stock = NewStock(self, views.cards, self.motion, self.show_position)
        # The piles that show faces come first, to claim the card that leaves a hidden hand.
        self.motion.views = [views.middle.pile, views.middle.knock, views.middle.stock]
        self.motion.views += [*views.fans.values(), views.hand, self.new_stock.view]
        self.moves = GinActions(self.player, own, views.cards)
        self.gestures = GinGestures(own, self.moves, views.hand, views.middle)
        self.controls = GinControls(
            self.menu,
            self.endings,
            self.moves,
            own,
            gripped=self._gripped,
            at_cursor=views.hand.at_cursor,
            toggle_seen=self.pages.toggle_seen,
        )
        title, button = tr("Seen cards"), self.controls.seen
        self.pages.add_seen(title, views.seen, button, "gin table", "seen")
        self.add_usual_commands()
        views.hand.pointed.connect(self.show_prompt)
        self.player.previewed.connect(self._show_hand)
        self.begin(Handling(self.motion, self.gestures, views.hand))

    @property
    def view(self) -> GinView:
        return cast(GinView, self.controller.view)

    def arrangement(self) -> dict[str, Any]:
        return self.own.order.written()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.views.hand.pointer = None
        super().keyPressEvent(event)
        self.show_prompt()

    def lay_out(self, width: float, height: float) -> None:
        lay_out(self.views, self.new_stock.view, self.controls, self.fixtures, width, height)

    def show_position(self) -> None:
        self.views.show(len(self.new_stock.spread))
        self._show_hand()
        self.controls.show()
        if self.reveal.beat:
            self.views.hand.set_tag(None)
        self.handling.refresh()

    def show_travelling(self) -> None:
        self.views.show_cards(len(self.new_stock.spread))

    def show_move(self, player: int) -> None:
        before = self.own.view
        self.own.follow(self.view)
        self._show_change(before.table)
        if self.own.legal.allows(Step.DRAW) and (text := prompts.stock_warning(self.view.table)):
            self.note.say(text)
        self.context.sounds.play(sound(before, self.own.view))

    def show_revised(self) -> None:
        if self.own.follow(self.view):
            self.handling.cancel()
        self._show_change(self.own.view.table)

    def show_hint(self) -> None:
        if prompts.needs_melds_together(self.own, self.controller.hinted_moves):
            self.handling.cancel()
            self.moves.sort(Sort.MELDS)
        else:
            self.show_position()

    def show_reach(self) -> bool:
        if not self.own.legal.allows(Step.DRAW):
            return False
        last, slot = len(self.own.view.hand) - 1, self.own.landing
        goal = self.views.hand.place((0, last if slot is None else min(slot, last)))
        self.motion.send(self.views.cards.back, self.views.middle.stock.top, goal)
        return True

    def show_new_deal(self) -> None:
        stock, back = self.views.middle.stock.top, self.views.cards.back
        with self.motion.change(stock):
            for view in self.motion.views:
                view.grid.set_rows([])
        self.own.start(self.view)
        self.views.middle.fill_stock(self.own.view.table.stock)
        with self.motion.change(stock, back, wait=_SWEEP_MS, stagger=_DEAL_STEP_MS):
            self.show_position()
        self.context.sounds.play("shuffle")

    def prompt_text(self, seats: SeatNames, handled: HandlingState) -> str:
        card = self.views.hand.pointed_at()
        if card is None or handled.dragging:
            card = self._gripped()
        self.views.hand.set_tag(tag := prompts.tag_for(self.own.legal, card))
        return prompts.prompt(self.own.legal, seats, handled, tag)

    def obvious_advice(self) -> str | None:
        return prompts.obvious_advice(self.own.legal)

    def sums(self) -> Sheet:
        end, written = self.view.showdown, self.controller.written
        assert end is not None
        lines = []
        for seat, player in enumerate(self.controller.seating):
            total = sum(deal.scores[player] for deal in written)
            line = ScoreLine(
                self.people[player], written[-1].scores[player], total, seat == end.winner
            )
            lines.append(replace(line, total_text=score_text(self.view.table.rules, total)))
        return sums_sheet(self.view, lines, self.views.cards)

    def end_of_game(self) -> GameEnd:
        match = self.controller.match
        return GameEnd(final_sheet(match, self.people, self.controller.me), match.places)

    def _gripped(self) -> Card | None:
        return self.gestures.rules.card_in(self.handling.grip)

    def _show_hand(self) -> None:
        self.hint_panel.show_routes(self.views.show_hand())

    def _show_change(self, before: GinPublicState) -> None:
        public = self.own.view.table
        with self.motion.change(stagger=STAGGER_MS):
            if public.new_stocks > before.new_stocks:
                self.new_stock.begin(before.pile, self.context.tempo)
                self.note.say(tr("The discards are shuffled into a new stock."))
            elif public.over or public.stock <= len(self.new_stock.spread):
                self.new_stock.end()
            self.show_after_move(own=before.turn == self.view.seat)
