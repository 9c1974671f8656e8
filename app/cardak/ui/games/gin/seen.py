"""The side panel's page of the discards, and of the cards that opponents are known to hold."""

from collections.abc import Sequence

from cardak.engine.gin.rules import MOST_TURNS
from cardak.engine.gin.table import GinPublicState
from cardak.present.gin.display import discards_so_far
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
        discards = [self._cards.piece(one.piece, one.mark) for one in discards_so_far(table)]
        known = ([self._cards.piece(card) for card in table.seats[seat].known] for seat in seats)
        self.grid.set_rows([discards, *known])
