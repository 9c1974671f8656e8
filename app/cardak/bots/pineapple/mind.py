"""A seat's view as one level reads it: the cards that it counts, its aims and its rivals."""

import random
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from cardak.bots.pineapple.lookahead import options
from cardak.bots.pineapple.masks import BITS, Masks, boards_of, box_strengths, mask_of
from cardak.bots.pineapple.network import trained
from cardak.bots.pineapple.outcomes import FANTASY_WORTH, Aims
from cardak.bots.pineapple.rivals import Rival
from cardak.bots.pineapple.style import Style
from cardak.engine.cards import DECK
from cardak.engine.pineapple.boards import FULL, Board, Cards
from cardak.engine.pineapple.rules import LATER_CARDS, LATER_PLACED
from cardak.engine.pineapple.solver import Values
from cardak.engine.pineapple.view import PineappleView


@dataclass(frozen=True)
class Mind:
    view: PineappleView
    style: Style
    rng: random.Random

    @cached_property
    def unseen(self) -> Cards:
        view = self.view
        if self.style.watches:
            return view.unseen()
        own = {*view.board.cards, *view.dealt, *view.discards}
        return tuple(card for card in DECK if card not in own)

    @cached_property
    def aims(self) -> Aims:
        rules = self.view.rules
        return Aims(rules.royalty_table, FANTASY_WORTH[rules.fantasy] * self.style.seeks_fantasy)

    @cached_property
    def rivals(self) -> list[Rival]:
        if not self.style.watches:
            return [trained().usual]
        return [self._rival(board) for board in self.view.others]

    def unseen_for(self, count: int) -> Masks:
        return np.full(count, mask_of(self.unseen))

    def judge(self, boards: Masks, unseen: Masks) -> Values:
        """The outcomes of own boards that all hold equally many cards."""
        return self._outcomes(boards, unseen, own=True)

    def samples(self, count: int, size: int) -> Masks:
        """Rows of unseen cards. They are cut from whole shuffles, so each card comes as often."""
        rows: list[Masks] = []
        usable = len(self.unseen) // size * size
        while len(rows) < count:
            rows += list(BITS[self.rng.sample(self.unseen, usable)].reshape(-1, size))
        return np.array(rows[:count])

    def _outcomes(self, boards: Masks, unseen: Masks, own: bool) -> Values:
        if np.bitwise_count(boards[0]).sum() < FULL:
            return self.aims.adapted(trained().outcomes(boards, unseen))
        return self.aims.of_full(self.rivals if own else [trained().usual], boards)

    def _rival(self, board: Board | None) -> Rival:
        if board is None:
            return trained().usual_fantasy
        if not board.cards:
            return trained().usual
        if board.full:
            return Rival.of(box_strengths(boards_of([board])))
        return Rival.of(box_strengths(self._played_out(board)))

    def _played_out(self, board: Board) -> Masks:
        """Endings of another player's board, played as this one would at first look."""
        count, turns = self.style.endings, (FULL - len(board.cards)) // LATER_PLACED
        boards, unseen = np.repeat(boards_of([board]), count, axis=0), self.unseen_for(count)
        for dealt in np.hsplit(self.samples(count, turns * LATER_CARDS), turns):
            found = options(partial(self._outcomes, own=False), boards, dealt, unseen, LATER_PLACED)
            boards, unseen = found.boards[found.best()], unseen & ~dealt.sum(axis=1)
        return boards
