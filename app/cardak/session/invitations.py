"""Seats the neighbours at the player's table."""

import secrets
from collections.abc import Mapping, Sequence

from cardak.engine import chance
from cardak.session.campaign import Evening, neighbours
from cardak.session.match import Match, Player


def quick_match(
    game: str,
    name: str,
    levels: Sequence[str],
    options: Mapping[str, object],
    seed: int | None = None,
) -> Match:
    """A match against whichever neighbours are about, one for each of `levels`."""
    draw = secrets.token_hex() if seed is None else str(seed)
    about = chance.shuffled(list(neighbours()), draw, "neighbours")
    opponents = [_neighbour(key, level) for key, level in zip(about, levels, strict=False)]
    return Match.start(game, [Player(name), *opponents], options, seed)


def evening_match(evening: Evening, name: str, seed: int | None = None) -> Match:
    opponents = [_neighbour(one.neighbour, one.level) for one in evening.opponents]
    return Match.start("okey", [Player(name), *opponents], {"deals": evening.deals}, seed)


def _neighbour(key: str, level: str) -> Player:
    return Player(neighbours()[key].name, f"{level}:{key}")
