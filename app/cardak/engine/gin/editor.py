"""Oklahoma Gin on the analysis board. The pile's area holds what lies on top of the upcard."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from cardak.engine import card_setups
from cardak.engine.card_setups import cards_in, shuffled
from cardak.engine.cards import DECK
from cardak.engine.gin import view_ops
from cardak.engine.gin.deal import SHUFFLES, GinDeal
from cardak.engine.gin.moves import Step, read_move
from cardak.engine.gin.pieces import in_order
from cardak.engine.gin.questions import NextMove
from cardak.engine.gin.rules import HAND_SIZES, LAST_CARDS, read_rules
from cardak.engine.gin.solver import best_arrangement
from cardak.engine.gin.view import GinView
from cardak.engine.questions import MoveQuestion
from cardak.engine.setups import (
    FACE_DOWN,
    HAND,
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

ASK, SOLVES = "gin.move", "deadwood"
USUAL_SEATS = 2
PALETTE: tuple[Names, ...] = tuple((row[-1], *row[:-1]) for row in card_setups.PALETTE)
piece = card_setups.piece
UPCARD, PILE = Area(ZoneKind.UPCARD), Area(ZoneKind.PILE)


def _taken(after: int) -> Area:
    return Area(ZoneKind.TAKEN, after)


def lines(seats: int) -> list[dict[Area, int]]:
    others = {_taken(after): 1 for after in range(1, seats)}
    return [others, {STOCK: 2, UPCARD: 3, PILE: 11}, {HAND: 1}]


def asks_drawn(setup: Setup) -> bool:
    return False


def setup_of(view: GinView, options: Mapping[str, Any]) -> Setup:
    table, seats, best = view.table, len(view.table.seats), view.best()
    pieces = {
        HAND: with_gaps([*best.melds, best.loose]),
        UPCARD: (str(table.upcard),),
        PILE: with_gaps([table.pile[table.pile[:1] == (table.upcard,) :]]),
    }
    for after in range(1, seats):
        pieces[_taken(after)] = with_gaps([table.seats[(view.seat + after) % seats].known])
    return Setup(seats, options, pieces)


def hidden(view: GinView) -> dict[Area, int]:
    return {STOCK: view.table.stock}


def question_of(view: GinView, options: Mapping[str, Any]) -> NextMove:
    seen = view_ops.write(view)
    return NextMove(
        seats=len(view.table.seats), upcard=seen.shown, **move_fields(view.seat, seen, options)
    )


def guesses(setup: Setup, earlier: GinView | None) -> Iterator[MoveQuestion | SetupError]:
    seats, size, hand = setup.seats, HAND_SIZES[setup.seats], setup[HAND]
    setup.check_size(UPCARD, 1, 1)
    setup.check_size(HAND, size, size + 1)
    for after in range(1, seats):
        setup.check_size(_taken(after), 0, size)
    if earlier:
        yield from same_history(question_of(earlier, setup.options), hand)
    (upcard,) = setup[UPCARD]
    if setup[PILE][:1] == (upcard,):
        raise SetupError(Fault.COPIES, PILE, piece=upcard)
    if len(DECK) - seats * size - 1 - len(setup[PILE]) < LAST_CARDS:
        raise SetupError(Fault.STOCK_OUT)
    offered = read_rules(setup.options).first_card_offered
    for takes, seat in product(range(size), range(seats)):
        known = [list(setup[_taken((one - seat) % seats)]) for one in range(seats)]
        known[seat] = list(hand[:takes])
        history = _history(setup, known) + [f"{seat} draw"] * (len(hand) > size)
        if history == ["0 draw"] and upcard in hand:
            history = ["0 take"]
        passes = [f"{one} pass" for one in range(seats)] * (offered and history[:1] == ["0 draw"])
        yield NextMove(
            rules=dict(setup.options),
            level=LEVEL,
            seats=seats,
            upcard=upcard,
            seat=seat,
            hand=" ".join(hand),
            history=passes + history,
        )
    raise SetupError(Fault.TOO_FEW, PILE, count=1)


def _history(setup: Setup, known: list[list[str]]) -> list[str]:
    """Turns that leave the pile as it is. Each seat takes its `known` cards as soon as it can."""
    (upcard,), pile, seats = setup[UPCARD], list(setup[PILE]), setup.seats
    gone = any(upcard in setup[area] for area in setup.pieces if area != UPCARD)
    known = [[card for card in cards if card != upcard] for cards in known]
    history: list[str] = []
    step, seat = "take" if gone else "draw", 0
    while pile:
        wanted = known[(seat + 1) % seats]
        card, following = (wanted.pop(), "take") if wanted else (pile.pop(0), "draw")
        history += [f"{seat} {step}", f"{seat} discard {card}"]
        step, seat = following, (seat + 1) % seats
    return history


def transfers(view: GinView, moves: Sequence[str]) -> list[Transfer]:
    table, found = view.table, []
    for move in map(read_move, moves):
        if move is Step.DRAW:
            found.append(Transfer([(FACE_DOWN,)], STOCK, HAND))
        elif move is Step.TAKE:
            source = UPCARD if table.pile == (table.upcard,) else PILE
            found.append(Transfer([(str(table.top),)], source, HAND))
        elif not isinstance(move, Step):
            cards = view.hand if move.card is None else (move.card,)
            found.append(Transfer([with_gaps([cards])], HAND, None if move.card is None else PILE))
    return found


def solve(setup: Setup) -> Solution | None:
    hand, size = cards_in(setup, HAND), HAND_SIZES[setup.seats]
    if len(hand) not in (size, size + 1):
        return None
    kept = [in_order(set(hand) - {card}) for card in hand] if len(hand) > size else [hand]
    best = min(map(best_arrangement, kept), key=lambda found: found.deadwood)
    melds = [with_gaps([meld]) for meld in best.melds]
    facts = {"deadwood": best.deadwood, "discards": len(hand) - size}
    return Solution(SOLVES, facts, [Transfer(melds, HAND, None)])


def deal(view: GinView, seed: str) -> tuple[GinDeal, int]:
    table = view.table
    held = [view.hand if seat == view.seat else one.known for seat, one in enumerate(table.seats)]
    sizes = [one.cards for one in table.seats]
    hands, stock = dealt_out(held, sizes, shuffled(view.unseen(), seed))
    orders = tuple(shuffled(DECK, seed, count) for count in range(1, SHUFFLES))
    return GinDeal(table, tuple(map(in_order, hands)), stock, orders), view.seat
