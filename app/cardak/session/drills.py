"""Makes themed drills from seeded games between computer players."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, islice
from random import Random

from cardak.bots.games import GAME_BOTS
from cardak.bots.players import choose
from cardak.engine import chance
from cardak.session.attempt import search_seed
from cardak.session.match import Match, Player
from cardak.session.opponents import opponents
from cardak.session.record import Record, record_of, replay

#: A drill of level N is the Nth easiest of this many positions.
LEVELS = 5
_PLAYERS = "medium"


def next_level(level: int, *, right: bool) -> int:
    """One level up for a right answer, and one down for a wrong one.

    >>> next_level(1, right=True), next_level(1, right=False), next_level(5, right=True)
    (2, 1, 5)
    """
    return min(LEVELS, max(1, level + (1 if right else -1)))


@dataclass(frozen=True, slots=True)
class Drill:
    """A game up to the position to solve, who is to move there, and the best moves."""

    record: Record
    player: int
    best: tuple[str, ...]

    def match_for(self, name: str) -> Match:
        """The position, with a person of this name in the player's seat."""
        players = list(self.record.players)
        players[self.player] = Player(name)
        return replace(replay(self.record), players=tuple(players))


@dataclass(frozen=True, slots=True)
class DrillJob:
    """A job for a bots' process. It gives a drill for each of `levels`, fixed by the seed."""

    game: str
    theme: str
    levels: tuple[int, ...]
    seed: str

    def answer(self) -> dict[int, Drill]:
        from cardak.bots.master import master_of
        from cardak.bots.search.drills import Prospect, is_clear, prospect

        master, theme = master_of(self.game), GAME_BOTS[self.game].themes()[self.theme]
        if theme.answers:
            # Otherwise the commoner answer would nearly always be right.
            wanted, answer = Random(self.seed).choice(theme.answers), theme.answer
            theme = theme._replace(suits=lambda view, moves: answer(view, moves) == wanted)

        def prospects() -> Iterator[tuple[Prospect, Match, int]]:
            for number in count():
                for match, player in self._positions(number, theme.seats):
                    view, seed = match.view(player), search_seed(match, player)
                    if theme.arises(view) and (one := prospect(master, theme, view, seed)):
                        yield one, match, player
                        break

        supply, drills = prospects(), dict[int, Drill]()
        while not drills:
            pool = sorted(islice(supply, LEVELS), key=lambda found: found[0].hardness)
            checked: dict[int, bool] = {}
            for level in self.levels:
                # Where the search finds a position unclear, the nearest in hardness stands in.
                for place in sorted(range(LEVELS), key=lambda place: abs(place + 1 - level)):
                    one, match, player = pool[place]
                    if place not in checked:
                        checked[place] = is_clear(one, theme, match.view(player))
                    if checked[place]:
                        drills[level] = Drill(record_of(match), player, one.best.moves)
                        break
        return drills

    def _positions(self, number: int, seats: int) -> list[tuple[Match, int]]:
        """Plays a game of one deal, and lists the start of each decision in a random order."""
        seed = chance.number(self.seed, number)
        match = Match.start(self.game, opponents([_PLAYERS] * seats, seed), {"deals": 1}, seed)
        starts = []
        while not match.over:
            match = match.next_deal() if match.deal_over else match
            player = match.to_move[0]
            last = match.round.deal.moves[-1:]
            if not (last and match.game.is_provisional(last[0][1])):
                starts.append((match, player))
            view, bot_seed = match.view(player), match.bot_seed(player)
            match = match.play(player, choose(self.game, _PLAYERS, view, match.standings, bot_seed))
        Random(seed).shuffle(starts)
        return starts
