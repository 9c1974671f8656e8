"""The buttons and keys of the Gin table, and the line that says what to do."""

from functools import partial
from typing import TYPE_CHECKING

from cardak.engine.gin.moves import Discard, Knock, Step
from cardak.present.gin.order import Sort
from cardak.present.language import tr
from cardak.ui.games.gin.own_hand import Tag
from cardak.ui.table.cards import card_name

if TYPE_CHECKING:
    from cardak.ui.games.gin.table import GinTable


class Controls:
    def __init__(self, table: "GinTable") -> None:
        self._table, command = table, table.command
        sorts = {
            Sort.SUIT: (tr("By suit"), tr("Sort by suit"), "S"),
            Sort.RANK: (tr("By rank"), tr("Sort by rank"), "R"),
            Sort.MELDS: (tr("By melds"), tr("Sort by best melds"), "M"),
        }
        self.sorts = {s: table.button(sorts[s][0], partial(table.sort_hand, s)) for s in Sort}
        self.main = table.button("", self._press_main, size=21)
        self.seen = table.button(tr("Seen cards"), table.toggle_seen)
        self.notebook = table.button(tr("Notebook"), table.open_notebook)
        command(tr("Draw from the stock"), ["D"], partial(table.fetch, Step.DRAW))
        command(tr("Take the discard", "card"), ["T"], partial(table.fetch, Step.TAKE))
        if table.view.table.rules.first_card_offered:
            command(tr("Pass the first card"), ["P"], partial(table.play, Step.PASS))
        command(tr("Discard the chosen card"), ["X", "Del"], self._discard_chosen)
        command(tr("Knock"), ["K"], table.knock)
        for sort, (_, text, key) in sorts.items():
            self.sorts[sort].setCheckable(True)
            command(text, [key], partial(table.sort_hand, sort), self.sorts[sort])
        command(tr("Show or hide the seen cards"), ["I"], table.toggle_seen, self.seen)
        table.usual_commands(self.notebook)

    def show(self) -> None:
        table, options, order = self._table, self._table.options, self._table.own.order
        for sort, button in self.sorts.items():
            button.setChecked(sort is order.sort and not order.by_hand)
        self.main.set_text(self._main_text())
        self.main.set_primary(
            table.view.table.over or options.may_knock or options.allows(Step.PASS)
        )
        self.show_prompt()

    def show_prompt(self) -> None:
        """Brings up to date what follows the pointer and the grip."""
        self._table.own.view.set_tag(self._tag())
        self._table.prompt.say(self._prompt(), urgent=self._table.view.on_turn)

    def _tag(self) -> Tag | None:
        table = self._table
        card = table.own.pointed_at()
        if card is None or table.handling.dragging:
            card = table.gestures.card_in(table.handling.grip)
        if card is None or table.view.table.over or card == table.view.table.taken:
            return None
        return Tag(card, table.view.best(card).deadwood, table.options.allows(Knock(card)))

    def _main_text(self) -> str:
        options = self._table.options
        if options.view.table.over:
            return self._table.go_on_text()
        if options.allows(Step.PASS):
            return tr("Pass")
        if options.gin:
            return tr("Big Gin!") if options.gin.card is None else tr("Gin!")
        return tr("Knock")

    def _press_main(self) -> None:
        table = self._table
        if table.view.table.over:
            table.go_on()
        elif table.options.allows(Step.PASS):
            table.play(Step.PASS)
        elif table.options.gin:
            table.end_turn(table.options.best_knock)
        else:
            table.knock()

    def _prompt(self) -> str:
        table, public = self._table, self._table.view.table
        if public.over:
            return tr("The hand is over.")
        if not table.view.on_turn:
            if table.company and (away := table.company.away_text(public.turn)):
                return away
            name = table.by_seat[public.turn].name
            return tr("{name} is playing. You may arrange your cards.", name=name)
        if table.options.discarding:
            return self._discarding_prompt()
        if public.top is None or not table.options.allows(Step.TAKE):
            return tr("Your turn: draw from the stock.")
        if table.options.allows(Step.PASS):
            return tr("Your turn: take the {card}, or pass.", card=card_name(public.top))
        return tr("Your turn: draw from the stock, or take the {card}.", card=card_name(public.top))

    def _discarding_prompt(self) -> str:
        options, handling, tag = self._table.options, self._table.handling, self._table.own.view.tag
        if handling.aimed and not handling.dragging:
            return handling.aim_text()
        if tag and (handling.dragging or not handling.grip):
            text = tr("Discard the {card}, and your deadwood is {deadwood}.")
            if tag.golden:
                text = tr("Discard the {card}, and your deadwood is {deadwood}: you may knock.")
            return text.format(card=card_name(tag.card), deadwood=tag.deadwood)
        if handling.grip and handling.targets:
            return tr("Click a glowing place to play the card, or an arrow to move it.")
        if options.gin:
            return tr("You have gin! Knock to win the hand.")
        if options.may_knock:
            return tr("You may knock: put a card in the knock area. Or discard and play on.")
        return tr("Discard a card: drag it to the pile, or double-click it.")

    def _discard_chosen(self) -> None:
        table = self._table
        card = table.gestures.card_in(table.handling.grip)
        card = table.own.at_cursor() if card is None else card
        if card is None:
            table.note.say(tr("Choose a card first, with a click or the arrow keys."))
        else:
            table.end_turn(Discard(card))
