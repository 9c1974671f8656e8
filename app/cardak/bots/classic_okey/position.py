"""A decision in Classic Okey, as the root of the Master's search."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from cardak.bots.classic_okey.encoding import index_of
from cardak.bots.classic_okey.evaluation import Evaluation
from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.classic_okey.kernel.rollouts import DRAWING, ENDING
from cardak.bots.classic_okey.shapes import best_wait, links, loss_of, taken_by_next
from cardak.bots.grades import MistakeKind
from cardak.bots.levels import Leaning
from cardak.bots.outlook import Outlook
from cardak.bots.search.compiled import Ints
from cardak.bots.search.position import (
    Candidate,
    Moves,
    RolloutResults,
    SearchBudget,
    SearchRoot,
    Values,
    WinChance,
    margin_of,
    quantize,
    sampled_outlook,
)
from cardak.bots.search.weights import make_rng
from cardak.engine.classic_okey.moves import Discard, Finish, Move, Step
from cardak.engine.classic_okey.rules import SHOW_LOSS
from cardak.engine.classic_okey.scoring import Ending, Showdown, finish_loss
from cardak.engine.classic_okey.solver import PAIRS, finish_with, pair_distance
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.core import Standings

# About the most points that a leaning gives up in one decision.
_MAX_BONUS = 0.03
# The network has seldom waited for the okey, and is out by about so much when it does. It tends to
# think too well of it.
_WAIT_ERROR = 0.3
# A total falls by about so much a deal, and a lead changes by about so much.
_FALL_A_DEAL, _SWING = 2, 2


class _Start(NamedTuple):
    """How a candidate's rollouts begin."""

    takes: bool
    #: The tile to discard, or `DRAWING` or `ENDING`.
    tile: int
    #: What its finish costs, before a coloured deal doubles it.
    loss: int = 0
    shows: bool = False


