"""What the shared suites need to know of 101 Okey."""

from dataclasses import fields, replace

from cardak.engine.okey.moves import Add, Discard, Lay, Step, Swap
from cardak.engine.okey.planning import best_shedding, finishing
from cardak.engine.okey.rules import SWAPS, THRESHOLDS, Rules
from cardak.engine.okey.solver import best_melds, best_pairs
from cardak.engine.okey.view import view_from_history
from cardak.engine.tiles import PIECES, write_tiles

#: A table with friends: its seats, and the options of a short game and of one of several deals.
SEATS_WITH_FRIENDS, SHORT_GAME, LONG_GAME = 4, {"deals": 1}, {"deals": 3}
EVENTS = {
    *("draw", "take", "return", "undo", "lay", "add", "swap", "discard"),
    *("opened_runs", "opened_pairs", "bad_discard", "finish", "stock_out", "void", "show"),
}


def house_rules(rng, seats=4):
    """Any combination, each switch on in about two of five."""
    switches = [field.name for field in fields(Rules) if field.default is False]
    chosen = {"swaps": rng.choice(SWAPS), "threshold": rng.choice(THRESHOLDS)}
    return {key: rng.random() < 0.4 for key in switches} | chosen


def shuffles(rng):
    """Half are fair. The rest leave runs or pairs together, and so lead to rarer endings."""
    names = {"fair": PIECES, "runs": PIECES, "pairs": sorted(PIECES)}
    kind = rng.choice(["fair", "fair", "fair", "runs", "runs", "pairs"])
    size = {"fair": 1, "runs": 5, "pairs": 2}[kind]
    clumps = [names[kind][at : at + size] for at in range(0, len(PIECES), size)]
    rng.shuffle(clumps)
    return [tuple(name for clump in clumps for name in clump)]


def random_move(view, rng):
    """Some legal move, or None if it finds none."""
    return next((str(move) for move in _ideas(view, rng) if not view.why_illegal(move)), None)


def _ideas(view, rng):
    """Moves that may be legal, likelier ones first: a uniform choice would hardly ever open."""
    table, hand = view.table, view.hand
    if view.may_show and rng.random() < 0.5:
        yield Step.SHOW
    if not table.turn.has_tile:
        yield from [Step.TAKE, Step.DRAW] if rng.random() < 0.8 else [Step.DRAW]
        return
    if rng.random() < 0.12:
        yield rng.choice([Step.UNDO, Step.RETURN])
    melds = best_melds(hand, table.rules, holding=table.owed)
    if rng.random() < 0.5:
        plan = best_shedding(table, hand) if table.mover.opened else None
        yield from (finishing(table, hand) or (plan.moves if plan else ()))[:1]
    if rng.random() < 0.9:
        moves = [
            Lay(best.melds) for best in (melds, best_pairs(hand, holding=table.owed)) if best.melds
        ]
        moves += _extensions(table, hand) if table.may_swap else []
        yield from rng.sample(moves, len(moves))
    loose = melds.left if rng.random() < 0.9 else hand
    yield Discard(rng.choice(loose))
    yield from (Step.RETURN, Step.UNDO)


def _extensions(table, hand):
    for index, meld in enumerate(table.melds):
        for tile in dict.fromkeys(hand):
            yield from (Add(way, index) for way in meld.ways_to_add(tile, table.rules))
            if meld.okey_for(tile) is not None:
                yield Swap(tile, index)


def pieces(deal):
    """The name of every piece, wherever it is."""
    table = deal.table
    laid = (table.tile_set.held(tile) for meld in table.melds for tile in meld.tiles)
    places = (*deal.hands, *(seat.pile for seat in table.seats), deal.stock, laid)
    return [str(table.tile_set.indicator), *(str(tile) for place in places for tile in place)]


def view_from_question(deal, seat):
    """The seat's view, from no more than a `*.move` question holds."""
    history = [f"{mover} {move}" for mover, move in deal.moves]
    indicator, hand = str(deal.table.tile_set.indicator), write_tiles(deal.hands[seat])
    return view_from_history(deal.table.rules, indicator, seat, hand, history)


def disguised(deal, seat, rng):
    """The deal with all that the seat cannot see dealt out anew."""
    others = [other for other in range(len(deal.hands)) if other != seat]
    hidden = [*deal.stock, *(tile for other in others for tile in deal.hands[other])]
    rng.shuffle(hidden)
    hands = list(deal.hands)
    for other in others:
        hands[other] = tuple(sorted(hidden.pop() for _ in hands[other]))
    return replace(deal, hands=tuple(hands), stock=tuple(hidden))


def events(deal):
    """Which of `EVENTS` happened in a finished deal."""
    table = deal.table
    return {
        *(move.split()[0] for _, move in deal.moves),
        *(f"opened_{seat.opened}" for seat in table.seats if seat.opened),
        *("bad_discard" for seat in table.seats if seat.bad_discards),
        "void" if deal.result.void else "finish" if table.finish else "stock_out",
    }


def known(deal, seat):
    """The pieces and the moves that a seat may be told, from the deal's own fields."""
    return [*deal.hands[seat], deal.table.tile_set.indicator], [move for _, move in deal.moves]
