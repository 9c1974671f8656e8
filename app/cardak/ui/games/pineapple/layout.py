"""Where everything lies at the Pineapple table, in units.

The boards stand side by side, so that the boxes which are compared are in one line.
"""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from cardak.ui.art.cards import TALL
from cardak.ui.games.pineapple.boards import LINE, BoardView, board_width, boxes_height
from cardak.ui.games.pineapple.controls import PineappleControls
from cardak.ui.games.pineapple.views import PineappleViews
from cardak.ui.table.fixtures import Fixtures
from cardak.ui.table.geometry import put, room_for_table
from cardak.ui.theme import box
from cardak.ui.views.boxes import GAP, HEADROOM

_TOP, _PROMPT, _CLOCK = 136, 36, 232
#: The room for the player's dealt cards among three, beside the boards, and for a note.
_HAND, _SIDE, _NOTE = 660, 290, 500


def lay_out(
    views: PineappleViews,
    controls: PineappleControls,
    fixtures: Fixtures,
    width: float,
    height: float,
) -> None:
    left, right, foot = room_for_table(width, height)
    fixtures.outline = box(left, 104, right - left, foot - 104 - 66)
    cloth = QRectF(QPointF(left + 32, _TOP), QPointF(right - 32, foot - 90))
    middle, heads_up = cloth.center().x(), len(views.boxes) == 1
    share = (cloth.width() - _SIDE - 40) / 2 if heads_up else cloth.width() / 3 - 22
    tallest = (cloth.height() - HEADROOM - 3 * LINE - 14 - _PROMPT) / 4 / TALL
    card = int(min((share + GAP) / 5 - GAP, tallest))
    reach = (cloth.width() + _SIDE) / 4 if heads_up else cloth.width() / 3
    xs = (middle - reach, middle + reach) if heads_up else (middle, middle - reach, middle + reach)
    hand = cloth.width() - _NOTE - 12 if heads_up else _HAND
    for (player, plate), x in zip(views.plates.items(), xs, strict=True):
        put(plate, x - 145, 68, 290, 76)
        if not heads_up:
            corner = x - board_width(card) / 2
            put(views.kush[player], corner - 8, _TOP + HEADROOM, card + 9, card * TALL + 8)
        if player in views.boxes:
            _board(views.boxes[player], x, card, cloth, board_width(card) * 0.6)
        else:
            _board(views.own, x, card, cloth, hand)
    span, below = board_width(card), _TOP + boxes_height(card)
    fixtures.inlay = box(xs[0] - span / 2 - 12, _TOP + 6, span + 24, below - _TOP - 4)
    put(fixtures.prompt, middle - 370, cloth.bottom() - _PROMPT + 2, 740, 33)
    if heads_up:
        _between(views, controls, fixtures, cloth, below)
    else:
        _beneath(views, controls, fixtures, cloth, below + card * TALL * BoardView.DEALT_SHARE + 14)
    _buttons(controls, fixtures, left, right, foot - 59)


def put_clock(clock: QWidget, left: float, right: float) -> tuple[float, float]:
    """Takes the left end of the strip above the table, and returns the rest."""
    put(clock, left - 8, 6, _CLOCK - 8, 58)
    return left + _CLOCK, right


def _board(board: BoardView, x: float, card: float, cloth: QRectF, hand: float) -> None:
    span = board_width(card)
    room = max(hand, span) + 12
    left = max(cloth.left() - 6, x - room / 2)
    dealt = card * TALL * board.DEALT_SHARE
    put(board, left, _TOP, room, boxes_height(card) + dealt + 14)
    board.fit(card, x - span / 2 - left, hand)


def _between(
    views: PineappleViews,
    controls: PineappleControls,
    fixtures: Fixtures,
    cloth: QRectF,
    below: float,
) -> None:
    """Heads-up, the deck, the discards and the kush lie between the two boards."""
    left = cloth.center().x() - _SIDE / 2
    _labels(views, left, _TOP + 4)
    views.deck.centre_at(left + 74, _TOP + 78, 110)
    fixtures.prop_places = [box(left + 146, _TOP + 76, 116, 116)]
    _discards(views, controls, left, _TOP + 212)
    for place, kush in enumerate(views.kush.values()):
        put(kush, left - 12 + place * (_SIDE / 2 + 18), below - 164, _SIDE / 2 + 6, 164)
    put(fixtures.note, cloth.right() - _NOTE, cloth.bottom() - 110, _NOTE, 76)


def _beneath(
    views: PineappleViews,
    controls: PineappleControls,
    fixtures: Fixtures,
    cloth: QRectF,
    top: float,
) -> None:
    """With three players, the deck and the discards lie beneath the neighbours' boards."""
    east = cloth.right() - _SIDE
    _discards(views, controls, cloth.left(), cloth.bottom() - 104)
    _labels(views, cloth.left(), cloth.bottom() - 162)
    views.deck.centre_at(east + 84, cloth.bottom() - 128, 110)
    fixtures.prop_places = [box(east + 166, cloth.bottom() - 122, 116, 116)]
    put(fixtures.note, east, top, _SIDE, cloth.bottom() - top)


def _labels(views: PineappleViews, left: float, top: float) -> None:
    put(views.hand_label, left + 4, top, _SIDE + 10, 30)
    put(views.game_label, left + 4, top + 30, _SIDE + 10, 26)


def _discards(views: PineappleViews, controls: PineappleControls, left: float, top: float) -> None:
    put(views.discards_label, left + 4, top, _SIDE, 24)
    put(views.discards, left, top + 24, _SIDE, 76)
    # A Fantasy has no discards until it is confirmed, so its buttons take their place.
    put(controls.by_rank, left, top + 2, _SIDE / 2, 50)
    put(controls.by_suit, left + _SIDE / 2, top + 2, _SIDE / 2, 50)
    put(controls.swap, left, top + 52, _SIDE, 50)


def _buttons(
    controls: PineappleControls, fixtures: Fixtures, left: float, right: float, top: float
) -> None:
    for place, button in enumerate((fixtures.notebook, controls.royalties, controls.pause)):
        put(button, left + 152 * place, top, 150, 54)
    put(controls.confirm, (left + right) / 2 - 170, top, 340, 54)
    put(controls.unseen, right - 454, top, 192, 54)
    put(fixtures.master, right - 260, top, 260, 54)
