"""The book of 101 Okey, and its chapter on how the table is worked."""

from cardak.present.language import tr
from cardak.ui.games.common.book import Topic
from cardak.ui.games.common.book_tiles import keyboard_topic, pieces, rack_help_topic
from cardak.ui.games.okey.book.advice import advice, mistakes
from cardak.ui.games.okey.book.rules import rules

__all__ = ["advice", "controls", "mistakes", "pieces", "rules"]


def controls() -> list[Topic]:
    return [
        Topic(
            tr("Drawing"),
            tr(
                "Drag from the stock or the left pile to any slot, or just click it. Click an "
                "empty slot first, and the tile goes there. Keys: D draws, T takes, B returns."
            ),
        ),
        Topic(
            tr("Your rack"),
            tr(
                "Drag tiles anywhere, at any time. The mark under a meld shows its sum and moves "
                "it whole; so does dragging with Shift. R and P sort, and V turns an okey over."
            ),
        ),
        Topic(
            tr("Playing a tile"),
            tr(
                "Drag it to a glowing place, or click it and then the place. A double click "
                "discards. A teal dot means that the tile fits a meld on the table."
            ),
        ),
        rack_help_topic(),
        keyboard_topic(),
    ]
