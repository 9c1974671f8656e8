"""How the levels and the neighbours play."""

import pytest

from cardak.bots.classic_okey.shapes import links, taken_by_next
from cardak.bots.levels import Level
from cardak.session.arena import Arena
from cardak.session.report import report
from tests.bots.classic_okey.positions import may_wait, move_of, real_views, seen
from tests.engine.classic_okey.positions import MELDS, PAIRS, THIRTEEN

LEANING_LEVELS = ["medium", "hard", pytest.param("master", marks=pytest.mark.slow)]


@pytest.mark.parametrize("level", Level)
def test_every_level_shows_the_twin_and_takes_the_best_finish(level):
    assert move_of(level, seen(f"{MELDS} Y4")) == "show"
    assert move_of(level, seen(f"{MELDS} Y5")).startswith("finish Y5")
    assert move_of(level, seen(f"{PAIRS} Y5")).startswith("finish Y5")
    assert move_of(level, seen(f"{THIRTEEN} Y13", "discard B6")) == "take"


def test_hard_counts_that_a_wait_is_dead():
    hand = "B1 B2 B3 B4 K7 R7 Y7 B7 R2 R3 R4 K11 K12 Y1 Y2"

    def discard_after(*tiles):
        history = [move for tile in tiles for move in (f"discard {tile}", "draw")]
        return move_of("hard", seen(hand, *history))

    assert discard_after("B10", "B10", "R10", "R10") in ("discard Y1", "discard Y2")
    assert discard_after("K10", "K10", "K13", "K13") in ("discard K11", "discard K12")


@pytest.mark.parametrize(("safe", "unknown"), [("K13", "R13"), ("R13", "K13")])
def test_hard_discards_what_the_next_seat_has_thrown(safe, unknown):
    hand = f"B1 B2 B3 B4 K7 R7 Y7 R2 R3 K2 K3 Y8 Y9 {safe} {unknown}"
    view = seen(hand, "discard B13", "draw", f"discard {safe}", "draw", seats=2)
    assert move_of("hard", view) == f"discard {safe}"


@pytest.mark.parametrize("level", ["hard", "master"])
def test_it_waits_for_the_okey_early_and_finishes_late(level):
    assert move_of(level, may_wait(0)) == "discard Y13"
    assert move_of(level, may_wait(10)).startswith("finish")


def test_the_master_finishes_at_once_when_that_wins_the_game():
    assert move_of("master", may_wait(2), (20, 20, 20, 20)).startswith("discard")
    assert move_of("master", may_wait(2), (3, 2, 4, 4)).startswith("finish")


def habit(bot, counted, views):
    return sum(counted(view, view.table.read(move_of(bot, view))) for view in views)


def takes(_, move):
    return move == "take"


def feeds(view, move):
    return hasattr(move, "tile") and bool(links(move.tile, taken_by_next(view)))


def breaks_a_pair(view, move):
    return hasattr(move, "tile") and view.hand.count(move.tile) > 1


def finishes(_, move):
    return str(move).startswith("finish")


@pytest.mark.parametrize("level", LEANING_LEVELS)
@pytest.mark.parametrize(
    ("neighbour", "counted", "more"),
    [
        ("fehmi", takes, True),
        ("saffet", takes, False),
        ("zarife", feeds, False),
        ("bedia", breaks_a_pair, False),
        ("cavit", finishes, True),
        ("turgut", finishes, False),
    ],
)
def test_a_leaning_shows_in_play(level, neighbour, counted, more):
    views = [view for view in real_views(4) if view.table.has_tile != (counted is takes)]
    if counted is feeds:
        views = list(filter(taken_by_next, views))
    if counted is finishes:
        views = list(map(may_wait, range(11)))
    leaning, plain = (habit(bot, counted, views) for bot in (f"{level}:{neighbour}", level))
    assert leaning > plain if more else leaning < plain


@pytest.mark.slow
@pytest.mark.parametrize(("players", "deals"), [("medium,easy", 150), ("hard,medium", 400)])
def test_a_level_beats_the_one_below_and_no_deal_reaches_the_turn_limit(players, deals):
    arena = Arena.of("classic_okey", players.split(","), deals, 5, {})
    found = report(arena, [arena.sample(shuffle) for shuffle in range(arena.shuffles)])
    assert found.stats["turn_limit"] == 0
    assert found.leads[0].beats
