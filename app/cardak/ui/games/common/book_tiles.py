"""What the rule books of the tile games share: their pictures' tiles, and some topics.

A topic with pictures is given the game's own claims for them.
"""

from enum import Enum
from typing import cast

from msgspec.structs import replace

from cardak.engine.tiles import TileSet
from cardak.present.language import tr
from cardak.present.tiles import face_name
from cardak.storage.settings import Settings
from cardak.ui.art.tiles import TileFace
from cardak.ui.games.common.book import HIDDEN, Pieces, Sample, Shown, Topic
from cardak.ui.table.tiles import Tiles

#: In every picture the okey is the blue 10.
TILES = TileSet("B9")


def pieces(settings: Settings) -> Pieces:
    tiles = Tiles(settings)

    def shown(word: str) -> Shown:
        if word == HIDDEN:
            return Shown(tiles.back, tr("hidden tile"))
        laid = TILES.read_laid(word)
        piece = tiles.piece(word, TILES.held(laid))
        if not word.startswith("*"):
            return Shown(piece.face, piece.name)
        face = replace(cast(TileFace, piece.face), stands_for=laid.number)
        return Shown(face, f"{piece.name} ({face_name(laid)})")

    return shown


def okey_topic(okey: Enum, run: Enum) -> Topic:
    return Topic(
        tr("The okey"),
        tr(
            "The tile one above the indicator, in its colour, is the okey; after 13 comes 1. "
            "Both okeys are wild, and can stand for any tile. A false joker is not wild: it is "
            "an ordinary tile with the okey's colour and number, in melds and in the score."
        ),
        [
            Sample(
                okey,
                "B9 → B10",
                tr("In this book the indicator is the blue 9, so the okey is the blue 10."),
            ),
            Sample(run, "R4 *R5 R6", tr("The okey stands for the red 5."), True),
            Sample(run, "F B11 B12", tr("The false joker is a blue 10."), True),
            Sample(run, "R4 F R6", tr("It cannot be anything else."), False),
        ],
    )


def groups_topic(group: Enum) -> Topic:
    return Topic(
        tr("Groups"),
        tr("A group is three or four tiles of one number, each of a different colour."),
        [
            Sample(group, "Y8 B8 R8", tr("Three colours."), True),
            Sample(group, "Y11 B11 K11 R11", tr("All four colours."), True),
            Sample(group, "K5 R5 R5", tr("Red comes twice."), False),
        ],
    )


def rack_help_topic() -> Topic:
    return Topic(
        tr("The rack helps"),
        tr(
            "Point at a tile to see where it fits and how many of it have been seen. Z undoes a "
            "sort, and L changes the style of the tiles."
        ),
    )


def keyboard_topic() -> Topic:
    return Topic(
        tr("By keyboard"),
        tr(
            "Arrows move along the rack, and with Shift they carry the tile. Space picks a "
            "tile up and puts it down; Shift+Space picks up a meld. Tab shows each glowing "
            "place and Enter plays there. X discards, and Escape lets go."
        ),
    )
