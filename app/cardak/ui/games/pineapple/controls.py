"""The buttons and keys of the Pineapple table, and the line that says what to do."""

from functools import partial
from typing import TYPE_CHECKING

from cardak.engine.cards import Card
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.dead import avoidably_dead
from cardak.present.language import tr, tr_n
from cardak.ui.games.pineapple.gestures import cards_of
from cardak.ui.games.pineapple.sheets import dead_hand_sheet, pause_sheet, royalties_sheet
from cardak.ui.games.pineapple.words import move_label
from cardak.ui.views.boxes import DEALT
from cardak.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from cardak.ui.games.pineapple.table import PineappleTable


class Controls:
    def __init__(self, table: "PineappleTable") -> None:
        self._table = table
        self._warning: Sheet | None = None
        by_rank, by_suit = partial(self._sort, suits=False), partial(self._sort, suits=True)
        small = {"size": 17}
        self.confirm = table.button("", self._confirm, size=22)
        self.by_rank = table.button(tr("By rank"), by_rank, **small)
        self.by_suit = table.button(tr("By suit"), by_suit, **small)
        self.swap = table.button(tr("Swap middle and bottom"), self._swap, **small)
        self.royalties = table.button(tr("Royalties"), self._show_royalties, **small)
        self.unseen = table.button(tr("Unseen cards"), table.toggle_unseen, **small)
        self.notebook = table.button(tr("Notebook"), table.open_notebook, **small)
        self.pause = table.button(tr("Pause"), self._pause, **small)
        command = table.command
        for box in Box:
            command(move_label(box), [str(box + 1)], partial(self._send, box))
        command(tr("Take the card back"), ["0", "Backspace"], partial(self._send, None))
        command(tr("Confirm"), ["C"], self._confirm, self.confirm)
        command(tr("Sort by rank"), ["R"], by_rank, self.by_rank)
        command(tr("Sort by suit"), ["S"], by_suit, self.by_suit)
        command(tr("Swap middle and bottom"), ["W"], self._swap, self.swap)
        command(tr("Royalties"), ["Y"], self._show_royalties, self.royalties)
        command(tr("Unseen cards"), ["U"], table.toggle_unseen, self.unseen)
        table.usual_commands(self.notebook)
        if table.controller.multiplayer and table.controller.multiplayer.online:
            self.pause.hide()
        else:
            command(tr("Pause"), ["P"], self._pause, self.pause)

    @property
    def _waiting_for_fantasy(self) -> bool:
        view = self._table.view
        return view.seat in view.table.arranging and not view.on_turn

    def show(self) -> None:
        table, view = self._table, self._table.view
        skipping = self._waiting_for_fantasy and not table.controller.multiplayer
        text = tr("Skip the wait") if skipping else tr("Confirm")
        self.confirm.set_text(table.go_on_text() if view.table.over else text)
        self.confirm.set_primary(view.table.over or table.draft.complete or skipping)
        for button in (self.by_rank, self.by_suit, self.swap):
            button.setVisible(view.in_fantasy and view.on_turn)
        self.show_prompt()

    def show_prompt(self) -> None:
        self._table.prompt.say(self._prompt(), urgent=self._table.view.on_turn)

    def withdraw_warning(self) -> None:
        """Closes the question about a dead hand, if a time-out has made the move meanwhile."""
        warning, self._warning = self._warning, None
        if warning and warning in self._table.navigator.stack.sheets:
            warning.dismiss()

    def _prompt(self) -> str:
        table, view, draft = self._table, self._table.view, self._table.draft
        if not table.ready:
            return tr("The game starts when everybody is ready")
        if view.table.over:
            return tr("This hand is over.")
        if self._waiting_for_fantasy:
            return tr("Your Fantasy is dealt when the others have filled their boxes.")
        if not view.on_turn:
            if table.company and (away := table.company.away_text(view.table.to_move[0])):
                return away
            return tr("{name} is placing cards.", name=table.by_seat[view.table.to_move[0]].name)
        if table.handling.aimed:
            return table.handling.aim_text()
        if table.handling.grip:
            return tr("Put it in a glowing box.")
        if draft.complete:
            return tr("Move the cards as you like, then confirm.")
        left = draft.to_place - len(draft.placed)
        if view.in_fantasy:
            return tr_n(
                "Fantasy! Place %n more card. Click several to move them together.",
                "Fantasy! Place %n more cards. Click several to move them together.",
                left,
            )
        return tr_n("Your turn: place %n card.", "Your turn: place %n cards.", left)

    def _confirm(self) -> None:
        table, view, move = self._table, self._table.view, self._table.draft.move
        if view.table.over:
            table.go_on()
        elif self._waiting_for_fantasy:
            table.controller.hurry()
        elif view.objection(move) is None and avoidably_dead(view, move):
            self._warning = dead_hand_sheet(partial(table.play, move))
            table.navigator.stack.open(self._warning)
        else:
            table.play(move)

    def _chosen(self) -> tuple[Card, ...]:
        """The gripped cards; or the one under the cursor; or else the first in the hand."""
        table, own = self._table, self._table.own
        if table.handling.grip:
            return cards_of(table.handling.grip)
        piece = own.grid.piece(own.cursor_cell) if own.shows_cursor else None
        if piece and piece.what not in table.draft.fixed.cards:
            return (piece.what,)
        return table.draft.hand[:1]

    def _send(self, box: Box | None) -> None:
        table, cards = self._table, self._chosen()
        table.handling.cancel()
        if not cards:
            return
        if box is None:
            table.redraft(table.draft.taken_back(cards))
        else:
            table.gestures.place(cards, box)
        row, column = table.own.cursor_cell
        if row == DEALT and (row, column) not in table.own.cells:
            last = len(table.draft.hand) - 1
            table.own.set_cursor_cell((DEALT, last) if last >= 0 else (Box.BOTTOM, 0))

    def _sort(self, *, suits: bool) -> None:
        draft = self._table.draft
        self._table.redraft(draft.sorted_by(lambda c: (c.suit * suits, c)))

    def _swap(self) -> None:
        if swapped := self._table.draft.boxes_swapped(Box.MIDDLE, Box.BOTTOM):
            self._table.redraft(swapped)

    def _show_royalties(self) -> None:
        self._table.navigator.stack.open(royalties_sheet(self._table.view.rules.royalty_table))

    def _pause(self) -> None:
        self._table.navigator.stack.open(pause_sheet())
