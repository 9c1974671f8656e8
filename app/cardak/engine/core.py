"""The one interface that every game offers.

Seats are numbered within a deal: seat 0 moves first. A *seating* says which player of the match
sits in each seat.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol, Self

Shuffle = tuple[str, ...]
Seating = tuple[int, ...]
Teams = tuple[tuple[int, ...], ...]
Decisions = list[tuple[int, tuple[str, ...]]]

VOID_DEALS_IN_A_ROW = 4


@dataclass(frozen=True, slots=True)
class Result:
    """Each seat's score for a deal. A void deal scores zeros; an extra one is not counted."""

    scores: tuple[int, ...]
    void: bool = False
    extra: bool = False


@dataclass(frozen=True, slots=True)
class Standings:
    """The state of the match: totals by seat, and the deals to come after this one."""

    totals: tuple[int, ...] | None = None
    deals_left: int | None = None
    #: Play chips by seat, where a question gives them and the view does not.
    stacks: tuple[int, ...] | None = None


class View(Hashable, Protocol):
    """All that one seat may know. Each game adds its own fields."""

    @property
    def seat(self) -> int: ...


class Deal(Protocol):
    """An immutable state of one deal."""

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that may move now: several if they move at once, none at the end."""

    @property
    def moves(self) -> tuple[tuple[int, str], ...]:
        """Every move so far with its seat, in standard notation."""

    @property
    def result(self) -> Result | None: ...

    def view(self, seat: int) -> View: ...

    def play(self, seat: int, move: str) -> Self:
        """The next state. Raises `UnreadableError` or `IllegalMoveError`."""

    def other_luck(self, seat: int, earlier: Self) -> Sequence[View]:
        """The views that the seat would have now, had it just got other, equally likely pieces.

        `earlier` is the state one move ago, or this one at the start. There are none if the seat
        has been given nothing since, or only the hand that it starts with.
        """


@dataclass(frozen=True, slots=True)
class Round:
    """One deal of a match. `seating[seat]` is the number of the player in that seat."""

    seating: Seating
    shuffles: tuple[Shuffle, ...]
    deal: Deal
    #: The players who left the table when this deal was over.
    left: tuple[int, ...] = ()
    #: The places in `deal.moves` of the moves that were made for a person who was out of time.
    automatic: tuple[int, ...] = ()

    def seat_of(self, player: int) -> int:
        return self.seating.index(player)

    def scores(self, players: int) -> tuple[int, ...] | None:
        """Each player's score, with 0 for one who sat out; None while the deal is on."""
        result = self.deal.result
        if result is None:
            return None
        written = dict(zip(self.seating, result.scores, strict=True))
        return tuple(written.get(player, 0) for player in range(players))


@dataclass(frozen=True, slots=True)
class Snapshot:
    """One seat's view of an unfinished deal, as text to send. It is written from the view alone."""

    #: What was turned up for all to see.
    shown: str
    #: Moves, led by their seats, that give the public state.
    moves: tuple[str, ...]
    hand: str
    #: What the seat has discarded face down.
    discards: str = ""


class Prediction(NamedTuple):
    """A seat's view after its own move, as far as a client can work it out without the host."""

    view: View
    #: False if the move only brings a hidden piece, so that there is nothing to show yet.
    visible: bool = True
    #: False if the move reveals something, so that the next move must wait for the host.
    complete: bool = True


class ViewOps(Protocol):
    """What can be done with a view alone, without the deal: a game's `view_ops` module."""

    def write(self, view: Any) -> Snapshot: ...

    def read(self, blank: Any, snapshot: Snapshot) -> View:
        """Rebuilds a view. `blank` is the seat's view under any shuffle. Raises `CardakError`."""

    def write_public(self, view: Any) -> Snapshot:
        """What a watcher may know. It is the same from every seat's view."""

    def read_public(self, blank: Any, snapshot: Snapshot) -> Any:
        """Rebuilds the public state. `blank` is any view of the deal. Raises `CardakError`."""

    def to_move(self, view: Any) -> tuple[int, ...]: ...

    def predict(self, view: Any, move: str) -> Prediction:
        """Plays a move on the view. It raises just what the deal would."""

    def timeout_move(self, view: Any, unconfirmed: str | None = None) -> str | None:
        """The move that the rules make for a seat out of time; None leaves it to a bot.

        It completes `unconfirmed`, the part of a move that the player has laid out so far. Raises
        `CardakError` if no legal move does.
        """


