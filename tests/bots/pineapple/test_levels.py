"""What each level can be relied on to do."""

import random

import numpy as np
import pytest
from msgspec.structs import asdict

from cardak.bots.differences import Difference
from cardak.bots.levels import Level
from cardak.bots.master import judge
from cardak.bots.pineapple.encoding import FANTASY_POINTS
from cardak.bots.pineapple.position import PineapplePosition
from cardak.bots.pineapple.reasons import Why
from cardak.bots.players import advise, choose
from cardak.engine.cards import DECK
from cardak.engine.core import Standings
from cardak.engine.pineapple.batch import royalties_of
from cardak.engine.pineapple.boards import Board, Box, read_board
from cardak.engine.pineapple.fantasy import QUADS, TRIPS
from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.position import view_of_position
from cardak.engine.pineapple.royalties import STANDARD
from cardak.engine.pineapple.rules import Fantasy, Rules, read_rules
from cardak.engine.pineapple.scoring import Hand, Showdown
from cardak.engine.pineapple.solver import most_royalties
from cardak.session.arena import Arena
from cardak.session.report import report
from tests.engine.pineapple.positions import cards, deal_of
from tests.engine.pineapple.slow import live_boards

THINKERS = [Level.MEDIUM, Level.HARD, Level.MASTER]


def view_of(board, dealt, *others, **options):
    boards = [other and read_board(other) for other in others or [None]]
    return view_of_position(read_rules(options), read_board(board), cards(dealt), (), boards)


def board_after(level, view):
    move = read_move(choose("pineapple", level, view, Standings(), 1))
    assert view.why_illegal(move) is None
    return view.board.plus(move.added)


def last_round(rng):
    """A live board with two cards taken out, three others dealt, and an opponent's full board."""
    deck = rng.sample(DECK, 30)
    own, other = (most_royalties(tuple(deck[at : at + 13]), STANDARD) for at in (0, 13))
    gone = rng.sample(own.cards, 2)
    board = Board(*(tuple(card for card in box if card not in gone) for box in own))
    return view_of_position(Rules(), board, tuple(deck[-3:]), (), [other])


EXACT = [Level.HARD, Level.MASTER]
FANTASY = FANTASY_POINTS[Fantasy.CLASSIC]


def merit(board, others, in_fantasy=False):
    """Points from each opponent, by the engine's own showdown, and the worth of Fantasy."""
    hands = [Hand.of(board, Rules(), in_fantasy), *(Hand.of(other, Rules()) for other in others)]
    points = Showdown.of(hands).points[0] + sum(hand.royalty for hand in hands[1:])
    return points / len(others) + FANTASY * bool(hands[0].earned)


@pytest.mark.parametrize("level", Level)
def test_the_last_move_lives_if_it_can(level):
    rng, close = random.Random(3), 0
    for view in (last_round(rng) for _ in range(80)):
        dead = [view.board.plus(move.added).dead for move in view.placements()]
        assert board_after(level, view).dead == all(dead)
        close += any(dead) and not all(dead)
    assert close > 15


@pytest.mark.parametrize("level", EXACT)
def test_the_last_move_is_the_best_against_a_full_board(level):
    rng = random.Random(4)
    for view in (last_round(rng) for _ in range(60)):
        boards = (view.board.plus(move.added) for move in view.placements())
        best = max(merit(board, view.others) for board in boards)
        assert merit(board_after(level, view), view.others) == best


def test_hard_plays_the_masters_first_choice_without_a_search():
    rng = random.Random(6)
    for _ in range(10):
        view = view_of_position(Rules(), Board(), tuple(rng.sample(DECK, 5)), (), [Board()])
        position = PineapplePosition(view, 0)
        assert board_after(Level.HARD, view) == position.board_after(position.candidates[0])


def test_medium_does_not_count_the_other_boards():
    own, dealt = "Qs/Ah Kh/9s 9h 9d 8c", "Qh 3d 6s"
    others = "2c/3c 5c 7d/Tc Td Jc", "As Ks/Ac Kc 3c 6c/Ad Kd 3h"
    assert len({board_after(Level.MEDIUM, view_of(own, dealt, one)) for one in others}) == 1


def test_medium_chases_fantasy_far_less_than_hard():
    rng, queens = random.Random(1), cards("Qs Qh")
    rest = [card for card in DECK if card not in queens]
    hands = [(*queens, *rng.sample(rest, 3)) for _ in range(30)]
    views = [view_of_position(Rules(), Board(), hand, (), [Board()]) for hand in hands]
    medium, hard = (
        sum(set(queens) <= set(board_after(level, view).top) for view in views)
        for level in (Level.MEDIUM, Level.HARD)
    )
    assert 2 * medium < hard


def test_hard_goes_for_fantasy_only_while_its_outs_are_live():
    live = view_of("Qs/Ah Kh/9s 9h 9d 8c", "Qh 3d 6s", "2c/3c 5c 7d/Tc Td Jc")
    gone = view_of(
        "Qs/Ah Kh/9s 9h 9d 8c", "Qh 3d 6s", "As Ks/Ac Kc 3c 6c/Ad Kd 3h", "3s/6h 6d 2c/Tc Td Jc"
    )
    queen = cards("Qh")[0]
    assert queen in board_after(Level.HARD, live).top
    assert queen not in board_after(Level.HARD, gone).top


