"""A person's decision that has not been played yet, so that the Master can grade it first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardak.engine import chance
from cardak.engine.core import Game
from cardak.session.match import Match
from cardak.session.review.jobs import GradeJob


def rewound(match: Match, at: int) -> Match:
    """The match as it was after `at` moves of its last deal."""
    played = match.round
    if at == len(played.deal.moves):
        return match
    deal = replace(match, rounds=match.rounds[:-1]).with_deal(played.seating, played.shuffles)
    state = deal.round.deal
    for seat, move in played.deal.moves[:at]:
        state = state.play(seat, move)
    automatic = tuple(place for place in played.automatic if place < at)
    earlier = replace(played, deal=state, automatic=automatic)
    return replace(match, rounds=(*match.rounds[:-1], earlier))


def first_provisional(game: Game, moves: Sequence[str]) -> int:
    """The place at which the provisional moves at the end of these begin."""
    at = len(moves)
    while at and game.is_provisional(moves[at - 1]):
        at -= 1
    return at


def decision_start(match: Match) -> Match:
    """The match without the provisional moves at its end, such as melds before a discard."""
    moves = [move for _, move in match.round.deal.moves]
    return rewound(match, first_provisional(match.game, moves))


@dataclass(frozen=True, slots=True)
class Attempt:
    """The moves of one decision, and the match before them."""

    start: Match
    player: int
    moves: tuple[str, ...]

    @classmethod
    def ending_with(cls, match: Match, player: int, move: str) -> "Attempt | None":
        """The decision that this move would end, if any. Raises `IllegalMoveError`."""
        game, after = match.game, match.play(player, move)
        move = after.round.deal.moves[-1][1]
        if game.is_provisional(move) and not after.deal_over:
            return None
        start = decision_start(match)
        made = after.round.deal.moves[len(start.round.deal.moves) :]
        return cls(start, player, game.net_moves(match.rules, tuple(one for _, one in made)))

    @property
    def job(self) -> GradeJob:
        """Grades the decision from the player's view alone."""
        start, player = self.start, self.player
        view, seed = start.view(player), search_seed(start, player)
        return GradeJob(start.game.name, view, self.moves, start.standings, seed)


def search_seed(match: Match, player: int) -> int:
    """The Master's seed for a position, so that he prefers the same move at every attempt."""
    return chance.number(str(match.bot_seed(player)), len(match.round.deal.moves)) % 2**63
