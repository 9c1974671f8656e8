"""The screens that every game with friends is given."""

from cardak.ui.screens.friends.controller import MultiplayerController, Screens
from cardak.ui.screens.friends.lobby import FriendsLobby
from cardak.ui.screens.friends.standings import Standings
from cardak.ui.screens.friends.table_mode import FriendsMode
from cardak.ui.shell.stack import Screen


def _public_table(multiplayer: MultiplayerController) -> Screen:
    from cardak.ui.screens.friends.public_table import PublicTable

    return PublicTable(multiplayer)


SCREENS = Screens(FriendsLobby, Standings, FriendsMode, _public_table)
