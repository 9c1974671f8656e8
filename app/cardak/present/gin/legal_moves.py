"""What the player could do now, as the engine answers it for the buttons and the piles."""

from dataclasses import dataclass
from functools import cached_property

from cardak.engine.gin.melds import Arrangement
from cardak.engine.gin.moves import Discard, Knock, Move
from cardak.engine.gin.table import Phase
from cardak.engine.gin.view import GinView


@dataclass(frozen=True)
class LegalMoves:
    """The moves open to the player in one view, each worked out on first use."""

    view: GinView

    @property
    def discarding(self) -> bool:
        return self.view.on_turn and self.view.table.phase is Phase.DISCARD

    def allows(self, move: Move) -> bool:
        return self.view.why_illegal(move) is None

    @cached_property
    def may_knock(self) -> bool:
        return bool(self.view.knocks())

    @cached_property
    def gin(self) -> Knock | None:
        return self.view.gin()

    @cached_property
    def best_knock(self) -> Knock:
        """The best legal knock, or else the one that misses by the least."""
        view = self.view
        if knock := view.best_knock():
            return knock
        free = [card for card in view.hand if self.allows(Discard(card))] or view.hand
        return Knock(min(free, key=lambda card: view.best(card).deadwood))

    def melds_to_choose(self, move: Discard | Knock) -> list[Arrangement]:
        """The ways to show a knock, the best first, if another shuts out one of its lay-offs."""
        ways = self.view.arrangements(move.card) if isinstance(move, Knock) else []
        return ways if self.view.differ_in_lay_offs(ways) else []

    def passes_up_gin(self, move: Discard | Knock) -> bool:
        """Whether a legal move falls short of the gin, or the Big Gin, that is there."""
        if self.gin is None or move.card is None or not self.allows(move):
            return False
        if isinstance(move, Discard) or self.gin.card is None:
            return True
        return bool(self.view.best(move.card).loose)
