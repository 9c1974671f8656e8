"""A match that the computer players finish among themselves."""

from dataclasses import dataclass

from cardak.bots.players import choose
from cardak.engine.errors import CardakError
from cardak.session.match import Match


@dataclass(frozen=True, slots=True)
class PlayOut:
    """A job for the bots' process. Each bot still gets nothing but its own view."""

    match: Match

    def answer(self) -> Match:
        match = self.match
        while not match.over:
            if match.deal_over:
                match = match.next_deal()
            player = match.to_move[0]
            bot, view = match.players[player].bot, match.view(player)
            if bot is None:
                raise CardakError("a person is to move")
            move = choose(match.game.name, bot, view, match.standings, match.bot_seed(player))
            match = match.play(player, move)
        return match
