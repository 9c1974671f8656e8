"""Who is offered a lesson. It is asked before every game, so it loads none of them."""

from cardak.storage.history import History
from cardak.storage.places import EVENING, places_of
from cardak.ui.shell.context import AppContext


def is_new_to(context: AppContext, game: str) -> bool:
    """Whether this person has neither played the game nor been offered its lesson."""
    profile = context.profile
    # A game with friends keeps its choices under a key such as "gin hosted".
    has_set_up = any(key.partition(" ")[0] == game for key in profile.choices)
    if game in profile.lessons or has_set_up or any(map(context.has_saved, places_of(game))):
        return False
    if game == "okey" and (profile.evenings or context.has_saved(EVENING)):
        return False
    return not any(outcome.game == game for outcome in History(context.folder).outcomes())
