"""Playing on from the board's position, at the game's real table."""

from cardak.present.language import tr
from cardak.session.match import Player, seed_text
from cardak.session.opponents import opponents
from cardak.session.position import Position
from cardak.session.practice import STAND_IN
from cardak.storage.records import SavedGame
from cardak.ui.games.registry import show_table
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.practice import RibbonMode
from cardak.ui.table.solo import SoloGame


def play_on(navigator: Navigator, position: Position) -> None:
    """Deals the unseen pieces afresh, and seats the person at the move. Nothing of it is saved."""
    context, seed = navigator.context, navigator.context.next_seed
    players = [Player(context.name), *opponents([STAND_IN] * (position.setup.seats - 1), seed)]
    game = SoloGame(context, SavedGame(position.match(players, seed_text(seed))), practice=True)
    mode = RibbonMode(lambda: (tr("Back to the board"),) * 2, navigator.stack.way_back())
    show_table(navigator, game.controller, mode)
