"""Chooses the computer opponents, and starts a match against them."""

from collections.abc import Mapping, Sequence

from cardak.engine import chance
from cardak.session.campaign import CAMPAIGN_GAME, Evening, neighbours
from cardak.session.match import Match, Player, seed_text

_THE_MASTER = "turgut"
_NAMES = "Kerem Leyla Deniz Selin Orhan Aylin Emre Defne Yusuf Melek Ozan"
VILLAGERS = tuple(_NAMES.split())


def quick_match(
    game: str,
    name: str,
    levels: Sequence[str],
    options: Mapping[str, object],
    seed: int | None = None,
) -> Match:
    """Starts a match against neighbours drawn at random, one for each of `levels`."""
    return Match.start(game, [Player(name), *opponents(levels, seed)], options, seed)


def opponents(
    levels: Sequence[str], seed: int | None, wanted: Sequence[str | None] = ()
) -> list[Player]:
    """A neighbour for each level: the one `wanted` in that place, or else one drawn at random.

    When the neighbours run out, other people of the village join in.
    """
    drawn = chance.shuffled(list(neighbours()), seed_text(seed), "neighbours")
    # The neighbour who gives the hints plays below the Master's level only if no other is left.
    about = sorted(drawn, key=lambda key: key == _THE_MASTER and set(levels) != {"master"})
    free = [key for key in about if key not in wanted]
    keys = [key or free.pop(0) for key in wanted] + free
    known = [neighbour_player(key, level) for key, level in zip(keys, levels, strict=False)]
    return known + list(map(Player, VILLAGERS, levels[len(known) :]))


def evening_match(evening: Evening, name: str, seed: int | None = None) -> Match:
    seated = [neighbour_player(one.neighbour, one.level) for one in evening.opponents]
    return Match.start(CAMPAIGN_GAME, [Player(name), *seated], {"deals": evening.deals}, seed)


def neighbour_player(key: str, level: str) -> Player:
    return Player(neighbours()[key].name, f"{level}:{key}")
