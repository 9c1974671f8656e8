"""How each level plays."""

import random

import numpy as np
import pytest

from cardak.bots.gin.kernel import state as k
from cardak.bots.gin.kernel.turns import play_turn
from cardak.bots.gin.kernel.worlds import WORK
from cardak.bots.gin.position import GinPosition
from cardak.bots.search.weights import load_network, make_rng
from cardak.engine.cards import NAMES, read_card
from cardak.engine.gin.deal import GinDeal
from cardak.engine.gin.moves import read_move
from cardak.engine.gin.rules import HAND_SIZES, Rules
from cardak.engine.gin.solver import loose_cards
from cardak.session.arena import Arena
from cardak.session.report import report
from tests.bots.gin.positions import move_of, seen, turns
from tests.bots.gin.test_kernel import whole_state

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


def test_hard_beats_medium():
    arena = Arena.of("gin", ["hard", "medium"], 300, seed=7)
    assert next(x for x in report(arena, list(arena.samples())).leads if x.of == "hard").beats


def endings(seats, **bonuses):
    """Counts the gins and the undercuts in hands that the network plays against itself."""
    net, work = load_network(f"gin{HAND_SIZES[seats]}"), np.zeros(WORK, np.int64)
    gins = undercuts = 0
    for seed in range(400):
        order = random.Random(seed).sample(NAMES, 52)
        rules = Rules(plain_limit=True, **bonuses)
        state = whole_state(GinDeal.dealt(rules, seats, [order] * 4))
        while state[k.PHASE] != k.OVER:
            play_turn(net, state, work, False, make_rng(seed + 12345))
        knocker = state[k.seat_at(state, state[k.TURN]) :]
        gins += not loose_cards(int(knocker[k.HAND]))
        undercuts += knocker[k.PENALTY] > 0
    return gins, undercuts


@pytest.mark.parametrize("seats", [2, 4])
def test_the_network_follows_the_bonuses(seats):
    gins, undercuts = endings(seats)
    assert endings(seats, gin_bonus=0)[0] < 0.8 * gins
    assert endings(seats, undercut_bonus=0)[0] < 0.8 * gins
    assert endings(seats, undercut_bonus=100)[1] < undercuts / 2


def test_hard_waits_for_gin_only_where_it_pays():
    hand, moves = "7h 8h 9h Jc Qc Kc 2s 3s 4s 2d Kd", f"{idling('Ks Kh Qs Qd Qh Jd Js Ts')}, draw"
    views = (seen(hand, "9c", moves, gin_bonus=one, undercut_bonus=one) for one in (0, 25))
    assert [move_of("hard", view).split()[0] for view in views] == ["knock", "discard"]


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


def test_a_rank_that_was_refused_is_a_better_discard_to_the_network():
    def queen_over_king(refused):
        view = seen("As 2s 3s 5d 5c 5h 7h 6h 2d Kc Qd", "7c", f"{idling('8d', refused)}, draw")
        queen, king = (GinPosition(view, 0).candidate((f"discard {one}",)) for one in ("Qd", "Kc"))
        return queen.prior_value - king.prior_value

    assert queen_over_king("Qs") > queen_over_king("Ks") + 0.5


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
