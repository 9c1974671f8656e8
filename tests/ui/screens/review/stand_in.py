"""A quick plan with made-up grades, so that the screen can be tested without the Master."""

import hashlib
from itertools import cycle

from cardak.bots.grades import MistakeKind
from cardak.bots.worker import MoveRequest
from cardak.engine.core import Standings
from cardak.session.practice import positions
from cardak.session.review.findings import DealReview, Decision, Grade, Point

COSTS = {Grade.GOOD: 0.0, Grade.INACCURACY: 1.5, Grade.MISTAKE: 4.0, Grade.BLUNDER: 12.5}
SLIPS = {
    Grade.GOOD: None,
    Grade.INACCURACY: MistakeKind.BAD_TAKE,
    Grade.MISTAKE: MistakeKind.DISCARD,
    Grade.BLUNDER: MistakeKind.DISCARD,
}


class StandIn:
    """Every move of the player is a decision, and the grades go round from good to blunder."""

    def __init__(self, match, deal, player):
        played, states = match.rounds[deal], positions(match, deal)
        seat = played.seat_of(player)
        self._subject, self._last = (deal, player), len(states) - 1
        self._moves = {at: move for at, (s, move) in enumerate(played.deal.moves) if s == seat}
        self.jobs = tuple(
            MoveRequest(match.game.name, "easy", states[at].view(seat), Standings(), 5)
            for at in self._moves
        )
        self.key = hashlib.md5(
            repr((played.shuffles, played.deal.moves, seat)).encode()
        ).hexdigest()

    def finish(self, answers):
        decisions = tuple(
            Decision(at, (move,), (best,), grade, COSTS[grade], 0.5, SLIPS[grade], 3.0)
            for (at, move), best, grade in zip(self._moves.items(), answers, cycle(Grade))
        )
        lost = sum(one.cost for one in decisions)
        curve = (*(Point(one.at, 9.0 - one.at % 17) for one in decisions), Point(self._last, 5.0))
        return DealReview(*self._subject, 1.0, 8.0, -6.0, -lost, lost + 2, 5.0, decisions, curve)
