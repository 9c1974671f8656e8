"""The line on a game's last sheet that shows what the game has added to the album."""

from cardak.present.album import keepsake
from cardak.present.language import tr
from cardak.storage.profile import Album
from cardak.ui.theme import GOLD, HEAVY
from cardak.ui.widgets.labels import Panel, Picture, Text, plate
from cardak.ui.widgets.layout import column, row

_MOST_PICTURES = 4


def new_keepsakes(album: Album, game_id: str) -> Panel | None:
    keys = (key for key, find in album.keepsakes.items() if find.game == game_id)
    found = [one for key in keys if key not in album.seen and (one := keepsake(key))]
    if not found:
        return None
    line = row(gap=6, margins=(14, 5))
    line.add(*(Picture(f"keepsakes/{one.picture}", 56) for one in found[:_MOST_PICTURES]))
    names = Text(" · ".join(one.title for one in found), 16, wrap=True)
    line.add(column(Text(tr("New in your album"), 17, HEAVY, GOLD), names, gap=0), stretch=1)
    return plate(line, lit=True)
