"""A seat's view as text. Each board is written as one move that places all of it."""

from collections.abc import Sequence
from dataclasses import replace

from cardak.engine.cards import check_distinct, read_cards, write_cards
from cardak.engine.core import Prediction, Snapshot
from cardak.engine.errors import CardakError
from cardak.engine.notation import history_line
from cardak.engine.pineapple.boards import EMPTY, FULL, Board, Box
from cardak.engine.pineapple.moves import PlaceCards, read_move
from cardak.engine.pineapple.rules import FIRST_CARDS, LATER_CARDS, MOST_CARDS
from cardak.engine.pineapple.table import PineapplePublicState
from cardak.engine.pineapple.view import PineappleView, default_placement

#: In place of the move of another seat's Fantasy.
_FACE_DOWN = "hidden"


def write(view: PineappleView) -> Snapshot:
    shown, hand, discards = map(write_cards, (view.table.face_up, view.dealt, view.discards))
    return Snapshot(shown, _moves(view.table, view.boards), hand, discards)


def write_public(view: PineappleView) -> Snapshot:
    return Snapshot(write_cards(view.table.face_up), _moves(view.table, view.table.boards), "")


def read(blank: PineappleView, snapshot: Snapshot) -> PineappleView:
    table, boards = _read_boards(blank.table, snapshot)
    dealt, discards = map(read_cards, (snapshot.hand, snapshot.discards))
    view = PineappleView(table, blank.seat, boards.get(blank.seat, EMPTY), dealt, discards)
    _check(view)
    return view


def read_public(blank: PineappleView, snapshot: Snapshot) -> PineapplePublicState:
    table, boards = _read_boards(blank.table, snapshot)
    check_distinct((*(card for board in boards.values() for card in board.cards), *table.face_up))
    return table


def to_move(view: PineappleView) -> tuple[int, ...]:
    return view.table.to_move


def predict(view: PineappleView, move: str) -> Prediction:
    place = read_move(move)
    if error := view.why_illegal(place):
        raise error
    table, board = view.table.after(view.seat, place), view.board.plus(place.added)
    after = PineappleView(table, view.seat, board, (), view.discards + view.left_over(place))
    return Prediction(after, complete=False)


def timeout_move(view: PineappleView, unconfirmed: str | None = None) -> str:
    move = default_placement(view, EMPTY if unconfirmed is None else read_move(unconfirmed).added)
    if error := view.why_illegal(move):
        raise error
    return str(move)


def _moves(table: PineapplePublicState, boards: Sequence[Board | None]) -> tuple[str, ...]:
    return tuple(
        f"{seat} {_FACE_DOWN if board is None else PlaceCards(board)}"
        for seat, board in enumerate(boards)
        if table.placed(seat)
    )


def _read_boards(
    table: PineapplePublicState, snapshot: Snapshot
) -> tuple[PineapplePublicState, dict[int, Board]]:
    boards = {}
    for seat, text in map(history_line, snapshot.moves):
        if seat >= table.seats or table.placed(seat):
            raise CardakError(f"there is no empty board at seat {seat}")
        move = PlaceCards(EMPTY) if text == _FACE_DOWN else read_move(text)
        if any(len(move.added[box]) > box.size for box in Box):
            raise CardakError(f"a box of seat {seat} is overfull")
        table, boards[seat] = table.after(seat, move), move.added
    return replace(table, face_up=read_cards(snapshot.shown)), boards


def _check(view: PineappleView) -> None:
    laid = [card for board in view.boards if board for card in board.cards]
    check_distinct((*laid, *view.dealt, *view.discards))
    due = view.table.fantasy[view.seat] or (LATER_CARDS if view.board.cards else FIRST_CARDS)
    if (
        len(view.dealt) != due * view.on_turn
        or len(view.table.face_up) not in (0, FIRST_CARDS)
        or len(view.discards) > MOST_CARDS - FULL
    ):
        raise CardakError("the cards do not fit the round")
