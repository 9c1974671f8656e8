"""A decision in Gin, as the root of the Master's search."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from cardak.bots.gin.basics import decline, kept_after
from cardak.bots.gin.encoding import network_of, state_of
from cardak.bots.gin.kernel import state as k
from cardak.bots.gin.kernel import turns
from cardak.bots.gin.kernel import worlds as kernels
from cardak.bots.gin.kernel.features import KNOCK, PLAY_ON, encode_shared
from cardak.bots.gin.kernel.melds import loose_cards
from cardak.bots.grades import MistakeKind
from cardak.bots.outlook import Outlook
from cardak.bots.search.compiled import Floats, Ints
from cardak.bots.search.position import (
    Candidate,
    Moves,
    RolloutResults,
    SearchBudget,
    SearchRoot,
    Values,
    WinChance,
    lead_of,
    margin_of,
    results_of,
    sampled_outlook,
)
from cardak.bots.search.weights import load_beliefs, load_network, make_rng
from cardak.engine.core import Standings
from cardak.engine.gin.moves import Discard, Knock, Step, read_move
from cardak.engine.gin.pieces import BIT, mask_of
from cardak.engine.gin.rules import HAND_SIZES, Rules
from cardak.engine.gin.table import Phase
from cardak.engine.gin.view import GinView

#: A rollout goes on for so many of the seat's own turns. More add noise, and no better moves.
TURNS = 1
# A hand may decide the game once a total is so near the target.
_IN_REACH = 35
# A total rises by about so much a hand, and a lead changes by about so much.
_RISE_A_HAND, _SWING = 14, 32


class _Start(NamedTuple):
    """How a candidate's rollouts begin."""

    state: Ints
    how: int
    card: int
    #: The cards that a knock shows in sets.
    sets: int = 0


