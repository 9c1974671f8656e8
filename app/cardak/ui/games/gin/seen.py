"""The side panel's page of the discards, and of the cards that opponents are known to hold."""

from collections.abc import Sequence

from cardak.engine.gin.rules import MOST_TURNS
from cardak.engine.gin.table import GinPublicState
from cardak.present.display import Mark
from cardak.present.language import tr
from cardak.present.people import Person
from cardak.ui.models.pieces import PieceModel
from cardak.ui.table.cards import Cards, card_size
from cardak.ui.views.seen import Heading, SeenView


class SeenCards(SeenView):
    """Shows the discards in its first row, and an opponent's known cards in each further one."""

    def __init__(self, cards: Cards, opponents: Sequence[Person]) -> None:
        known = [
            Heading(tr("{name} holds", name=one.short_name), one.portrait) for one in opponents
        ]
        legend = tr("A dimmed card has been taken or shuffled into a new stock.")
        headings = [Heading(tr("Discards so far")), *known]
        super().__init__(PieceModel(MOST_TURNS + 1), card_size(100), headings, legend)
        self._cards = cards
        self.setAccessibleName(tr("Seen cards"))

    def show_table(self, table: GinPublicState, seats: Sequence[int]) -> None:
        """Shows the discards and the known cards of these opponents' `seats`."""
        thrown = [table.upcard, *(one.card for one in table.discards)]
        latest = {card: place for place, card in enumerate(thrown)}
        on_pile = {latest[card] for card in table.pile}
        discards = [
            self._cards.piece(card, Mark.NONE if place in on_pile else Mark.SPENT)
            for place, card in enumerate(thrown)
        ]
        known = ([self._cards.piece(card) for card in table.seats[seat].known] for seat in seats)
        self.grid.set_rows([discards, *known])
