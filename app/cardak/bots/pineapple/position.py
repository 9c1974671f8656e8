"""A decision in Pineapple, as the Master searches it.

A lead is the points that the seat writes, with the worth of the Fantasy that anybody earns.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import combinations

import numpy as np

from cardak.bots.pineapple.aims import FANTASY_POINTS
from cardak.bots.pineapple.arranging import Arranger
from cardak.bots.pineapple.playing_on import Player, Prospects, bonuses, boxes_won, endings_of
from cardak.bots.pineapple.rivals import Rival
from cardak.bots.search.compiled import Ints
from cardak.bots.search.position import (
    Chance,
    Effort,
    Moves,
    Option,
    Position,
    Samples,
    Values,
    first_place,
    last_deal_totals,
    samples_of,
)
from cardak.bots.slips import Slip
from cardak.engine.core import Standings
from cardak.engine.pineapple.boards import FULL, Board, Cards
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.hands import strength
from cardak.engine.pineapple.moves import Place, read_move
from cardak.engine.pineapple.rules import LATER_PLACED
from cardak.engine.pineapple.solver import best_repeat, most_royalties
from cardak.engine.pineapple.view import PineappleView

# A chance of living that differs by so much makes a move a matter of risk.
_RISK = 0.08
# A gamble needs at least this chance of living.
_HOPE = 0.15
# So many of the best moves are made sure not to be dead for certain.
_CHECKED = 8


class PineapplePosition(Position):
    EFFORT = Effort(
        options=6, margin=1.0, worlds=16, rollouts=900, doubt=0.3, stake=100, grades=(0.5, 1.5, 4)
    )

    def __init__(self, view: PineappleView, seed: int, unseen: Cards | None = None) -> None:
        """`unseen` are the cards that the rivals are taken to draw from."""
        self.view = view
        unseen = unseen or view.unseen()
        #: By seat, but for this one.
        self._endings = {
            seat: endings_of(board, view.rules, unseen, seed)
            for seat, board in enumerate(view.boards)
            if seat != view.seat
        }
        self._rivals = [Rival.of(list(rows.T.astype(np.int32))) for rows in self._endings.values()]
        self._owed = sum(
            float(self._bonuses(seat, rows).mean()) for seat, rows in self._endings.items()
        )
        self._player = Player(view.rules, self._rivals, view.unseen())
        self._a_round_on: dict[Board, float] = {}

    def board_after(self, option: Option) -> Board:
        return self.view.board.plus(read_move(option.moves[0]).added)

    def prospects(self, option: Option) -> Prospects:
        board = self.board_after(option)
        return Prospects(not board.dead) if board.full else self._player.prospects(board)

    def extremes(self) -> list[Option]:
        """The safest move, and the richest ones: on average, and if they live."""
        found = {option: self.prospects(option) for option in self._ranked}
        hopeful = [option for option in found if found[option].alive > _HOPE]
        keys: list[Callable[[Option], float]] = [
            lambda option: found[option].alive,
            lambda option: found[option].royalties,
            lambda option: found[option].royalties / found[option].alive,
        ]
        picks = (max(hopeful, key=key) for key in keys if hopeful)
        return [option for option in picks if not self._is_lost(option)]

    def option(self, moves: Moves) -> Option:
        added = read_move(moves[0]).added
        boxes = [set(box) for box in self.view.board.plus(added)]
        same = (one for one in self.options if list(map(set, self.board_after(one))) == boxes)
        return next(same, None) or self._weighed([Place(added)])[0]

    def play_on(self, options: Sequence[Option], worlds: int, seed: int, to_end: bool) -> Samples:
        """The next round counts over every deal, and so does the last. The rest is sampled."""
        dealt = self._player.worlds(worlds, seed)
        found = np.zeros((len(options), worlds, 1 + self.view.table.seats), "f4")
        picks = np.arange(worlds) + seed % 1009
        others = {seat: rows[picks % len(rows)] for seat, rows in self._endings.items()}
        for option, rows in zip(options, found, strict=True):
            board = self.board_after(option)
            rows[:, 0] = option.glance if board.full else self._looked_ahead(board)
            if to_end or len(board.cards) < FULL - LATER_PLACED:
                surprises, endings = self._player.played(board, dealt, True)
                rows[:, 0] += surprises * len(others)
                rows[:, 1:] = self._scores({**others, self.view.seat: endings})
        return samples_of(found, self.view.seat, penalties=False)

    def chance(self, standings: Standings) -> Chance | None:
        """Kush is won point by point, and a Fantasy hand need not be the last of its game."""
        totals, table = last_deal_totals(standings), self.view.table
        if totals is None or table.stacks or standings.stacks or table.extra:
            return None
        return lambda scores: first_place(totals + scores, self.view.seat)

    def slip(self, played: Option, best: Option) -> Slip:
        if self._is_lost(played) and not self._is_lost(best):
            return Slip.DEAD_HAND
        if self.view.in_fantasy:
            return Slip.FANTASY_BOARD
        safer = self.prospects(best).alive - self.prospects(played).alive
        return (
            Slip.TOO_RISKY if safer > _RISK else Slip.TOO_SAFE if safer < -_RISK else Slip.PLACEMENT
        )

    @classmethod
    def expectation(cls, view: PineappleView) -> float:
        if view.showdown:
            earned = [bool(cards) for cards in view.showdown.fantasy]
            fantasies = len(earned) * earned[view.seat] - sum(earned)
            return view.showdown.points[view.seat] + fantasies * FANTASY_POINTS[view.rules.fantasy]
        if not view.dealt:
            return 0.0
        # The rivals are the same for any cards dealt, and are then played out only once.
        position = cls(view, 0, tuple(sorted({*view.unseen(), *view.dealt})))
        return max(option.glance for option in position._weighed(position._moves(quick=True)))

    @cached_property
    def _ranked(self) -> list[Option]:
        return sorted(self._weighed(self._moves()), key=lambda option: -option.glance)

    def _options(self) -> list[Option]:
        """Without those that make a dead hand certain, unless all do."""
        living: list[Option] = []
        for option in self._ranked:
            if len(living) < _CHECKED and not self._is_lost(option):
                living.append(option)
        return living or self._ranked[:1]

    def _moves(self, quick: bool = False) -> list[Place]:
        view, rules = self.view, self.view.rules
        if not view.in_fantasy:
            return list(view.placements())
        best = Arranger(view, self._rivals, FANTASY_POINTS[rules.fantasy]).best()
        plain = [] if quick else [most_royalties(view.dealt, rules.royalty_table)]
        again = None if quick else best_repeat(view.dealt, rules.royalty_table, rules.fantasy)
        boards = {tuple(map(strength, one)): one for one in [*plain, again, best] if one}
        return [Place(board) for board in boards.values()]

    def _weighed(self, moves: list[Place]) -> list[Option]:
        boards = [self.view.board.plus(move.added) for move in moves]
        if boards[0].full:
            leads = [self._of_full(board) for board in boards]
        else:
            leads = [self._lead(points) for points in self._player.glances(boards)]
        return [Option((str(move),), lead) for move, lead in zip(moves, leads, strict=True)]

    def _of_full(self, board: Board) -> float:
        """Against every ending of each rival, which is exact if their boards are full."""
        own = np.array([list(map(strength, board))], np.int64)
        won = sum(float(boxes_won(own, rows).mean()) for rows in self._endings.values())
        return won + self._lead(float(self._bonuses(self.view.seat, own)[0]))

    def _looked_ahead(self, board: Board) -> float:
        if board not in self._a_round_on:
            self._a_round_on[board] = self._lead(self._player.a_round_on(board))
        return self._a_round_on[board]

    def _lead(self, points: float) -> float:
        """From the points that each rival pays."""
        return points * len(self._endings) - self._owed

    def _bonuses(self, seat: int, endings: Ints) -> Values:
        return bonuses(endings, self.view.rules, self.view.table.fantasy[seat] > 0)

    def _scores(self, endings: dict[int, Ints]) -> Values:
        scores = np.zeros((len(endings[self.view.seat]), len(endings)))
        for one, other in combinations(endings, 2):
            points = boxes_won(endings[one], endings[other])
            points += self._bonuses(one, endings[one]) - self._bonuses(other, endings[other])
            scores[:, one] += points
            scores[:, other] -= points
        return scores

    def _is_lost(self, option: Option) -> bool:
        return certainly_dead(self.board_after(option), self.view.unseen())
