"""The book of Classic Okey, and its chapter on how the table is worked."""

from cardak.engine.classic_okey.rules import Rules
from cardak.engine.tiles import TileSet
from cardak.present.language import tr
from cardak.storage.settings import Settings
from cardak.ui.games.common.book import Chapter, Pieces, Shown, Topic
from cardak.ui.table.tiles import Tiles


def rules(table: Rules) -> list[Chapter]:
    return []


def advice() -> list[Topic]:
    return []


def mistakes() -> list[Topic]:
    return []


def pieces(settings: Settings) -> Pieces:
    def shown(word: str) -> Shown:
        piece = Tiles(settings).piece(word, TileSet("B9").read(word))
        return Shown(piece.face, piece.name)

    return shown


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
        Topic(
            tr("By keyboard"),
            tr(
                "Arrows move along the rack, and with Shift they carry the tile. Space picks a "
                "tile up and puts it down; Shift+Space picks up a meld. Tab shows each glowing "
                "place and Enter plays there. X discards, and Escape lets go."
            ),
        ),
    ]
