"""Where a table's shuffles and its bots' seeds come from."""

import secrets
from collections.abc import Sequence
from typing import Protocol

from cardak.engine import chance
from cardak.engine.core import Seating
from cardak.session.match import Match
from cardak.session.protocol.fairness import Secrets, shuffles_of
from cardak.session.scripted_deal import ScriptedDeal


def new_id() -> str:
    return secrets.token_hex(8)


class Dealer(Protocol):
    def deal(self, match: Match, seating: Seating, shares: Secrets) -> Match:
        """Adds the next deal. `shares` are the secrets of a joint shuffle, if one was made."""

    def bot_seed(self, match: Match, player: int) -> int: ...

    def scripted_move(self, match: Match) -> str | None:
        """The next computer move, if it is fixed beforehand."""

    def game_seed(self, last: Match | None) -> str:
        """The seed of the game that follows `last`."""

    def table_seed(self, drawn: Match, key: tuple[int, int]) -> str:
        """The seed of a tournament's table. `key` is the round and the table's number."""


class SeededDealer:
    """Derives everything from the match's own seed, so that a solo game can be repeated."""

    def deal(self, match: Match, seating: Seating, shares: Secrets) -> Match:
        return match.with_deal(seating)

    def bot_seed(self, match: Match, player: int) -> int:
        return match.bot_seed(player)

    def scripted_move(self, match: Match) -> str | None:
        return None

    def game_seed(self, last: Match | None) -> str:
        assert last is not None
        return f"{chance.number(last.seed, 'next game'):064x}"

    def table_seed(self, drawn: Match, key: tuple[int, int]) -> str:
        return drawn.seed


class ScriptedDealer(SeededDealer):
    """Gives a lesson its prepared deals and the neighbours' replies."""

    def __init__(self, deals: Sequence[ScriptedDeal]) -> None:
        self._deals = deals

    def deal(self, match: Match, seating: Seating, shares: Secrets) -> Match:
        return self._deals[len(match.rounds)].dealt(match)

    def scripted_move(self, match: Match) -> str | None:
        return self._deals[len(match.rounds) - 1].reply(match)


class JointDealer:
    """Deals from everybody's secrets. A match's seed is only its public id."""

    def __init__(self, secret: str) -> None:
        self._secret = secret

    def deal(self, match: Match, seating: Seating, shares: Secrets) -> Match:
        return match.with_deal(seating, shuffles_of(match.game, shares))

    def bot_seed(self, match: Match, player: int) -> int:
        return chance.number(self._secret, match.seed, len(match.rounds), player) % 2**63

    def scripted_move(self, match: Match) -> str | None:
        return None

    def game_seed(self, last: Match | None) -> str:
        return new_id()

    def table_seed(self, drawn: Match, key: tuple[int, int]) -> str:
        if all(player.bot for player in drawn.players):
            return f"{chance.number(self._secret, 'table', *key):064x}"
        return new_id()
