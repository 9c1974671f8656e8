"""What the shared suites need to know of Classic Okey."""

from dataclasses import replace

from cardak.engine.classic_okey.moves import Discard, Finish, Step
from cardak.engine.classic_okey.solver import closest
from cardak.engine.classic_okey.view import view_from_history
from cardak.engine.tiles import PIECES, without, write_tiles

#: A table with friends: its seats, and the options of a short game and of one of several deals.
SEATS_WITH_FRIENDS, SHORT_GAME, LONG_GAME = 4, {"deals": 1}, {"start": 5}
EVENTS = {"draw", "take", "show", "pass", "discard", "finish", "okey_finish", "pairs_finish"}


def house_rules(rng, seats=4):
    """Any combination that so many seats allow."""
    switches = ["coloured", "no_show", *["partners"] * (seats == 4)]
    return {key: rng.random() < 0.4 for key in switches} | {"start": rng.randint(5, 30)}


def shuffles(rng):
    """A third are fair. The rest leave runs or pairs together, and so lead to a finish."""
    names, size = rng.choice([(PIECES, 1), (PIECES, 7), (sorted(PIECES), 2)])
    clumps = [names[at : at + size] for at in range(0, len(PIECES), size)]
    rng.shuffle(clumps)
    return [tuple(name for clump in clumps for name in clump)]


def random_move(view, rng):
    """Some legal move, or None if it finds none."""
    return next((str(move) for move in _ideas(view, rng) if not view.why_illegal(move)), None)


def _ideas(view, rng):
    """Moves that may be legal, likelier ones first: a uniform choice would never finish."""
    if rng.random() < 0.8:
        yield Step.SHOW
    if not view.table.has_tile:
        yield from [Step.TAKE] * (rng.random() < 0.2)
        yield from (Step.DRAW, Step.TAKE, Step.PASS)
        return
    finishes = view.finishes()
    holds_okey = view.table.tile_set.okey in view.hand
    waits = finishes and holds_okey and not finishes[0].tile.is_okey and rng.random() < 0.9
    if finishes and (view.table.must_finish or not waits):
        yield rng.choice([finishes[0], Finish(rng.choice(finishes).tile)])
    loose = [tile for tile in closest(view.hand).loose if not tile.is_okey]
    if view.table.tile_set.indicator.number == 1:
        # Careless deals, so that the stock runs out with two seats too.
        loose = []
    for tiles in ([one.tile for one in finishes], loose, view.hand):
        yield from map(Discard, rng.sample(tiles, len(tiles)))


def pieces(deal):
    """The name of every piece, wherever it is."""
    table = deal.table
    last = [table.finish.tile] if table.finish else []
    places = (*deal.hands, *(seat.pile for seat in table.seats), deal.stock, last)
    return [str(table.tile_set.indicator), *(str(tile) for place in places for tile in place)]


def view_from_question(deal, seat):
    """The seat's view, from no more than a `*.move` question holds."""
    history = [f"{mover} {move}" for mover, move in deal.moves]
    indicator, hand = str(deal.table.tile_set.indicator), write_tiles(deal.hands[seat])
    return view_from_history(deal.table.rules, len(deal.hands), indicator, seat, hand, history)


def disguised(deal, seat, rng):
    """The deal with all that the seat cannot see dealt out anew."""
    shown = {other: one.known for other, one in enumerate(deal.table.seats) if other != seat}
    hidden = [*deal.stock, *(t for s, seen in shown.items() for t in without(deal.hands[s], seen))]
    rng.shuffle(hidden)
    hands = list(deal.hands)
    for other, seen in shown.items():
        drawn = [hidden.pop() for _ in range(len(hands[other]) - len(seen))]
        hands[other] = tuple(sorted((*seen, *drawn)))
    return replace(deal, hands=tuple(hands), stock=tuple(hidden))


def events(deal):
    """Which of `EVENTS` happened in a finished deal."""
    end = deal.showdown
    special = {"okey_finish": end.okey, "pairs_finish": end.pairs}
    return {move.split()[0] for _, move in deal.moves} | {key for key in special if special[key]}


def known(deal, seat):
    """The pieces and the moves that a seat may be told, from the deal's own fields."""
    return [*deal.hands[seat], deal.table.tile_set.indicator], [move for _, move in deal.moves]