@pytest.mark.parametrize("level", THINKERS)
def test_a_repeat_is_weighed_against_royalties(level):
    def repeats(hand, **options):
        view = view_of("//", hand, **options)
        return Hand.of(board_after(level, view), Rules(), fantasy=14).earned > 0

    costs_two = "4c 6s 4h Ah Jc As Ts 4d Ad 9d Qd Qc Kc Kh"
    assert repeats(costs_two)
    assert not repeats(costs_two, fantasy="off")
    assert not repeats(costs_two, royalties={**asdict(STANDARD), "middle": [2, 4, 8, 30, 0, 0, 0]})


@pytest.mark.slow
@pytest.mark.parametrize("level", EXACT)
@pytest.mark.parametrize("opponents", [1, 2])
def test_a_fantasy_is_the_best_of_all_against_full_boards(opponents, level):
    rng = random.Random(opponents)
    for _ in range(12):
        deck = tuple(rng.sample(DECK, 40))
        others = [most_royalties(deck[at : at + 13], STANDARD) for at in (14, 27)[:opponents]]
        every = live_boards(deck[:14])
        worth = sum(royalties_of(STANDARD, box, every[box]) for box in Box).astype(float)
        worth += FANTASY * ((every[0] >= TRIPS) | (every[2] >= QUADS))
        for other in others:
            lead = np.sign(every.T - Hand.of(other, Rules()).strengths).sum(axis=1)
            worth += np.where(abs(lead) == 3, 2 * lead, lead) / opponents
        view = view_of_position(Rules(), Board(), deck[:14], (), others)
        assert merit(board_after(level, view), others, True) == worth.max()


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("fantasy", [(17, 0, 14), (0, 15)])
def test_every_level_plays_a_fantasy_hand_and_lives_in_it(level, fantasy):
    deal = deal_of(*fantasy, order=tuple(map(str, random.Random(5).sample(DECK, 52))))
    while deal.to_move:
        seat = min(deal.to_move, key=lambda seat: deal.table.placed(seat) + 6 * bool(fantasy[seat]))
        deal = deal.play(seat, choose("pineapple", level, deal.view(seat), Standings(), 1))
    assert not any(hand.dead for hand, n in zip(deal.showdown.hands, fantasy, strict=True) if n)


@pytest.mark.parametrize(
    ("board", "dealt", "why", "facts"),
    [
        ("Qs 4d/Ah Ad 7c 3s/9s 9h 9d 5c 5h", "Qh 2c Kd", Why.FINISH_FANTASY, {"royalties": 13}),
        ("Js 4d/Ah Ad 7c 3s/9s 9h 9d 5c 5h", "Qh 2c Kd", Why.FINISH, {"royalties": 6}),
        ("Ks Kd/Qs Qh 5c 3h 2d/9s 9h", "Kh 4c 7d", Why.DEAD_ANYWAY, {}),
        ("Qs/Ah Ad/9s 9h 9d 5c", "Qh 2c 7d", Why.FOR_FANTASY, None),
        ("//", "As Ks Qs Js Ts 9h 8h 7h 4h 2h 3c 3d 3s 7c", Why.FANTASY_REPEAT, {"royalties": 44}),
        ("//", "As Ks Qs 9s 2s 9h 8h 7h 4h 2h Tc Td 3d 6c", Why.FANTASY_POINTS, {"royalties": 17}),
    ],
)
def test_a_hint_is_the_masters_move_with_a_true_reason(board, dealt, why, facts):
    view = view_of(board, dealt)
    hint = advise("pineapple", view, Standings(), 1)
    assert (hint.move, hint.reason) == (choose("pineapple", "master", view, Standings(), 1), why)
    assert hint.facts == facts or 80 < hint.facts["fantasy"] <= hint.facts["alive"]


def test_a_flush_draw_is_named_with_its_live_cards():
    hint = advise("pineapple", view_of("//", "Js 8s 4s 2s 7d"), Standings(), 1)
    assert read_move(hint.move).added.bottom == cards("Js 8s 4s 2s")
    found = judge(
        "pineapple", view_of("//", "Js 8s 4s 2s 7d"), ("place 2s/4s 7d/Js 8s",), Standings(), 1
    )
    assert (found.reason, found.facts["count"]) == (Difference.FLUSH_OUTS, 9)


def test_no_hint_speaks_of_a_fantasy_that_is_off():
    view = view_of("Qs/Ah Ad/9s 9h 9d 5c", "Qh 2c 7d", fantasy="off")
    assert advise("pineapple", view, Standings(), 1).reason is not Why.FOR_FANTASY
    assert "fantasy" not in advise("pineapple", view, Standings(), 1).facts


@pytest.mark.slow
def test_medium_beats_easy():
    arena = Arena.of("pineapple", ["medium", "easy"], deals=200, seed=11)
    assert report(arena, list(arena.samples())).leads[0].beats


@pytest.mark.slow
def test_hard_plays_like_a_club_player():
    arena = Arena.of("pineapple", ["hard", "hard"], deals=50, seed=11)
    stats = report(arena, list(arena.samples())).stats
    assert stats["foul"] < 0.4
    assert stats["fantasy"] > 0.12
    assert stats["royalties"] > 3.5
