"""The dead-hand warning and the Fantasy solver."""

import random
from collections import Counter
from itertools import product

import pytest

from cardak.engine.cards import DECK
from cardak.engine.pineapple.batch import royalties_of
from cardak.engine.pineapple.boards import Board, Box, read_board
from cardak.engine.pineapple.dead import avoidably_dead, certainly_dead
from cardak.engine.pineapple.fantasy import FULL_HOUSE, QUADS, QUEENS, TRIPS, repeating
from cardak.engine.pineapple.position import view_of_position
from cardak.engine.pineapple.royalties import BUILT_IN, Royalties
from cardak.engine.pineapple.rules import Fantasy, Rules
from cardak.engine.pineapple.scoring import Hand
from cardak.engine.pineapple.solver import best_repeat, most_royalties
from tests.engine.pineapple.positions import ACES, DEAD, cards, place
from tests.engine.pineapple.slow import can_live, live_boards

# Decks in which pairs, flushes and straights are common, and a fair one.
DECKS = [DECK[28:], [c for c in DECK if c.suit < 2], DECK[:16] + DECK[44:], DECK]
# A table in which stronger boxes do not always pay more.
ODD = Royalties((5, 0) * 6 + (1,), (0,) * 13, (9, 0, 3, 1, 0, 7, 2), (4, 8, 0, 2, 1, 0, 3))


def test_certain_death_agrees_with_trying_every_card():
    rng, answers = random.Random(1), Counter()
    for _ in range(1500):
        dealt = rng.sample(rng.choice(DECKS), 17)
        slots = rng.sample(
            [box for box in Box for _ in range(box.size)], rng.choice([7, 9, 11, 13])
        )
        board = Board(*(tuple(dealt.pop() for _ in range(slots.count(box))) for box in Box))
        unseen = dealt[:7]
        dead = certainly_dead(board, unseen)
        assert dead != can_live(board, unseen), (str(board), unseen)
        answers[dead] += 1
    assert min(answers[True], answers[False]) > 300


@pytest.mark.parametrize(
    ("board", "unseen", "dead"),
    [
        ("Ks Kh 2c/As 7d 5c 3h/Ad Qh 9d 4c", "Ah 8c 6d", True),
        ("Ks Kh 2c/As 7d 5c 3h/Ad Qh 9d 4c", "Ah Ac 6d", False),
        ("2c 3d 4h/9s 8s 5s 2s/Ac Kd Qh Js Tc", "Ks", True),
        ("Qs Qh 2c/Ks 7d 5c 3h/Ah 9h 6h 4h", "Kh 8c", True),
        ("Qs Qh 2c/Ks 7d 5c 3h/Ah 9h 6h 4h", "Kh Kc", False),
    ],
)
def test_boxes_that_need_the_same_card_or_must_not_have_it(board, unseen, dead):
    assert certainly_dead(read_board(board), cards(unseen)) == dead


@pytest.mark.parametrize(
    ("board", "dealt", "move", "warns"),
    [
        ("Ks/Qs Qh 5c 3h 2d/9s 9h 9d", "Kh 4c 7d", "Kh//4c", True),
        ("Ks/Qs Qh 5c 3h 2d/9s 9h 9d", "Kh 4c 7d", "4c//Kh", False),
        ("Ks Kd/Qs Qh 5c 3h 2d/9s 9h", "Kh 4c 7d", "4c//Kh", False),
        ("//", "As Ah Ad 7c 2d", "As Ah Ad/7c/2d", False),
        ("//", DEAD.replace("/", " ") + " 2d", DEAD, True),
        ("//", ACES.replace("/", " ") + " 2d", ACES, False),
    ],
)
def test_the_warning_comes_only_when_another_placement_might_live(board, dealt, move, warns):
    view = view_of_position(Rules(), read_board(board), cards(dealt), (), [None])
    assert avoidably_dead(view, place(move)) == warns


@pytest.mark.parametrize("table", [*BUILT_IN.values(), ODD], ids=[*BUILT_IN, "odd"])
@pytest.mark.slow
def test_the_solver_agrees_with_trying_every_board(table):
    rng = random.Random(str(table))
    for deck in DECKS * 2:
        hand = tuple(rng.sample(deck, 14))
        every = live_boards(hand)
        paid = sum(royalties_of(table, box, every[box]) for box in Box)
        best = Hand.of(most_royalties(hand, table), Rules(royalties=table))
        assert (best.dead, best.royalty, len({*best.board.cards} & {*hand})) == (0, paid.max(), 13)
        for mode, middle in product((Fantasy.CLASSIC, Fantasy.PROGRESSIVE), (False, True)):
            rules = Rules(fantasy=mode, royalties=table, middle_repeats=middle)
            repeats = every[Box.TOP] >= (TRIPS if mode is Fantasy.CLASSIC else QUEENS)
            repeats |= (every[Box.BOTTOM] >= QUADS) | (middle & (every[Box.MIDDLE] >= FULL_HOUSE))
            board = best_repeat(hand, table, repeating(rules))
            assert (board is not None) == repeats.any()
            if board:
                again = Hand.of(board, rules, fantasy=14)
                assert (again.earned, again.royalty) == (14, paid[repeats].max())
