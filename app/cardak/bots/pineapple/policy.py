"""Rolls boards out by the network: the seat's own, and those of its opponents."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardak.bots.pineapple.encoding import BITS, FANTASY_POINTS, boxes_of, mask_of, params_of
from cardak.bots.pineapple.fantasy import kept_cards_worth
from cardak.bots.pineapple.kernel import rollouts as kernels
from cardak.bots.pineapple.kernel.features import ALIVE, FANTASY, ROYALTIES, ROYALTY_SCALE
from cardak.bots.pineapple.kernel.play import expectimax, prepare, prior_value
from cardak.bots.pineapple.kernel.scoring import PAIR_SCRATCH, full_worth
from cardak.bots.pineapple.opponents import NETWORK, SWEEP, OpponentModel, usual
from cardak.bots.search.compiled import Floats, Ints
from cardak.bots.search.kernel.net import OUTPUTS
from cardak.bots.search.position import Values
from cardak.bots.search.weights import load_network, make_rng
from cardak.engine.pineapple.batch import royalties_of
from cardak.engine.pineapple.boards import Board, Box, Cards
from cardak.engine.pineapple.fantasy import QUEENS, repeating
from cardak.engine.pineapple.hands import strength
from cardak.engine.pineapple.rules import SCOOP_BONUS, Rules

#: The endings that are played out for each unfinished opponent.
ENDINGS = 128


class Estimates(NamedTuple):
    """The chances that a hand lives and that it earns Fantasy, and its mean royalties."""

    alive: float
    fantasy: float = 0
    royalties: float = 0


class RolloutPolicy:
    """Plays boards by the network, with these cards unseen and against these opponents."""

    def __init__(
        self, rules: Rules, opponents: list[OpponentModel], unseen: Cards, fantasy_share: float = 1
    ) -> None:
        fantasy = fantasy_share * FANTASY_POINTS[rules.fantasy]
        self._net = load_network(NETWORK)
        self._params = params_of(rules.royalty_table, fantasy, opponents)
        self._cards, self._unseen = BITS[list(unseen)], mask_of(unseen)
        self._work, self._by_pair = np.zeros(kernels.WORK, np.int64), np.zeros(PAIR_SCRATCH, "f4")

    def prior_values(self, boards: list[Board]) -> list[float]:
        """Evaluates boards that all hold equally many cards. Full ones need no network."""
        net, params, unseen = self._net, self._params, self._unseen
        if boards[0].full:
            return [full_worth(params, *map(strength, board)) for board in boards]
        prepare(net, params, len(boards[0].cards), unseen)
        boxes = (map(mask_of, board) for board in boards)
        return [
            prior_value(net, params, top, middle, bottom, unseen) for top, middle, bottom in boxes
        ]

    def estimates(self, board: Board) -> Estimates:
        """Gives the network's estimates for an unfinished board."""
        self.prior_values([board])
        said = self._net[OUTPUTS : OUTPUTS + ALIVE + 1].tolist()
        return Estimates(said[ALIVE], said[FANTASY], sum(said[ROYALTIES:ALIVE]) * ROYALTY_SCALE)

    def expectimax(self, board: Board) -> float:
        """Gives a board's expectimax value after its next round, over every possible deal."""
        boxes = boxes_of(board)
        return expectimax(self._net, self._params, boxes, self._cards, self._by_pair, self._work)

    def worlds(self, count: int, seed: int) -> Ints:
        worlds = np.zeros(count * kernels.WORLD, np.int64)
        kernels.sample_worlds(self._cards.copy(), make_rng(seed), worlds)
        return worlds

    def roll_out(self, board: Board, worlds: Ints, checked: bool) -> tuple[Floats, Ints]:
        """Rolls a board out: gives `residuals` if `checked`, and final strengths by world."""
        count = len(worlds) // kernels.WORLD
        residuals, endings = np.zeros(count * checked, "f4"), np.zeros((count, len(Box)), np.int64)
        scratch = self._work, self._by_pair
        kernels.rollouts(
            self._net,
            self._params,
            boxes_of(board),
            self._unseen,
            worlds,
            *scratch,
            residuals,
            endings.ravel(),
        )
        return residuals, endings


@lru_cache(maxsize=8)
def endings_of(board: Board | None, rules: Rules, unseen: Cards, seed: int) -> Ints:
    """Samples the final strengths of an opponent's board, in rows. None is a Fantasy."""
    if board is None or not board.cards:
        model = usual(fantasy=board is None)
        rows = np.array(model.endings.T, np.int64)
        # Dead hands are the same ones upside down.
        return np.vstack([rows, rows[:: round(model.alive / max(1 - model.alive, 1e-9))][1:, ::-1]])
    policy = RolloutPolicy(rules, [usual()], unseen)
    return policy.roll_out(board, policy.worlds(1 if board.full else ENDINGS, seed), False)[1]


def lives(endings: Ints) -> NDArray[np.bool_]:
    return np.asarray((np.diff(endings, axis=-1) >= 0).all(axis=-1))


def bonuses(endings: Ints, rules: Rules, fantasy: int) -> Values:
    """What each ending collects from every opponent: its royalties, and the worth of a Fantasy.

    `fantasy` is the number of cards dealt to a seat in Fantasy, and 0 for any other.
    """
    floors = repeating(rules) if fantasy else {Box.TOP: QUEENS}
    earns = np.any([endings[..., box] >= least for box, least in floors.items()], axis=0)
    worth = FANTASY_POINTS[rules.fantasy] + kept_cards_worth(rules, fantasy)
    found: Values = royalties(endings, rules) + earns * worth * lives(endings)
    return found


def royalties(endings: Ints, rules: Rules) -> Ints:
    """The royalties of each ending. A dead one has none."""
    paid = sum(
        royalties_of(rules.royalty_table, box, endings[..., box].astype(np.int32)) for box in Box
    )
    return np.asarray(paid * lives(endings), np.int64)


def boxes_won(ours: Ints, theirs: Ints) -> Values:
    """The points for the boxes between rows of endings."""
    leads = np.sign(ours - theirs).sum(axis=-1)
    contested = leads + SCOOP_BONUS * np.sign(leads) * (np.abs(leads) == len(Box))
    we, they = lives(ours), lives(theirs)
    won: Values = np.where(we & they, contested, SWEEP * (we * 1.0 - they))
    return won
