"""Compares moves in the Okey lesson, and explains a wrong one."""

from collections.abc import Hashable

from cardak.engine.okey.moves import Add, Discard, Lay, Swap
from cardak.engine.okey.moves import Step as Plain
from cardak.engine.okey.scoring import BAD_DISCARD
from cardak.engine.okey.solver import best_melds
from cardak.engine.okey.view import OkeyView
from cardak.present.language import tr


def normalize(view: OkeyView, move: str) -> Hashable:
    """Reduces a move to what matters: the order of melds, or of a group's tiles, does not."""
    read = view.table.read(move)
    if isinstance(read, Lay):
        return tuple(sorted(tuple(sorted(meld.tiles)) for meld in read.melds))
    return read


def explain_mistake(view: OkeyView, move: str, wanted: str | None) -> str:
    made = view.table.read(move)
    meant = view.table.read(wanted) if wanted else None
    match made:
        case Plain.UNDO | Plain.RETURN:
            return tr("No need to take that back: it was just right.")
        case Plain.DRAW:
            return tr("The stock is a gamble, and the discard on your left opens you for certain.")
        case Discard():
            return _about_discard(view, made, too_early=not isinstance(meant, Discard))
        case Lay() if isinstance(meant, Lay):
            return tr("That is allowed, but the best melds leave you less. Let the button choose.")
        case Add() if made.tile.is_okey:
            return tr("The okey would fit there, but it is worth more in a meld of your own.")
        case Add() | Swap() | Lay():
            return tr("A good eye! We will come to that. First the move that I have marked.")
    return tr("That is allowed, but today I have another move in mind. Follow my arrow.")


def _about_discard(view: OkeyView, move: Discard, *, too_early: bool) -> str:
    if move.tile.is_okey:
        return tr(
            "Never the okey! It is your best tile, and it would cost you {penalty}.",
            penalty=BAD_DISCARD,
        )
    if view.table.is_penalised(move.tile):
        text = tr("That tile fits a meld on the table, so it would cost you {penalty}. Keep it.")
        return text.format(penalty=BAD_DISCARD)
    if any(move.tile in meld.tiles for meld in best_melds(view.hand).melds):
        return tr("That tile is part of a meld. Keep it, and throw only loose ones.")
    if too_early:
        return tr("A discard would end your turn, and there is something to do first.")
    return tr("That is allowed, but I have plans for that tile. Throw the marked one.")
