"""The computer players, the hints and the review under house rules."""

import os
import random
from dataclasses import replace

import pytest

from cardak.bots import master
from cardak.bots.grades import MistakeKind
from cardak.bots.okey.advice import _openers
from cardak.bots.okey.position import OkeyPosition
from cardak.bots.okey.reasons import Why
from cardak.engine.core import Standings
from cardak.engine.okey.deal import OkeyDeal
from cardak.engine.okey.rules import Rules
from cardak.session.match import Match, Player
from cardak.session.play_out import played_out
from cardak.session.review.analysis import DealAnalysis
from tests.bots.okey.turns import FULL_RACKS, early, last, move, positions, turn
from tests.engine.okey.adapter import house_rules, random_move, shuffles
from tests.engine.okey.positions import played, stacked, stacked_match
from tests.engine.okey.test_house_rules import OPENER, PAIRS, after_openings

DEALS = int(os.environ.get("CARDAK_TEST_EXAMPLES", "24"))
sound = pytest.mark.parametrize("bot", ["medium", "hard", "master"])


@pytest.fixture
def quick_master(monkeypatch):
    monkeypatch.setattr(OkeyPosition, "BUDGET", OkeyPosition.BUDGET._replace(worlds=2, rollouts=8))


@pytest.mark.usefixtures("quick_master")
def test_every_level_ends_its_turn_legally_whatever_the_rules_and_the_turn_so_far():
    for seed in range(DEALS):
        rng = random.Random(seed)
        deal = OkeyDeal.dealt(Rules(**house_rules(rng)), shuffles(rng)[0])
        bots = rng.sample(["easy", "medium:saffet", "hard", "master"], 4)
        while deal.to_move:
            (seat,) = deal.to_move
            while rng.random() < 0.3 and deal.to_move == (seat,):
                deal = deal.play(seat, random_move(deal.view(seat), rng))
            if deal.to_move == (seat,):
                assert master.advise("okey", deal.view(seat), Standings(), seed).reason in list(Why)
                moves = turn(bots[seat], deal, seed)
                assert not ("take" in moves and "return" in moves[moves.index("take") :]), seed
                deal = played(deal, *moves)


@pytest.mark.parametrize("bot", ["easy", "medium", "hard", "master"])
def test_nobody_takes_or_opens_below_a_risen_threshold(bot):
    rules = Rules(rising_threshold=True, unused_take_penalty=True)
    risen = (1, "runs", 120), (3, "pairs", 5)
    taking = early(OPENER.replace("R13", "Y5 Y9"), offered="R13", rules=rules)
    assert move(bot, after_openings(taking, *risen)) == "draw"
    for hand in (OPENER, PAIRS):
        (only,) = turn(bot, after_openings(early(f"{hand} Y5 Y9", rules=rules), *risen))
        assert only.startswith("discard")


def test_a_hint_counts_the_tiles_that_open_at_the_risen_threshold():
    def openers(worth):
        deal = early(f"{OPENER.replace('B8', '')} Y9 Y13", rules=Rules(rising_threshold=True))
        view = after_openings(deal, (1, "runs", worth)).view(0)
        return _openers(view, view.table.tile_set.read("Y13"))

    assert openers(100) > openers(102) > openers(150) == 0


@sound
def test_shows_the_twin(bot):
    assert "show" in turn(bot, early("Y1 K5 B9", rules=Rules(show_indicator=True)))


@sound
def test_finishes_with_a_one_after_the_thirteen(bot):
    deal = early("R12 R13 R1 K5", opened="runs", rules=Rules(run_12_13_1=True))
    assert turn(bot, deal) == ["lay R12 R13 R1", "discard K5"]


def test_medium_feeds_a_closed_neighbour_a_low_tile_where_feeding_is_fined():
    def discard(**rules):
        return move("medium", last("K10 B9 R3", opened="runs", rules=Rules(**rules)))

    assert (discard(), discard(feeding_penalty=True)) == ("discard K10", "discard R3")


def test_hard_feeds_a_closed_neighbour_lower_tiles_where_feeding_is_fined():
    def thrown(**rules):
        total = 0
        for deal in positions(12):
            following = deal.table.seats[(deal.to_move[0] + 1) % 4]
            if not following.opened and move("medium", deal).startswith("discard"):
                ruled = replace(deal, table=replace(deal.table, rules=Rules(**rules)))
                total += deal.table.tile_set.read(turn("hard", ruled)[-1].split()[1]).number
        return total

    assert thrown(feeding_penalty=True) < 0.9 * thrown()


def test_a_partner_who_is_about_to_finish_is_no_reason_to_hurry():
    racks = [FULL_RACKS[0], ("runs", "K1 K3"), FULL_RACKS[0]]

    def keeps_okey(**rules):
        deal = early("Y2 R5 R6 K9 B12 Y7", opened="runs", others=racks, rules=Rules(**rules))
        return not any("*" in made for made in turn("hard", deal))

    assert (keeps_okey(), keeps_okey(partners=True)) == (False, True)


def test_one_who_likes_to_hide_melds_lays_them_for_a_partner_to_add_to():
    racks = [FULL_RACKS[0], ("runs", " ".join(["K1"] * 9)), FULL_RACKS[0]]

    def lays(**rules):
        deal = early("R5 R6 R7 K9 B12 Y7", opened="runs", others=racks, rules=Rules(**rules))
        return move("medium:saffet", deal).startswith("lay")

    assert (lays(), lays(partners=True)) == (False, True)


def test_the_master_reckons_in_the_teams_lead():
    match = Match.start("okey", [Player("", "medium")] * 4, {"partners": True}, seed=3, first=0)
    view = (deal := played_out(match, "medium").round.deal).view(0)
    own, right, across, left = deal.result.scores
    assert OkeyPosition.expected_lead(view) == right + left - own - across
    start = OkeyPosition(match.view(0), 0)
    found = start.rollout(start.candidates[:1], 8, 1, True)
    assert (found.finals == found.scores @ [-1, 1, -1, 1]).all()
    alone = replace(start.view, table=replace(start.view.table, rules=Rules()))
    assert OkeyPosition.expected_lead(start.view) != OkeyPosition.expected_lead(alone)
    wins = start.win_chance(Standings((100, 0, 100, 0), 0))(found.scores)
    assert (wins == (found.finals >= 100)).all()


@pytest.mark.usefixtures("quick_master")
def test_the_review_charges_a_twin_not_shown_and_a_take_returned():
    rules = {"show_indicator": True, "unused_take_penalty": True}
    match = stacked_match(stacked("Y1 K1", "", stock="B9"), [Player("", "easy")] * 4, **rules)
    for player, made in ((0, "discard K1"), (1, "take"), (1, "return"), (1, "draw")):
        match = match.play(player, made)
    match = played_out(match, "easy")
    for player, slip in ((0, MistakeKind.MISSED_SHOW), (1, MistakeKind.BAD_TAKE)):
        first = DealAnalysis(match, 0, player).review().decisions[0]
        assert (first.slip, first.cost > 50) == (slip, True)
