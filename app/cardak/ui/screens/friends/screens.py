"""The screens that every game with friends is given."""

from cardak.ui.screens.friends.controller import Screens
from cardak.ui.screens.friends.lobby import FriendsLobby
from cardak.ui.screens.friends.standings import Standings
from cardak.ui.screens.friends.table_mode import FriendsMode

SCREENS = Screens(FriendsLobby, Standings, FriendsMode)