class Stakes(NamedTuple):
    """Play chips that change hands. A game with stakes takes the rule `stacks`, by player."""

    #: The default stack to sit down with.
    buy_in: int
    #: Each player's stack, given the rules and the rounds so far; None if playing for points only.
    stacks_after: Callable[[Any, Sequence[Round]], tuple[int, ...] | None]


class Wager(NamedTuple):
    """How a match is played for a stake that each player brings."""

    #: The options for a stake and a number of players.
    options: Callable[[int, int], Mapping[str, object]]
    #: What each player takes away, given the rules and the rounds of a finished match.
    payouts: Callable[[Any, Sequence[Round]], tuple[int, ...]]


class Game(Protocol):
    """What a session needs to run any game. `rules` is the game's own frozen options record.

    A game subclasses this, and overrides the defaults that do not fit it.
    Every game takes the option `deals: 1`, for a match of one deal and whatever extras it earns.
    """

    name: str
    seat_counts: tuple[int, ...]
    #: How many sit at the deal of the day.
    usual_seats: int = 4
    #: The options that say how long a match is or what it is played for, and change no deal.
    match_options: tuple[str, ...] = ("deals",)
    shuffles_a_deal: int = 1
    pieces: Shuffle
    #: Whether every seat holds a hand before the first move.
    deals_hands: bool = True
    #: Whether every move is a whole turn, even if the same seat moves next.
    one_move_turns: bool = False
    view_ops: ViewOps
    #: None for a game that is never played for stacks of chips.
    stakes: Stakes | None = None
    #: None for a game that the league's purse takes no part in.
    wager: Wager | None = None
    #: The options of a match of about ten minutes, which is an evening of the league.
    short_game: Mapping[str, object] = MappingProxyType({"deals": 1})
    #: The sizes of the tables that seat the league's seven. A villager takes a spare seat.
    league_tables: tuple[int, ...] = (4, 4)
    #: The rules that the first release knows, each with its values, or None for any value. It is
    #: empty for a game that came later. A guest of that release cannot check a plan in time.
    first_release: Mapping[str, tuple[object, ...] | None] = MappingProxyType({})

    def rules(self, options: Mapping[str, object]) -> Any:
        """The default rules with these options changed."""

    def lowest_wins(self, rules: Any) -> bool:
        """Whether a lower score for a deal is better."""

    def starting_total(self, rules: Any) -> int:
        """The total that scores are taken off, in a game that counts down; 0 where they add up."""
        return 0

    def lowest_total_wins(self, rules: Any) -> bool:
        return self.lowest_wins(rules) and not self.starting_total(rules)

    def deal(
        self, rules: Any, seating: Seating, shuffles: Sequence[Shuffle], earlier: Sequence[Round]
    ) -> Deal:
        """A new deal. `earlier` holds the match's finished deals, for what carries over."""

    def next_seating(self, rules: Any, played: Sequence[Round]) -> Seating | None:
        """Who sits where after these finished deals; None at the end of the match.

        There is one deal at least, and every player sat in the first.
        """

    def may_leave(self, deal: Any, seat: int) -> bool:
        """Whether the match can go on, or end, without this seat after this finished deal."""
        return False

    def teams(self, rules: Any, players: int) -> Teams:
        """The players who score together, or each alone."""
        return tuple((player,) for player in range(players))

    def totals(self, rules: Any, played: Sequence[Round]) -> tuple[int, ...]:
        """Each player's total, which is their team's. The last of these deals may still be on."""
        return pooled(summed(played), self.teams(rules, len(played[0].seating)))

    def places(self, rules: Any, played: Sequence[Round]) -> tuple[int, ...]:
        """Each player's place, from 1."""
        totals = self.totals(rules, played)
        teams = self.teams(rules, len(totals))
        return ranked_in_teams(totals, teams, lowest_wins=self.lowest_total_wins(rules))

    def deals_planned(self, rules: Any, players: int) -> int | None:
        """How many deals count in a match, if that is known beforehand."""

    def decisions(self, rules: Any, turn: tuple[str, ...]) -> Decisions:
        """Splits one seat's turn into the decisions to grade, each with its first move's index."""
        return [(place, (move,)) for place, move in enumerate(turn)]

    def is_provisional(self, move: str) -> bool:
        """Whether a move uncovers nothing, and is graded together with those that follow it."""
        return False

    def net_moves(self, rules: Any, moves: tuple[str, ...]) -> tuple[str, ...]:
        """Provisional moves and the one that ends them, less what was taken back for free."""
        return moves

    def rates(self, deal: Any) -> Mapping[str, float]:
        """The game's own figures for one finished deal, which the arena averages."""

    def figures(self, deal: Any, seat: int) -> Mapping[str, int]:
        """What one seat did in one finished deal, which the statistics add up."""

    def feats(self, deal: Any, seat: int) -> Mapping[str, bool]:
        """Whether one seat did each of the things that earn a keepsake, in one finished deal."""
        return {}

    def records(self, deal: Any, seat: int) -> Mapping[str, int]:
        """One seat's marks in one finished deal. More is better, and 0 is no mark."""
        return {}


