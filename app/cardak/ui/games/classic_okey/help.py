"""The book of Classic Okey, and its chapter on how the table is worked."""

from cardak.present.language import tr
from cardak.ui.games.classic_okey.book.advice import advice, mistakes
from cardak.ui.games.classic_okey.book.rules import rules
from cardak.ui.games.common.book import Topic
from cardak.ui.games.common.book_tiles import keyboard_topic, pieces, rack_help_topic

__all__ = ["advice", "controls", "mistakes", "pieces", "rules"]


def controls() -> list[Topic]:
    return [
        Topic(
            tr("Drawing"),
            tr(
                "Drag from the stock or the left pile to any slot, or just click it. Keys: D "
                "draws, T takes, S shows the twin, and B passes when the stock is empty."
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
            tr("Playing a tile"),
            tr(
                "Drag it to your pile, or double-click it, to discard. To finish, put your last "
                "tile on the indicator, or press F."
            ),
        ),
        rack_help_topic(),
        keyboard_topic(),
    ]
