"""What a game supplies for those who watch it."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from cardak.present.display import PieceData, PileData
from cardak.present.page.scene import Row, Zone, pile_zone
from cardak.session.match import Match


class PublicSeat(NamedTuple):
    zones: Sequence[Zone]
    facts: Sequence[str] = ()
    on_turn: bool = False


class PublicDeal(NamedTuple):
    """A deal as somebody who stands beside the table sees it. `seats` go by seat."""

    facts: Sequence[str]
    seats: Sequence[PublicSeat]
    piles: Sequence[Zone] = ()


class PublicGame(Protocol):
    """What a game's `public` module holds."""

    #: "tile" or "card".
    PIECE: str

    def deal(self, public: Any, match: Match) -> PublicDeal:
        """Shows a public state. The match gives only the deal's number."""

    def showdown(self, view: Any, names: Sequence[str]) -> PublicDeal:
        """Shows a finished deal, the same from every seat's view. `names` are by seat."""


def top_of(pieces: Sequence[PieceData], caption: str, badge: str = "") -> Zone:
    """A pile, of which only the top piece shows."""
    return pile_zone(PileData(pieces[-1:], caption), badge=badge)


def backs(count: int) -> Zone:
    return Zone("fan", "", [Row([PieceData(number) for number in range(count)])])
