"""101 Okey on the analysis board."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from cardak.engine import tile_setups
from cardak.engine.okey import retrograde, rules, view_ops
from cardak.engine.okey.deal import OkeyDeal
from cardak.engine.okey.moves import Add, Discard, Lay, Step, Swap
from cardak.engine.okey.questions import NextMove
from cardak.engine.okey.rules import SEATS, Rules, read_rules
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.solver import arranged, best_melds, best_pairs
from cardak.engine.okey.view import OkeyView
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
from cardak.engine.tile_melds import Meld, MeldKind
from cardak.engine.tile_setups import discards, shuffled, tile_set_of, tiles_in
from cardak.engine.tiles import TileSet

ASK, SOLVES = "okey.move", "opening"
USUAL_SEATS = 4
PALETTE, piece = tile_setups.PALETTE, tile_setups.piece


def _melds(after: int) -> Area:
    return Area(ZoneKind.MELDS, after)


def lines(seats: int) -> list[dict[Area, int]]:
    others = [{_melds(after): 7, discards(after): 3} for after in (1, 2, 3, 0)]
    return [*others, {HAND: 8, STOCK: 1, INDICATOR: 1}]


def asks_drawn(setup: Setup) -> bool:
    return bool(setup[_melds(0)])


def setup_of(view: OkeyView, options: Mapping[str, Any]) -> Setup:
    table, tile_set = view.table, view.table.tile_set
    melds, left = arranged(view.hand, table.rules, pairs=table.mover.opened is Opening.PAIRS)
    pieces = {HAND: with_gaps([*_named(melds, tile_set), left])}
    pieces[INDICATOR] = (str(tile_set.indicator),)
    for after in range(SEATS):
        pieces[discards(after)] = with_gaps([table.seats[(view.seat + after) % SEATS].pile])
        pieces[_melds(after)] = with_gaps(_named(_laid_by(view, after), tile_set))
    return Setup(SEATS, options, pieces, table.turn.has_tile)


def hidden(view: OkeyView) -> dict[Area, int]:
    racks = {_melds(n): view.table.seats[(view.seat + n) % SEATS].tiles for n in range(1, SEATS)}
    return {STOCK: view.table.stock, **racks}


def question_of(view: OkeyView, options: Mapping[str, Any]) -> NextMove:
    seen = view_ops.write(view)
    return NextMove(indicator=seen.shown, **move_fields(view.seat, seen, options))


def guesses(setup: Setup, earlier: OkeyView | None) -> Iterator[MoveQuestion | SetupError]:
    tile_set, in_force = tile_set_of(setup), read_rules(setup.options)
    setup.check_size(HAND, 1 if asks_drawn(setup) else rules.HAND, rules.HAND + 1)
    if earlier:
        yield from same_history(question_of(earlier, setup.options), setup[HAND])
    piles = [tiles_in(setup, discards(after)) for after in range(SEATS)]
    melds = [_read_melds(setup, after, in_force) for after in range(SEATS)]
    thrown, held = sum(map(len, piles)), len(setup[HAND])
    if thrown > rules.STOCK:
        raise SetupError(Fault.STOCK_OUT)
    if not (thrown or any(melds)):
        setup.check_size(HAND, rules.HAND + 1, rules.HAND + 1)
    setup.check_size(discards(SEATS - 1), bool(thrown or any(melds)), thrown + 1)
    drawn = setup.drawn if melds[0] else held > rules.HAND
    added = rules.HAND + drawn - held - len(setup[_melds(0)])
    wrong_hand = SetupError(Fault.TOO_FEW if added > 0 else Fault.TOO_MANY, HAND, count=abs(added))
    before = [_added_by(earlier, after) if earlier else 0 for after in range(1, SEATS)]
    fixed = {area.after: rules.HAND - size - len(setup[area]) for area, size in setup.sizes.items()}
    fixed[0] = added
    wanted = dict.fromkeys([(0, *before), (0,) * SEATS])
    adders = [after for after, pile in enumerate(piles) if len(pile) > 1], range(SEATS)
    nets = [
        retrograde.balanced(melds, fixed, net, who, in_force)
        for net, who in product(wanted, adders)
    ]
    if not any(nets):
        raise wrong_hand if added else SetupError(Fault.UNREACHABLE)
    for turns, takes in tile_setups.turn_counts(setup):
        if any(takes):
            yield tile_setups.short_pile(takes)
        for net in dict.fromkeys(map(tuple, filter(None, nets))):
            history = retrograde.history(melds, piles, net, takes, in_force)
            if history is not None:
                yield NextMove(
                    rules=dict(setup.options),
                    level=LEVEL,
                    indicator=str(tile_set.indicator),
                    seat=turns % SEATS,
                    hand=" ".join(setup[HAND]),
                    history=history + [f"{turns % SEATS} draw"] * (drawn and turns > 0),
                )
        if added:
            yield wrong_hand


def _read_melds(setup: Setup, after: int, in_force: Rules) -> list[Meld]:
    area = _melds(after)
    melds = retrograde.melds_in(tiles_in(setup, area), in_force)
    if melds is None:
        raise SetupError(Fault.NOT_MELDS, area)
    runs = [meld for meld in melds if meld.kind is not MeldKind.PAIR]
    total = sum(meld.total for meld in runs)
    if runs and total < in_force.threshold:
        raise SetupError(Fault.LOW_OPENING, area, total=total, needed=in_force.threshold)
    if not runs and 0 < len(melds) < rules.OPENING_PAIRS:
        raise SetupError(Fault.FEW_PAIRS, area, needed=rules.OPENING_PAIRS)
    return melds


def _laid_by(view: OkeyView, after: int) -> list[Meld]:
    owned = zip(view.table.melds, view.table.owners, strict=True)
    return [meld for meld, owner in owned if owner == (view.seat + after) % SEATS]


def _added_by(view: OkeyView, after: int) -> int:
    lying = sum(len(meld.tiles) for meld in _laid_by(view, after))
    return rules.HAND - view.table.seats[(view.seat + after) % SEATS].tiles - lying


def _named(melds: Sequence[Meld], tile_set: TileSet) -> list[Names]:
    return [tuple(str(tile_set.held(tile)) for tile in meld.tiles) for meld in melds]


def transfers(view: OkeyView, moves: Sequence[str]) -> list[Transfer]:
    table, tile_set, left, found = view.table, view.table.tile_set, discards(SEATS - 1), []
    for move in map(table.read, moves):
        match move:
            case Step.DRAW:
                found.append(Transfer([(FACE_DOWN,)], STOCK, HAND))
            case Step.TAKE:
                found.append(Transfer([(str(table.offered),)], left, HAND))
            case Step.RETURN:
                found.append(Transfer([(str(table.turn.taken),)], HAND, left))
            case Step.SHOW:
                found.append(Transfer([(str(tile_set.indicator),)], HAND, INDICATOR))
            case Lay(melds):
                found.append(Transfer(_named(melds, tile_set), HAND, _melds(0)))
            case Discard(tile):
                found.append(Transfer([(str(tile),)], HAND, discards(0)))
            case Add(tile, number) | Swap(tile, number):
                known = number < len(table.owners)
                owner = table.owners[number] if known else view.seat
                place = table.owners[:number].count(owner) if known else None
                goal = _melds((owner - view.seat) % SEATS)
                found.append(Transfer([(str(tile_set.held(tile)),)], HAND, goal, place))
    return found


def solve(setup: Setup) -> Solution | None:
    hand, in_force = tuple(sorted(tiles_in(setup, HAND))), read_rules(setup.options)
    if asks_drawn(setup) or not 0 < len(hand) <= rules.HAND + 1:
        return None
    best, pairs = best_melds(hand, in_force), best_pairs(hand)
    by_pairs = best.total < in_force.threshold and len(pairs.melds) >= rules.OPENING_PAIRS
    laid = _named((pairs if by_pairs else best).melds, tile_set_of(setup))
    facts = {"total": best.total, "pairs": len(pairs.melds)}
    return Solution(SOLVES, facts, [Transfer(laid, HAND, _melds(0))])


def deal(view: OkeyView, seed: str) -> tuple[OkeyDeal, int]:
    table = view.table
    held = [view.hand if seat == view.seat else () for seat in range(SEATS)]
    spare = shuffled(table.tile_set, view.unseen().elements(), seed)
    hands, stock = dealt_out(held, [one.tiles for one in table.seats], spare)
    return OkeyDeal(table, tuple(tuple(sorted(hand)) for hand in hands), stock), view.seat
