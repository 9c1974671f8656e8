"""Pineapple on the analysis board. An opponent with a face-down card in a box is in Fantasy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardak.engine import card_setups
from cardak.engine.card_setups import shuffled
from cardak.engine.cards import write_cards
from cardak.engine.pineapple.boards import EMPTY, FULL, Board, Box, read_board
from cardak.engine.pineapple.deal import PineappleDeal, SeatCards
from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.questions import BestFantasy, NextMove
from cardak.engine.pineapple.rules import (
    FANTASY_CARDS,
    FIRST_CARDS,
    LATER_CARDS,
    LATER_PLACED,
    MOST_CARDS,
)
from cardak.engine.pineapple.table import PineapplePublicState, next_turn
from cardak.engine.pineapple.view import PineappleView
from cardak.engine.questions import MoveQuestion
from cardak.engine.setups import (
    FACE_DOWN,
    HAND,
    LEVEL,
    Area,
    Fault,
    Names,
    Setup,
    SetupError,
    Solution,
    Transfer,
    ZoneKind,
    dealt_out,
    with_gaps,
)

ASK, SOLVES = "pineapple.move", "fantasy"
USUAL_SEATS = 2
PALETTE: tuple[Names, ...] = (*card_setups.PALETTE[:-1], (*card_setups.PALETTE[-1], FACE_DOWN))
piece = card_setups.piece
DISCARDS = Area(ZoneKind.DISCARDS)


def _boxes(after: int) -> list[Area]:
    return [Area(ZoneKind(box.word), after) for box in Box]


def lines(seats: int) -> list[dict[Area, int]]:
    rows = zip(*map(_boxes, range(seats)), strict=True)
    return [*(dict.fromkeys(row, 1) for row in rows), {HAND: 4, DISCARDS: 1}]


def asks_drawn(setup: Setup) -> bool:
    return False


def setup_of(view: PineappleView, options: Mapping[str, Any]) -> Setup:
    pieces = {HAND: with_gaps([view.dealt]), DISCARDS: with_gaps([view.discards])}
    for after, board in enumerate((view.board, *view.others)):
        boxes = [with_gaps([box]) for box in board] if board else [(FACE_DOWN,)]
        pieces.update(zip(_boxes(after), boxes, strict=False))
    return Setup(view.table.seats, options, pieces)


def hidden(view: PineappleView) -> dict[Area, int]:
    return {}


def question_of(view: PineappleView, options: Mapping[str, Any]) -> NextMove:
    return NextMove(
        rules=dict(options),
        level=LEVEL,
        board=str(view.board),
        dealt=write_cards(view.dealt),
        discards=write_cards(view.discards),
        others=[board and str(board) for board in view.others],
    )


def guesses(setup: Setup, earlier: PineappleView | None) -> Iterator[MoveQuestion]:
    for area in (HAND, DISCARDS, *_boxes(0)):
        if FACE_DOWN in setup[area]:
            raise SetupError(Fault.MISPLACED, area, piece=FACE_DOWN)
    own, *others = (_board(setup, after) for after in range(setup.seats))
    placed, held = sum(len(setup[area]) for area in _boxes(0)), len(setup[HAND])
    if placed == FULL:
        raise SetupError(Fault.TOO_MANY, _boxes(0)[Box.BOTTOM], count=LATER_PLACED)
    if placed:
        setup.check_size(HAND, LATER_CARDS, LATER_CARDS)
    else:
        setup.check_size(HAND, FIRST_CARDS if held <= FIRST_CARDS else FANTASY_CARDS, MOST_CARDS)
    setup.check_size(DISCARDS, 0, max(0, placed - FIRST_CARDS) // LATER_PLACED)
    yield NextMove(
        rules=dict(setup.options),
        level=LEVEL,
        board=own or "",
        dealt=" ".join(setup[HAND]),
        discards=" ".join(setup[DISCARDS]),
        others=others,
    )


def _board(setup: Setup, after: int) -> str | None:
    areas = _boxes(after)
    names = [name for area in areas for name in setup[area]]
    if FACE_DOWN in names:
        if len(names) > 1:
            where = next(area for area in areas if FACE_DOWN in setup[area])
            raise SetupError(Fault.MISPLACED, where, piece=FACE_DOWN)
        return None
    for box, area in zip(Box, areas, strict=True):
        setup.check_size(area, 0, box.size)
    if names and (lacking := max(FIRST_CARDS - len(names), (len(names) + 1) % LATER_PLACED)):
        free = next(areas[box] for box in reversed(Box) if len(setup[areas[box]]) < box.size)
        raise SetupError(Fault.BOARD_SIZE, free, count=lacking)
    return "/".join(" ".join(setup[area]) for area in areas)


def transfers(view: PineappleView, moves: Sequence[str]) -> list[Transfer]:
    return [one for move in moves for one in _placing(read_move(move).added)]


def _placing(board: Board) -> list[Transfer]:
    boxes = zip(_boxes(0), board, strict=True)
    return [Transfer([(str(card),)], HAND, area) for area, cards in boxes for card in cards]


def solve(setup: Setup) -> Solution | None:
    if not FANTASY_CARDS <= len(setup[HAND]) <= MOST_CARDS or FACE_DOWN in setup[HAND]:
        return None
    best: Any = BestFantasy(rules=dict(setup.options), hand=" ".join(setup[HAND])).answer()
    repeat = best["repeat_royalties"]
    facts = {"royalties": best["royalties"], **({} if repeat is None else {"repeat": repeat})}
    return Solution(SOLVES, facts, _placing(read_board(best["board"])))


def deal(view: PineappleView, seed: str) -> tuple[PineappleDeal, int]:
    """The seat sits behind the boards that are a round ahead of its own."""
    boards, own, seats = view.table.boards, len(view.board.cards), view.table.seats
    ahead = [n for n, board in enumerate(boards) if board and len(board.cards) > own]
    first = ahead[0] if ahead and not view.in_fantasy else 0
    order = [(first + step) % seats for step in range(seats)]
    seat, fantasy = order.index(0), tuple(view.table.fantasy[n] for n in order)
    seated = tuple(boards[n] for n in order)
    table = replace(
        PineapplePublicState.laid(view.rules, fantasy, None),
        boards=seated,
        turn=next_turn(seated) if view.in_fantasy else seat,
    )
    held = [view.dealt if one == seat else () for one in range(seats)]
    sizes = [
        cards or _to_come(board or EMPTY) for cards, board in zip(fantasy, seated, strict=True)
    ]
    coming, rest = dealt_out(held, sizes, shuffled(view.unseen(), seed))
    shares = tuple(
        SeatCards(cards, board or EMPTY, view.discards * (one == seat))
        for one, (cards, board) in enumerate(zip(coming, seated, strict=True))
    )
    return PineappleDeal(table, shares, rest).revealed(), seat


def _to_come(board: Board) -> int:
    return (FULL - len(board.cards)) // LATER_PLACED * LATER_CARDS if board.cards else MOST_CARDS
