"""What spans deals: starters, void deals, totals, places and records."""

import pytest
from msgspec.structs import replace

from cardak.engine.errors import CardakError
from cardak.session.match import Match, Player
from cardak.session.opponents import opponents
from cardak.session.record import record_of, replay
from tests.engine.okey.positions import MELDS_101, stacked, stacked_match

PLAYERS = [Player(name) for name in "ABCD"]
PAIRS = [", ".join(f"{colour}{n} {colour}{n}" for n in range(3, 8)) for colour in "YBKR"]
ALL_PAIRS = stacked(*(f"{pairs} {pairs[0]}13" for pairs in PAIRS))


def voided(match):
    for seat, player in enumerate(match.round.seating):
        moves = ["draw", f"lay {PAIRS[seat]}", f"discard {PAIRS[seat][0]}13"]
        for move in moves[seat == 0 : 2 if seat == 3 else 3]:
            match = match.play(player, move)
    return match


def played_out(match):
    """Nobody opens, so all write 202, and 101 for an okey if they throw one."""
    while not match.deal_over:
        player = match.to_move[0]
        view = match.view(player)
        safe = min(view.hand, key=view.table.is_penalised)
        match = match.play(player, f"discard {safe}" if view.table.turn.has_tile else "draw")
    return match


def test_any_player_may_be_the_first_starter():
    assert {Match.start("okey", PLAYERS, seed=n).to_move[0] for n in range(20)} == {0, 1, 2, 3}


def test_only_a_named_seed_repeats_a_shuffle():
    shuffles = [Match.start("okey", PLAYERS, seed=n).round.shuffles for n in (1, 1, 2, None, None)]
    assert shuffles[0] == shuffles[1]
    assert len(set(shuffles)) == 4


@pytest.mark.parametrize("deals", [1, 5, 11])
def test_the_start_moves_on_one_seat_a_deal(deals):
    match = played_out(Match.start("okey", PLAYERS, {"deals": deals}, seed=1, first=2))
    while not match.over:
        assert match.standings.deals_left == deals - match.deal_number
        match = played_out(match.next_deal())
    assert [played.seating[0] for played in match.rounds] == [(2 + n) % 4 for n in range(deals)]
    assert len({played.shuffles for played in match.rounds}) == deals
    assert match.totals == (202 * deals,) * 4
    with pytest.raises(CardakError, match="game is over"):
        match.next_deal()


def test_the_same_starter_deals_a_void_deal_again():
    match = voided(stacked_match(ALL_PAIRS))
    assert (match.deal_over, match.over, match.totals) == (True, False, (0, 0, 0, 0))
    match = match.next_deal()
    assert (match.to_move, match.deal_number) == ((0,), 1)


def test_the_fourth_void_deal_in_a_row_counts_as_zeros():
    match = voided(stacked_match(ALL_PAIRS, deals=5))
    for _ in range(3):
        match = voided(match.with_deal(match.next_seating, [ALL_PAIRS]))
    match = match.next_deal()
    assert match.counts == [False, False, False, True]
    assert (match.to_move, match.deal_number, match.totals) == ((1,), 2, (0, 0, 0, 0))


def test_the_lowest_total_wins_and_equal_totals_share_a_place():
    rest = "K1 K2 K3 K4, Y5 Y6 Y7 Y8"
    match = Match.unstarted("okey", PLAYERS, {}, "0")
    match = match.with_deal((2, 3, 0, 1), [stacked(f"{MELDS_101} {rest} R1")])
    match = match.play(2, f"lay {MELDS_101}, {rest}").play(2, "discard R1")
    assert (match.totals, match.places) == ((404, 404, -202, 404), (2, 2, 1, 2))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"scores": (0, 0, 0, 0)}, r"says \[0, 0, 0, 0\], but its moves give \[202"),
        ({"moves": ()}, "do not end it"),
        ({"moves": ("0 draw",)}, "deal 1: move 1, '0 draw'"),
        ({"moves": ("7 draw",)}, "no seat 7"),
        ({"seating": (0, 2, 1, 3)}, "out of turn order"),
        ({"shuffles": ("R1 R2",)}, "106 tiles"),
        ({"shuffles": ()}, "0 shuffles"),
    ],
)
def test_a_wrong_record_is_refused_with_its_cause(change, cause):
    record = record_of(played_out(Match.start("okey", PLAYERS, seed=1)))
    with pytest.raises(CardakError, match=cause):
        replay(replace(record, deals=(replace(record.deals[0], **change),)))


def test_the_master_joins_a_quick_game_only_at_his_own_level():
    def seated(level):
        return {one.bot for seed in range(30) for one in opponents([level] * 3, seed)}

    assert ("medium:turgut" in seated("medium"), "master:turgut" in seated("master")) == (
        False,
        True,
    )
