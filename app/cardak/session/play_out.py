"""Plays a match to its end with bots alone."""

from dataclasses import dataclass

from cardak.bots.players import choose
from cardak.engine.errors import CardakError
from cardak.session.match import Match


def played_out(match: Match, stand_in: str | None = None) -> Match:
    """The match at its end. The bot `stand_in` plays for any person who is still in it."""
    while not match.over:
        if match.deal_over:
            match = match.next_deal()
        player = match.to_move[0]
        bot, view = match.players[player].bot or stand_in, match.view(player)
        if bot is None:
            raise CardakError("a person is to move")
        move = choose(match.game.name, bot, view, match.standings, match.bot_seed(player))
        match = match.play(player, move)
    return match


@dataclass(frozen=True, slots=True)
class PlayOut:
    """A job for the bots' process. Each bot still gets nothing but its own view."""

    match: Match

    def answer(self) -> Match:
        return played_out(self.match)
