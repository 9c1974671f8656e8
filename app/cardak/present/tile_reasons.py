"""The Master's reason for a move in any tile game, from the code and facts that a review keeps."""

from collections.abc import Callable

from cardak.bots.hint import Hint
from cardak.engine.tiles import TileSet
from cardak.present.differences import Facts, difference_text, is_difference
from cardak.present.tiles import tile_name


def reason_text(
    tile_set: TileSet, code: str, facts: Facts, hint_text: Callable[[Hint], str]
) -> str:
    """`hint_text` words the reasons that are the game's own."""
    read = tile_set.read
    if is_difference(code):
        return difference_text(code, facts, lambda tile: tile_name(read(tile)))
    return hint_text(
        Hint("", code, {k: read(v) if isinstance(v, str) else v for k, v in facts.items()})
    )
