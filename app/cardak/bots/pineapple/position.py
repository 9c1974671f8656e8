"""A decision in Pineapple, as the root of the Master's search.

A lead is the points that the seat writes, with the worth of the Fantasy that anybody earns.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import combinations

import numpy as np
from msgspec.structs import replace

from cardak.bots.grades import MistakeKind
from cardak.bots.outlook import Outlook
from cardak.bots.pineapple.encoding import FANTASY_POINTS
from cardak.bots.pineapple.fantasy import FantasySolver
from cardak.bots.pineapple.last_deals import NEARLY_FULL, earns_fantasy, last_deals
from cardak.bots.pineapple.opponents import OpponentModel
from cardak.bots.pineapple.policy import (
    Estimates,
    RolloutPolicy,
    bonuses,
    boxes_won,
    endings_of,
    lives,
    royalties,
)
from cardak.bots.search.compiled import Ints
from cardak.bots.search.position import (
    Candidate,
    Moves,
    RolloutResults,
    SearchBudget,
    SearchRoot,
    Values,
    WinChance,
    first_place,
    last_deal_totals,
    results_of,
    sampled_outlook,
)
from cardak.engine.core import Standings
from cardak.engine.pineapple.boards import Board, Cards
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.fantasy import repeating
from cardak.engine.pineapple.hands import strength
from cardak.engine.pineapple.moves import PlaceCards, read_move
from cardak.engine.pineapple.rules import LATER_PLACED
from cardak.engine.pineapple.scoring import Hand
from cardak.engine.pineapple.solver import best_repeat, most_royalties
from cardak.engine.pineapple.view import PineappleView

# A chance of living that differs by so much makes a move a matter of risk.
_RISK = 0.08
# A gamble needs at least this chance of living.
_LEAST_ALIVE = 0.15
# So many of the best moves are made sure not to be dead for certain.
_CHECKED = 8
# The fractions of their multiples spread evenly, and apart from each other's.
_STRIDES = (5**0.5 - 1) / 2, 2**0.5 - 1


class PineapplePosition(SearchRoot):
    BUDGET = SearchBudget(
        candidates=6,
        margin=1.0,
        worlds=16,
        rollouts=900,
        prior_error=0.3,
        win_value=100,
        grades=(0.5, 1.5, 4),
    )
    OUTLOOK_WORLDS = 600

    def __init__(self, view: PineappleView, seed: int, unseen: Cards | None = None) -> None:
        """Samples the opponents' final boards, drawn from `unseen` if that is given."""
        self.view = view
        unseen = unseen or view.unseen()
        #: By seat, but for this one.
        self._endings = {
            seat: endings_of(board, view.rules, unseen, seed)
            for seat, board in enumerate(view.boards)
            if seat != view.seat
        }
        self._opponents = [
            OpponentModel.of(list(rows.T.astype(np.int32))) for rows in self._endings.values()
        ]
        self._their_bonuses = sum(
            float(self._bonuses(seat, rows).mean()) for seat, rows in self._endings.items()
        )
        self._policy = RolloutPolicy(view.rules, self._opponents, view.unseen())
        self._expectimax: dict[Board, float] = {}

    def board_after(self, candidate: Candidate) -> Board:
        return self.view.board.plus(read_move(candidate.moves[0]).added)

    def estimates(self, candidate: Candidate) -> Estimates:
        board = self.board_after(candidate)
        return Estimates(not board.dead) if board.full else self._policy.estimates(board)

    @property
    def options(self) -> list[Candidate]:
        return self._ranked

    def first_choice(self) -> Candidate:
        """Gives Hard's move: the network's, but counted exactly where one deal is to come."""
        if len(self.view.board.cards) + LATER_PLACED != NEARLY_FULL:
            return self.candidates[0]
        return max(self.candidates, key=lambda one: self._expectimax_lead(self.board_after(one)))

    def exact_odds(self, board: Board) -> dict[str, float] | None:
        """Counts a board's odds if at most one round is to come, and otherwise gives None."""
        view = self.view
        if board.full:
            hand = Hand.of(board, view.rules, view.table.fantasy[view.seat])
            total, alive, fantasy, paid = 1, int(not hand.dead), min(hand.earned, 1), hand.royalty
        elif len(board.cards) == NEARLY_FULL:
            total, alive, fantasy, paid = last_deals(board, view.unseen(), view.rules)
        else:
            return None
        counts = {"foul": total - alive, "fantasy": fantasy, "royalties": paid}
        return {name: count / total for name, count in counts.items()}

    def outlooks(self, candidates: Sequence[Candidate], worlds: int, seed: int) -> list[Outlook]:
        dealt, rules = self._policy.worlds(worlds, seed), self.view.rules
        others = self._their_endings(worlds, seed).values()
        found = []
        for board in map(self.board_after, candidates):
            ends = self._policy.roll_out(board, dealt, False)[1]
            paid = royalties(ends, rules)
            points = sum(boxes_won(ends, rows) + paid - royalties(rows, rules) for rows in others)
            events = {"foul": ~lives(ends), "fantasy": earns_fantasy(ends, rules)}
            sampled = sampled_outlook({**events, "royalties": paid}, points)
            exact = self.exact_odds(board)
            found.append(replace(sampled, odds=exact, samples=0) if exact else sampled)
        return found

    def risk_extremes(self) -> list[Candidate]:
        """Lists the safest move, and those with most royalties: on average, and if alive."""
        found = {candidate: self.estimates(candidate) for candidate in self._ranked}
        hopeful = [candidate for candidate in found if found[candidate].alive > _LEAST_ALIVE]
        keys: list[Callable[[Candidate], float]] = [
            lambda candidate: found[candidate].alive,
            lambda candidate: found[candidate].royalties,
            lambda candidate: found[candidate].royalties / found[candidate].alive,
        ]
        picks = (max(hopeful, key=key) for key in keys if hopeful)
        return [candidate for candidate in picks if not self._is_dead(candidate)]

    def candidate(self, moves: Moves) -> Candidate:
        added = read_move(moves[0]).added
        boxes = [set(box) for box in self.view.board.plus(added)]
        same = (one for one in self.candidates if list(map(set, self.board_after(one))) == boxes)
        return next(same, None) or self._evaluated([PlaceCards(added)])[0]

    def rollout(
        self, candidates: Sequence[Candidate], worlds: int, seed: int, to_end: bool
    ) -> RolloutResults:
        """Averages the next round and the last over every deal, and samples the others."""
        dealt = self._policy.worlds(worlds, seed)
        found = np.zeros((len(candidates), worlds, 1 + self.view.table.seats), "f4")
        others = self._their_endings(worlds, seed)
        for candidate, rows in zip(candidates, found, strict=True):
            board = self.board_after(candidate)
            rows[:, 0] = candidate.prior_value if board.full else self._expectimax_lead(board)
            if to_end or len(board.cards) < NEARLY_FULL:
                residuals, endings = self._policy.roll_out(board, dealt, True)
                rows[:, 0] += residuals * len(others)
                rows[:, 1:] = self._scores({**others, self.view.seat: endings})
        return results_of(found, self.view.seat, penalties=False)

    def win_chance(self, standings: Standings) -> WinChance | None:
        """Gives None also for play chips, and for a Fantasy hand, which may not be the last."""
        totals, table = last_deal_totals(standings), self.view.table
        if totals is None or table.stacks or standings.stacks or table.extra:
            return None
        return lambda scores: first_place(totals + scores, self.view.seat)

    def classify_mistake(self, played: Candidate, best: Candidate) -> MistakeKind:
        if self._is_dead(played) and not self._is_dead(best):
            return MistakeKind.DEAD_HAND
        if self.view.in_fantasy:
            return MistakeKind.FANTASY_BOARD
        safer = self.estimates(best).alive - self.estimates(played).alive
        return (
            MistakeKind.TOO_RISKY
            if safer > _RISK
            else MistakeKind.TOO_SAFE
            if safer < -_RISK
            else MistakeKind.PLACEMENT
        )

    @classmethod
    def expected_lead(cls, view: PineappleView) -> float:
        if view.showdown:
            earned = [bool(cards) for cards in view.showdown.fantasy]
            fantasies = len(earned) * earned[view.seat] - sum(earned)
            return view.showdown.points[view.seat] + fantasies * FANTASY_POINTS[view.rules.fantasy]
        if not view.dealt:
            return 0.0
        # The opponents are the same for any cards dealt, and are then played out only once.
        position = cls(view, 0, tuple(sorted({*view.unseen(), *view.dealt})))
        return max(
            candidate.prior_value for candidate in position._evaluated(position._moves(quick=True))
        )

    @cached_property
    def _ranked(self) -> list[Candidate]:
        return sorted(self._evaluated(self._moves()), key=lambda candidate: -candidate.prior_value)

    def _candidates(self) -> list[Candidate]:
        """Lists the best moves that do not make a dead hand certain, or one if all do."""
        living: list[Candidate] = []
        for candidate in self._ranked:
            if len(living) < _CHECKED and not self._is_dead(candidate):
                living.append(candidate)
        return living or self._ranked[:1]

    def _moves(self, quick: bool = False) -> list[PlaceCards]:
        view, rules = self.view, self.view.rules
        if not view.in_fantasy:
            return list(view.placements())
        best = FantasySolver(view, self._opponents, FANTASY_POINTS[rules.fantasy]).best()
        plain = [] if quick else [most_royalties(view.dealt, rules.royalty_table)]
        again = None if quick else best_repeat(view.dealt, rules.royalty_table, repeating(rules))
        boards = {tuple(map(strength, one)): one for one in [*plain, again, best] if one}
        return [PlaceCards(board) for board in boards.values()]

    def _evaluated(self, moves: list[PlaceCards]) -> list[Candidate]:
        boards = [self.view.board.plus(move.added) for move in moves]
        if boards[0].full:
            leads = [self._of_full(board) for board in boards]
        else:
            leads = [self._lead(points) for points in self._policy.prior_values(boards)]
        return [Candidate((str(move),), lead) for move, lead in zip(moves, leads, strict=True)]

    def _their_endings(self, worlds: int, seed: int) -> dict[int, Ints]:
        """Picks an ending for each opponent in each world, evenly over lists that may be sorted."""
        steps = np.arange(worlds) + seed % 1009
        return {
            seat: rows[(steps * stride % 1 * len(rows)).astype(int)]
            for stride, (seat, rows) in zip(_STRIDES, self._endings.items(), strict=False)
        }

    def _of_full(self, board: Board) -> float:
        """Values a full board against each opponent's endings: exact if theirs are full."""
        own = np.array([list(map(strength, board))], np.int64)
        won = sum(float(boxes_won(own, rows).mean()) for rows in self._endings.values())
        return won + self._lead(float(self._bonuses(self.view.seat, own)[0]))

    def _expectimax_lead(self, board: Board) -> float:
        if board not in self._expectimax:
            self._expectimax[board] = self._lead(self._policy.expectimax(board))
        return self._expectimax[board]

    def _lead(self, points: float) -> float:
        """Converts the points that each opponent pays into the lead."""
        return points * len(self._endings) - self._their_bonuses

    def _bonuses(self, seat: int, endings: Ints) -> Values:
        return bonuses(endings, self.view.rules, self.view.table.fantasy[seat])

    def _scores(self, endings: dict[int, Ints]) -> Values:
        scores = np.zeros((len(endings[self.view.seat]), len(endings)))
        for one, other in combinations(endings, 2):
            points = boxes_won(endings[one], endings[other])
            points += self._bonuses(one, endings[one]) - self._bonuses(other, endings[other])
            scores[:, one] += points
            scores[:, other] -= points
        return scores

    def _is_dead(self, candidate: Candidate) -> bool:
        return certainly_dead(self.board_after(candidate), self.view.unseen())
