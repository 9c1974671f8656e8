"""The tables and tournaments that a purse of kush opens, and what they pay.

Nothing leaves the purse before a game ends, so a game and its cost are saved as one.
"""

from typing import NamedTuple

from msgspec.structs import replace

from cardak.engine.errors import CardakError
from cardak.engine.games import TOURNAMENT_GAME, find_game
from cardak.session.campaign import neighbours
from cardak.session.league.career import Career, Settlement
from cardak.session.league.evenings import with_rivals
from cardak.session.match import Match, Player, seed_text
from cardak.session.opponents import opponents
from cardak.session.tournament import Terms, Tournament


class Stake(NamedTuple):
    kush: int
    #: The level of the neighbours who play for so much.
    level: str


TABLES = (Stake(50, "easy"), Stake(200, "medium"), Stake(600, "hard"), Stake(2000, "master"))
TOURNAMENTS = (Stake(150, "medium"), Stake(500, "hard"), Stake(1500, "master"))
#: The first three places share the seven entry fees like this.
FEES_WON = (4, 2, 1)
_TERMS = Terms(50, "fast")


def table_match(game: str, stake: Stake, name: str, seed: int | None = None) -> Match:
    """A short game against one neighbour, to which each brings the stake."""
    found = find_game(game)
    if found.wager is None:
        raise CardakError(f"{game} is not played for kush")
    players = [Player(name), *opponents([stake.level], seed)]
    options = {**found.short_game, **found.wager.options(stake.kush, len(players))}
    return Match.start(game, players, options, seed)


def tournament_for(stake: Stake, name: str, seed: int | None = None) -> Tournament:
    entrants = [Player(name), *opponents([stake.level] * len(neighbours()), seed)]
    return Tournament.start(TOURNAMENT_GAME, entrants, {}, seed_text(seed), terms=_TERMS)


def with_table(career: Career, match: Match, me: int, stake: int) -> Career:
    """Settles a finished table."""
    wager = match.game.wager
    taken = wager.payouts(match.rules, match.rounds)[me] if wager else stake
    return with_rivals(_settled(career, taken - stake), match, me)


def with_tournament(career: Career, tournament: Tournament, fee: int) -> Career:
    """Keeps the prize of a finished tournament, and settles it if it had a fee."""
    place = next(
        (p for p, one in zip(tournament.places, tournament.entrants, strict=True) if not one.bot), 0
    )
    prized = 1 <= place <= tournament.prizes
    if fee:
        career = _settled(career, fee * (FEES_WON[place - 1] if prized else 0) - fee)
    return career.with_prize(place) if prized else career


def _settled(career: Career, kush: int) -> Career:
    """A purse that can no longer pay for the lowest table is filled up to that at once."""
    left, lowest = career.purse + kush, TABLES[0].kush
    return replace(career, purse=max(left, lowest), settled=Settlement(kush, left < lowest))
