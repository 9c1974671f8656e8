"""What the sheets of 101 Okey say: how to open, and the penalty warning."""

from cardak.engine.okey.moves import Add, Lay, Swap
from cardak.engine.okey.pieces import penalty
from cardak.engine.okey.view import OkeyView
from cardak.engine.tiles import Tile, without
from cardak.present.language import tr, tr_n
from cardak.present.tiles import tile_name


def ways_title(view: OkeyView) -> str:
    return tr("What will you lay?") if view.table.mover.opened else tr("How will you open?")


def ways_note(wasteful: bool) -> str:
    return tr("You could do better by adding or swapping first.") if wasteful else ""


def way_texts(view: OkeyView, name: str, way: Lay) -> tuple[str, str]:
    """The button for one of `LegalMoves.ways_to_lay`, and a note on what it leaves."""
    labels = {
        "runs": tr("Best melds · {total}", total=way.total),
        "own runs": tr("As on my rack · {total}", total=way.total),
        "pairs": tr_n("%n pair", "%n pairs", len(way.melds)),
        "own pairs": tr("The pairs on my rack"),
    }
    left = penalty(without(view.hand, view.table.exchange(way).gives))
    note = tr("Leaves {points} in your hand.", points=left)
    if "pairs" in name and not view.table.mover.opened:
        note += " " + tr("With pairs that counts double, and you can never take a discard.")
    return labels[name], note


def penalty_text(tile: Tile) -> str:
    if tile.is_okey:
        return tr("Discarding an okey costs 101.")
    text = tr("The {tile} fits a meld on the table, so discarding it costs 101.")
    return text.format(tile=tile_name(tile))


def penalty_answers(place: Add | Swap | None) -> tuple[str, str]:
    """The buttons that discard the tile, and that play it where it fits."""
    instead = tr("Swap for the okey") if isinstance(place, Swap) else tr("Add it")
    return tr("Discard anyway (+101)"), instead
