"""Where everything lies at the Pineapple table, in units."""

from PySide6.QtWidgets import QWidget

from cardak.ui.art.cards import TALL
from cardak.ui.games.pineapple.controls import PineappleControls
from cardak.ui.games.pineapple.views import NEIGHBOUR_CARD, OWN_BOXES_AT, PineappleViews
from cardak.ui.table.fixtures import Fixtures
from cardak.ui.table.geometry import put, room_for_table
from cardak.ui.theme import box

_OWN_WIDTH, _NEIGHBOUR_WIDTH = 760, 620


def lay_out(
    views: PineappleViews,
    controls: PineappleControls,
    fixtures: Fixtures,
    clock: QWidget | None,
    width: float,
    height: float,
) -> None:
    left, right, foot = room_for_table(width, height)
    middle, spare = width / 2, foot - 900
    fixtures.outline = box(left, 104, right - left, foot - 104 - 12)

    others = list(views.boxes)
    alone = len(others) == 1
    top = 142 + spare / 3
    for count, player in enumerate(others):
        x = middle - 250 if alone else middle + (36 if count else -_NEIGHBOUR_WIDTH - 36)
        put(views.plates[player], x + 10, top - 72, 290, 76)
        put(views.boxes[player], x, top - 4, _NEIGHBOUR_WIDTH, 3 * (NEIGHBOUR_CARD * TALL + 6) + 18)
    views.deck.centre_at(middle - 390 if alone else middle - 60, top + 128, 100)

    card = views.own_card * TALL
    tall = 4 * (card + 6) + 40
    own_left, own_top = middle - _OWN_WIDTH / 2 - 20, foot - 62 - tall
    put(views.own, own_left, own_top, _OWN_WIDTH, tall)
    fixtures.inlay = box(
        own_left + OWN_BOXES_AT - 18,
        own_top + 2,
        _OWN_WIDTH - OWN_BOXES_AT + 14,
        3 * (card + 6) + 18,
    )
    put(fixtures.prompt, own_left, foot - 66, _OWN_WIDTH, 33)

    west, side = max(left + 34, own_left - 330), 280.0
    put(views.hand_label, west, own_top + 4, side + 100, 30)
    put(views.game_label, west, own_top + 34, side + 100, 26)
    put(views.own_plate, west, own_top + 72, side, 76)
    if clock:
        put(clock, west + 4, own_top + 154, side - 30, 64)
    put(views.discards_label, west + 4, foot - 208, side, 24)
    put(views.discards, west, foot - 184, side - 10, 76)
    # A Fantasy has no discards until it is confirmed, so its buttons take their place.
    put(controls.by_rank, west, foot - 194, side / 2, 50)
    put(controls.by_suit, west + side / 2, foot - 194, side / 2 - 10, 50)
    put(controls.swap, west, foot - 144, side - 10, 50)
    put(fixtures.notebook, west, foot - 94, side / 2, 50)
    put(controls.pause, west + side / 2, foot - 94, side / 2 - 10, 50)

    east = own_left + _OWN_WIDTH + 8
    side = min(330, right - 32 - east)
    put(fixtures.note, east, own_top + 128, side, foot - 230 - own_top - 128 + 18)
    fixtures.prop_places = [box(east + side / 2 - 55, own_top + 8, 110, 110)]
    put(controls.royalties, east, foot - 210, side * 0.45, 50)
    put(controls.unseen, east + side * 0.45, foot - 210, side * 0.55, 50)
    put(fixtures.master, east, foot - 160, side, 52)
    put(controls.confirm, east, foot - 106, side, 64)
