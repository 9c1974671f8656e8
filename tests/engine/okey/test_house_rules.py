"""Each house rule, in a position that comes out otherwise without it."""

from dataclasses import fields, replace

import pytest

from cardak.engine.core import Result
from cardak.engine.errors import CardakError
from cardak.engine.games import find_game
from cardak.engine.okey.deal import OkeyDeal
from cardak.engine.okey.melds import read_meld
from cardak.engine.okey.planning import finishing
from cardak.engine.okey.rules import Rules, read_rules
from cardak.engine.okey.scoring import Opening
from cardak.engine.tile_melds import meld_as_arranged
from cardak.session.match import Match, Player
from cardak.session.play_out import played_out
from tests.engine.okey.positions import (
    FIVE_PAIRS,
    LOW,
    MELDS_101,
    TILES,
    played,
    position,
    refused,
    stacked,
)

OPENER, PAIRS = MELDS_101.replace(",", ""), FIVE_PAIRS.replace(",", "")
OPENED = [("runs", "K1 B1"), (None, "R1"), ("pairs", "Y7")]
GROUP = "B5 K5 *R5"


def outcome(deal, moves):
    """Why a move is refused, or else the scores, or else None."""
    for move in moves:
        if reason := refused(deal, move):
            return reason
        deal = played(deal, move)
    return deal.result and ("void" if deal.result.void else deal.result.scores)


def after_openings(deal, *openings):
    seats = list(deal.table.seats)
    for seat, way, worth in openings:
        seats[seat] = seats[seat]._replace(opened=Opening(way), opened_with=worth)
    return replace(deal, table=replace(deal.table, seats=tuple(seats)))


#: The rule, a position, moves, and how they end without the rule and with it.
CASES = [
    (
        {"partners": True},
        {"hand": "K7", "opened": "runs", "others": OPENED},
        ["discard K7"],
        (-101, 2, 202, 14),
        (-101, 2, 0, 14),
    ),
    (
        {"show_indicator": True},
        {"hand": "Y1 K7", "stock": ""},
        ["show", "discard Y1"],
        "rule_off",
        (101, 202, 202, 202),
    ),
    (
        {"unused_take_penalty": True},
        {"hand": "K7 K1", "offered": "B9", "stock": "Y9"},
        ["take", "return", "draw", "discard Y9"],
        "take_cannot_open",
        (303, 202, 202, 202),
    ),
    (
        {"run_12_13_1": True},
        {"hand": "R12 R13 R1 K7", "opened": "runs"},
        ["lay R12 R13 R1", "discard K7"],
        "not_a_meld",
        (-101, 202, 202, 202),
    ),
    (
        {"run_12_13_1": True},
        {"hand": "R1 K7", "melds": "R11 R12 R13", "stock": ""},
        ["discard R1"],
        (202, 202, 202, 202),
        (303, 202, 202, 202),
    ),
    (
        {"pairs_cannot_add": True},
        {"hand": "R8 K7", "melds": "R5 R6 R7", "opened": "pairs"},
        ["add R8 0"],
        None,
        "pairs_cannot_add",
    ),
    (
        {"add_on_opening_turn": True},
        {"hand": f"{OPENER} Y8 K7", "melds": "Y5 Y6 Y7"},
        [f"lay {MELDS_101}", "add Y8 0"],
        "just_opened",
        None,
    ),
    (
        {"swaps": "off"},
        {"hand": "R5 K7", "melds": GROUP, "opened": "runs"},
        ["swap R5 0"],
        None,
        "swaps_off",
    ),
    (
        {"swaps": "use_at_once"},
        {"hand": "R5 K7 K9", "melds": GROUP, "opened": "runs"},
        ["swap R5 0", "discard K7"],
        None,
        "okey_unused",
    ),
    (
        {"full_group_swap": True},
        {"hand": "R5 K7", "melds": GROUP, "opened": "runs"},
        ["swap R5 0"],
        None,
        "group_not_full",
    ),
    (
        {"empty_stock_voids": True},
        {"hand": "K7 K9", "stock": ""},
        ["discard K7"],
        (202, 202, 202, 202),
        "void",
    ),
    (
        {"pairs_for_all": True},
        {"hand": "K9 K9 K7", "opened": "runs", "others": OPENED},
        ["lay K9 K9"],
        "only_runs",
        None,
    ),
    (
        {"two_tiles_a_side": True},
        {"hand": "R4 R8 R9 R10 K7", "melds": "R5 R6 R7", "opened": "runs"},
        ["add R8 0", "add R9 0", "add R4 0", "add R10 0"],
        None,
        "side_full",
    ),
    (
        {"feeding_penalty": True},
        {"hand": OPENER.replace("R13", "K7 K1"), "offered": "R13", "stock": ""},
        ["take", f"lay {MELDS_101}", "discard K7"],
        (1, 202, 202, 202),
        (1, 202, 202, 332),
    ),
    (
        {"any_one_turn_finish": True},
        {"hand": f"{OPENER} K7", "others": OPENED},
        [f"lay {MELDS_101}", "discard K7"],
        (-101, 2, 202, 14),
        (-202, 4, 404, 28),
    ),
    ({"threshold": 121}, {"hand": f"{OPENER} K7"}, [f"lay {MELDS_101}"], None, "sum_too_low"),
    (
        {"finish_below_threshold": True},
        {"hand": f"{LOW} K7", "others": [(None, "K13"), (None, "R13"), (None, "Y7")]},
        [f"lay {LOW}", "discard K7"],
        "sum_too_low",
        (-202, 404, 404, 404),
    ),
    (
        {"flat_okey": True},
        {"hand": "K7", "opened": "runs", "others": [*OPENED[:2], ("pairs", "Y7 Y2")]},
        ["discard K7"],
        (-101, 2, 202, 216),
        (-101, 2, 202, 115),
    ),
    (
        {"closed_cap": True},
        {"hand": "Y2", "opened": "pairs", "others": OPENED},
        ["discard Y2"],
        (-404, 8, 808, 56),
        (-404, 8, 404, 56),
    ),
    (
        {"take_for_pairs": True},
        {"hand": f"{PAIRS} Y9 B1", "offered": "Y9"},
        ["take", f"lay {FIVE_PAIRS}"],
        "take_cannot_open",
        "taken_left_out",
    ),
    (
        {"take_for_pairs": True},
        {"hand": f"{PAIRS} Y9 B1", "offered": "R4"},
        ["take"],
        "take_cannot_open",
        "take_opens_neither_way",
    ),
]


