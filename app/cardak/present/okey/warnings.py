"""What the 101 Okey table warns of as a deal nears its end."""

from collections.abc import Sequence

from cardak.engine.okey.moves import Discard
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.okey.view import OkeyView
from cardak.present.language import tr_n
from cardak.present.prompts import last_draw_warning

_FEW_TILES = 2


def nearly_out(public: OkeyPublicState, seat: int) -> bool:
    return not public.over and public.seats[seat].tiles <= _FEW_TILES


def warning(view: OkeyView, names: Sequence[str]) -> str:
    """What to say after a move: who is nearly out, and as the player's turn begins, the stock."""
    public, (mover, move) = view.table, view.table.history[-1]
    if not isinstance(move, Discard):
        return ""
    seats = [s for s in range(SEATS) if s != view.seat and (view.on_turn or s == mover)]
    near = [(public.seats[seat].tiles, names[seat]) for seat in seats if nearly_out(public, seat)]
    lines = [
        tr_n("{name} is down to %n tile.", "{name} is down to %n tiles.", tiles, name=name)
        for tiles, name in sorted(near)[:1]
    ]
    if view.on_turn:
        lines.append(last_draw_warning(public.stock, SEATS))
    return " ".join(filter(None, lines))