def turns_taken(deal: Deal, seat: int) -> int:
    return sum(mover == seat for mover, _ in groupby(mover for mover, _ in deal.moves))


def counting(results: Sequence[Result]) -> list[bool]:
    """Whether each deal counts. A void one is dealt again, but the fourth in a row counts.

    >>> counting([Result((0, 0), void=True)] * 5)
    [False, False, False, True, False]
    """
    counts, voids = [], 0
    for result in results:
        voids = (voids + 1) % VOID_DEALS_IN_A_ROW if result.void else 0
        counts.append(voids == 0 and not result.extra)
    return counts


def results_of(played: Sequence[Round]) -> list[Result]:
    return [result for one in played if (result := one.deal.result)]


def summed(played: Sequence[Round]) -> tuple[int, ...]:
    """The sum of each player's scores."""
    players = len(played[0].seating)
    written = [scores for one in played if (scores := one.scores(players))]
    return tuple(sum(scores[player] for scores in written) for player in range(players))


def pooled(scores: Sequence[int], teams: Teams) -> tuple[int, ...]:
    """Each player's team's sum.

    >>> pooled([-101, 30, 0, 202], ((0, 2), (1, 3)))
    (-101, 232, -101, 232)
    """
    sums = {player: sum(scores[one] for one in team) for team in teams for player in team}
    return tuple(sums[player] for player in range(len(scores)))


def ranked_in_teams(totals: Sequence[int], teams: Teams, *, lowest_wins: bool) -> tuple[int, ...]:
    """Each player's team's place, by pooled totals."""
    places = ranked([totals[team[0]] for team in teams], lowest_wins=lowest_wins)
    by_player = {one: place for team, place in zip(teams, places, strict=True) for one in team}
    return tuple(by_player[player] for player in range(len(totals)))


def ranked(totals: Sequence[int], *, lowest_wins: bool) -> tuple[int, ...]:
    """Places by totals. Equal totals share one, and the next place is skipped.

    >>> ranked([30, 12, 12, 202], lowest_wins=True)
    (3, 1, 1, 4)
    """
    signed = [total if lowest_wins else -total for total in totals]
    return tuple(1 + sum(other < total for other in signed) for total in signed)


def moved_on(played: Sequence[Round]) -> Seating:
    """The next seating: the starter moves one seat on, unless the last deal is dealt again."""
    last, results = played[-1].seating, results_of(played)
    return last if results[-1].void and not counting(results)[-1] else (*last[1:], last[0])


def seating_from(first: int, players: int) -> Seating:
    """The players in turn order, from the one who moves first.

    >>> seating_from(2, 4)
    (2, 3, 0, 1)
    """
    return tuple((first + seat) % players for seat in range(players))
