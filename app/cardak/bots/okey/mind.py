"""One player in one turn: the view, the habits, and this turn's luck."""

import random
from dataclasses import dataclass, replace

from cardak.bots.okey.style import Sight, Style
from cardak.engine.okey.moves import Discard, Move
from cardak.engine.okey.pieces import Hand, Tile
from cardak.engine.okey.position import Seat
from cardak.engine.okey.rules import HAND, SEATS, Rules
from cardak.engine.okey.table import Table
from cardak.engine.okey.view import OkeyView


@dataclass(frozen=True, slots=True)
class Mind:
    view: OkeyView
    style: Style
    #: The same for all moves of a turn, so that they follow one plan.
    seed: str

    @classmethod
    def of(cls, view: OkeyView, style: Style, rng: random.Random) -> "Mind":
        turn = sum(isinstance(move, Discard) for _, move in view.table.history)
        return cls(view, style, f"{rng.getrandbits(64)}/{turn}")

    @classmethod
    def plain(cls, view: OkeyView) -> "Mind":
        """A regular with no leaning, who needs no luck."""
        return cls(view, Style(Sight.LOCAL), "")

    @property
    def table(self) -> Table:
        return self.view.table

    @property
    def rules(self) -> Rules:
        return self.view.table.rules

    @property
    def partner(self) -> Seat | None:
        return self.table.seats[self.view.seat - 2] if self.rules.partners else None

    @property
    def hand(self) -> Hand:
        return self.view.hand

    @property
    def draws_left(self) -> int:
        """The turns that are sure to come after this one, unless somebody finishes."""
        return self.table.stock // SEATS

    def dice(self, purpose: str) -> random.Random:
        return random.Random(f"{self.seed}/{purpose}")

    def slips(self, purpose: str, share: float) -> bool:
        return share > 0 and self.dice(purpose).random() < share

    def dares(self, nerve: int) -> bool:
        """Whether there is a turn to come, and every opponent holds more tiles than this."""
        others = (self.table.seats[at] for at in self.rules.opponents_of(self.view.seat))
        return self.draws_left > 0 and min(HAND, *(seat.tiles for seat in others)) > nerve

    def after(self, *moves: Move) -> "Mind":
        view = self.view
        for move in moves:
            view = view.after(move)
        return replace(self, view=view)

    def free_discards(self) -> list[Tile]:
        """The different tiles in hand that can be discarded without a penalty."""
        playable, tiles = self.table.open_faces, dict.fromkeys(self.hand)
        return [tile for tile in tiles if not tile.is_okey and tile.face not in playable]
