"""What the window's shared tests need to know of Gin."""

from pathlib import Path

from tests.ui.games.gin import claims, hands, learner

#: Makes moves by mouse and by keyboard.
Hands = hands.GinHands
#: Says whether a picture in the rule book is true, and what its figure is.
check_claim = claims.check_claim
#: The set-up choices that fill the table most.
CROWDED = {"seats": 4, "pool": 500}
#: Some house rules, for the lobby and the rule book to name.
HOUSE_RULES = {"big_gin": True, "spades_double": True, "plain_limit": True}
#: The engine's options that are no house rules.
STAKES = {"pool"}
#: Options under which a game goes on after one deal.
LONGER = {"target": 150}
#: The opponents in a reviewed game.
OPPONENTS = 1
#: The keys that open a sheet at the table.
SHEET_KEYS = "N"

#: With a lesson: who takes it, and words of a step at which the table is full.
Learner = learner.GinLearner
BUSY_STEP = "lay off"
#: With a score form: a stored notebook.
NOTEBOOK = Path(__file__).parents[3] / "samples" / "v1" / "notebook-gin.json"


def held(view):
    """Returns the pieces that the player's own view of pieces shows."""
    return view.hand


def must_draw(table):
    """Whether the turn that has just come begins with a draw."""
    return True


def play_and_see(hands):
    """Ends the player's turn, and checks that the table shows the move at once."""
    table, card = hands.screen, hands.screen.view.hand[0]
    table.player.play(f"discard {card}")
    assert [shown.what for _, shown in table.views.middle.pile.grid.pieces()][-1] == card


def coming(board, deal):
    """Returns the replay's view of the pieces still to come, and those pieces."""
    return board.stock, deal.stock


def secrets(board, deal, seat):
    """Returns the replay's view of a seat's hidden pieces, and those that all have seen."""
    return board.hands[seat], deal.table.seats[seat].known