class ClassicPosition(SearchRoot):
    BUDGET = SearchBudget(
        candidates=4,
        margin=0.06,
        worlds=64,
        rollouts=800,
        prior_error=0.025,
        win_value=40,
        grades=(0.06, 0.18, 0.5),
    )
    OUTLOOK_WORLDS = 100

    def __init__(self, view: ClassicView, seed: int) -> None:
        self.view = view
        self._values = Evaluation(view)
        self._starts: dict[Moves, _Start] = {}
        if view.table.has_tile and self._finish(view) and best_wait(view):
            self.BUDGET = self.BUDGET._replace(worlds=128, prior_error=_WAIT_ERROR)

    @cached_property
    def forced_move(self) -> Candidate | None:
        """Showing the twin, or a finish that waiting for the okey cannot better."""
        view = self.view
        if view.may_show:
            return self._showing
        if view.table.has_tile:
            finish = self._finish(view)
            return self._ending(view, finish) if finish and not best_wait(view) else None
        finish = self._finish(self._taken) if self._taken else None
        if self._taken and finish and (finish.tile.is_okey or not view.table.stock):
            return self._ending(self._taken, finish)
        return None

    @property
    def has_one_move(self) -> bool:
        return not self.view.table.has_tile and self._taken is None

    def unsearched(self, leaning: Leaning | None) -> Candidate:
        """The network's own choice, which is Hard's."""
        return self.forced_move or max(
            (one for one in self.candidates if not one.hint_only),
            key=lambda one: one.prior_value + self.leaning_bonus(leaning, one),
        )

    def leaning_bonus(self, leaning: Leaning | None, candidate: Candidate) -> float:
        start, last = self._starts[candidate.moves], self.view.table.read(candidate.moves[-1])
        mover = self._taken if start.takes and self._taken else self.view
        match leaning, last:
            case Leaning.TAKER, _:
                return _MAX_BONUS * start.takes
            case Leaning.HOLDER, _:
                return -_MAX_BONUS * start.takes
            case Leaning.QUICK, Finish():
                return 3 * _WAIT_ERROR
            case Leaning.BOLD, Finish():
                return -_WAIT_ERROR
            case Leaning.CAREFUL, Discard(tile) if not start.takes:
                return -_MAX_BONUS * bool(links(tile, taken_by_next(mover)))
            case Leaning.PAIRS, Discard(tile) if not start.takes:
                return -_MAX_BONUS * (
                    mover.hand.count(tile) > 1 and pair_distance(mover.hand) < PAIRS - 2
                )
        return 0

    def candidate(self, moves: Moves) -> Candidate:
        move = self.view.table.read(moves[0])
        if move is Step.SHOW:
            return self._showing
        if move is Step.TAKE and self._taken:
            return _best(self._endings(self._taken))
        if isinstance(move, Finish):
            return self._ending(self.view, finish_with(self.view.hand, move.tile) or move)
        return self._declining if isinstance(move, Step) else self._ending(self.view, move)

    def rollout(
        self, candidates: Sequence[Candidate], worlds: int, seed: int, to_end: bool
    ) -> RolloutResults:
        dealt = self._values.sample_worlds(worlds, make_rng(seed))
        found = [self._rollouts(self._starts[one.moves], dealt, to_end) for one in candidates]
        leads, scores = quantize([one[0] for one in found]), quantize([one[1] for one in found])
        return RolloutResults(leads, leads, scores)

    def outlooks(self, candidates: Sequence[Candidate], worlds: int, seed: int) -> list[Outlook]:
        dealt, seat = self._values.sample_worlds(worlds, make_rng(seed)), self.view.seat
        found = []
        for candidate in candidates:
            _, losses, finishers = self._rollouts(self._starts[candidate.moves], dealt, True)
            finished = [finishers == one for one in range(len(self.view.table.seats))]
            found.append(sampled_outlook({"finish": finished[seat]}, losses[:, seat], finished))
        return found

    def win_chance(self, standings: Standings) -> WinChance | None:
        """The standings count when he can finish, and a finish with the okey would end the game."""
        view, totals = self.view, standings.totals
        finish = view.best_finish()
        if totals is None or finish is None or view.table.rules.deals or not best_wait(view):
            return None
        if min(totals) > 2 * loss_of(view, finish) + SHOW_LOSS * view.table.factor:
            return None
        return partial(_winning, np.array(totals, np.float64), view)

    def classify_mistake(self, played: Candidate, best: Candidate) -> MistakeKind:
        did, should = self._starts[played.moves], self._starts[best.moves]
        if should.shows:
            return MistakeKind.MISSED_SHOW
        if not self.view.table.has_tile:
            return MistakeKind.BAD_TAKE if did.takes else MistakeKind.MISSED_TAKE
        if did.loss or did.tile == k.OKEY:
            return MistakeKind.OKEY
        return MistakeKind.MISSED_FINISH if should.loss else MistakeKind.DISCARD

    @classmethod
    def expected_lead(cls, view: ClassicView) -> float:
        if view.showdown:
            return _lead(view.showdown, view.seat)
        position = cls(view, 0)
        if view.on_turn and view.table.has_tile:
            return _best(position._endings(view)).prior_value + position._show_to_come
        values = position._values
        lead = values.of_draw() if view.on_turn else values.of_discard(False, k.NO_TILE)
        return position._in_points(lead) + position._show_to_come

    def _candidates(self) -> list[Candidate]:
        if self.view.may_show:
            return [self._showing, *(one._replace(hint_only=True) for one in self._unshown)]
        return self._unshown

    @cached_property
    def _unshown(self) -> list[Candidate]:
        """The candidates other than showing: each discard, or a draw and the best take."""
        if self.view.table.has_tile:
            return self._endings(self.view)
        if self._taken is None:
            return [self._declining]
        endings = self._endings(self._taken)
        taking = _best(endings)
        if not self._values.take_helps():
            return [self._declining, _below(taking, self._declining)]
        others = [one for one in endings if one.always_search and one != taking]
        return [self._declining, taking, *others]

    @cached_property
    def _taken(self) -> ClassicView | None:
        return None if self.view.why_illegal(Step.TAKE) else self.view.after(Step.TAKE)

    @cached_property
    def _showing(self) -> Candidate:
        moves, best = (str(Step.SHOW),), _best(self._unshown)
        self._starts[moves] = self._starts[best.moves]._replace(shows=True)
        return Candidate(moves, best.prior_value + self._show_to_come)

    @cached_property
    def _declining(self) -> Candidate:
        """A draw, or a pass."""
        step, tile = (Step.DRAW, DRAWING) if self.view.table.stock else (Step.PASS, ENDING)
        self._starts[(str(step),)] = _Start(False, tile)
        return Candidate((str(step),), self._in_points(self._values.of_draw()))

    def _finish(self, view: ClassicView) -> Finish | None:
        return view.best_finish() if self._values.can_finish(view is not self.view) else None

    def _endings(self, view: ClassicView) -> list[Candidate]:
        """The best finish and each discard, for the seat's view with 15 tiles."""
        discards = {tile: self._ending(view, Discard(tile)) for tile in view.discards()}
        if finish := self._finish(view):
            choices = [self._ending(view, finish)]
            if wait := best_wait(view):
                moves, value, *_ = discards.pop(wait[0])
                doubted = value - _WAIT_ERROR * view.table.factor
                choices = [choices[0]._replace(always_search=True), Candidate(moves, doubted, True)]
        else:
            mask = self._values.sensible_discards(view is not self.view)
            choices = [discards.pop(tile) for tile in list(discards) if mask >> index_of(tile) & 1]
        best = _best(choices)
        return [*choices, *(_below(one, best) for one in discards.values())]

    def _ending(self, view: ClassicView, move: Discard | Finish) -> Candidate:
        takes = view is not self.view
        made: list[Move] = [Step.TAKE, move] if takes else [move]
        moves = tuple(map(str, made))
        if isinstance(move, Finish):
            loss = finish_loss(move.tile.is_okey, move.pairs)
            self._starts[moves] = _Start(takes, ENDING, loss)
            return Candidate(moves, self._in_points(loss))
        self._starts[moves] = start = _Start(takes, index_of(move.tile))
        return Candidate(moves, self._in_points(self._values.of_discard(takes, start.tile)))

    def _rollouts(self, start: _Start, dealt: Ints, to_end: bool) -> tuple[Values, Values, Ints]:
        """One candidate's lead, every seat's loss, and the finisher or -1, in each world."""
        table, states = self.view.table, dealt.copy()
        ends = states.reshape(-1, k.SIZE)
        if start.tile == ENDING:
            ends[:, k.LOSS], ends[:, k.WINNER] = start.loss, self.view.seat
            leads = np.full(len(ends), start.loss, np.float32)
        else:
            leads = self._values.roll_out(states, start.takes, start.tile, to_end)
        seats = range(len(table.seats))
        pays = np.array([[seat not in table.rules.team_of(to) for seat in seats] for to in seats])
        shown = self._shown(self.view.seat if start.shows else table.shown_by)
        scores = pays[ends[:, k.WINNER]] * ends[:, [k.LOSS]] * table.factor + shown.scores
        points = leads.astype(np.float64) * table.factor + _lead(shown, self.view.seat)
        return points, scores, np.where(ends[:, k.LOSS] > 0, ends[:, k.WINNER], -1)

    def _in_points(self, lead: float) -> float:
        """A kernel's lead, with a coloured deal and a shown twin counted in."""
        return lead * self.view.table.factor + self._lead_by_show

    @cached_property
    def _lead_by_show(self) -> float:
        return _lead(self._shown(self.view.table.shown_by), self.view.seat)

    @property
    def _show_to_come(self) -> float:
        """What the seat will gain by showing, if it holds the twin and has not yet moved."""
        view, table = self.view, self.view.table
        holds = table.tile_set.indicator in view.hand and not table.rules.no_show
        unmoved = all(seat != view.seat for seat, _ in table.history)
        return _lead(self._shown(view.seat), view.seat) if holds and unmoved else 0

    def _shown(self, seat: int | None) -> Showdown:
        table = self.view.table
        return Showdown(
            table.rules, len(table.seats), Ending.STOCK_OUT, shown_by=seat, factor=table.factor
        )


