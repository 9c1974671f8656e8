"""What the window's shared tests need to know of Okey."""

from pathlib import Path

from tests.ui.games.okey import claims, hands, learner

Hands = hands.OkeyHands
check_claim = claims.check_claim
CROWDED = {}
HOUSE_RULES = {
    "partners": True,
    "show_indicator": True,
    "feeding_penalty": True,
    "run_12_13_1": True,
}
STAKES = set()
LONGER = {"deals": 3}
OPPONENTS = 3
SHEET_KEYS = "N"

Learner = learner.OkeyLearner
BUSY_STEP = "add to anybody"
NOTEBOOK = Path(__file__).parents[3] / "samples" / "v1" / "notebook-okey.json"


def held(view):
    return view.hand


def must_draw(table):
    return not table.own.legal.playing


def play_and_see(hands):
    table = hands.screen
    tile = next(one for one in table.view.hand if not one.is_okey)
    table.player.play(f"discard {tile}")
    assert [shown.what for _, shown in table.views.own_pile.grid.pieces()][-1] == tile


def coming(board, deal):
    return board.stock, deal.stock


def secrets(board, deal, seat):
    return board.hands[seat], ()
