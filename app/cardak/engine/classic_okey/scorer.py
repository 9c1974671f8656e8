"""A deal of Classic Okey as it is entered: who finished and how, and who showed the twin."""

from collections.abc import Sequence

import msgspec

from cardak.engine.classic_okey.rules import DOUBLING_COLOURS, Rules
from cardak.engine.classic_okey.scoring import Ending as How
from cardak.engine.classic_okey.scoring import Showdown
from cardak.engine.core import Result, Round, Seating
from cardak.engine.endings import Ended, EndingError, Flaw, PlayerNumber, check_players
from cardak.engine.tiles import Tile


class Ending(msgspec.Struct, frozen=True, omit_defaults=True):
    finisher: PlayerNumber | None = None
    #: Nobody finished.
    stock_out: bool = False
    #: Whether the last discard was an okey.
    okey: bool = False
    pairs: bool = False
    shown_by: PlayerNumber | None = None
    #: Whether the indicator was red or black.
    coloured: bool = False


def check_rules(rules: Rules, players: int) -> None:
    rules.check_seats(players)


def ended(ending: Ending, rules: Rules, seating: Seating, earlier: Sequence[Round]) -> Ended:
    for player in (ending.finisher, ending.shown_by):
        check_players(seating, player, seating)
    if ending.finisher is None and not ending.stock_out:
        raise EndingError(Flaw.MISSING, "it has no finisher, and the stock did not run out")
    finisher = None if ending.stock_out else ending.finisher
    shown_by = None if rules.no_show else ending.shown_by
    end = Showdown(
        rules,
        len(seating),
        How.STOCK_OUT if finisher is None else How.FINISH,
        winner=None if finisher is None else seating.index(finisher),
        okey=finisher is not None and ending.okey,
        pairs=finisher is not None and ending.pairs,
        shown_by=None if shown_by is None else seating.index(shown_by),
        factor=rules.factor(Tile(DOUBLING_COLOURS[0], 1)) if ending.coloured else 1,
    )
    return Ended(Result(end.scores), end)
