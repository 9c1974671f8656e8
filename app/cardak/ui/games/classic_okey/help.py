"""The book of Classic Okey, and its chapter on how the table is worked."""

from cardak.present.language import tr
from cardak.ui.games.classic_okey.book.advice import advice, mistakes
from cardak.ui.games.classic_okey.book.rules import rules
from cardak.ui.games.common.book import Topic
from cardak.ui.games.common.book_tiles import keyboard_topic, pieces

__all__ = ["advice", "controls", "mistakes", "pieces", "rules"]


def controls() -> list[Topic]:
    return [
        Topic(
            tr("Drawing"),
            tr(
                "Drag from the stock or the left pile to any slot, or just click it. Click an "
                "empty slot first, and the tile goes there. Keys: D draws and T takes."
            ),
        ),
        Topic(
            tr("Your rack"),
            tr(
                "Drag tiles anywhere, at any time. The mark under a meld moves it whole; so does "
                "dragging with Shift. R and P sort, and V turns an okey over."
            ),
        ),
        Topic(
            tr("Discarding and finishing"),
            tr(
                "To discard, drag a tile to your pile or double-click it. To finish, drag it onto "
                "the indicator, or press F. S shows the indicator's twin."
            ),
        ),
        keyboard_topic(),
    ]
