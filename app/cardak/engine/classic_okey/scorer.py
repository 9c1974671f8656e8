"""A deal of Classic Okey as it is entered: who finished and how, and who showed the twin."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from cardak.engine.classic_okey.rules import Rules
from cardak.engine.classic_okey.scoring import Ending as How
from cardak.engine.classic_okey.scoring import Showdown
from cardak.engine.core import Result, Round, Seating
from cardak.engine.endings import Ended, EndingError, Flaw, PlayerNumber, check_players
from cardak.engine.tiles import Colour, Tile


class Ending(msgspec.Struct, frozen=True, omit_defaults=True):
    """What belongs to a house rule that is off is kept, and does not count."""

    finisher: PlayerNumber | None = None
    okey_last: bool = False
    pairs: bool = False
    shown_by: PlayerNumber | None = None
    #: The indicator's colour.
    colour: Literal["yellow", "blue", "black", "red"] | None = None


def check_rules(rules: Rules, players: int) -> None:
    rules.check_seats(players)


def ended(ending: Ending, rules: Rules, seating: Seating, earlier: Sequence[Round]) -> Ended:
    for player in (ending.finisher, ending.shown_by):
        check_players(seating, player, seating)
    if lacks_colour(ending, rules):
        raise EndingError(Flaw.MISSING, "the indicator's colour is missing")
    finisher, shown_by = ending.finisher, None if rules.no_show else ending.shown_by
    end = Showdown(
        rules,
        len(seating),
        How.STOCK_OUT if finisher is None else How.FINISH,
        winner=None if finisher is None else seating.index(finisher),
        okey=finisher is not None and ending.okey_last,
        pairs=finisher is not None and ending.pairs,
        shown_by=None if shown_by is None else seating.index(shown_by),
        factor=rules.factor(Tile(Colour[ending.colour.upper()], 1)) if ending.colour else 1,
    )
    return Ended(Result(end.scores), end)


def lacks_colour(ending: Ending, rules: Rules) -> bool:
    """Whether the indicator's colour would make a difference, and has not been entered."""
    shown = ending.shown_by is not None and not rules.no_show
    return rules.coloured and ending.colour is None and (shown or ending.finisher is not None)
