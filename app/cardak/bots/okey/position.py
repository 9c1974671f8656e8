"""A decision in Okey, as the Master searches it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from cardak.bots.levels import Leaning
from cardak.bots.okey.encoding import logged, make, state_of, tile_of
from cardak.bots.okey.kernel import scores, turns
from cardak.bots.okey.kernel import state as k
from cardak.bots.okey.kernel import worlds as kernels
from cardak.bots.okey.kernel.features import AFTER_DISCARD, BEFORE_DRAW, arrange
from cardak.bots.okey.kernel.laying import NOTHING, follow, swap_all
from cardak.bots.okey.laying import table_moves
from cardak.bots.okey.leanings import liking
from cardak.bots.okey.mind import Mind
from cardak.bots.okey.slips import slip
from cardak.bots.okey.turn import way_back
from cardak.bots.search.compiled import Ints
from cardak.bots.search.position import (
    Chance,
    Effort,
    Moves,
    Option,
    Position,
    Samples,
    Values,
    coarse,
    first_place,
    last_deal_totals,
    lead_of,
)
from cardak.bots.search.weights import beliefs, dice_of, network
from cardak.bots.slips import Slip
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


class OkeyPosition(Position):
    EFFORT = Effort(
        options=6, margin=8, worlds=32, rollouts=2400, doubt=5, stake=1000, grades=(2, 6, 20)
    )

    def __init__(self, view: OkeyView, seed: int) -> None:
        self.view = view
        self._rules, self._state = self.view.table.rules, state_of(self.view)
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
        if self.view.table.turn.has_tile:
            return len(self.view.hand) == 1
        return self.view.objection(Step.TAKE) is not None

    def liking(self, leaning: Leaning | None, option: Option) -> float:
        return liking(leaning, self.view, option.moves) if leaning else 0

    def option(self, moves: Moves) -> Option:
        listed = [one for one in self.options if one.moves[: len(moves)] == moves]
        return listed[0] if listed else self._option(list(map(self.view.table.read, moves)))

    def play_on(self, options: Sequence[Option], worlds: int, seed: int, to_end: bool) -> Samples:
        dice, seat, by_the_end = dice_of(seed), self.view.seat, _misleads_network(self._rules)
        depth = -TURNS if to_end or by_the_end else TURNS
        dealt, found = (
            self.imagined(worlds, dice),
            np.zeros((len(options), worlds, 1 + SEATS), "f4"),
        )
        for option, rows in zip(options, found, strict=True):
            after, drawing = self._after[option.moves], option.moves[-1] == Step.DRAW
            kernels.rollouts(
                self._net, after, seat, drawing, dealt, depth, self._work, dice, rows.ravel()
            )
        written = coarse(found[..., 1:])
        finals = coarse(_lead(self._rules, written, seat))
        return Samples(finals if by_the_end else coarse(found[..., 0]), finals, written)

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
        if self._rules.partners:
            ahead = totals[self.view.seat - 1] - totals[self.view.seat]
            return lambda ends: (ahead + _lead(self._rules, ends, self.view.seat) >= 0) * 1.0
        return lambda ends: first_place(-totals - ends, self.view.seat)

    def slip(self, played: Option, best: Option) -> Slip:
        return slip(self.view, played.moves, best.moves)

    @classmethod
    def expectation(cls, view: OkeyView) -> float:
        if view.showdown:
            return float(
                _lead(view.table.rules, np.array(view.showdown.scores, np.float64), view.seat)
            )
        net, state, work = network(NETWORK), state_of(view), np.zeros(turns.WORK, np.int64)
        if view.on_turn and view.table.turn.has_tile:
            return turns.best_turn(net, state, work, dice_of(0), 0.0)
        return turns.glance(net, state, view.seat, work, BEFORE_DRAW)

    @staticmethod
    def rewound(view: OkeyView) -> tuple[OkeyView, Moves]:
        start = view
        undoable = view.table.turn.undoable
        for _ in undoable:
            start = start.after(Step.UNDO)
        table = undoable[0][0] if undoable else view.table
        return replace(start, table=table), tuple(str(move) for _, move in undoable)

    @cached_property
    def _with_tile(self) -> tuple[tuple[Move, ...], OkeyView] | None:
        """The take and the show that come first, and the view then. None if a draw is left."""
        view, first = self.view, list[Move]()
        if not view.table.turn.has_tile:
            if not view.can_use_take():
                return None
            view, first = view.after(Step.TAKE), [Step.TAKE]
        return (
            ((*first, Step.SHOW), view.after(Step.SHOW)) if view.may_show else (tuple(first), view)
        )

    def _options(self) -> list[Option]:
        options = [] if self.view.table.turn.has_tile else [self._option([Step.DRAW])]
        if self._with_tile:
            first, view = self._with_tile
            options += [self.duty] if self.duty else []
            plans = dict.fromkeys((*first, *plan) for plan in self._plans(view))
            whole = [self._option(moves) for plan in plans for moves in self._endings(plan)]
            options += self._with_the_cheapest(self._without_rash_okeys(whole))
        # Table moves that are already made may have left an owed tile no place.
        return list(dict.fromkeys(options)) or [Option((str(way_back(self.view.table)),), 0)]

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
        racks = (table.seats[other].tiles for other in self._rules.opponents_of(self.view.seat))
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
            options, key=lambda one: (scores.score(self._after[one.moves], seat), -one.glance)
        )
        return [one._replace(promising=True) if one == cheapest else one for one in options]

    def _made(self, moves: Sequence[Move]) -> Ints:
        state = self._state.copy()
        for move in moves:
            make(state, move)
        return state

    def _option(self, moves: Sequence[Move], promising: bool = False) -> Option:
        """Moves that leave the same hand and the same room on the table are one option."""
        drawing, seat = moves[-1] is Step.DRAW, self.view.seat
        state, at = self._made(() if drawing else moves), k.seat_at(seat)
        if Step.RETURN in moves:
            state[at + k.EXTRA] += UNUSED_TAKE
        own = (*state[at : at + k.BAD + 1], state[at + k.EXTRA])
        bar = state[at + k.OPENED_WITH] * self._rules.rising_threshold
        ending = (drawing, *state[[k.OFFERED, k.PLAYABLE, k.FREEING]], *own, bar)
        if ending not in self._by_ending:
            if drawing:
                glance = turns.before_draw(self._net, state, self._work)
            else:
                glance = turns.glance(self._net, state, seat, self._work, AFTER_DISCARD)
            option = self._by_ending[ending] = Option(tuple(map(str, moves)), glance, promising)
            self._after[option.moves] = state
        return self._by_ending[ending]


def _misleads_network(rules: Rules) -> bool:
    """Whether the rules change what a deal is played for, so that only its real end can tell."""
    return rules.partners or rules.empty_stock_voids


def _lead(rules: Rules, written: Values, seat: int) -> Values:
    """From the seats' scores in the last axis. With partners it is one team's over the other."""
    if not rules.partners:
        return lead_of(written, seat)
    theirs, ours = list(rules.opponents_of(seat)), list(rules.team_of(seat))
    lead: Values = written[..., theirs].sum(axis=-1) - written[..., ours].sum(axis=-1)
    return lead


def _completed(view: OkeyView, moves: Sequence[Move]) -> Sequence[Move]:
    """A regular's table moves. It thinks again after a swap or its opening.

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
        return (*moves, *_completed(view, table_moves(Mind.plain(view)) or ()))
    return moves