@pytest.mark.parametrize(("rule", "where", "moves", "usually", "here"), CASES, ids=str)
def test_a_house_rule_changes_the_outcome(rule, where, moves, usually, here):
    assert outcome(position(**where), moves) == usually
    assert outcome(position(**where, rules=Rules(**rule)), moves) == here


def test_every_option_has_its_case():
    named = {key for rule, *_ in CASES for key in rule} | {"deals", "rising_threshold"}
    assert named == {field.name for field in fields(Rules)}


@pytest.mark.parametrize("deals", [2, 7, 9])
def test_a_game_lasts_as_long_as_the_house_says(deals):
    match = Match.start("okey", [Player("", "easy")] * 4, {"deals": deals}, seed=1)
    assert sum(played_out(match, "easy").counts) == deals


@pytest.mark.parametrize(
    ("rules", "needed"),
    [
        (Rules(), (101, 5)),
        (Rules(rising_threshold=True), (131, 7)),
        (Rules(rising_threshold=True, partners=True), (102, 7)),
    ],
)
def test_a_rising_threshold_beats_the_opponents_highest_by_one(rules, needed):
    deal = position(f"{OPENER} {PAIRS} K7", others=OPENED, rules=rules)
    deal = after_openings(deal, (1, "runs", 101), (2, "runs", 130), (3, "pairs", 6))
    assert deal.view(0).threshold == needed
    assert refused(deal, f"lay {MELDS_101}") == ("sum_too_low" if needed[0] > 101 else None)
    assert refused(deal, f"lay {FIVE_PAIRS}") == ("too_few_pairs" if needed[1] > 5 else None)


def test_a_take_and_a_finish_reckon_with_the_risen_threshold():
    for rules, allowed in ((Rules(), True), (Rules(rising_threshold=True), False)):
        taking = position(OPENER.replace("R13", "K7"), offered="R13", others=OPENED, rules=rules)
        assert (refused(after_openings(taking, (1, "runs", 101)), "take") is None) == allowed
        deal = after_openings(
            position(f"{OPENER} K7", others=OPENED, rules=rules), (1, "runs", 101)
        )
        assert (finishing(deal.table, deal.hands[0]) is not None) == allowed


