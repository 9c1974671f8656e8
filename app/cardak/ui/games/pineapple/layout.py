"""Where everything lies at the Pineapple table, in units."""

from typing import TYPE_CHECKING

from cardak.ui.art.cards import TALL
from cardak.ui.table.geometry import put, room_for_table
from cardak.ui.theme import box

if TYPE_CHECKING:
    from cardak.ui.games.pineapple.table import PineappleTable

NEIGHBOUR_CARD = 52
#: The width of the player's own view, and where its boxes start inside it.
OWN_WIDTH, OWN_BOXES_AT = 760, 130
_NEIGHBOUR_WIDTH = 620


def own_card(large: bool) -> float:
    return 71 if large else 66


def lay_out(table: "PineappleTable", width: float, height: float) -> None:
    left, right, foot = room_for_table(width, height)
    middle, spare = width / 2, foot - 900
    table.outline = box(left, 104, right - left, foot - 104 - 12)

    others = table.around[1:]
    alone = len(others) == 1
    top = 142 + spare / 3
    for count, player in enumerate(others):
        x = middle - 250 if alone else middle + (36 if count else -_NEIGHBOUR_WIDTH - 36)
        put(table.plates[player], x + 10, top - 72, 290, 76)
        put(table.boxes[player], x, top - 4, _NEIGHBOUR_WIDTH, 3 * (NEIGHBOUR_CARD * TALL + 6) + 18)
    table.deck.centre_at(middle - 390 if alone else middle - 60, top + 128, 100)

    card = own_card(table.context.settings.large_pieces) * TALL
    tall = 4 * (card + 6) + 40
    own_left, own_top = middle - OWN_WIDTH / 2 - 20, foot - 62 - tall
    put(table.own, own_left, own_top, OWN_WIDTH, tall)
    table.inlay = box(
        own_left + OWN_BOXES_AT - 18,
        own_top + 2,
        OWN_WIDTH - OWN_BOXES_AT + 14,
        3 * (card + 6) + 18,
    )
    put(table.prompt, own_left, foot - 66, OWN_WIDTH, 33)

    west, side = max(left + 34, own_left - 330), 280.0
    put(table.hand_label, west, own_top + 4, side + 100, 30)
    put(table.game_label, west, own_top + 34, side + 100, 26)
    put(table.plates[table.around[0]], west, own_top + 72, side, 76)
    if table.clock:
        put(table.clock, west + 4, own_top + 154, side - 30, 64)
    put(table.discards_label, west + 4, foot - 208, side, 24)
    put(table.discards, west, foot - 184, side - 10, 76)
    controls = table.controls
    # A Fantasy has no discards until it is confirmed, so its buttons take their place.
    put(controls.by_rank, west, foot - 194, side / 2, 50)
    put(controls.by_suit, west + side / 2, foot - 194, side / 2 - 10, 50)
    put(controls.swap, west, foot - 144, side - 10, 50)
    put(controls.notebook, west, foot - 94, side / 2, 50)
    put(controls.pause, west + side / 2, foot - 94, side / 2 - 10, 50)

    east = own_left + OWN_WIDTH + 8
    side = min(330, right - 32 - east)
    put(table.unseen, east + 3, own_top + 2, side - 6, 124)
    put(table.note, east, own_top + 128, side, foot - 230 - own_top - 128 + 18)
    table.prop_places = [box(east + side / 2 - 55, own_top + 8, 110, 110)]
    put(controls.royalties, east, foot - 210, side * 0.45, 50)
    put(controls.unseen, east + side * 0.45, foot - 210, side * 0.55, 50)
    put(table.master_button, east, foot - 160, side, 52)
    put(controls.confirm, east, foot - 106, side, 64)
