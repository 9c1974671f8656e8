"""The buttons and keys of the Pineapple table."""

from collections.abc import Callable
from functools import partial

from cardak.engine.cards import Card
from cardak.engine.pineapple.boards import Box
from cardak.present.language import tr
from cardak.present.pineapple.drops import DEALT, PineappleDrops, cards_of
from cardak.present.pineapple.hand import OwnCards
from cardak.present.pineapple.words import move_label
from cardak.ui.games.pineapple.actions import PineappleActions
from cardak.ui.games.pineapple.sheets import pause_sheet, royalties_sheet
from cardak.ui.table.commands import Commands
from cardak.ui.table.endings import Endings
from cardak.ui.views.handling import Handling

SMALL = {"size": 17.0}


class PineappleControls:
    def __init__(
        self,
        menu: Commands,
        endings: Endings,
        actions: PineappleActions,
        own: OwnCards,
        handling: Handling,
        *,
        hurry: Callable[[], None] | None,
        toggle_unseen: Callable[[], None],
    ) -> None:
        """`hurry` skips the wait for a Fantasy, at a table where that can be done."""
        self._endings, self._actions, self._own = endings, actions, own
        self._handling, self._hurry = handling, hurry
        by_rank, by_suit = partial(actions.sort, suits=False), partial(actions.sort, suits=True)
        self.confirm = menu.button("", self._confirm, size=22)
        self.by_rank = menu.button(tr("By rank"), by_rank, **SMALL)
        self.by_suit = menu.button(tr("By suit"), by_suit, **SMALL)
        self.swap = menu.button(tr("Swap middle and bottom"), actions.swap_boxes, **SMALL)
        self.royalties = menu.button(tr("Royalties"), self._show_royalties, **SMALL)
        self.unseen = menu.button(tr("Unseen cards"), toggle_unseen, **SMALL)
        self.pause = menu.button(tr("Pause"), lambda: actions.player.show(pause_sheet()), **SMALL)
        for box in Box:
            menu.add(move_label(box), [str(box + 1)], partial(self._send, box))
        menu.add(tr("Take the card back"), ["0", "Backspace"], partial(self._send, None))
        menu.add(tr("Confirm"), ["C"], self._confirm, self.confirm)
        menu.add(tr("Sort by rank"), ["R"], by_rank, self.by_rank)
        menu.add(tr("Sort by suit"), ["S"], by_suit, self.by_suit)
        menu.add(tr("Undo the sort"), ["Z", "Ctrl+Z"], actions.undo_sort)
        menu.add(tr("Swap middle and bottom"), ["W"], actions.swap_boxes, self.swap)
        menu.add(tr("Royalties"), ["Y"], self._show_royalties, self.royalties)
        menu.add(tr("Unseen cards"), ["U"], toggle_unseen, self.unseen)

    def show(self) -> None:
        view, skipping = self._own.view, self._own.waiting_for_fantasy and self._hurry is not None
        text = tr("Skip the wait") if skipping else tr("Confirm")
        self.confirm.set_text(self._endings.go_on_text() if view.table.over else text)
        self.confirm.set_primary(view.table.over or self._own.draft.complete or skipping)
        for button in (self.by_rank, self.by_suit, self.swap):
            button.setVisible(view.in_fantasy and view.on_turn)

    def _confirm(self) -> None:
        if self._own.view.table.over:
            self._endings.go_on()
        elif not self._own.waiting_for_fantasy:
            self._actions.confirm()
        elif self._hurry:
            self._hurry()

    def _chosen(self) -> tuple[Card, ...]:
        """The gripped cards; or the one under the cursor; or else the first in the hand."""
        boxes, draft = self._handling.hand, self._own.draft
        if self._handling.grip:
            return cards_of(self._handling.grip)
        piece = boxes.grid.piece(boxes.cursor_cell) if boxes.shows_cursor else None
        return (piece.what,) if piece and piece.what not in draft.fixed.cards else draft.hand[:1]

    def _send(self, box: Box | None) -> None:
        own, boxes, cards = self._own, self._handling.hand, self._chosen()
        self._handling.cancel()
        if not cards:
            return
        draft = own.draft.taken_back(cards) if box is None else PineappleDrops(own).put(cards, box)
        self._actions.redraft(draft)
        if boxes.cursor_cell[0] == DEALT and boxes.cursor_cell not in boxes.cells:
            last = len(own.draft.hand) - 1
            boxes.set_cursor_cell((DEALT, last) if last >= 0 else (Box.BOTTOM, 0))

    def _show_royalties(self) -> None:
        self._actions.player.show(royalties_sheet(self._own.view.rules.royalty_table))
