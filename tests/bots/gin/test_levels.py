"""How each level plays."""

import numpy as np
import pytest

from cardak.bots.gin.network import load_layers
from cardak.engine.cards import read_card
from cardak.engine.gin.moves import read_move
from cardak.engine.gin.rules import HAND_SIZES
from cardak.session.arena import Arena
from cardak.session.report import report
from tests.bots.gin.positions import move_of, seen, turns
from training.gin.self_play import HandBatch, lead_over_plain, played

LEVELS = ["easy", "medium", "hard"]
NINE = "7h 8h 9h Jc Jd Js 2s 3s 4s"
HOUSE_RULES = dict.fromkeys(
    ["first_card_offered", "tie_undercuts", "spades_double", "plain_limit", "big_gin"], True
)


def idling(*cards):
    return ", ".join(f"draw, discard {card}" for card in " ".join(cards).split())


def test_medium_beats_easy():
    arena = Arena.of("gin", ["medium", "easy"], 240, seed=7)
    assert next(x for x in report(arena, list(arena.samples())).leads if x.of == "medium").beats


@pytest.mark.parametrize(("seats", "hands", "lead"), [(2, 1000, 2.5), (4, 2000, 0.4)])
def test_the_learned_values_beat_plain_play(seats, hands, lead):
    batch = HandBatch(np.random.default_rng(7), seats, hands)
    played(batch, load_layers(HAND_SIZES[seats]), exploring=False)
    assert lead_over_plain(batch) > lead


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("level", LEVELS)
def test_hands_are_played_to_an_end_under_the_house_rules(level, seats):
    ends = [[*turns([level] * seats, seed, **HOUSE_RULES)][-1] for seed in range(2)]
    assert not any(end.round.deal.result.void for end in ends)


@pytest.mark.parametrize("level", LEVELS)
def test_gin_is_never_passed_up(level):
    hand = f"{NINE} Th 6h"
    for options, cards in (({}, {read_card("6h"), read_card("Th")}), ({"big_gin": True}, {None})):
        assert read_move(move_of(level, seen(hand, "Kc", "draw", **options))).card in cards
        assert move_of(level, seen(hand, "Kc", "draw", **options)).startswith("knock")


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_first_card_is_taken_if_it_melds_and_else_passed(level):
    hand = "As 2s 3s 5d 5c 9h Th Qc Kd 7s"
    moves = [move_of(level, seen(hand, up, "", first_card_offered=True)) for up in ("5h", "Jd")]
    assert moves == ["take", "pass"]
    assert move_of(level, seen(hand, "5h", "pass, pass", first_card_offered=True)) == "draw"


def test_easy_errs_now_and_then_and_not_in_every_turn_of_a_deal():
    hand = "As 2s 3s 5d 5c 9h Th Qc Kd 7s"
    others = ["2c 2d", "3c 3d", "4c 4d", "6c 6d", "7c 7d", "8c 8d", "9c 9d", "Jc Jd"]
    views = [seen(hand, "Kc", idling(*others[:count], "5h")) for count in range(len(others))]
    by_seed = [[move_of("easy", view, seed=seed) for view in views] for seed in range(20)]
    assert 0.1 < sum(moves.count("draw") for moves in by_seed) / (20 * len(views)) < 0.3
    assert all("take" in moves for moves in by_seed)


def test_medium_keeps_a_pair_that_easy_breaks_unless_it_is_dead():
    hand = "As 2s 3s 4d 5d 6d Qc Qd 9h 2c 6s"
    assert move_of("easy", seen(hand, "3h", "draw")) == "discard Qd"
    assert move_of("medium", seen(hand, "3h", "draw")) == "discard 9h"
    assert move_of("medium", seen(hand, "3h", f"{idling('Qh Qs')}, draw")) == "discard Qd"


@pytest.mark.parametrize(("taken", "safe"), [("Ks", "Qd"), ("Qs", "Kc")])
def test_hard_does_not_feed_the_rank_that_was_taken(taken, safe):
    moves = f"{idling(taken)}, take, discard 8d, draw"
    assert (
        move_of("hard", seen("As 2s 3s 5d 5c 5h 7h 6h 2d Kc Qd", "7c", moves)) == f"discard {safe}"
    )


@pytest.mark.parametrize(("refused", "safe"), [("Ks", "Kc"), ("Qs", "Qd")])
def test_hard_throws_the_rank_that_was_refused(refused, safe):
    moves = f"{idling('8d', refused)}, draw"
    assert (
        move_of("hard", seen("As 2s 3s 5d 5c 5h 7h 6h 2d Kc Qd", "7c", moves)) == f"discard {safe}"
    )


def test_hard_knocks_early_and_fears_an_undercut_late():
    hand = "Jc Qc Kc 7h 8h 9h Th 2s 3d 5c Kd"
    late = f"{idling('Ks Kh Qs Qd Qh Jd Js Ts Td 9c 9s 8c 8d 8s 7c 7d 7s 6d')}, draw"
    assert move_of("hard", seen(hand, "Tc", "draw")).startswith("knock")
    assert move_of("hard", seen(hand, "Tc", late)).startswith("discard")
    assert move_of("medium", seen(hand, "Tc", late)).startswith("knock")


def test_hard_knocks_when_that_should_win_the_game():
    hand, moves = "7h 8h 9h Jc Qc Kc 2s 3s 4s 2d Kd", f"{idling('Ks Kh Qs Qd Qh Jd Js Ts')}, draw"
    view = seen(hand, "9c", moves, target=100)
    classic = seen(hand, "9c", moves, target=100, classic_scoring=True)
    cases = [(view, (0, 0)), (view, (0, 99)), (classic, (0, 99)), (classic, (99, 0))]
    verbs = [move_of("hard", *case).split()[0] for case in cases]
    assert verbs == ["discard", "knock", "discard", "knock"]