class GinPosition(SearchRoot):
    BUDGET = SearchBudget(
        candidates=4,
        margin=1.0,
        worlds=32,
        rollouts=1400,
        prior_error=0.6,
        win_value=400,
        grades=(0.6, 1.8, 5),
    )

    def __init__(self, view: GinView, seed: int) -> None:
        self.view = view
        self._state = state_of(self.view)
        self._net: Floats = load_network(network_of(self.view))
        self._starts: dict[Moves, _Start] = {}

    @cached_property
    def forced_move(self) -> Candidate | None:
        """Going gin, where that is possible."""
        first, view = self._with_card
        gin = view.gin() if view.table.phase is Phase.DISCARD else None
        return self._ending(first, state_of(view), gin) if gin else None

    @property
    def has_one_move(self) -> bool:
        return self.view.table.phase is Phase.MUST_DRAW

    def candidate(self, moves: Moves) -> Candidate:
        move = read_move(moves[0])
        if isinstance(move, Knock):
            # Other melds than the default are weighed as the default.
            move = self.view.default_knock(move.card)
        if not isinstance(move, Step):
            return self._ending((), self._state, move)
        if move is not Step.TAKE:
            return self._declining
        return max(self._endings(*self._with_card), key=lambda candidate: candidate.prior_value)

    def rollout(
        self, candidates: Sequence[Candidate], worlds: int, seed: int, to_end: bool
    ) -> RolloutResults:
        dealt, depth = self.sample_worlds(worlds, make_rng(seed)), -TURNS if to_end else TURNS
        work = np.zeros(kernels.WORK, np.int64)
        found = np.zeros((len(candidates), worlds, 1 + len(self.view.table.seats)), "f4")
        for candidate, rows in zip(candidates, found, strict=True):
            state, how, card, sets = self._starts[candidate.moves]
            kernels.rollouts(self._net, state, how, card, sets, dealt, depth, work, rows.ravel())
        return results_of(found, self.view.seat, penalties=True)

    def outlooks(self, candidates: Sequence[Candidate], worlds: int, seed: int) -> list[Outlook]:
        dealt = self.sample_worlds(worlds, make_rng(seed)).reshape(worlds, -1)
        return [self._outlook(candidate, dealt) for candidate in candidates]

    def _outlook(self, candidate: Candidate, dealt: Ints) -> Outlook:
        seat, seats, rules = self.view.seat, len(self.view.table.seats), self.view.table.rules
        work, rows = np.zeros(kernels.WORK, np.int64), np.zeros((len(dealt), 1 + seats), "f4")
        endings = []
        for world, row in zip(dealt, rows, strict=True):
            kernels.rollouts(self._net, *self._starts[candidate.moves], world, -TURNS, work, row)
            endings.append(_ending_of(work[kernels.PLAYED :], row[1:].tolist(), rules))
        knocker, winner, gin = np.array(endings).T
        won = [winner == one for one in range(seats)]
        events = {
            "win": won[seat],
            "gin": won[seat] & (gin == 1),
            "undercut": (knocker == seat) & ~won[seat],
        }
        scorer = 1 - seat if rules.classic_scoring else seat
        return sampled_outlook(events, rows[:, 1 + scorer], won)

    def sample_worlds(self, count: int, rng: Ints) -> Ints:
        view, work = self.view, np.zeros(kernels.WORK, np.int64)
        dealt = np.zeros(count * kernels.WORLD_SIZE, np.int64)
        size = HAND_SIZES[len(view.table.seats)]
        kernels.sample_worlds(
            load_beliefs(network_of(view)), self._state, view.seat, size, work, rng, dealt
        )
        return dealt

    def win_chance(self, standings: Standings) -> WinChance | None:
        rules, totals = self.view.table.rules, standings.totals
        if totals is None or not rules.target or max(totals) < rules.target - _IN_REACH:
            return None
        return partial(_winning, rules, np.array(totals, np.float64), self.view.seat)

    def classify_mistake(self, played: Candidate, best: Candidate) -> MistakeKind:
        if best == self.forced_move:
            return MistakeKind.MISSED_GIN
        if self.view.table.may_take:
            return MistakeKind.BAD_TAKE if played.moves[0] == Step.TAKE else MistakeKind.MISSED_TAKE
        knocked, should = (
            self._starts[one.moves].how == kernels.KNOCKING for one in (played, best)
        )
        if knocked != should:
            return MistakeKind.EARLY_KNOCK if knocked else MistakeKind.MISSED_KNOCK
        return MistakeKind.DISCARD

    @classmethod
    def expected_lead(cls, view: GinView) -> float:
        if view.showdown:
            return float(lead_of([one.total for one in view.showdown.penalties], view.seat))
        net, state = load_network(network_of(view)), state_of(view)
        if view.on_turn and view.table.phase is Phase.DISCARD:
            work = np.zeros(kernels.WORK, np.int64)
            return turns.best_discard(net, state, work, False, make_rng(0), 0.0)
        return turns.before_draw(net, state, view.seat)

    @cached_property
    def _with_card(self) -> tuple[Moves, GinView]:
        """The take that comes first, if one is on offer, and the view after it."""
        view = self.view
        return ((str(Step.TAKE),), view.after(Step.TAKE)) if view.table.may_take else ((), view)

    @cached_property
    def _declining(self) -> Candidate:
        moves = (str(decline(self.view)),)
        self._starts[moves] = _Start(self._state, kernels.DECLINING, 0)
        return Candidate(moves, turns.before_draw(self._net, self._state, self.view.seat))

    def _candidates(self) -> list[Candidate]:
        table = self.view.table
        if table.phase is Phase.DISCARD:
            return self._endings((), self.view)
        if not table.may_take:
            return [self._declining]
        endings = self._endings(*self._with_card)
        taking = max(endings, key=lambda candidate: candidate.prior_value)
        if not turns.worth_taking(self._state):
            return [self._declining, taking._replace(hint_only=True)]
        knocks = [one for one in endings if one.always_search and one != taking]
        return [self._declining, taking, *knocks[:1]]

    def _endings(self, first: Moves, view: GinView) -> list[Candidate]:
        """Lists every discard, and the knocks with the least deadwood."""
        state, knocks = state_of(view), view.knocks()
        least = [
            view.default_knock(one.card)
            for one in knocks
            if _deadwood(view, one) == _deadwood(view, knocks[0])
        ]
        moves: list[Discard | Knock] = [*least, *map(Discard, kept_after(view))]
        return [self._ending(first, state, move) for move in moves]

    def _ending(self, first: Moves, state: Ints, move: Discard | Knock) -> Candidate:
        seat, card = self.view.seat, 0 if move.card is None else BIT[move.card]
        moves, knocks = (*first, str(move)), isinstance(move, Knock)
        melds = (move.melds or ()) if isinstance(move, Knock) else ()
        sets = sum(mask_of(meld) for meld in melds if meld[0].rank == meld[1].rank)
        how = kernels.KNOCKING if knocks else kernels.DISCARDING
        self._starts[moves] = _Start(state, how, card, sets)
        hand, unseen = int(state[k.seat_at(state, seat) + k.HAND]), k.unseen_by(state, seat)
        encode_shared(self._net, state, seat, unseen)
        turns.evaluate(self._net, state, seat, hand ^ card, card, unseen)
        prior_value = turns.output_value(self._net, state, KNOCK if knocks else PLAY_ON)
        return Candidate(moves, prior_value, always_search=knocks)


def _ending_of(state: Ints, penalties: list[float], rules: Rules) -> tuple[int, int, bool]:
    """Gives the knocker and the winner of an ended hand, -1 if it is void, and if it was gin."""
    if not state[k.KNOCKED]:
        return -1, -1, False
    knocker, seats = int(state[k.TURN]), len(penalties)
    if not loose_cards(state[k.seat_at(state, knocker) + k.HAND]):
        return knocker, knocker, True
    claims = [(knocker + rules.tie_undercuts + step) % seats for step in range(seats)]
    return knocker, min(claims, key=penalties.__getitem__), False


def _deadwood(view: GinView, knock: Knock) -> int:
    return view.best(knock.card).deadwood


def _winning(rules: Rules, totals: Values, seat: int, penalties: Values) -> Values:
    """Estimates the chance of winning the game from the totals after this hand."""
    after = totals + (penalties[..., ::-1] if rules.classic_scoring else penalties)
    margin = margin_of(after if rules.classic_scoring else -after, seat)
    hands_left = np.maximum(rules.target - after.max(axis=-1), 0) / _RISE_A_HAND
    variance = _SWING * _SWING * (1 + hands_left)
    chance: Values = np.where(
        hands_left > 0, (1 + margin / np.sqrt(margin * margin + variance)) / 2, margin >= 0
    )
    return chance
