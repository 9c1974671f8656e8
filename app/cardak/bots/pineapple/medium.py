"""Medium in Pineapple: the network's first choice, blind to the other boards."""

from cardak.bots.pineapple.encoding import FANTASY_POINTS
from cardak.bots.pineapple.fantasy import FantasySolver
from cardak.bots.pineapple.opponents import usual
from cardak.bots.pineapple.policy import RolloutPolicy
from cardak.engine.cards import DECK
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.moves import PlaceCards
from cardak.engine.pineapple.view import PineappleView

# It sees so little of a Fantasy's worth that it takes one only when it comes cheaply.
_FANTASY_SHARE = 0.15


def medium_move(view: PineappleView) -> PlaceCards:
    """Chooses a move, which is never certainly dead if another is not."""
    if view.in_fantasy:
        return PlaceCards(FantasySolver(view, [usual()], FANTASY_POINTS[view.rules.fantasy]).best())
    own = {*view.board.cards, *view.dealt, *view.discards}
    others = tuple(card for card in DECK if card not in own)
    policy = RolloutPolicy(view.rules, [usual()], others, _FANTASY_SHARE)
    boards = {move: view.board.plus(move.added) for move in view.placements()}
    worth = dict(zip(boards, policy.prior_values(list(boards.values())), strict=True))
    ranked, unseen = sorted(boards, key=lambda move: -worth[move]), view.unseen()
    return next((move for move in ranked if not certainly_dead(boards[move], unseen)), ranked[0])
