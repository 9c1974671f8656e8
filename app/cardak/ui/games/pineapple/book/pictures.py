"""What a picture in the book of Pineapple can claim, and the words beside a board."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from cardak.engine.pineapple.boards import Board
from cardak.present.pineapple.words import holding_text
from cardak.ui.games.common.book import Sample
from cardak.ui.games.common.book_cards import cards_in


class Claim(Enum):
    #: The cards are the poker hand that the title names.
    KIND = auto()
    STRAIGHT = auto()
    #: "box > box" or "box < box"
    COMPARES = auto()
    #: The board is not dead or, if it has empty places, can still be filled so that it is not.
    LIVES = auto()
    #: The board earns Fantasy, with the figure as its number of cards.
    FANTASY = auto()


def board_in(picture: str) -> Board:
    return Board(*map(cards_in, picture.split("/")))


def board(
    claim: Claim,
    picture: str,
    caption: str | Callable[[int], str],
    holds: bool | None = None,
    *,
    figure: int | None = None,
    unless: Sequence[str] = (),
) -> Sample:
    """A board, with what each box holds written beside it."""
    labels = [holding_text(box) for box in board_in(picture)]
    return Sample(claim, picture, caption, holds, figure=figure, labels=labels, unless=unless)
