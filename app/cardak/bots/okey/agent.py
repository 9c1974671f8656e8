"""Easy or Medium during one turn of Okey: its view, its style and its random numbers."""

import random
from dataclasses import dataclass, replace

from cardak.bots.okey.style import OkeyStyle, Valuation
from cardak.engine.okey.moves import Discard, Move
from cardak.engine.okey.position import Seat
from cardak.engine.okey.rules import HAND, SEATS, Rules
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.okey.view import OkeyView
from cardak.engine.tiles import Hand, Tile


@dataclass(frozen=True, slots=True)
class OkeyAgent:
    view: OkeyView
    style: OkeyStyle
    #: The same for all moves of a turn, so that they follow one plan.
    seed: str

    @classmethod
    def of(cls, view: OkeyView, style: OkeyStyle, rng: random.Random) -> "OkeyAgent":
        turn = sum(isinstance(move, Discard) for _, move in view.table.history)
        return cls(view, style, f"{rng.getrandbits(64)}/{turn}")

    @classmethod
    def medium(cls, view: OkeyView) -> "OkeyAgent":
        """Makes a Medium with no leaning, which uses no random numbers."""
        return cls(view, OkeyStyle(Valuation.LOCAL), "")

    @property
    def table(self) -> OkeyPublicState:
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

    def rng(self, purpose: str) -> random.Random:
        """Makes a generator for one purpose, whose text is part of the seed."""
        return random.Random(f"{self.seed}/{purpose}")

    def errs(self, purpose: str, share: float) -> bool:
        return share > 0 and self.rng(purpose).random() < share

    def can_wait(self, limit: int) -> bool:
        """Whether a turn is to come, and every opponent holds more tiles than `limit`."""
        others = (self.table.seats[at] for at in self.rules.opponents_of(self.view.seat))
        return self.draws_left > 0 and min(HAND, *(seat.tiles for seat in others)) > limit

    def after(self, *moves: Move) -> "OkeyAgent":
        view = self.view
        for move in moves:
            view = view.after(move)
        return replace(self, view=view)

    def free_discards(self) -> list[Tile]:
        """The different tiles in hand that can be discarded without a penalty."""
        playable, tiles = self.table.open_faces, dict.fromkeys(self.hand)
        return [tile for tile in tiles if not tile.is_okey and tile.face not in playable]
