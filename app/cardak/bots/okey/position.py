"""A decision in Okey, as the root of the Master's search."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from cardak.bots.grades import MistakeKind
from cardak.bots.levels import Leaning
from cardak.bots.okey.agent import OkeyAgent
from cardak.bots.okey.encoding import apply_move, decode_moves, state_of, tile_of
from cardak.bots.okey.kernel import scores, turns
from cardak.bots.okey.kernel import state as k
from cardak.bots.okey.kernel import worlds as kernels
from cardak.bots.okey.kernel.features import AFTER_DISCARD, BEFORE_DRAW, arrange
from cardak.bots.okey.kernel.laying import NOTHING, apply_plan, swap_all
from cardak.bots.okey.laying import back_out, table_moves
from cardak.bots.okey.leanings import leaning_bonus
from cardak.bots.okey.mistakes import classify_mistake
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
    first_place,
    last_deal_totals,
    lead_of,
    quantize,
    sampled_outlook,
)
from cardak.bots.search.weights import load_beliefs, load_network, make_rng
from cardak.engine.bits import bits
from cardak.engine.core import Standings
from cardak.engine.okey.moves import Discard, Move, Step, Swap
from cardak.engine.okey.planning import best_shedding, finishing
from cardak.engine.okey.rules import SEATS, Rules
from cardak.engine.okey.scoring import UNUSED_TAKE
from cardak.engine.okey.view import OkeyView

NETWORK = "okey"
#: A rollout goes on for so many of the seat's own turns.
TURNS = 2
# An opponent with this many tiles or fewer may well finish before the next turn.
_ABOUT_TO_FINISH = 2


class OkeyPosition(SearchRoot):
    BUDGET = SearchBudget(
        candidates=8,
        margin=12,
        worlds=64,
        rollouts=2400,
        prior_error=5,
        win_value=1000,
        grades=(2, 6, 20),
    )

    def __init__(self, view: OkeyView, seed: int) -> None:
        self.view = view
        self._rules, self._state = self.view.table.rules, state_of(self.view)
        self._net, self._work = load_network(NETWORK), np.zeros(turns.WORK, np.int64)
        #: The state after each candidate.
        self._after: dict[Moves, Ints] = {}
        self._by_ending: dict[object, Candidate] = {}

    @cached_property
    def forced_move(self) -> Candidate | None:
        """A finish, where one is possible."""
        start = self._with_tile
        finish = start and finishing(start[1].table, start[1].hand)
        return (
            self._candidate((*start[0], *finish), always_search=True) if start and finish else None
        )

    @property
    def has_one_move(self) -> bool:
        if self.view.table.turn.has_tile:
            return len(self.view.hand) == 1
        return self.view.why_illegal(Step.TAKE) is not None

    def way_back(self) -> tuple[OkeyView, Moves] | None:
        moves = self.candidates[0].moves
        if moves in self._after:
            return None
        return self.view.after(self.view.table.read(moves[0])), moves

    def leaning_bonus(self, leaning: Leaning | None, candidate: Candidate) -> float:
        return leaning_bonus(leaning, self.view, candidate.moves) if leaning else 0

    def candidate(self, moves: Moves) -> Candidate:
        listed = [one for one in self.candidates if one.moves[: len(moves)] == moves]
        return listed[0] if listed else self._candidate(list(map(self.view.table.read, moves)))

    def rollout(
        self, candidates: Sequence[Candidate], worlds: int, seed: int, to_end: bool
    ) -> RolloutResults:
        # The network has not learned that an empty stock may void the deal.
        seat, by_the_end = self.view.seat, self._rules.empty_stock_voids
        depth = -TURNS if to_end or by_the_end else TURNS
        dealt = self.sample_worlds(worlds, make_rng(seed))
        found = np.zeros((len(candidates), worlds, 1 + SEATS), "f4")
        for candidate, rows in zip(candidates, found, strict=True):
            after, drawing = self._after[candidate.moves], candidate.moves[-1] == Step.DRAW
            kernels.rollouts(
                self._net, after, seat, drawing, dealt, depth, self._work, rows.ravel()
            )
        points = quantize(found[..., 1:])
        finals = quantize(_lead(self._rules, points, seat))
        return RolloutResults(finals if by_the_end else quantize(found[..., 0]), finals, points)

    def outlooks(self, candidates: Sequence[Candidate], worlds: int, seed: int) -> list[Outlook]:
        dealt = self.sample_worlds(worlds, make_rng(seed)).reshape(worlds, -1)
        return [self._outlook(candidate, dealt) for candidate in candidates]

    def _outlook(self, candidate: Candidate, dealt: Ints) -> Outlook:
        after, drawing = self._after[candidate.moves], candidate.moves[-1] == Step.DRAW
        seat, rows = self.view.seat, np.zeros((len(dealt), 1 + SEATS), "f4")
        ends = np.zeros((len(dealt), k.TILES), np.int64)
        for world, row, end in zip(dealt, rows, ends, strict=True):
            kernels.rollouts(self._net, after, seat, drawing, world, -TURNS, self._work, row)
            end[:] = self._work[turns.PLAYED :][: k.TILES]
        finished = [ends[:, k.FINISHER] == one for one in range(SEATS)]
        opened = ends[:, k.seat_at(seat) + k.OPENED] != k.CLOSED
        events = {"open": opened, "finish": finished[seat]}
        return sampled_outlook(events, rows[:, 1 + seat], finished)

    def sample_worlds(self, count: int, rng: Ints) -> Ints:
        dealt = np.zeros(count * kernels.WORLD_SIZE, np.int64)
        unseen = np.zeros(kernels.MOST_UNSEEN, np.int64)
        kernels.sample_worlds(
            load_beliefs(NETWORK), self._state, self.view.seat, self._work, unseen, rng, dealt
        )
        return dealt

    def win_chance(self, standings: Standings) -> WinChance | None:
        totals = last_deal_totals(standings)
        if totals is None:
            return None
        if self._rules.partners:
            ahead = totals[self.view.seat - 1] - totals[self.view.seat]
            return lambda ends: (ahead + _lead(self._rules, ends, self.view.seat) >= 0) * 1.0
        return lambda ends: first_place(-totals - ends, self.view.seat)

    def classify_mistake(self, played: Candidate, best: Candidate) -> MistakeKind:
        return classify_mistake(self.view, played.moves, best.moves)

    @classmethod
    def expected_lead(cls, view: OkeyView) -> float:
        if view.showdown:
            return float(
                _lead(view.table.rules, np.array(view.showdown.scores, np.float64), view.seat)
            )
        net, state, work = load_network(NETWORK), state_of(view), np.zeros(turns.WORK, np.int64)
        if view.on_turn and view.table.turn.has_tile:
            return turns.best_turn(net, state, work)
        return turns.prior_value(net, state, view.seat, work, BEFORE_DRAW)

    @staticmethod
    def turn_start(view: OkeyView) -> tuple[OkeyView, Moves]:
        start = view
        undoable = view.table.turn.undoable
        for _ in undoable:
            start = start.after(Step.UNDO)
        table = view.table.before(0) if undoable else view.table
        return replace(start, table=table), tuple(str(move) for _, move in undoable)

    @cached_property
    def _with_tile(self) -> tuple[tuple[Move, ...], OkeyView] | None:
        """The take and show that come first, and the view then. None if the seat must draw."""
        view, first = self.view, list[Move]()
        if not view.table.turn.has_tile:
            if not view.can_use_take():
                return None
            view, first = view.after(Step.TAKE), [Step.TAKE]
        return (
            ((*first, Step.SHOW), view.after(Step.SHOW)) if view.may_show else (tuple(first), view)
        )

    def _candidates(self) -> list[Candidate]:
        candidates = [] if self.view.table.turn.has_tile else [self._candidate([Step.DRAW])]
        if self._with_tile:
            first, view = self._with_tile
            candidates += [self.forced_move] if self.forced_move else []
            plans = dict.fromkeys((*first, *plan) for plan in self._plans(view))
            whole = [self._candidate(moves) for plan in plans for moves in self._endings(plan)]
            candidates += self._with_the_cheapest(self._without_risky_okeys(whole))
        # Table moves that are already made may have left an owed tile no place.
        return list(dict.fromkeys(candidates)) or [Candidate((str(back_out(self.view.table)),), 0)]

    def _plans(self, view: OkeyView) -> Iterator[Sequence[Move]]:
        """Yields ways to make the table moves: the engine's exact ones, and holding back."""
        if (plain := table_moves(OkeyAgent.medium(view))) is not None:
            yield _completed(view, plain)
        if view.table.mover.opened and (most := best_shedding(view.table, view.hand)):
            yield most.moves
        start = state_of(view)
        swapped = start.copy()
        swap_all(swapped)
        at = k.mover(start)
        for plan in range(NOTHING + 1):
            before = start if plan == NOTHING else swapped
            for kept in range(before[at + k.OKEYS] + 1):
                spares = [0]
                for spared in spares:
                    laid = before.copy()
                    applied = apply_plan(laid, self._work, plan, kept, spared)
                    if applied:
                        yield decode_moves(laid, view.table.tile_set)
                    if not spared and turns.lacks_discard(laid, applied):
                        spares += bits(int(before[at + k.ONE]))

    def _endings(self, plan: Sequence[Move]) -> list[Sequence[Move]]:
        """Extends a plan with each discard that is worth trying."""
        state = self._made(plan)
        if state[k.OVER]:
            return [plan]
        arrange(self._work, state, k.mover(state))
        tiles = bits(turns.discards_to_try(state, self._work))
        return [(*plan, Discard(tile_of(bit, self.view.table.tile_set))) for bit in tiles]

    def _without_risky_okeys(self, candidates: list[Candidate]) -> list[Candidate]:
        """Near the deal's end, drops turns that keep an okey which could go down for free."""
        table, at = self.view.table, k.seat_at(self.view.seat)
        racks = (table.seats[other].tiles for other in self._rules.opponents_of(self.view.seat))
        if table.stock >= SEATS and min(racks) > _ABOUT_TO_FINISH:
            return candidates
        held = {one: self._after[one.moves][at:] for one in candidates}
        penalties = {one: own[k.OKEYS] + own[k.BAD] for one, own in held.items() if own[k.OPENED]}
        least = min(penalties.values(), default=0)
        return [
            one
            for one in candidates
            if penalties.get(one, least) == least or not held[one][k.OKEYS]
        ]

    def _with_the_cheapest(self, candidates: list[Candidate]) -> list[Candidate]:
        """In what may be the last turn, marks the lowest-scoring candidates to be searched."""
        if self.view.table.stock >= SEATS or not candidates:
            return candidates
        own = {one: scores.score(self._after[one.moves], self.view.seat) for one in candidates}
        least = min(own.values())
        return [one._replace(always_search=True) if own[one] == least else one for one in own]

    def _made(self, moves: Sequence[Move]) -> Ints:
        state = self._state.copy()
        for move in moves:
            apply_move(state, move)
        return state

    def _candidate(self, moves: Sequence[Move], always_search: bool = False) -> Candidate:
        """Makes a candidate. Moves that leave the same hand and playable faces share one."""
        drawing, seat = moves[-1] is Step.DRAW, self.view.seat
        state, at = self._made(() if drawing else moves), k.seat_at(seat)
        if Step.RETURN in moves:
            state[at + k.EXTRA] += UNUSED_TAKE
        own = (*state[at : at + k.BAD + 1], state[at + k.EXTRA])
        bar = state[at + k.OPENED_WITH] * self._rules.rising_threshold
        ending = (drawing, *state[[k.OFFERED, k.PLAYABLE, k.FREEING]], *own, bar)
        if ending not in self._by_ending:
            if drawing:
                prior_value = turns.before_draw(self._net, state, self._work)
            else:
                prior_value = turns.prior_value(self._net, state, seat, self._work, AFTER_DISCARD)
            candidate = self._by_ending[ending] = Candidate(
                tuple(map(str, moves)), prior_value, always_search
            )
            self._after[candidate.moves] = state
        return self._by_ending[ending]


def _lead(rules: Rules, points: Values, seat: int) -> Values:
    """Gives the lead from the scores in the last axis. With partners it is the team's."""
    if not rules.partners:
        return lead_of(points, seat)
    theirs, ours = list(rules.opponents_of(seat)), list(rules.team_of(seat))
    lead: Values = points[..., theirs].sum(axis=-1) - points[..., ours].sum(axis=-1)
    return lead


def _completed(view: OkeyView, moves: Sequence[Move]) -> Sequence[Move]:
    """Completes Medium's table moves, which it plans again after a swap or its opening.

    A finish names its discard, which is left out.
    """
    was_closed = not view.table.mover.opened
    for move in moves:
        if isinstance(move, Discard):
            return moves[:-1]
        view = view.after(move)
    goes_on = view.table.may_swap or view.table.rules.pairs_for_all
    again = was_closed and goes_on and not view.table.over
    if len(moves) == 1 and (again or isinstance(moves[0], Swap)):
        return (*moves, *_completed(view, table_moves(OkeyAgent.medium(view)) or ()))
    return moves
