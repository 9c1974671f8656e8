"""A match: players, rules and a sequence of deals, the same for every game."""

import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardak.engine import chance
from cardak.engine.core import (
    Game,
    Round,
    Seating,
    Shuffle,
    Standings,
    Teams,
    View,
    counting,
    results_of,
    seating_from,
)
from cardak.engine.errors import CardakError
from cardak.engine.games import find_game

_SEED_BYTES = 32
_SKIPPING = re.compile(r"(.*)\+([0-9]{1,9})")


def seed_text(seed: int | str | None) -> str:
    return secrets.token_hex(_SEED_BYTES) if seed is None else str(seed)


def skipping(seed: str, deals: int) -> str:
    """The seed of a match that begins where one with this seed was after so many deals."""
    return f"{seed}+{deals}" if deals else seed


@dataclass(frozen=True, slots=True)
class Player:
    """`bot` names a computer player, as in `hard` or `hard:bedia`; a person has None."""

    name: str
    bot: str | None = None


@dataclass(frozen=True, slots=True)
class Match:
    """An immutable match. Methods take and give player numbers; only deals know seats.

    >>> match = Match.start("okey", [Player("A"), Player("B"), Player("C"), Player("D")], seed=7)
    >>> starter = match.to_move[0]
    >>> match = match.play(starter, f"discard {match.view(starter).hand[0]}")
    >>> match.to_move == ((starter + 1) % 4,)
    True
    """

    game: Game
    rules: Any
    players: tuple[Player, ...]
    #: Gives the shuffles still to come, so that leaving and coming back changes none.
    seed: str
    rounds: tuple[Round, ...] = ()

    @classmethod
    def start(
        cls,
        game: str,
        players: Sequence[Player],
        options: Mapping[str, object] | None = None,
        seed: int | str | None = None,
        first: int | None = None,
    ) -> "Match":
        """A match with its first deal dealt. The seed is secret and secure unless one is named."""
        text = seed_text(seed)
        match = cls.unstarted(game, players, options or {}, text)
        if first is None:
            first = chance.number(text, "first") % len(players)
        return match.dealt_from(first)

    @classmethod
    def unstarted(
        cls, game: str, players: Sequence[Player], options: Mapping[str, object], seed: str
    ) -> "Match":
        found = find_game(game)
        if len(players) not in found.seat_counts:
            counts = " or ".join(map(str, found.seat_counts))
            raise CardakError(f"{found.name} takes {counts} players, not {len(players)}")
        return cls(found, found.rules(options), tuple(players), seed)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def origin(self) -> tuple[str, int]:
        """The seed and the number of deals that `skipping` was given."""
        found = _SKIPPING.fullmatch(self.seed)
        return (found[1], int(found[2])) if found else (self.seed, 0)

    @property
    def to_move(self) -> tuple[int, ...]:
        return tuple(self.round.seating[seat] for seat in self.round.deal.to_move)

    @property
    def deal_over(self) -> bool:
        return not self.round.deal.to_move

    @property
    def over(self) -> bool:
        return self.deal_over and self.next_seating is None

    @property
    def next_seating(self) -> Seating | None:
        """Who sits where in the deal after this one, which must be over."""
        return self.game.next_seating(self.rules, self.rounds)

    @property
    def counts(self) -> list[bool]:
        """For each finished deal, whether it counts or was dealt again."""
        return counting(results_of(self.rounds))

    @property
    def deal_number(self) -> int:
        """The number of the deal on the table, from 1. A void deal shares its repeat's."""
        return sum(self.counts[: len(self.rounds) - 1]) + 1

    @property
    def deals_planned(self) -> int | None:
        return self.game.deals_planned(self.rules, len(self.players))

    @property
    def teams(self) -> Teams:
        return self.game.teams(self.rules, len(self.players))

    @property
    def totals(self) -> tuple[int, ...]:
        return self.game.totals(self.rules, self.rounds)

    @property
    def written(self) -> list[tuple[int, ...] | None]:
        """Each deal's scores by player; None for the deal that is still on."""
        return [played.scores(len(self.players)) for played in self.rounds]

    @property
    def lowest_wins(self) -> bool:
        return self.game.lowest_wins(self.rules)

    @property
    def places(self) -> tuple[int, ...]:
        return self.game.places(self.rules, self.rounds)

    @property
    def standings(self) -> Standings:
        totals, planned = self.totals, self.deals_planned
        return Standings(
            tuple(totals[player] for player in self.round.seating),
            None if planned is None else max(0, planned - self.deal_number),
        )

    def view(self, player: int) -> View:
        return self.round.deal.view(self.round.seat_of(player))

    def bot_seed(self, player: int) -> int:
        """A seed for this player's choices in this deal, which tells nothing of the shuffle."""
        seat = self.round.seat_of(player)
        seed, skipped = self.origin
        return chance.number(seed, "bot", skipped + len(self.rounds), seat) % 2**63

    def shuffles_of(self, deal: int) -> tuple[Shuffle, ...]:
        """The shuffles that the seed gives the round with this index."""
        seed, skipped = self.origin
        return tuple(
            chance.shuffled(self.game.pieces, seed, "deal", skipped + deal, count)
            for count in range(self.game.shuffles_a_deal)
        )

    def play(self, player: int, move: str, *, automatic: bool = False) -> "Match":
        """The match after a move. An `automatic` one is made for a person who is out of time."""
        played = self.round
        deal = played.deal.play(played.seat_of(player), move)
        marks = (*played.automatic, len(played.deal.moves)) if automatic else played.automatic
        return replace(
            self, rounds=(*self.rounds[:-1], replace(played, deal=deal, automatic=marks))
        )

    def timed_out(self, player: int) -> bool:
        """Whether this player's latest move in the match was automatic."""
        for played in reversed(self.rounds):
            moves = played.deal.moves
            for at in reversed(range(len(moves))):
                if played.seating[moves[at][0]] == player:
                    return at in played.automatic
        return False

    def next_deal(self) -> "Match":
        if not self.deal_over:
            raise CardakError("the deal is not over")
        seating = self.next_seating
        if seating is None:
            raise CardakError("the game is over")
        return self.with_deal(seating)

    def may_leave(self, player: int) -> bool:
        seated = self.deal_over and player in self.round.seating
        return seated and self.game.may_leave(self.round.deal, self.round.seat_of(player))

    def without(self, players: Sequence[int]) -> "Match":
        """The match once these players have left it, after the deal that has just ended."""
        for player in players:
            if not self.may_leave(player):
                raise CardakError(f"player {player} cannot leave the table here")
        return replace(self, rounds=(*self.rounds[:-1], replace(self.round, left=tuple(players))))

    def dealt_from(self, first: int) -> "Match":
        """The match with its first deal, in which this player moves first."""
        return self.with_deal(seating_from(first, len(self.players)))

    def with_deal(self, seating: Seating, shuffles: Sequence[Shuffle] | None = None) -> "Match":
        """The match with one more deal: from these shuffles, or else from its seed."""
        if shuffles is None:
            shuffles = self.shuffles_of(len(self.rounds))
        deal = self.game.deal(self.rules, seating, shuffles, self.rounds)
        return replace(self, rounds=(*self.rounds, Round(seating, tuple(shuffles), deal)))
