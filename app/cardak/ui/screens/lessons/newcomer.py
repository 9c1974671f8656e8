"""Decides who is offered a lesson. It runs before every game, so it imports no lesson."""

from cardak.session.campaign import CAMPAIGN_GAME
from cardak.storage.history import History
from cardak.storage.places import EVENING, places_of
from cardak.ui.games.registry import GAME_UI
from cardak.ui.shell.context import AppContext


def should_offer_lesson(context: AppContext, game: str) -> bool:
    """Whether the game has a lesson, and this person has neither been offered it nor played."""
    if not GAME_UI[game].lesson:
        return False
    profile = context.profile
    # A game with friends keeps its choices under the game's name and a word, such as "hosted".
    has_set_up = any(key.partition(" ")[0] == game for key in profile.choices)
    if game in profile.lessons or has_set_up or any(map(context.has_saved, places_of(game))):
        return False
    if game == CAMPAIGN_GAME and (profile.evenings or context.has_saved(EVENING)):
        return False
    return not any(outcome.game == game for outcome in History(context.folder).outcomes())
