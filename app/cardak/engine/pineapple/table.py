"""The public state, which never holds a discard or a face-down card."""

from dataclasses import dataclass, replace

from cardak.engine.pineapple.boards import EMPTY, FULL, Board, Cards
from cardak.engine.pineapple.moves import PlaceCards
from cardak.engine.pineapple.rules import FIRST_CARDS, LATER_PLACED, ROUNDS, Rules


@dataclass(frozen=True, slots=True)
class PineapplePublicState:
    """What all seats see. Every tuple but `face_up` and `arranging` is by seat."""

    rules: Rules
    #: None for a Fantasy player's, which is face down.
    boards: tuple[Board | None, ...]
    #: The cards of each seat's Fantasy; 0 for a seat that plays the five rounds.
    fantasy: tuple[int, ...]
    #: Kush as the hand began; None for points only.
    stacks: tuple[int, ...] | None
    #: Whose turn it is in the five rounds; None once they are over, or if nobody plays them.
    turn: int | None
    #: The Fantasy seats that have not confirmed yet.
    arranging: tuple[int, ...] = ()
    #: The first five cards of the seat on turn, until they are placed.
    face_up: Cards = ()

    @classmethod
    def laid(
        cls, rules: Rules, fantasy: tuple[int, ...], stacks: tuple[int, ...] | None
    ) -> "PineapplePublicState":
        boards = tuple(None if cards else EMPTY for cards in fantasy)
        arranging = tuple(seat for seat, cards in enumerate(fantasy) if cards)
        return cls(rules, boards, fantasy, stacks, next_turn(boards), arranging)

    @property
    def seats(self) -> int:
        return len(self.boards)

    @property
    def extra(self) -> bool:
        """Whether this is a Fantasy hand, which does not count towards the game's length."""
        return any(self.fantasy)

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats to move. A lone Fantasy player waits for the others; several move at once."""
        if self.turn is None:
            return self.arranging
        lone = sum(map(bool, self.fantasy)) == 1
        return (self.turn,) if lone else tuple(sorted((self.turn, *self.arranging)))

    @property
    def over(self) -> bool:
        return not self.to_move

    @property
    def round(self) -> int:
        """The round, from 1. It stays at the last when only Fantasy players are left to move."""
        board = None if self.turn is None else self.boards[self.turn]
        return ROUNDS if board is None else round_of(board)

    def placed(self, seat: int) -> int:
        """How many cards lie in a seat's boxes, face up or down."""
        board = self.boards[seat]
        if board is None:
            return 0 if seat in self.arranging else FULL
        return len(board.cards)

    def after(self, seat: int, move: PlaceCards) -> "PineapplePublicState":
        """The state after a move that the seat's view has allowed."""
        board = self.boards[seat]
        if board is None:
            return replace(self, arranging=tuple(s for s in self.arranging if s != seat))
        boards = (*self.boards[:seat], board.plus(move.added), *self.boards[seat + 1 :])
        return replace(self, boards=boards, turn=next_turn(boards), face_up=())


def round_of(board: Board) -> int:
    """The round in which this board gets its next cards."""
    return 2 + (len(board.cards) - FIRST_CARDS) // LATER_PLACED if board.cards else 1


def next_turn(boards: tuple[Board | None, ...]) -> int | None:
    open_boards = [(len(b.cards), seat) for seat, b in enumerate(boards) if b and not b.full]
    return min(open_boards)[1] if open_boards else None
