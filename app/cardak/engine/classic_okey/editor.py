"""Classic Okey on the analysis board."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardak.engine import tile_setups
from cardak.engine.classic_okey import rules, solver, view_ops
from cardak.engine.classic_okey.deal import ClassicDeal
from cardak.engine.classic_okey.moves import Discard, Finish, Step
from cardak.engine.classic_okey.questions import NextMove
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.questions import MoveQuestion
from cardak.engine.setups import (
    FACE_DOWN,
    HAND,
    INDICATOR,
    LEVEL,
    STOCK,
    Area,
    Fault,
    Names,
    Setup,
    SetupError,
    Solution,
    Transfer,
    ZoneKind,
    dealt_out,
    move_fields,
    same_history,
    with_gaps,
)
from cardak.engine.tile_setups import discards, short_pile, shuffled, tile_set_of, turn_counts
from cardak.engine.tiles import Hand, TileSet

ASK, SOLVES = "classic_okey.move", "finish"
USUAL_SEATS = 4
PALETTE, piece = tile_setups.PALETTE, tile_setups.piece


def _taken(after: int) -> Area:
    return Area(ZoneKind.TAKEN, after)


def lines(seats: int) -> list[dict[Area, int]]:
    others = [{discards(after): 3, _taken(after): 2} for after in range(1, seats)]
    return [*others, {discards(0): 3, STOCK: 1, INDICATOR: 1}, {HAND: 1}]


def asks_drawn(setup: Setup) -> bool:
    return False


def setup_of(view: ClassicView, options: Mapping[str, Any]) -> Setup:
    table, seats = view.table, len(view.table.seats)
    melds, loose = _arranged(view.hand, table.tile_set)
    pieces = {HAND: with_gaps([*melds, loose]), INDICATOR: (str(table.tile_set.indicator),)}
    for after in range(seats):
        one = table.seats[(view.seat + after) % seats]
        pieces[discards(after)] = with_gaps([one.pile])
        if after:
            pieces[_taken(after)] = with_gaps([one.known])
    return Setup(seats, options, pieces)


def hidden(view: ClassicView) -> dict[Area, int]:
    return {STOCK: view.table.stock}


def question_of(view: ClassicView, options: Mapping[str, Any]) -> NextMove:
    seen = view_ops.write(view)
    return NextMove(
        seats=len(view.table.seats), indicator=seen.shown, **move_fields(view.seat, seen, options)
    )


def guesses(setup: Setup, earlier: ClassicView | None) -> Iterator[MoveQuestion | SetupError]:
    tile_set, seats = tile_set_of(setup), setup.seats
    thrown = sum(len(setup[discards(after)]) for after in range(seats))
    setup.check_size(HAND, rules.HAND, rules.HAND + 1)
    if earlier:
        yield from same_history(question_of(earlier, setup.options), setup[HAND])
    for after in range(1, seats):
        setup.check_size(_taken(after), 0, rules.HAND)
    setup.check_size(HAND, rules.HAND + (not thrown), rules.HAND + 1)
    setup.check_size(discards(seats - 1), bool(thrown), thrown)
    if thrown - 1 + len(setup[HAND]) - rules.HAND > rules.first_stock(seats):
        raise SetupError(Fault.STOCK_OUT)
    twin = str(tile_set.indicator)
    for after in range(1, seats):
        if twin in (taken := setup[_taken(after)]):
            rest = (name for name in taken if name != twin)
            yield from _questions(setup.holding(_taken(after), rest), shown_by=after)
    yield from _questions(setup)


def _questions(setup: Setup, shown_by: int | None = None) -> Iterator[MoveQuestion | SetupError]:
    """`shown_by` showed the twin in its first turn, and holds it beside what it has taken."""
    tile_set, seats = tile_set_of(setup), setup.seats
    for turns, takes in turn_counts(setup):
        unseen = [count - len(setup[_taken(after)]) for after, count in enumerate(takes)]
        if min(unseen) < 0:
            continue
        if any(unseen):
            yield short_pile(unseen)
        if history := _history(setup, turns, unseen):
            if shown_by:
                seat = (turns + shown_by) % seats
                history.insert(max(1, 2 * seat), f"{seat} show")
            yield NextMove(
                rules=dict(setup.options),
                level=LEVEL,
                seats=seats,
                indicator=str(tile_set.indicator),
                seat=turns % seats,
                hand=" ".join(setup[HAND]),
                history=history[1:],
            )


def _history(setup: Setup, turns: int, unseen: list[int]) -> list[str]:
    """The moves, led by a draw that the first turn does not have, or none if tiles are lacking.

    Tiles are taken as early as can be. An `unseen` take is of a tile that its taker has since
    discarded, or for the seat to move of one in its hand.
    """
    seats, queues = setup.seats, []
    for after in range(seats):
        taker = (after + 1) % seats
        spare = setup[discards(taker)] if taker else setup[HAND]
        if unseen[taker] > len(spare):
            return []
        lost = (*spare[len(spare) - unseen[taker] :], *setup[_taken(taker)])
        lying = setup[discards(after)]
        queues.append([(name, "take") for name in lost] + [(name, "draw") for name in lying])
    history, step = [], "draw"
    for turn in range(turns):
        name, following = queues[(turn - turns) % seats].pop(0)
        history += [f"{turn % seats} {step}", f"{turn % seats} discard {name}"]
        step = following
    return history + [f"{turns % seats} draw"] * (len(setup[HAND]) > rules.HAND)


def transfers(view: ClassicView, moves: Sequence[str]) -> list[Transfer]:
    table, found = view.table, []
    for move in map(table.read, moves):
        if move is Step.DRAW:
            found.append(Transfer([(FACE_DOWN,)], STOCK, HAND))
        elif move is Step.TAKE:
            found.append(Transfer([(str(table.offered),)], discards(len(table.seats) - 1), HAND))
        elif move is Step.SHOW:
            found.append(Transfer([(str(table.tile_set.indicator),)], HAND, INDICATOR))
        elif isinstance(move, Discard | Finish):
            goal = discards(0) if isinstance(move, Discard) else INDICATOR
            found.append(Transfer([(str(move.tile),)], HAND, goal))
    return found


def solve(setup: Setup) -> Solution | None:
    hand = tuple(sorted(tile_setups.tiles_in(setup, HAND)))
    if len(hand) not in (rules.HAND, rules.HAND + 1):
        return None
    melds, loose = _arranged(hand, tile_set_of(setup))
    finish = len(hand) > rules.HAND and solver.best_finish(hand)
    last = [Transfer([(str(finish.tile),)], HAND, INDICATOR)] if finish else []
    facts = {"finishes": bool(finish), "loose": len(loose)}
    return Solution(SOLVES, facts, last or [Transfer(melds, HAND, None)])


def _arranged(hand: Hand, tile_set: TileSet) -> tuple[list[Names], Hand]:
    finish = len(hand) > rules.HAND and solver.best_finish(hand)
    melds, loose = (finish.melds, (finish.tile,)) if finish else solver.closest(hand)
    return [with_gaps([map(tile_set.held, meld.tiles)]) for meld in melds], loose


def deal(view: ClassicView, seed: str) -> tuple[ClassicDeal, int]:
    table = view.table
    held = [view.hand if seat == view.seat else one.known for seat, one in enumerate(table.seats)]
    spare = shuffled(table.tile_set, view.unseen().elements(), seed)
    hands, stock = dealt_out(held, [one.tiles for one in table.seats], spare)
    return ClassicDeal(table, tuple(tuple(sorted(hand)) for hand in hands), stock), view.seat
