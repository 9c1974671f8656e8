"""What the kernels find for one view: the network's values, sampled worlds, and rollouts.

Every value is the seat's lead, before a coloured deal doubles it, and without a shown twin.
"""

from functools import cached_property

import numpy as np

from cardak.bots.classic_okey.encoding import NETWORK, blank_memo, copies_of, state_of
from cardak.bots.classic_okey.kernel import features, hands, rollouts, turns, worlds
from cardak.bots.classic_okey.kernel import state as k
from cardak.bots.search.compiled import Floats, Ints
from cardak.bots.search.weights import load_network
from cardak.engine.classic_okey.view import ClassicView

#: A sampled hand is improved so often for every four tiles that its seat has drawn. The quick
#: policy is weaker than a player, and this makes it finish about as often as one.
TRIES = 6


class Evaluation:
    def __init__(self, view: ClassicView) -> None:
        self._seat, self._state = view.seat, state_of(view)
        self._memo, self._unseen = blank_memo(), copies_of(view.unseen())
        self._arrays = (*self._memo, load_network(NETWORK))
        self._trial = self._state.copy()
        self._exact: dict[int, float] = {}
        hands.weigh(*self._memo, self._unseen)

    def can_finish(self, takes: bool) -> bool:
        return turns.loss_now(*self._memo, self._fetched(takes), self._seat) > 0

    def take_helps(self) -> bool:
        return turns.take_helps(*self._memo, self._state)

    def sensible_discards(self, takes: bool) -> int:
        state = self._state.copy()
        return turns.sensible_discards(*self._memo, state, k.fetch(state, True) if takes else 0)

    def of_draw(self) -> float:
        return turns.draw_value(*self._arrays, self._state)

    def of_discard(self, takes: bool, tile: int) -> float:
        """With `NO_TILE`, it is the value of a hand that waits for its turn."""
        state = self._fetched(takes)
        features.encode_shared(self._memo[0], self._arrays[2], state, self._seat)
        return features.evaluate(*self._arrays, state, self._seat, tile, features.AFTER_DISCARD)

    def sample_worlds(self, count: int, rng: Ints) -> Ints:
        dealt, state = np.zeros(count * k.SIZE, np.int64), self._state.copy()
        unseen = np.repeat(np.arange(len(self._unseen)), self._unseen)
        state[k.STOCK], state[k.RING : k.RING + len(unseen)] = len(unseen), unseen
        worlds.sample_worlds(*self._memo, state, self._seat, TRIES, rng, dealt)
        return dealt

    def roll_out(self, dealt: Ints, takes: bool, tile: int, to_end: bool) -> Floats:
        """A candidate's lead in each of the worlds, which are left as its rollouts end."""
        leads = np.zeros(len(dealt) // k.SIZE, np.float32)
        # A take is compared with a draw, whose next turn has the network's plain value.
        if not (takes or to_end or tile in self._exact):
            self._exact[tile] = self._exact_for(tile)
        exact = 0 if takes or to_end else self._exact[tile]
        rollouts.rollouts(*self._arrays, dealt, self._trial, takes, tile, to_end, exact, leads)
        return leads

    def _exact_for(self, tile: int) -> float:
        state, others = self._state.copy(), self._state[k.SEATS] - 1
        if tile == rollouts.DRAWING:
            return rollouts.mean_draw(*self._arrays, state, self._trial, self._unseen)
        k.discard(state, tile)
        state[[k.TURN, k.TURNS]] = self._seat, state[k.TURNS] + others
        state[k.STOCK] = max(state[k.STOCK] - others, 1)
        mean = rollouts.mean_draw(*self._arrays, state, self._trial, self._unseen)
        return mean - turns.draw_value(*self._arrays, state)

    def _fetched(self, takes: bool) -> Ints:
        return self._taken if takes else self._state

    @cached_property
    def _taken(self) -> Ints:
        state = self._state.copy()
        k.fetch(state, True)
        return state
