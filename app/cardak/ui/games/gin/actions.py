"""What the player does at the Gin table, with the questions that some moves raise first."""

from collections.abc import Sequence

from cardak.engine.cards import Card
from cardak.engine.gin.moves import Discard, Knock, Step
from cardak.present.gin.hand import OwnHand
from cardak.present.gin.order import Order, Sort
from cardak.present.language import tr
from cardak.ui.games.gin.sheets import MeldsSheet, gin_sheet
from cardak.ui.table.cards import Cards
from cardak.ui.table.player import PlayerInput


class GinActions:
    def __init__(self, player: PlayerInput, own: OwnHand, cards: Cards) -> None:
        self.player, self._own, self._cards = player, own, cards

    def fetch(self, step: Step, slot: int | None = None) -> None:
        self._own.fetch(self.player, step, slot)

    def knock(self, card: Card | None) -> None:
        """Knocks with this card, or else with the best one."""
        self.end_turn(self._own.legal.best_knock if card is None else Knock(card))

    def end_turn(self, move: Discard | Knock) -> None:
        """Discards or knocks, but asks first if that would pass up gin."""
        legal = self._own.legal
        if legal.gin and legal.passes_up_gin(move):
            self.player.ask(gin_sheet(legal.view, legal.gin, move, self._cards, self._choose_melds))
        else:
            self._choose_melds(move)

    def preview(self, cards: Sequence[Card | None] | None) -> None:
        if cards != self._own.preview:
            with self.player.previewing():
                self._own.preview = cards

    def rearrange(self, order: Order) -> None:
        """Takes up the player's own order, to which a later sort can be undone."""
        self._own.sorts.take()
        self._show(order)

    def sort(self, sort: Sort) -> None:
        self._show(self._own.sorted(sort))

    def undo_sort(self) -> None:
        if order := self._own.unsorted():
            self._show(order)
        else:
            self.player.say(tr("There is no sort to undo."))

    def _show(self, order: Order) -> None:
        with self.player.rearranging("card"):
            self._own.order, self._own.preview = order, None

    def _choose_melds(self, move: Discard | Knock) -> None:
        """Plays the move. A knock short of gin offers its choice of melds first, if it has one."""
        view, player = self._own.view, self.player
        if move.card is not None and self._own.legal.melds_to_choose(move):
            player.ask(MeldsSheet(view, move.card, self._cards, player.tempo, player.play))
        else:
            player.play(move)
