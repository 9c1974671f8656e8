"""What the window's shared tests need to know of Pineapple."""

from pathlib import Path

from tests.ui.games.pineapple import claims, hands, learner

Hands = hands.PineappleHands
check_claim = claims.check_claim
CROWDED = {"seats": 3}
HOUSE_RULES = {"fantasy": "progressive", "royalties": "bottom_pays_most"}
STAKES = {"deals", "stacks", "kush_a_point"}
LONGER = {"deals": 3}
OPPONENTS = 2
SHEET_KEYS = "YN"

Learner = learner.PineappleLearner
BUSY_STEP = "Dead!"
NOTEBOOK = Path(__file__).parents[3] / "samples" / "v1" / "notebook-pineapple.json"


def held(view):
    return view.board.cards + view.dealt


def must_draw(table):
    return False


def play_and_see(hands):
    hands.by_mouse(hands.advice())
    assert len(hands.screen.view.board.cards) == 5


def coming(board, deal):
    return board.coming[board.me], deal.shares[board.me].coming[-12:]


def secrets(board, deal, seat):
    return board.discards[seat], ()
