"""What the Pineapple table shows: the boxes with their captions, and the name plates."""

from collections.abc import Sequence
from itertools import zip_longest

from cardak.engine.cards import Card
from cardak.engine.pineapple.boards import Board, Box
from cardak.engine.pineapple.fantasy import entry_cards, repeating
from cardak.engine.pineapple.game import stacks_after
from cardak.engine.pineapple.hands import describe, strength
from cardak.engine.pineapple.rules import LATER_CARDS, ROUNDS, Rules
from cardak.engine.pineapple.view import PineappleView
from cardak.present.cards import box_words, card_name, hidden_card, shown_card
from cardak.present.display import Caption, Mark, PieceData, fresh_if
from cardak.present.language import plus, tr
from cardak.present.pineapple.draft import Draft
from cardak.present.pineapple.words import box_names, holding_text, kind_names
from cardak.present.progress import game_text, kush_text
from cardak.session.match import Match
from cardak.session.series import Series
from cardak.session.tournament import Tournament


def own_rows(draft: Draft, hinted: Board | None) -> list[list[PieceData]]:
    rows = []
    for box in Box:
        marks = [
            Mark.HINTED if hinted and c in hinted[box] else Mark.FRESH for c in draft.added[box]
        ]
        loose = map(shown_card, draft.added[box], marks)
        rows.append([*map(shown_card, draft.fixed[box]), *loose])
    return [*rows, list(map(shown_card, draft.hand))]


def neighbour_rows(
    view: PineappleView, seat: int, fresh: set[Card], *, dealt: bool
) -> list[list[PieceData]]:
    """Returns a seat's three boxes, and then, with `dealt`, the cards that it holds."""
    board, table = view.boards[seat], view.table
    if board is None:
        rows = [
            [hidden_card((box, n)) for n in range(box.size * bool(table.placed(seat)))]
            for box in Box
        ]
    else:
        rows = [[shown_card(c, fresh_if(c in fresh)) for c in board[box]] for box in Box]
    held: list[PieceData] = []
    if dealt and seat in table.to_move:
        if seat == table.turn and table.face_up:
            held = list(map(shown_card, table.face_up))
        else:
            count = table.fantasy[seat] or LATER_CARDS
            held = [hidden_card(("held", table.placed(seat), n)) for n in range(count)]
    return [*rows, held]


def placed_text(before: Board, after: Board) -> str:
    """The cards that have come into each box, for a screen reader."""
    come = ([card for card in after[box] if card not in before[box]] for box in Box)
    boxes = zip(box_words(), come, strict=True)
    return "; ".join(f"{box}: {', '.join(map(card_name, cards))}" for box, cards in boxes if cards)


def _holding(cards: Sequence[Card], note: str) -> Caption:
    kind = kind_names()[describe(cards).kind] if cards else ""
    return Caption(holding_text(cards), note, short_name=kind)


def captions(view: PineappleView, seat: int, board: Board | None) -> list[Caption]:
    if board is None:
        return [Caption(), Caption(tr("Fantasy"), tr("face down")), Caption()]
    if board.dead:
        notes = ("", tr("Dead hand"), "")
        return [_holding(board[box], notes[box])._replace(warning=True) for box in Box]
    rules, top = view.rules, strength(board.top) if board.top else 0
    if view.table.fantasy[seat]:
        floors = repeating(rules).items()
        earning = {box: strength(board[box]) >= least for box, least in floors if board[box]}
    else:
        earning = {Box.TOP: entry_cards(rules.fantasy, top) > 0}
    lines = []
    for box in Box:
        royalty = rules.royalty_table.of(box, board[box]) if board[box] else 0
        parts = [plus(royalty)] if royalty else []
        if earning.get(box) and (board.full or seat == view.seat):
            parts.append(tr("Fantasy") if board.full else tr("Fantasy if the hand lives"))
        lines.append(
            _holding(board[box], " · ".join(parts))
            if board[box]
            else Caption(box_names()[box], empty=True)
        )
    return lines


def judged(lines: list[Caption], verdicts: Sequence[int], *, dead: bool) -> list[Caption]:
    """Adds to a confirmed board's captions what its boxes have won so far, and that it is dead."""
    boxes = zip_longest(lines, verdicts)
    return [line._replace(verdict=verdict, dead=dead) for line, verdict in boxes]


def shaded(rows: list[list[PieceData]]) -> list[list[PieceData]]:
    """Returns the cards of a dead board."""
    return [[piece._replace(mark=Mark.SPENT) for piece in row] for row in rows]


def plate_facts(points: int, kush: int | None) -> tuple[str, ...]:
    """Lists a player's kush, if the game is played for any, and their points."""
    scored = tr("points {points}", points=plus(points))
    return (scored,) if kush is None else (kush_text(kush) if kush else tr("out of kush"), scored)


def players_facts(
    view: PineappleView, match: Match, seating: Sequence[int], series: Series | Tournament | None
) -> list[tuple[str, ...]]:
    """Returns the facts on every player's name plate."""
    by_seat = view.showdown.stacks if view.showdown else view.table.stacks
    stacks = dict(zip(seating, by_seat or (), strict=False))
    if match.over:
        stacks = dict(enumerate(stacks_after(match.rules, match.rounds) or ()))
    carried = series.points if isinstance(series, Series) else (0,) * len(match.players)
    return [
        plate_facts(carried[player] + total, stacks.get(player, 0) if stacks else None)
        for player, total in enumerate(match.totals)
    ]


def hand_line(view: PineappleView, number: int, planned: int | None) -> str:
    """Says which hand and which round are being played."""
    hand = tr("Hand {number} of {count}", number=number, count=planned)
    facts = [tr("Fantasy hand") if view.table.extra else hand]
    if view.table.turn is not None:
        facts.append(tr("round {number} of {count}", number=view.table.round, count=ROUNDS))
    return " · ".join(facts)


def game_line(series: Series | Tournament | None, rules: Rules) -> str:
    """Says which game of a series is being played, and what a point is worth."""
    facts = []
    if isinstance(series, Tournament):
        facts.append(tr("Tournament"))
    elif series and series.games != 1:
        facts.append(game_text(series.number, series.games))
    if rules.stacks:
        facts.append(tr("A point: {amount}", amount=kush_text(rules.kush_a_point)))
    return " · ".join(facts)
