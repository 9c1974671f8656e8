"""The compiled rollouts follow the engine's rules."""

import random
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest

from cardak.bots.pineapple.encoding import BITS, FANTASY_POINTS, boxes_of, mask_of, params_of
from cardak.bots.pineapple.kernel.boxes import strength as compiled_strength
from cardak.bots.pineapple.kernel.play import play_round
from cardak.bots.pineapple.opponents import usual
from cardak.bots.pineapple.policy import RolloutPolicy, bonuses, boxes_won
from cardak.bots.pineapple.position import PineapplePosition
from cardak.bots.search.weights import load_network, make_rng
from cardak.engine.cards import DECK
from cardak.engine.pineapple.boards import Board
from cardak.engine.pineapple.hands import Kind, describe, strength
from cardak.engine.pineapple.moves import placements
from cardak.engine.pineapple.position import view_of_position
from cardak.engine.pineapple.rules import Rules, read_rules
from cardak.engine.pineapple.scoring import Hand, Showdown
from tests.bots.pineapple.test_levels import merit, view_of


def test_strengths_are_the_engines():
    rng, kinds = random.Random(0), set()
    pools = DECK, DECK[:20], DECK[32:], DECK[::4], (*DECK[:16:4], *DECK[44:])
    for _ in range(6000):
        box = rng.sample(rng.choice(pools), rng.choice([0, 1, 2, 3, 4, 5, 5, 5, 5]))
        assert compiled_strength(mask_of(box)) == strength(box)
        kinds.add(describe(box).kind)
    assert kinds == set(Kind)


def test_every_round_of_a_rollout_is_legal_and_ends_as_in_the_engine():
    rng, rules, net = random.Random(1), Rules(), load_network("pineapple")
    params = params_of(rules.royalty_table, FANTASY_POINTS[rules.fantasy], [usual()])
    for _ in range(40):
        deck = rng.sample(DECK, 52)
        board = start = Board(tuple(deck[:1]), tuple(deck[1:3]), tuple(deck[3:5]))
        for at in range(5, 17, 3):
            view, boxes = (
                view_of_position(rules, board, tuple(deck[at : at + 3]), (), [None]),
                boxes_of(board),
            )
            play_round(
                net,
                params,
                boxes,
                BITS[list(view.dealt)],
                mask_of(deck[at + 3 :]),
                make_rng(1),
                0.0,
            )
            measure = strength if at == 14 else mask_of
            boards = (board.plus(move.added) for move in view.placements())
            board = next(one for one in boards if list(map(measure, one)) == list(boxes[:3]))
        policy = RolloutPolicy(rules, [usual()], tuple(deck[5:]))
        assert policy.roll_out(start, BITS[deck[5:17]], False)[1].tolist() == [
            list(map(strength, board))
        ]


@pytest.mark.parametrize(
    "options", [{}, {"fantasy": "progressive", "royalties": "bottom_pays_most"}]
)
def test_endings_score_as_at_the_engines_showdown(options):
    rng, rules, lived = random.Random(2), read_rules(options), 0
    for _ in range(400):
        deck = rng.sample(DECK[16:], 26)
        boards = [
            Board(tuple(part[:3]), *sorted((tuple(part[3:8]), tuple(part[8:])), key=strength))
            for part in (deck[:13], deck[13:])
        ]
        fantasy = rng.random() < 0.5
        hands = Hand.of(boards[0], rules, fantasy), Hand.of(boards[1], rules)
        ours, theirs = (np.array([hand.strengths]) for hand in hands)
        points = (
            boxes_won(ours, theirs) + bonuses(ours, rules, fantasy) - bonuses(theirs, rules, False)
        )
        earned = bool(hands[0].earned) - bool(hands[1].earned)
        assert points[0] == Showdown.of(hands).points[0] + earned * FANTASY_POINTS[rules.fantasy]
        lived += not (hands[0].dead or hands[1].dead)
    assert 100 < lived < 380


def test_the_fourth_round_counts_every_last_deal():
    others = "2d 3d 5h/7c 7d 4h 8d 9d/Tc Td Jc Jd 6h", "2h 3h 4d/5c 6c 8h 9h Js/2s 3s 4s 6s 7s"
    view = view_of("Qs/Ah 7h 3c 2c/Ks Kh 9s 9c", "Qh 4c Th", *others)
    position = PineapplePosition(view, 0)
    best = position.candidates[0]
    board = position.board_after(best)

    def finish(pair):
        boards = (board.plus(move.added) for move in placements(board, pair, 2))
        return max(merit(one, view.others) for one in boards)

    worth = {pair: finish(pair) for pair in combinations(view.unseen(), 2)}
    mean = fmean(
        max(map(worth.get, combinations(deal, 2))) for deal in combinations(view.unseen(), 3)
    )
    owed = sum(Hand.of(other, Rules()).royalty for other in view.others)
    assert position.rollout([best], 2, 0, False).leads[0, 0] == pytest.approx(
        2 * mean - owed, abs=0.01
    )
