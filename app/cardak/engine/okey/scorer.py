"""A deal of 101 Okey as it is entered: who finished, who opened, and what is left."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

import msgspec

from cardak.engine.core import Result, Round, Seating
from cardak.engine.endings import (
    Ended,
    EndingError,
    Flaw,
    PlayerNumber,
    Typed,
    check_players,
    number_in,
    terms,
)
from cardak.engine.errors import CardakError, UnreadableError
from cardak.engine.okey.pieces import OKEY_PENALTY, penalty
from cardak.engine.okey.rules import HAND, SEATS, Rules
from cardak.engine.okey.scoring import FinalHand, Finish, Opening, Showdown, feeding_rate
from cardak.engine.tiles import COPIES, FALSE_JOKER, HIGHEST, NUMBERS, Colour, Role, Tile, TileSet

MOST_PENALTIES = 20
#: No rack counts more.
MOST_LEFT = COPIES * OKEY_PENALTY + (HAND - COPIES) * HIGHEST

_OKEY_WORDS = {"okey", "ok", "o", "*", "окей", "ок", "о"}
# Colours do not score, so a tile that is known only by what it counts may have any.
_ANY = Colour.BLACK
_OKEY = Tile(_ANY, 1, Role.OKEY)

_Times = Annotated[int, msgspec.Meta(ge=0, le=MOST_PENALTIES)]


class SeatEnding(msgspec.Struct, frozen=True, omit_defaults=True):
    opened: Opening | None = None
    left: Typed = ""
    bad_discards: _Times = 0
    unused_takes: _Times = 0
    #: The number on this player's discard that was taken for an opening, or 0.
    fed: Annotated[int, msgspec.Meta(ge=0, le=HIGHEST)] = 0
    shown: bool = False


class Ending(msgspec.Struct, frozen=True, omit_defaults=True):
    """What belongs to a house rule that is off is kept, and does not count."""

    players: tuple[SeatEnding, ...]
    finisher: PlayerNumber | None = None
    okey_last: bool = False
    one_turn: bool = False
    #: With it, an okey and a false joker are known among tiles that are typed.
    indicator: Typed = ""


def check_rules(rules: Rules, players: int) -> None:
    """Accepts all rules, since none of Okey's exclude each other."""


def ended(ending: Ending, rules: Rules, seating: Seating, earlier: Sequence[Round]) -> Ended:
    check_players(ending.players, ending.finisher, seating)
    finish = None
    if ending.finisher is not None:
        if ending.players[ending.finisher].opened is None:
            raise CardakError("the finisher has not opened")
        last = _OKEY if ending.okey_last else Tile(_ANY, 1)
        finish = Finish(seating.index(ending.finisher), last, ending.one_turn)
    showing = [player for player, seat in enumerate(ending.players) if seat.shown]
    if rules.show_indicator and len(showing) > 1:
        raise EndingError(Flaw.SHOWN_TWICE, "the indicator has only one twin", showing[-1])
    counter = _Counter(ending.indicator, okey_last=bool(finish and ending.okey_last))
    holding = holders(ending, rules)
    left = {player: counter.count(ending.players[player].left, player) for player in holding}
    for player in holding:
        if not terms(ending.players[player].left):
            raise EndingError(Flaw.MISSING, "what is left in hand is missing", player)
    racks = (
        _rack(ending.players[player], ending.players[following], rules, *left.get(player, ((), 0)))
        for player, following in pairwise((*seating, seating[0]))
    )
    end = Showdown(tuple(racks), finish, rules)
    for player in holding if rules.flat_okey else ():
        doubled = end.factor > 1 or ending.players[player].opened is Opening.PAIRS
        sums = (number_in(term) or 0 for term in terms(ending.players[player].left))
        if doubled and max(sums) > OKEY_PENALTY:
            message = f"a sum over {OKEY_PENALTY} may hold an okey, which is not doubled"
            raise EndingError(Flaw.OKEY_IN_SUM, message, player, most=OKEY_PENALTY)
    return Ended(Result(end.scores, end.void), end)


def holders(ending: Ending, rules: Rules) -> list[int]:
    """The players whose tiles have to be counted: those for whom it makes a difference."""
    finish = None if ending.finisher is None else Finish(ending.finisher, _OKEY)

    def scores(counted: int) -> tuple[int, ...]:
        racks = tuple(FinalHand(seat.opened, (), counted=counted) for seat in ending.players)
        return Showdown(racks, finish, rules).scores

    less, more = scores(1), scores(2)
    return [player for player in range(SEATS) if less[player] != more[player]]


def tile_in(term: str, indicator: str) -> Tile | None:
    """The tile that a term names under this indicator, or None if it names none."""
    try:
        return _Counter(indicator, okey_last=False).tile(term, 0)
    except EndingError:
        return None


def _rack(
    seat: SeatEnding, following: SeatEnding, rules: Rules, hand: tuple[Tile, ...], counted: int
) -> FinalHand:
    return FinalHand(
        seat.opened,
        hand,
        seat.bad_discards,
        unused_takes=seat.unused_takes if rules.unused_take_penalty else 0,
        fed=seat.fed * feeding_rate(rules, following.opened),
        shown=seat.shown and rules.show_indicator,
        counted=counted,
    )


class _Counter:
    """Reads the racks of one deal, which must all come from one set."""

    def __init__(self, indicator: str, *, okey_last: bool) -> None:
        try:
            self._tiles = TileSet(indicator) if indicator.strip() else None
        except CardakError as error:
            raise EndingError(Flaw.BAD_INDICATOR, str(error)) from error
        self._okey = self._tiles.okey if self._tiles else _OKEY
        self._seen = Counter([self._tiles.indicator] if self._tiles else [])
        self._seen[self._okey] += okey_last

    def count(self, text: str, player: int) -> tuple[tuple[Tile, ...], int]:
        """The single tiles, and the sum of the rest."""
        hand, counted = [], 0
        for term in terms(text):
            number = number_in(term)
            if number is None:
                hand.append(self.tile(term, player))
            elif number in NUMBERS:
                hand.append(Tile(_ANY, number))
            elif number == OKEY_PENALTY:
                hand.append(self._okey)
            else:
                counted += number
        total = penalty(hand) + counted
        if total > MOST_LEFT:
            message = f"no rack counts over {MOST_LEFT}"
            raise EndingError(Flaw.TOO_MUCH, message, player, most=MOST_LEFT)
        if terms(text) and not total:
            raise EndingError(Flaw.NOTHING_LEFT, "only the finisher has nothing left", player)
        return tuple(hand), counted

    def tile(self, term: str, player: int) -> Tile:
        if term.upper() == FALSE_JOKER and not self._tiles:
            raise EndingError(Flaw.NEEDS_INDICATOR, "a false joker needs the indicator", player)
        try:
            if term.casefold() in _OKEY_WORDS:
                tile = self._okey
            else:
                # Any tile but a false joker can be an indicator, and is plain as one.
                tile = self._tiles.read(term) if self._tiles else TileSet(term).indicator
        except UnreadableError as error:
            raise EndingError(Flaw.UNREADABLE, str(error), player, word=term) from error
        self._seen[tile] += 1
        if self._seen[tile] > COPIES:
            raise EndingError(Flaw.TOO_MANY_COPIES, f"a third {term}", player, piece=tile)
        return tile
