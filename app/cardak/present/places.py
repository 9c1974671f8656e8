"""The places at the end of a game."""

from collections.abc import Sequence

from cardak.present.language import tr
from cardak.present.people import place_name


def places_title(places: Sequence[int], me: int, alone: int) -> str:
    """Says how a game ended for a player. `alone` is how many players make one team."""
    shared = places.count(places[me]) > alone
    if alone > 1 and not shared:
        return tr("Your team wins!") if places[me] == 1 else tr("The other team wins")
    if places[me] == 1:
        return tr("You share first place!") if shared else tr("You win!")
    return tr("You take {place} place", place=place_name(places[me]))


def place_text(places: Sequence[int], player: int, alone: int) -> str:
    place = place_name(places[player])
    return tr("{place}, shared", place=place) if places.count(places[player]) > alone else place
