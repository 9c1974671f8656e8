"""What the 101 Okey table tells the player about their turn."""

from cardak.engine.okey.moves import Step
from cardak.engine.okey.rules import OPENING_PAIRS
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.view import OkeyView
from cardak.present.language import tr, tr_n
from cardak.present.okey.legal_moves import LegalMoves
from cardak.present.okey.own_rack import OwnRack
from cardak.present.okey.words import move_text
from cardak.present.prompts import HandlingState, SeatNames
from cardak.present.tiles import tile_name


def could_lay(own: OwnRack) -> bool:
    """Whether the Open button is lit. Before opening, it may be lit in anyone's turn."""
    if own.legal.playing or own.view.table.seats[own.view.seat].opened:
        return bool(own.legal.ways_to_lay(own.rack))
    return own.legal.enough_to_open


def obvious_advice(legal: LegalMoves) -> str | None:
    if legal.allows(Step.DRAW) and not legal.may_take:
        return tr("Draw first: that needs no hint. Ask me again when you have your tile.")
    return None


def open_button_text(legal: LegalMoves, *, hinted: bool) -> str:
    view = legal.view
    opened, pairs = view.table.seats[view.seat].opened, len(legal.pairs.melds)
    if hinted:
        return tr("Lay the marked melds") if opened else tr("Open with the marked melds")
    total, counted = legal.runs.total, tr_n("%n pair", "%n pairs", pairs)
    if opened is Opening.PAIRS:
        return tr("Lay   {total}", total=counted)
    if pairs and view.table.lays_pairs(opened):
        return tr("Lay   {total}", total=f"{total} · {counted}")
    if opened:
        return tr("Lay   {total}", total=total) if legal.runs.melds else tr("Lay")
    needed = view.threshold
    if needed.pairs > OPENING_PAIRS:
        counted = f"{pairs}/" + tr_n("%n pair", "%n pairs", needed.pairs)
    return tr("Open   {total}", total=f"{total}/{needed.total} · {counted}")


def prompt(own: OwnRack, seats: SeatNames, handled: HandlingState) -> str:
    legal, view, public = own.legal, own.view, own.view.table
    if public.over:
        return tr("The deal is over.")
    if not view.on_turn:
        if away := seats.away_text(public.turn.seat):
            return away
        name = seats.names[public.turn.seat]
        if public.history and public.history[-1][0] != view.seat:
            last = move_text(seats.names[public.history[-1][0]], public)
            return f"{last} {tr('You may arrange your rack.')}"
        return tr("{name} is playing. You may arrange your rack.", name=name)
    if legal.playing and view.may_show and not handled.holding:
        return tr("You hold the indicator's twin: show it in this turn for −101.")
    if not public.turn.has_tile:
        if legal.may_take and public.offered:
            text = tr("Your turn: draw from the stock, or take the {tile}.")
            if public.rules.unused_take_penalty:
                text = tr("Draw, or take the {tile}. A take that you cannot use costs 101.")
            return text.format(tile=tile_name(public.offered))
        return tr("Your turn: draw from the stock.")
    if handled.aim is not None:
        return handled.aim
    if handled.has_targets:
        return tr("Put it on a glowing place, or anywhere on your rack.")
    return _playing(own, handled)


def _playing(own: OwnRack, handled: HandlingState) -> str:
    public, legal = own.view.table, own.legal
    if legal.finish:
        return tr("You can finish in this turn!")
    if public.owed:
        return tr("Put the {tile} on the table, or return it.", tile=tile_name(public.owed))
    if public.turn.okeys_owed:
        return tr("Put the okey on the table, or undo the swap.")
    can_lay = could_lay(own)
    if public.mover.opened is None and can_lay:
        return tr("You can open! Then discard a tile.")
    if can_lay or legal.additions:
        return tr("Lay or add what you like, then discard a tile.")
    if public.stock == 0 and public.rules.empty_stock_voids:
        return tr("The stock is empty: after your discard the deal is void.")
    if public.stock == 0:
        return tr("The stock is empty: your discard ends the deal.")
    if handled.by_keyboard:
        return tr("Discard a tile: choose it with the arrows, and press X.")
    if handled.by_touch:
        return tr("Discard a tile: drag it to your pile, or tap it.")
    return tr("Discard a tile: drag it to your pile, or double-click it.")


def finish_button_text(view: OkeyView) -> str:
    return tr("Finish") if view.table.seats[view.seat].opened else tr("Open and finish")


def return_button_text(view: OkeyView) -> str:
    return tr("Return (+101)") if view.table.rules.unused_take_penalty else tr("Return")
