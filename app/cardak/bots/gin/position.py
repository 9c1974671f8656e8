"""A decision in Gin, as the Master searches it."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from cardak.bots.gin.basics import decline, kept_after
from cardak.bots.gin.encoding import state_of
from cardak.bots.gin.kernel import state as k
from cardak.bots.gin.kernel import turns
from cardak.bots.gin.kernel import worlds as kernels
from cardak.bots.gin.kernel.features import KNOCK, PLAY_ON, look_around
from cardak.bots.search.compiled import Floats, Ints
from cardak.bots.search.position import (
    Chance,
    Effort,
    Moves,
    Option,
    Position,
    Samples,
    Values,
    ahead,
    lead_of,
    samples_of,
)
from cardak.bots.search.weights import beliefs, dice_of, network
from cardak.bots.slips import Slip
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
_A_HAND, _SWING = 14, 32


class _Start(NamedTuple):
    """How an option's rollouts begin."""

    state: Ints
    how: int
    card: int
    #: The cards that a knock shows in sets.
    sets: int = 0


def _name(view: GinView) -> str:
    return f"gin{HAND_SIZES[len(view.table.seats)]}"


class GinPosition(Position):
    EFFORT = Effort(
        options=4, margin=1.0, worlds=32, rollouts=1400, doubt=0.6, stake=400, grades=(0.6, 1.8, 5)
    )

    def __init__(self, view: GinView, seed: int) -> None:
        self.view = view
        self._state = state_of(self.view)
        self._net: Floats = network(_name(self.view))
        self._starts: dict[Moves, _Start] = {}

    @cached_property
    def duty(self) -> Option | None:
        """Gin."""
        first, view = self._with_card
        gin = view.gin() if view.table.phase is Phase.DISCARD else None
        return self._ending(first, state_of(view), gin) if gin else None

    @property
    def is_forced(self) -> bool:
        return self.view.table.phase is Phase.MUST_DRAW

    def option(self, moves: Moves) -> Option:
        move = read_move(moves[0])
        if isinstance(move, Knock):
            # Other melds than the default are weighed as the default.
            move = self.view.default_knock(move.card)
        if not isinstance(move, Step):
            return self._ending((), self._state, move)
        if move is not Step.TAKE:
            return self._declining
        return max(self._endings(*self._with_card), key=lambda option: option.glance)

    def play_on(self, options: Sequence[Option], worlds: int, seed: int, to_end: bool) -> Samples:
        dealt, depth = self.imagined(worlds, dice_of(seed)), -TURNS if to_end else TURNS
        work = np.zeros(kernels.WORK, np.int64)
        found = np.zeros((len(options), worlds, 1 + len(self.view.table.seats)), "f4")
        for option, rows in zip(options, found, strict=True):
            state, how, card, sets = self._starts[option.moves]
            kernels.rollouts(self._net, state, how, card, sets, dealt, depth, work, rows.ravel())
        return samples_of(found, self.view.seat, penalties=True)

    def imagined(self, count: int, dice: Ints) -> Ints:
        view, work = self.view, np.zeros(kernels.WORK, np.int64)
        dealt, size = np.zeros(count * kernels.HIDDEN, np.int64), HAND_SIZES[len(view.table.seats)]
        kernels.imagine(beliefs(_name(view)), self._state, view.seat, size, work, dice, dealt)
        return dealt

    def chance(self, standings: Standings) -> Chance | None:
        rules, totals = self.view.table.rules, standings.totals
        if totals is None or not rules.target or max(totals) < rules.target - _IN_REACH:
            return None
        return partial(_winning, rules, np.array(totals, np.float64), self.view.seat)

    def slip(self, played: Option, best: Option) -> Slip:
        if best == self.duty:
            return Slip.MISSED_GIN
        if self.view.table.may_take:
            return Slip.BAD_TAKE if played.moves[0] == Step.TAKE else Slip.MISSED_TAKE
        knocked, should = (
            self._starts[one.moves].how == kernels.KNOCKING for one in (played, best)
        )
        if knocked != should:
            return Slip.EARLY_KNOCK if knocked else Slip.MISSED_KNOCK
        return Slip.DISCARD

    @classmethod
    def expectation(cls, view: GinView) -> float:
        if view.showdown:
            return float(lead_of([one.total for one in view.showdown.penalties], view.seat))
        net, state = network(_name(view)), state_of(view)
        if view.on_turn and view.table.phase is Phase.DISCARD:
            work = np.zeros(kernels.WORK, np.int64)
            return turns.best_discard(net, state, work, False, dice_of(0), 0.0)
        return turns.before_draw(net, state, view.seat)

    @cached_property
    def _with_card(self) -> tuple[Moves, GinView]:
        """The take that is needed first, if there is one to make, and the view then."""
        view = self.view
        return ((str(Step.TAKE),), view.after(Step.TAKE)) if view.table.may_take else ((), view)

    @cached_property
    def _declining(self) -> Option:
        moves = (str(decline(self.view)),)
        self._starts[moves] = _Start(self._state, kernels.DECLINING, 0)
        return Option(moves, turns.before_draw(self._net, self._state, self.view.seat))

    def _options(self) -> list[Option]:
        table = self.view.table
        if table.phase is Phase.DISCARD:
            return self._endings((), self.view)
        if not table.may_take:
            return [self._declining]
        endings = self._endings(*self._with_card)
        taking = max(endings, key=lambda option: option.glance)
        if not turns.worth_taking(self._state):
            return [self._declining, taking._replace(for_show=True)]
        knocks = [one for one in endings if one.promising and one != taking]
        return [self._declining, taking, *knocks[:1]]

    def _endings(self, first: Moves, view: GinView) -> list[Option]:
        """Every discard, and the knocks with the least deadwood."""
        state, knocks = state_of(view), view.knocks()
        least = [
            view.default_knock(one.card)
            for one in knocks
            if _deadwood(view, one) == _deadwood(view, knocks[0])
        ]
        moves: list[Discard | Knock] = [*least, *map(Discard, kept_after(view))]
        return [self._ending(first, state, move) for move in moves]

    def _ending(self, first: Moves, state: Ints, move: Discard | Knock) -> Option:
        seat, card = self.view.seat, 0 if move.card is None else BIT[move.card]
        moves, knocks = (*first, str(move)), isinstance(move, Knock)
        melds = (move.melds or ()) if isinstance(move, Knock) else ()
        sets = sum(mask_of(meld) for meld in melds if meld[0].rank == meld[1].rank)
        how = kernels.KNOCKING if knocks else kernels.DISCARDING
        self._starts[moves] = _Start(state, how, card, sets)
        hand, unseen = int(state[k.seat_at(state, seat) + k.HAND]), k.unseen_by(state, seat)
        look_around(self._net, state, seat, unseen)
        turns.judge(self._net, state, seat, hand ^ card, card, unseen)
        glance = turns.said(self._net, state, KNOCK if knocks else PLAY_ON)
        return Option(moves, glance, promising=knocks)


def _deadwood(view: GinView, knock: Knock) -> int:
    return view.best(knock.card).deadwood


def _winning(rules: Rules, totals: Values, seat: int, penalties: Values) -> Values:
    """Certain once a total has reached the target, and otherwise by the lead and the hands left."""
    after = totals + (penalties[..., ::-1] if rules.classic_scoring else penalties)
    margin = ahead(after if rules.classic_scoring else -after, seat)
    hands_left = np.maximum(rules.target - after.max(axis=-1), 0) / _A_HAND
    doubt = _SWING * _SWING * (1 + hands_left)
    chance: Values = np.where(
        hands_left > 0, (1 + margin / np.sqrt(margin * margin + doubt)) / 2, margin >= 0
    )
    return chance
