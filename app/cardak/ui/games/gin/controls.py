"""The buttons and keys of the Gin table."""

from collections.abc import Callable
from functools import partial

from cardak.engine.cards import Card
from cardak.engine.gin.moves import Discard, Step
from cardak.present.gin.hand import OwnHand
from cardak.present.gin.order import Sort
from cardak.present.gin.prompts import main_button_text
from cardak.present.language import tr
from cardak.ui.games.gin.actions import GinActions
from cardak.ui.table.commands import Commands
from cardak.ui.table.endings import Endings

Choice = Callable[[], Card | None]


class GinControls:
    def __init__(
        self,
        menu: Commands,
        endings: Endings,
        actions: GinActions,
        own: OwnHand,
        *,
        gripped: Choice,
        at_cursor: Choice,
        toggle_seen: Callable[[], None],
    ) -> None:
        self._endings, self._actions, self._own = endings, actions, own
        self._gripped, self._at_cursor = gripped, at_cursor
        sorts = {
            Sort.SUIT: (tr("By suit"), tr("Sort by suit"), "S"),
            Sort.RANK: (tr("By rank"), tr("Sort by rank"), "R"),
            Sort.MELDS: (tr("By melds"), tr("Sort by best melds"), "M"),
        }
        self.sorts = {s: menu.button(sorts[s][0], partial(actions.sort, s)) for s in Sort}
        self.main = menu.button("", self._press_main, size=21)
        self.seen = menu.button(tr("Seen cards"), toggle_seen)
        menu.add(tr("Draw from the stock", "cards"), ["D"], partial(actions.fetch, Step.DRAW))
        menu.add(tr("Take the discard", "card"), ["T"], partial(actions.fetch, Step.TAKE))
        if own.view.table.rules.first_card_offered:
            menu.add(tr("Pass the first card"), ["P"], partial(actions.player.play, Step.PASS))
        menu.add(tr("Discard the chosen card"), ["X", "Del"], self._discard_chosen)
        menu.add(tr("Knock"), ["K"], lambda: actions.knock(gripped()))
        for sort, (_, text, key) in sorts.items():
            self.sorts[sort].setCheckable(True)
            menu.add(text, [key], partial(actions.sort, sort), self.sorts[sort])
        menu.add(tr("Undo the sort"), ["Z", "Ctrl+Z"], actions.undo_sort)
        menu.add(tr("Show or hide the seen cards"), ["I"], toggle_seen, self.seen)

    def show(self) -> None:
        legal, order, over = self._own.legal, self._own.order, self._own.view.table.over
        for sort, button in self.sorts.items():
            button.setChecked(sort is order.sort and not order.by_hand)
        self.main.set_text(self._endings.go_on_text() if over else main_button_text(legal))
        self.main.set_primary(over or legal.may_knock or legal.allows(Step.PASS))

    def _press_main(self) -> None:
        legal = self._own.legal
        if legal.view.table.over:
            self._endings.go_on()
        elif legal.allows(Step.PASS):
            self._actions.player.play(Step.PASS)
        else:
            self._actions.knock(None if legal.gin else self._gripped())

    def _discard_chosen(self) -> None:
        card = self._gripped()
        card = self._at_cursor() if card is None else card
        if card is None:
            self._actions.player.say(tr("Choose a card first, with a click or the arrow keys."))
        else:
            self._actions.end_turn(Discard(card))
