"""What the window's shared tests need to know of Classic Okey."""

from pathlib import Path

from tests.ui.games.classic_okey import claims, hands, learner

Hands = hands.ClassicHands
check_claim = claims.check_claim
CROWDED = {"seats": 4}
HOUSE_RULES = {"partners": True, "coloured": True, "start": 10}
STAKES = {"deals"}
LONGER = {"deals": 0}
OPPONENTS = 3
SHEET_KEYS = "N"

Learner = learner.ClassicLearner
BUSY_STEP = "Let us wait"
NOTEBOOK = Path(__file__).parents[3] / "samples" / "additions" / "notebook-classic-okey.json"


def held(view):
    """The winner's tiles stand on the rack that has been turned round."""
    return () if view.table.finish and view.table.turn == view.seat else view.hand


def must_draw(table):
    return not table.view.table.has_tile


def play_and_see(hands):
    table = hands.screen
    tile = table.view.discards()[0]
    table.player.play(f"discard {tile}")
    assert [shown.what for _, shown in table.views.own_pile.grid.pieces()][-1] == tile


def coming(board, deal):
    return board.stock, deal.stock


def secrets(board, deal, seat):
    return board.hands[seat], ()
