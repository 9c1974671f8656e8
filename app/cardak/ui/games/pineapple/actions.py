"""What the player does at the Pineapple table: arranging cards, and confirming them."""

from functools import partial

from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.dead import avoidably_dead
from cardak.present.drops import Refusal
from cardak.present.language import tr
from cardak.present.pineapple.display import placed_text
from cardak.present.pineapple.draft import Draft
from cardak.present.pineapple.hand import OwnCards
from cardak.ui.games.pineapple.boards import OwnBoardView
from cardak.ui.games.pineapple.sheets import dead_hand_sheet
from cardak.ui.table.player import PlayerInput
from cardak.ui.widgets.accessibility import announce


class PineappleActions:
    def __init__(self, player: PlayerInput, own: OwnCards, boxes: OwnBoardView) -> None:
        self.player, self._own, self._boxes = player, own, boxes

    def redraft(self, draft: Draft | Refusal | None) -> None:
        """Takes up a new draft, or says why there is none."""
        if isinstance(draft, Refusal):
            self.player.say(draft.text)
        elif draft:
            announce(self._boxes, placed_text(self._own.draft.board, draft.board))
            with self.player.rearranging("card"):
                self._own.draft, self._own.preview = draft, None
            self.player.set_unconfirmed(str(draft.move))

    def preview(self, draft: Draft | None) -> None:
        if draft != self._own.preview:
            with self.player.previewing():
                self._own.preview = draft

    def sort(self, *, suits: bool) -> None:
        self.redraft(self._own.sorted(suits=suits))

    def undo_sort(self) -> None:
        self.redraft(self._own.unsorted() or Refusal(tr("There is no sort to undo.")))

    def swap_boxes(self) -> None:
        self.redraft(self._own.draft.boxes_swapped(Box.MIDDLE, Box.BOTTOM))

    def confirm(self) -> None:
        """Plays the draft, but asks first if it kills a hand that could live."""
        view, move = self._own.view, self._own.draft.move
        if view.why_illegal(move) is None and avoidably_dead(view, move):
            self.player.ask(dead_hand_sheet(partial(self.player.play, move)))
        else:
            self.player.play(move)
