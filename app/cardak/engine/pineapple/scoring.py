"""The showdown: points pair by pair, and the kush that follow them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from cardak.engine.pineapple.boards import EMPTY, Board, Box
from cardak.engine.pineapple.fantasy import entry_cards, repeat_cards, repeating
from cardak.engine.pineapple.hands import strength
from cardak.engine.pineapple.rules import SCOOP_BONUS, Rules


@dataclass(frozen=True, slots=True)
class Hand:
    """One full board, judged alone. A dead one has no royalties and earns nothing."""

    board: Board
    strengths: tuple[int, ...]
    dead: bool
    #: By box.
    royalties: tuple[int, ...]
    #: The cards of the Fantasy that it earns, or 0. `Showdown.fantasy` says if it is played.
    earned: int

    @classmethod
    def of(cls, board: Board, rules: Rules, fantasy: int = 0) -> "Hand":
        """Judges a board. `fantasy` is the number of cards dealt, if it was set in Fantasy."""
        top, middle, bottom = strengths = tuple(map(strength, board))
        if not top <= middle <= bottom:
            return cls(board, strengths, True, (0,) * len(Box), 0)
        royalties = tuple(rules.royalty_table.of_strength(box, strengths[box]) for box in Box)
        if fantasy:
            repeats = any(strengths[box] >= least for box, least in repeating(rules).items())
            earned = repeat_cards(rules, fantasy) if repeats else 0
        else:
            earned = entry_cards(rules.fantasy, top)
        return cls(board, strengths, False, royalties, earned)

    @classmethod
    def given_up(cls) -> "Hand":
        """A hand that is known to be dead, whatever its cards."""
        return cls(EMPTY, (), True, (0,) * len(Box), 0)

    @property
    def royalty(self) -> int:
        return sum(self.royalties)


@dataclass(frozen=True, slots=True)
class Pairing:
    """Two seats compared. `points`, `due` and `paid` go to the first, or from it if negative."""

    seats: tuple[int, int]
    #: The seat that won each box; None for a tie, and between two dead hands.
    winners: tuple[int | None, ...]
    #: The seat that won all three, and so `SCOOP_BONUS`.
    scoop: int | None
    royalties: tuple[int, int]
    dead: tuple[bool, bool]
    points: int
    #: Kush. Both are 0 at a table that plays for points only.
    due: int = 0
    paid: int = 0
    #: The seat whose stack held `paid` below `due`: the payer's, if the stacks were equal.
    capped_by: int | None = None


@dataclass(frozen=True, slots=True)
class Showdown:
    """The end of a hand. `hands` and `stacks` are by seat, `pairings` in settlement order."""

    hands: tuple[Hand, ...]
    pairings: tuple[Pairing, ...]
    #: After the payments; None for points only.
    stacks: tuple[int, ...] | None

    @classmethod
    def of(
        cls, hands: Sequence[Hand], stacks: Sequence[int] | None = None, kush_a_point: int = 1
    ) -> "Showdown":
        pairings = [compared(hands, *seats) for seats in combinations(range(len(hands)), 2)]
        if stacks is None:
            return cls(tuple(hands), tuple(pairings), None)
        held, settled = list(stacks), []
        for pairing in pairings:
            settled.append(_settled(pairing, held, kush_a_point))
            held[pairing.seats[0]] += settled[-1].paid
            held[pairing.seats[1]] -= settled[-1].paid
        return cls(tuple(hands), tuple(settled), tuple(held))

    @property
    def boards(self) -> tuple[Board, ...]:
        return tuple(hand.board for hand in self.hands)

    @property
    def points(self) -> tuple[int, ...]:
        points = [0] * len(self.hands)
        for pairing in self.pairings:
            points[pairing.seats[0]] += pairing.points
            points[pairing.seats[1]] -= pairing.points
        return tuple(points)

    @property
    def out(self) -> tuple[int, ...]:
        """The seats that have no kush left."""
        return tuple(seat for seat, stack in enumerate(self.stacks or ()) if not stack)

    @property
    def fantasy(self) -> tuple[int, ...]:
        """The cards of each seat's coming Fantasy: 0 for none, or for one that has lapsed."""
        return tuple(0 if seat in self.out else hand.earned for seat, hand in enumerate(self.hands))


def compared(hands: Sequence[Hand], first: int, second: int) -> Pairing:
    one, other = hands[first], hands[second]
    leads = [_lead(one, other, box) for box in Box]
    sweep = leads[0] if len(set(leads)) == 1 else 0
    seat_of = {1: first, -1: second, 0: None}
    return Pairing(
        (first, second),
        tuple(seat_of[lead] for lead in leads),
        seat_of[sweep],
        (one.royalty, other.royalty),
        (one.dead, other.dead),
        sum(leads) + sweep * SCOOP_BONUS + one.royalty - other.royalty,
    )


def _lead(one: Hand, other: Hand, box: Box) -> int:
    if one.dead or other.dead:
        return other.dead - one.dead
    ours, theirs = one.strengths[box], other.strengths[box]
    return (ours > theirs) - (ours < theirs)


def _settled(pairing: Pairing, stacks: Sequence[int], kush_a_point: int) -> Pairing:
    due = pairing.points * kush_a_point
    payer_first = pairing.seats if due < 0 else pairing.seats[::-1]
    shorter = min(payer_first, key=stacks.__getitem__)
    paid = max(-stacks[shorter], min(stacks[shorter], due))
    return replace(pairing, due=due, paid=paid, capped_by=None if paid == due else shorter)
