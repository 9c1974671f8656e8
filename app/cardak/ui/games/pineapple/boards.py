"""A seat's cards as rows of pieces, and what is written beside its boxes."""

from cardak.engine.cards import Card
from cardak.engine.pineapple.boards import Board, Box
from cardak.engine.pineapple.fantasy import entry_cards, repeat_cards
from cardak.engine.pineapple.hands import strength
from cardak.engine.pineapple.rules import LATER_CARDS
from cardak.engine.pineapple.view import PineappleView
from cardak.present.cards import card_name
from cardak.present.language import plus, tr
from cardak.present.pineapple.draft import Draft
from cardak.present.pineapple.words import box_names, holding_text
from cardak.ui.models.pieces import Mark, Piece
from cardak.ui.table.cards import Cards
from cardak.ui.theme import CORAL
from cardak.ui.views.boxes import Caption, box_words


def own_rows(cards: Cards, draft: Draft, hinted: Board | None) -> list[list[Piece]]:
    rows = []
    for box in Box:
        marks = [
            Mark.HINTED if hinted and c in hinted[box] else Mark.FRESH for c in draft.added[box]
        ]
        loose = map(cards.piece, draft.added[box], marks)
        rows.append([*map(cards.piece, draft.fixed[box]), *loose])
    return [*rows, list(map(cards.piece, draft.hand))]


def neighbour_rows(
    cards: Cards, view: PineappleView, seat: int, fresh: set[Card], *, dealt: bool
) -> list[list[Piece]]:
    """With `dealt`, also the cards that the seat holds while it is to move."""
    board, table = view.boards[seat], view.table
    if board is None:
        rows = [
            [cards.hidden((box, n)) for n in range(box.size * bool(table.placed(seat)))]
            for box in Box
        ]
    else:
        rows = [
            [cards.piece(c, Mark.FRESH if c in fresh else Mark.NONE) for c in board[box]]
            for box in Box
        ]
    held: list[Piece] = []
    if dealt and seat in table.to_move:
        if seat == table.turn and table.face_up:
            held = list(map(cards.piece, table.face_up))
        else:
            count = table.fantasy[seat] or LATER_CARDS
            held = [cards.hidden(("held", table.placed(seat), n)) for n in range(count)]
    return [*rows, held]


def placed_text(before: Board, after: Board) -> str:
    """The cards that have come into each box, for a screen reader."""
    come = ([card for card in after[box] if card not in before[box]] for box in Box)
    boxes = zip(box_words(), come, strict=True)
    return "; ".join(f"{box}: {', '.join(map(card_name, cards))}" for box, cards in boxes if cards)


def captions(view: PineappleView, seat: int, board: Board | None) -> list[Caption]:
    if board is None:
        return [Caption(), Caption(tr("Fantasy"), tr("face down")), Caption()]
    if board.dead:
        notes = ("", tr("Dead hand"), "")
        return [Caption(holding_text(board[box]), notes[box], CORAL) for box in Box]
    rules, top = view.rules, strength(board.top) if board.top else 0
    bottom = strength(board.bottom) if board.bottom else 0
    if view.table.fantasy[seat]:
        earning = {
            Box.TOP: repeat_cards(rules.fantasy, top, 0),
            Box.BOTTOM: repeat_cards(rules.fantasy, 0, bottom),
        }
    else:
        earning = {Box.TOP: entry_cards(rules.fantasy, top)}
    lines = []
    for box in Box:
        royalty = rules.royalty_table.of(box, board[box]) if board[box] else 0
        parts = [plus(royalty)] if royalty else []
        if earning.get(box) and (board.full or seat == view.seat):
            parts.append(tr("Fantasy") if board.full else tr("Fantasy if the hand lives"))
        name = holding_text(board[box])
        lines.append(
            Caption(name, " · ".join(parts)) if name else Caption(box_names()[box], empty=True)
        )
    return lines
