"""What the Classic Okey table tells the player about their turn."""

from cardak.engine.classic_okey.moves import Finish, Step
from cardak.engine.classic_okey.scoring import finish_loss
from cardak.engine.classic_okey.view import ClassicView
from cardak.present.classic_okey.words import move_text
from cardak.present.language import tr, tr_n
from cardak.present.prompts import HandlingState, SeatNames
from cardak.present.tiles import tile_name


def obvious_advice(view: ClassicView) -> str | None:
    if not view.why_illegal(Step.PASS) and view.why_illegal(Step.TAKE):
        return tr("Pass: that needs no hint. The last discard does not finish your hand.")
    return None


def prompt(view: ClassicView, seats: SeatNames, handled: HandlingState) -> str:
    public = view.table
    if public.finish and public.turn != view.seat:
        return move_text(seats.names[public.turn], public)
    if public.over:
        return tr("You finished!") if public.finish else tr("The deal is over.")
    if not view.on_turn:
        return seats.away_text(public.turn) or _waiting(view, seats)
    if view.may_show and not handled.holding:
        return tr("You hold the indicator's twin: show it before you play.")
    if public.offered:
        if public.stock:
            text = tr("Your turn: draw from the stock, or take the {tile}.")
        elif view.why_illegal(Step.TAKE):
            text = tr("The stock is empty, and the {tile} does not finish your hand: pass.")
        else:
            text = tr("The stock is empty: take the {tile} to finish, or pass.")
        return text.format(tile=tile_name(public.offered))
    if handled.aim is not None:
        return handled.aim
    if handled.has_targets:
        return tr("Put it on a glowing place, or anywhere on your rack.")
    if view.finishes():
        return tr("You can finish! Put your last tile on the indicator.")
    if handled.by_keyboard:
        return tr("Discard a tile: choose it with the arrows, and press X.")
    if handled.by_touch:
        return tr("Discard a tile: drag it to your pile, or tap it.")
    return tr("Discard a tile: drag it to your pile, or double-click it.")


def _waiting(view: ClassicView, seats: SeatNames) -> str:
    public = view.table
    if public.history and (mover := public.history[-1][0]) != view.seat:
        return f"{move_text(seats.names[mover], public)} {tr('You may arrange your rack.')}"
    return tr("{name} is playing. You may arrange your rack.", name=seats.names[public.turn])


def missed_finish_text(view: ClassicView, best: Finish) -> str:
    return tr_n(
        "Put the {tile} on the indicator, and each opponent loses %n point.",
        "Put the {tile} on the indicator, and each opponent loses %n points.",
        finish_loss(best.tile.is_okey, best.pairs) * view.table.factor,
        tile=tile_name(best.tile),
    )
