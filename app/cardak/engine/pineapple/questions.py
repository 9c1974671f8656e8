"""The `pineapple.*` questions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import msgspec

from cardak.engine.cards import check_distinct, read_cards
from cardak.engine.core import Standings, View
from cardak.engine.errors import CardakError
from cardak.engine.pineapple.boards import FULL, read_board
from cardak.engine.pineapple.fantasy import repeating
from cardak.engine.pineapple.position import view_of_position
from cardak.engine.pineapple.rules import (
    FANTASY_CARDS,
    MOST_CARDS,
    SEAT_COUNTS,
    Fantasy,
    read_rules,
)
from cardak.engine.pineapple.scoring import Hand, Showdown
from cardak.engine.questions import Answer, MoveQuestion, Question

Stack = Annotated[int, msgspec.Meta(ge=0, le=10**12)]


class Score(Question, kw_only=True):
    boards: list[str]
    stacks: tuple[Stack, ...] | None = None

    def answer(self) -> Answer:
        rules = read_rules(self.rules or {})
        if len(self.boards) not in SEAT_COUNTS:
            raise CardakError(f"boards holds 2 or 3 boards, not {len(self.boards)}")
        boards = [read_board(text) for text in self.boards]
        for count, board in enumerate(boards, 1):
            if not board.full:
                raise CardakError(f"board {count} has {len(board.cards)} cards, not {FULL}")
        check_distinct(card for board in boards for card in board.cards)
        stacks = rules.stacks if self.stacks is None else self.stacks
        _check_stacks(stacks, len(boards))
        hands = [Hand.of(board, rules) for board in boards]
        showdown = Showdown.of(hands, stacks, rules.kush_a_point)
        answer = {
            "points": list(showdown.points),
            "royalties": [hand.royalty for hand in hands],
            "foul": [hand.dead for hand in hands],
            "fantasy": [cards > 0 for cards in showdown.fantasy],
            "fantasy_cards": list(showdown.fantasy),
        }
        return answer if showdown.stacks is None else {**answer, "stacks": list(showdown.stacks)}


class BestFantasy(Question, kw_only=True):
    hand: str

    def answer(self) -> Answer:
        # Imported here, so that the other questions do not wait for NumPy.
        from cardak.engine.pineapple.solver import best_repeat, most_royalties

        rules, hand = read_rules(self.rules or {}), read_cards(self.hand)
        if not FANTASY_CARDS <= len(hand) <= MOST_CARDS:
            raise CardakError(
                f"a Fantasy hand has {FANTASY_CARDS} to {MOST_CARDS} cards, not {len(hand)}"
            )
        check_distinct(hand)
        board = most_royalties(hand, rules.royalty_table)
        classic = replace(rules, fantasy=Fantasy.CLASSIC)
        repeat = best_repeat(hand, rules.royalty_table, repeating(classic))
        return {
            "royalties": Hand.of(board, rules).royalty,
            "board": str(board),
            "repeat_royalties": Hand.of(repeat, rules).royalty if repeat else None,
            "repeat_board": str(repeat) if repeat else None,
        }


class NextMove(MoveQuestion, kw_only=True):
    board: str
    dealt: str
    discards: str = ""
    others: list[str | None]
    stacks: tuple[Stack, ...] | None = None

    def position(self) -> tuple[View, Standings]:
        view = view_of_position(
            read_rules(self.rules or {}),
            read_board(self.board if self.board.strip() else "//"),
            read_cards(self.dealt),
            read_cards(self.discards),
            [None if other is None else read_board(other) for other in self.others],
        )
        _check_stacks(self.stacks, view.table.seats)
        return view, self.standings(view.table.seats, self.stacks)


def _check_stacks(stacks: Sequence[int] | None, seats: int) -> None:
    if stacks is not None and len(stacks) != seats:
        raise CardakError(f"stacks holds one number a seat: {seats}, not {len(stacks)}")


QUESTIONS: dict[str, type[Question]] = {
    "pineapple.score": Score,
    "pineapple.fantasy": BestFantasy,
    "pineapple.move": NextMove,
}
