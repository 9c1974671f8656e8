"""Medium or Hard at one decision: the cards that it counts, its objective and its opponents."""

import random
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from cardak.bots.levels import Level
from cardak.bots.pineapple.lookahead import expand
from cardak.bots.pineapple.masks import BITS, Masks, boards_of, box_strengths, mask_of
from cardak.bots.pineapple.network import trained_network
from cardak.bots.pineapple.opponents import OpponentModel
from cardak.bots.pineapple.outcomes import FANTASY_WORTH, Objective
from cardak.engine.cards import DECK
from cardak.engine.pineapple.boards import FULL, Board, Cards
from cardak.engine.pineapple.rules import LATER_CARDS, LATER_PLACED
from cardak.engine.pineapple.solver import Values
from cardak.engine.pineapple.view import PineappleView


@dataclass(frozen=True, slots=True)
class PineappleStyle:
    """The parameters that set Medium and Hard apart."""

    #: Whether it counts the cards in the other boards, and plays against those very boards.
    sees_opponents: bool
    #: Whether Fantasy is worth more to it than the royalty that comes with it.
    seeks_fantasy: bool
    #: The likeliest moves that it looks a round beyond. With none it trusts the prior value.
    candidates: int = 0
    #: The deals that it tries for each of them.
    deals: int = 0
    #: The endings that it plays out for each unfinished opponent.
    endings: int = 0


STYLES = {
    Level.MEDIUM: PineappleStyle(sees_opponents=False, seeks_fantasy=False),
    Level.HARD: PineappleStyle(
        sees_opponents=True, seeks_fantasy=True, candidates=4, deals=60, endings=48
    ),
}


@dataclass(frozen=True)
class PineappleAgent:
    view: PineappleView
    style: PineappleStyle
    rng: random.Random

    @cached_property
    def unseen(self) -> Cards:
        view = self.view
        if self.style.sees_opponents:
            return view.unseen()
        own = {*view.board.cards, *view.dealt, *view.discards}
        return tuple(card for card in DECK if card not in own)

    @cached_property
    def objective(self) -> Objective:
        rules = self.view.rules
        return Objective(
            rules.royalty_table, FANTASY_WORTH[rules.fantasy] * self.style.seeks_fantasy
        )

    @cached_property
    def opponents(self) -> list[OpponentModel]:
        if not self.style.sees_opponents:
            return [trained_network().usual]
        return [self._opponent(board) for board in self.view.others]

    def unseen_for(self, count: int) -> Masks:
        return np.full(count, mask_of(self.unseen))

    def evaluate(self, boards: Masks, unseen: Masks) -> Values:
        """Evaluates the seat's own boards, which all hold equally many cards."""
        return self._outcomes(boards, unseen, own=True)

    def samples(self, count: int, size: int) -> Masks:
        """Samples rows of unseen cards from whole shuffles, so each card comes as often."""
        rows: list[Masks] = []
        usable = len(self.unseen) // size * size
        while len(rows) < count:
            rows += list(BITS[self.rng.sample(self.unseen, usable)].reshape(-1, size))
        return np.array(rows[:count])

    def _outcomes(self, boards: Masks, unseen: Masks, own: bool) -> Values:
        if np.bitwise_count(boards[0]).sum() < FULL:
            return self.objective.reweight(trained_network().outcomes(boards, unseen))
        return self.objective.of_full(self.opponents if own else [trained_network().usual], boards)

    def _opponent(self, board: Board | None) -> OpponentModel:
        if board is None:
            return trained_network().usual_fantasy
        if not board.cards:
            return trained_network().usual
        if board.full:
            return OpponentModel.of(box_strengths(boards_of([board])))
        return OpponentModel.of(box_strengths(self._roll_out(board)))

    def _roll_out(self, board: Board) -> Masks:
        """Rolls an opponent's board out to sampled full boards, greedily by the network."""
        count, turns = self.style.endings, (FULL - len(board.cards)) // LATER_PLACED
        boards, unseen = np.repeat(boards_of([board]), count, axis=0), self.unseen_for(count)
        for dealt in np.hsplit(self.samples(count, turns * LATER_CARDS), turns):
            found = expand(partial(self._outcomes, own=False), boards, dealt, unseen, LATER_PLACED)
            boards, unseen = found.boards[found.best()], unseen & ~dealt.sum(axis=1)
        return boards