def _best(candidates: Sequence[Candidate]) -> Candidate:
    return max(candidates, key=lambda one: (not one.hint_only, one.prior_value))


def _below(candidate: Candidate, best: Candidate) -> Candidate:
    """Rules a candidate out. The network has not met such moves, and may think too well of them."""
    value = min(candidate.prior_value, best.prior_value - _MAX_BONUS)
    return Candidate(candidate.moves, value, hint_only=True)


def _lead(end: Showdown, seat: int) -> float:
    """The opponents' mean loss less the seat's own."""
    others = [loss for other, loss in enumerate(end.scores) if other not in end.rules.team_of(seat)]
    return sum(others) / len(others) - end.scores[seat]


def _winning(totals: Values, view: ClassicView, losses: Values) -> Values:
    """Estimates the chance of winning the game from the totals after this deal."""
    partners = view.table.rules.partners
    after = totals - losses * (1 + partners)
    margin = margin_of(after[..., :2], view.seat % 2) if partners else margin_of(after, view.seat)
    deals_left = np.maximum(after.min(axis=-1), 0) / _FALL_A_DEAL
    variance = _SWING * _SWING * (1 + deals_left)
    # Once the game is decided its points count for nothing, so the search's lead is taken off.
    opponents = [s for s in range(len(totals)) if s not in view.table.rules.team_of(view.seat)]
    lead = losses[..., opponents].mean(axis=-1) - losses[..., view.seat]
    decided = (margin >= 0) - lead / ClassicPosition.BUDGET.win_value
    chance: Values = np.where(
        deals_left > 0, (1 + margin / np.sqrt(margin * margin + variance)) / 2, decided
    )
    return chance
