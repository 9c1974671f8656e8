"""Boards played on by the Master's network: his own, and those of his rivals."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardak.bots.pineapple.aims import BITS, FANTASY_POINTS, aims_of, boxes_of, mask_of
from cardak.bots.pineapple.kernel import rollouts as kernels
from cardak.bots.pineapple.kernel.endings import PAIR_ROOM
from cardak.bots.pineapple.kernel.features import ALIVE, FANTASY, ROYALTIES, ROYALTY_SCALE
from cardak.bots.pineapple.kernel.play import glance, over_every_deal, survey
from cardak.bots.pineapple.network import trained
from cardak.bots.pineapple.rivals import SWEEP, Rival
from cardak.bots.search.compiled import Floats, Ints
from cardak.bots.search.kernel.net import OUTPUTS
from cardak.bots.search.position import Values
from cardak.bots.search.weights import dice_of, network
from cardak.engine.pineapple.batch import royalties_of
from cardak.engine.pineapple.boards import Board, Box, Cards
from cardak.engine.pineapple.fantasy import QUADS, QUEENS, repeating_top
from cardak.engine.pineapple.rules import SCOOP_BONUS, Rules

NETWORK = "pineapple"
#: The endings that are played out for each unfinished rival.
ENDINGS = 128


class Prospects(NamedTuple):
    """The chances that a hand lives and that it earns Fantasy, and its mean royalties."""

    alive: float
    fantasy: float = 0
    royalties: float = 0


class Player:
    """Someone who has these cards unseen, and plays against these rivals."""

    def __init__(self, rules: Rules, rivals: list[Rival], unseen: Cards) -> None:
        self._net = network(NETWORK)
        self._aims = aims_of(rules.royalty_table, FANTASY_POINTS[rules.fantasy], rivals)
        self._cards, self._unseen = BITS[list(unseen)], mask_of(unseen)
        self._work, self._by_pair = np.zeros(kernels.WORK, np.int64), np.zeros(PAIR_ROOM, "f4")

    def glances(self, boards: list[Board]) -> list[float]:
        """The network's points for unfinished boards that all hold equally many cards."""
        net, aims, unseen = self._net, self._aims, self._unseen
        survey(net, aims, len(boards[0].cards), unseen)
        boxes = (map(mask_of, board) for board in boards)
        return [glance(net, aims, top, middle, bottom, unseen) for top, middle, bottom in boxes]

    def prospects(self, board: Board) -> Prospects:
        """Of an unfinished board."""
        self.glances([board])
        said = self._net[OUTPUTS : OUTPUTS + ALIVE + 1].tolist()
        return Prospects(said[ALIVE], said[FANTASY], sum(said[ROYALTIES:ALIVE]) * ROYALTY_SCALE)

    def a_round_on(self, board: Board) -> float:
        """The board's points after its next round, over every deal that it can get."""
        boxes = boxes_of(board)
        return over_every_deal(self._net, self._aims, boxes, self._cards, self._by_pair, self._work)

    def worlds(self, count: int, seed: int) -> Ints:
        worlds = np.zeros(count * kernels.WORLD, np.int64)
        kernels.imagine(self._cards.copy(), dice_of(seed), worlds)
        return worlds

    def played(self, board: Board, worlds: Ints, checked: bool) -> tuple[Floats, Ints]:
        """The kernel's `surprises` if they are to be `checked`, and a row of strengths a world."""
        count = len(worlds) // kernels.WORLD
        surprises, endings = np.zeros(count * checked, "f4"), np.zeros((count, len(Box)), np.int64)
        scratch = self._work, self._by_pair
        kernels.rollouts(
            self._net,
            self._aims,
            boxes_of(board),
            self._unseen,
            worlds,
            *scratch,
            surprises,
            endings.ravel(),
        )
        return surprises, endings


@lru_cache(maxsize=8)
def endings_of(board: Board | None, rules: Rules, unseen: Cards, seed: int) -> Ints:
    """Rows of strengths with which another player's hand may end. None is a Fantasy."""
    if board is None or not board.cards:
        usual = trained().usual_fantasy if board is None else trained().usual
        rows = np.array(usual.endings.T, np.int64)
        # Dead hands are the same ones upside down.
        return np.vstack([rows, rows[:: round(usual.alive / max(1 - usual.alive, 1e-9))][1:, ::-1]])
    player = Player(rules, [trained().usual], unseen)
    return player.played(board, player.worlds(1 if board.full else ENDINGS, seed), False)[1]


def lives(endings: Ints) -> NDArray[np.bool_]:
    return np.asarray((np.diff(endings, axis=-1) >= 0).all(axis=-1))


def bonuses(endings: Ints, rules: Rules, in_fantasy: bool) -> Values:
    """What each ending collects from every rival: its royalties, and the worth of a Fantasy."""
    top, bottom = endings[..., Box.TOP], endings[..., Box.BOTTOM]
    earns = (
        (top >= repeating_top(rules.fantasy)) | (bottom >= QUADS) if in_fantasy else top >= QUEENS
    )
    paid = sum(
        royalties_of(rules.royalty_table, box, endings[..., box].astype(np.int32)) for box in Box
    )
    found: Values = (paid + earns * FANTASY_POINTS[rules.fantasy]) * lives(endings)
    return found


def boxes_won(ours: Ints, theirs: Ints) -> Values:
    """The points for the boxes between rows of endings."""
    leads = np.sign(ours - theirs).sum(axis=-1)
    contested = leads + SCOOP_BONUS * np.sign(leads) * (np.abs(leads) == len(Box))
    we, they = lives(ours), lives(theirs)
    won: Values = np.where(we & they, contested, SWEEP * (we * 1.0 - they))
    return won