def test_partners_share_their_total_and_their_place():
    players = [Player("", "medium")] * 4
    match = played_out(Match.start("okey", players, {"partners": True, "deals": 3}, 2), "medium")
    own = [sum(column) for column in zip(*match.written, strict=True)]
    assert match.totals == (own[0] + own[2], own[1] + own[3]) * 2
    assert match.places == ((1, 2) if match.totals[0] < match.totals[1] else (2, 1)) * 2


def test_the_finishers_partner_still_writes_penalties_and_they_never_double():
    deal = position("Y2", opened="runs", others=OPENED, rules=Rules(partners=True))
    seats = list(deal.table.seats)
    seats[2] = seats[2]._replace(bad_discards=1)
    deal = replace(deal, table=replace(deal.table, seats=tuple(seats)))
    assert played(deal, "discard Y2").result == Result((-202, 4, 101, 28))


def test_the_twin_is_shown_once_in_the_first_turn_and_no_undo_takes_it_back():
    rules = Rules(show_indicator=True, unused_take_penalty=True)
    deal = OkeyDeal.dealt(rules, stacked(f"{MELDS_101} Y1 K1", stock="B9 B10 B11 B12"))
    assert refused(deal, "show", "show") == "too_late_to_show"
    assert played(deal, f"lay {MELDS_101}", "show", "undo").table.shown_by == 0
    assert refused(deal, "discard K1", "show") == "nothing_to_show"
    assert refused(deal, "discard Y1", "take", "show") == "nothing_to_show"
    round_ = [move for tile in ("B9", "B10", "B11") for move in ("draw", f"discard {tile}")]
    assert refused(deal, "discard K1", *round_, "show") == "too_late_to_show"


def test_undoing_an_opening_takes_its_feeding_penalty_back():
    deal = position(OPENER.replace("R13", "K7"), offered="R13", rules=Rules(feeding_penalty=True))
    opened = played(deal, "take", f"lay {MELDS_101}")
    assert [one.table.seats[3].fed for one in (opened, played(opened, "undo"))] == [130, 0]


def test_a_one_after_the_thirteen_counts_fourteen_and_ends_the_run():
    rules = Rules(run_12_13_1=True)
    run = read_meld("R1 R13 R12", TILES, rules)
    assert (str(run), run.total) == ("R12 R13 R1", 39)
    assert [room.face[1] for room in run.extensions(rules)] == [11]
    assert (
        str(meld_as_arranged([*map(TILES.read, ("R12", "R13")), TILES.okey], rules))
        == "R12 R13 *R1"
    )
    with pytest.raises(CardakError, match="no run"):
        read_meld("R13 R1 R2", TILES, rules)


def test_a_run_can_hold_both_ones():
    middle = " ".join(f"R{number}" for number in range(2, 14))
    deal = position("R1 Y2 K7", middle, opened="runs", rules=Rules(run_12_13_1=True))
    (run,) = played(deal, "add *R1 0", "add R1 0").table.melds
    assert str(run) == f"*R1 {middle} R1"
    assert read_meld(str(run), TILES, deal.table.rules) == run


def test_both_missing_colours_free_the_okey_of_a_group():
    deal = position("R5 Y5 K7", GROUP, opened="runs", rules=Rules(full_group_swap=True))
    assert played(deal, "add Y5 0", "swap R5 0").hands[0] == TILES.read_hand("Y2 K7")


def test_an_okey_that_a_swap_brings_may_be_added_to_the_opening_but_is_no_part_of_it():
    rules = Rules(add_on_opening_turn=True)
    deal = position(f"{OPENER} R5 R9 K7", f"{GROUP} Y5", rules=rules)
    assert played(deal, *map(str, finishing(deal.table, deal.hands[0]))).table.finish
    short = position(f"{OPENER} R5 K7".replace("R13 ", ""), f"{GROUP} Y5", rules=rules)
    assert finishing(short.table, short.hands[0]) is None


def test_the_review_sees_a_returned_take_only_where_it_is_paid_for():
    turn, decisions = ("take", "return", "draw", "discard R1"), find_game("okey").decisions
    assert decisions(Rules(), turn)[0] == (0, ("draw",))
    assert decisions(Rules(unused_take_penalty=True), turn)[0] == (0, turn[:3])


def test_a_value_that_a_rule_does_not_take_is_named():
    with pytest.raises(CardakError, match="swaps is one of free, use_at_once, off, not 'never'"):
        read_rules({"swaps": "never"})
