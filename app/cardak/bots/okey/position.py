"""A decision in Okey, as the Master searches it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import cast

import numpy as np

from cardak.bots.levels import Leaning
from cardak.bots.okey.encoding import logged, make, state_of, tile_of
from cardak.bots.okey.kernel import state as k
from cardak.bots.okey.kernel import turns
from cardak.bots.okey.kernel import worlds as kernels
from cardak.bots.okey.kernel.features import AFTER_DISCARD, BEFORE_DRAW, arrange
from cardak.bots.okey.kernel.laying import NOTHING, follow, swap_all
from cardak.bots.okey.laying import table_moves
from cardak.bots.okey.leanings import liking
from cardak.bots.okey.mind import Mind
from cardak.bots.okey.slips import slip
from cardak.bots.search.compiled import Ints
from cardak.bots.search.position import (
    Chance,
    Effort,
    Moves,
    Option,
    Position,
    Samples,
    first_place,
    last_deal_totals,
    lead_of,
    samples_of,
)
from cardak.bots.search.weights import beliefs, dice_of, network
from cardak.bots.slips import Slip
from cardak.engine.core import Standings, View
from cardak.engine.gin.pieces import bits
from cardak.engine.okey.moves import Discard, Move, Step, Swap, read_move
from cardak.engine.okey.planning import best_shedding, finishing
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.view import OkeyView

NETWORK = "okey"
#: A rollout goes on for so many of the seat's own turns.
TURNS = 2
# An opponent with this many tiles or fewer may well finish before the next turn.
_ABOUT_TO_FINISH = 2
_DRAW = (str(Step.DRAW),)


class OkeyPosition(Position):
    EFFORT = Effort(
        options=6, margin=8, worlds=32, rollouts=2400, doubt=5, stake=1000, grades=(2, 6, 20)
    )

    def __init__(self, view: View, seed: int) -> None:
        self.view = cast(OkeyView, view)
        self._state = state_of(self.view)
        self._net, self._work = network(NETWORK), np.zeros(turns.WORK, np.int64)
        #: The state after each option.
        self._after: dict[Moves, Ints] = {}
        self._by_ending: dict[object, Option] = {}

    @cached_property
    def duty(self) -> Option | None:
        """A finish."""
        start = self._with_tile
        finish = start and finishing(start[1].table, start[1].hand)
        return self._option((*start[0], *finish), promising=True) if start and finish else None

    @property
    def is_forced(self) -> bool:
        return self._with_tile is None or (
            len(self.view.hand) == 1 and self.view.table.turn.has_tile
        )

    def liking(self, leaning: Leaning | None, option: Option) -> float:
        return liking(leaning, self.view, option.moves) if leaning else 0

    def option(self, moves: Moves) -> Option:
        listed = [one for one in self.options if one.moves[: len(moves)] == moves]
        tiles = self.view.table.tile_set
        return listed[0] if listed else self._option([read_move(move, tiles) for move in moves])

    def play_on(self, options: Sequence[Option], worlds: int, seed: int, to_end: bool) -> Samples:
        dice, seat, depth = dice_of(seed), self.view.seat, -TURNS if to_end else TURNS
        dealt, found = (
            self.imagined(worlds, dice),
            np.zeros((len(options), worlds, 1 + SEATS), "f4"),
        )
        for option, rows in zip(options, found, strict=True):
            after, drawing = self._after[option.moves], option.moves == _DRAW
            kernels.rollouts(
                self._net, after, seat, drawing, dealt, depth, self._work, dice, rows.ravel()
            )
        return samples_of(found, seat, penalties=True)

    def imagined(self, count: int, dice: Ints) -> Ints:
        dealt, unseen = (
            np.zeros(count * kernels.HIDDEN, np.int64),
            np.zeros(kernels.MOST_UNSEEN, np.int64),
        )
        kernels.imagine(
            beliefs(NETWORK), self._state, self.view.seat, self._work, unseen, dice, dealt
        )
        return dealt

    def chance(self, standings: Standings) -> Chance | None:
        totals = last_deal_totals(standings)
        if totals is None:
            return None
        return lambda scores: first_place(-totals - scores, self.view.seat)

    def slip(self, played: Option, best: Option) -> Slip:
        return slip(self.view, played.moves, best.moves)

    @classmethod
    def expectation(cls, view: View) -> float:
        view = cast(OkeyView, view)
        if view.showdown:
            return float(lead_of(view.showdown.scores, view.seat))
        net, state, work = network(NETWORK), state_of(view), np.zeros(turns.WORK, np.int64)
        if view.on_turn and view.table.turn.has_tile:
            return turns.best_turn(net, state, work, dice_of(0), 0.0)
        return turns.glance(net, state, view.seat, work, BEFORE_DRAW)

    @staticmethod
    def rewound(view: View) -> tuple[View, Moves]:
        view = start = cast(OkeyView, view)
        undoable = view.table.turn.undoable
        for _ in undoable:
            start = start.after(Step.UNDO)
        table = undoable[0][0] if undoable else view.table
        return replace(start, table=table), tuple(str(move) for _, move in undoable)

    @cached_property
    def _with_tile(self) -> tuple[tuple[Move, ...], OkeyView] | None:
        """The take that is needed first, if any, and the view then. None if only a draw is left."""
        view = self.view
        if view.table.turn.has_tile:
            return (), view
        return None if view.objection(Step.TAKE) else ((Step.TAKE,), view.after(Step.TAKE))

    def _options(self) -> list[Option]:
        options = [] if self.view.table.turn.has_tile else [self._option([Step.DRAW])]
        if self._with_tile:
            first, view = self._with_tile
            options += [self.duty] if self.duty else []
            plans = dict.fromkeys((*first, *plan) for plan in self._plans(view))
            whole = [self._option(moves) for plan in plans for moves in self._endings(plan)]
            options += self._with_the_cheapest(self._without_rash_okeys(whole))
        # Table moves that are already made may have left a taken tile no place.
        return list(dict.fromkeys(options)) or [Option((str(Step.RETURN),), 0)]

    def _plans(self, view: OkeyView) -> Iterator[Sequence[Move]]:
        """Ways to make the table moves: the engine's exact ones, and those that hold back."""
        if (plain := table_moves(Mind.plain(view))) is not None:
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
                    followed = follow(laid, self._work, plan, kept, spared)
                    if followed:
                        yield logged(laid, view.table.tile_set)
                    if not spared and turns.is_awkward(laid, followed):
                        spares += bits(int(before[at + k.ONE]))

    def _endings(self, plan: Sequence[Move]) -> list[Sequence[Move]]:
        """A plan with each discard that is worth trying."""
        state = self._made(plan)
        if state[k.OVER]:
            return [plan]
        arrange(self._work, state, k.mover(state))
        tiles = bits(turns.worth_trying(state, self._work))
        return [(*plan, Discard(tile_of(bit, self.view.table.tile_set))) for bit in tiles]

    def _without_rash_okeys(self, options: list[Option]) -> list[Option]:
        """When the deal is about to end, no okey stays in an opened hand if it can go for free."""
        table, at = self.view.table, k.seat_at(self.view.seat)
        racks = (seat.tiles for place, seat in enumerate(table.seats) if place != self.view.seat)
        if table.stock >= SEATS and min(racks) > _ABOUT_TO_FINISH:
            return options
        held = {one: self._after[one.moves][at:] for one in options}
        bills = {one: own[k.OKEYS] + own[k.BAD] for one, own in held.items() if own[k.OPENED]}
        least = min(bills.values(), default=0)
        return [one for one in options if bills.get(one, least) == least or not held[one][k.OKEYS]]

    def _with_the_cheapest(self, options: list[Option]) -> list[Option]:
        """In what may be the last turn, the least that can be written is always searched."""
        if self.view.table.stock >= SEATS or not options:
            return options
        seat = self.view.seat
        cheapest = min(
            options, key=lambda one: (k.score(self._after[one.moves], seat), -one.glance)
        )
        return [one._replace(promising=True) if one == cheapest else one for one in options]

    def _made(self, moves: Sequence[Move]) -> Ints:
        state = self._state.copy()
        for move in moves:
            make(state, move)
        return state

    def _option(self, moves: Sequence[Move], promising: bool = False) -> Option:
        """Moves that leave the same hand and the same room on the table are one option."""
        drawing = moves[0] is Step.DRAW
        state, at = self._state if drawing else self._made(moves), k.seat_at(self.view.seat)
        ending = (drawing, *state[[k.OFFERED, k.PLAYABLE, k.FREEING]], *state[at : at + k.BAD + 1])
        if ending not in self._by_ending:
            output = BEFORE_DRAW if drawing else AFTER_DISCARD
            glance = turns.glance(self._net, state, self.view.seat, self._work, output)
            option = self._by_ending[ending] = Option(tuple(map(str, moves)), glance, promising)
            self._after[option.moves] = state
        return self._by_ending[ending]


def _completed(view: OkeyView, moves: Sequence[Move]) -> Sequence[Move]:
    """A regular's table moves. It thinks again after a swap, and a finish names its discard."""
    for move in moves:
        if isinstance(move, Discard):
            return moves[:-1]
        view = view.after(move)
    if len(moves) == 1 and isinstance(moves[0], Swap):
        return (*moves, *_completed(view, table_moves(Mind.plain(view)) or ()))
    return moves
