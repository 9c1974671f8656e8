"""The places that a screen can ask to go to. `cardak.ui.router` leads to them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from cardak.session.campaign import Evening
from cardak.ui.shell.context import AppContext
from cardak.ui.shell.stack import ScreenStack

if TYPE_CHECKING:
    # Importing it would load the engine at launch.
    from cardak.session.position import Position
    from cardak.storage.records import SavedGame

Action = Callable[[], object]


class Multiplayer(Protocol):
    """An open game with friends, as the rest of the window sees it."""

    @property
    def parting(self) -> str:
        """What leaving would mean for the others, or nothing if no one would notice."""

    def close(self) -> None: ...


class Navigator(Protocol):
    context: AppContext
    stack: ScreenStack
    multiplayer: Multiplayer | None

    def show_home(self) -> None: ...

    def show_settings(self) -> None: ...

    def show_profiles(self) -> None: ...

    def show_past_games(self) -> None: ...

    def show_statistics(self) -> None: ...

    def show_rating(self, game: str | None = None) -> None:
        """Shows the rating in this game, or in the one with a rating that was played last."""

    def show_album(self) -> None: ...

    def show_notebooks(self) -> None: ...

    def show_file_problems(self) -> None:
        """Opens a notice for each of the player's files that was found damaged."""

    def show_rule_book(self, game: str | None = None, page: str | None = None) -> None:
        """Opens at "rules", "advice", "controls", "review" or any chapter's key."""

    def show_lessons(self) -> None: ...

    def show_puzzles(self) -> None:
        """Goes through the mistakes that are due, or says why there are none."""

    def show_drills(self) -> None: ...

    def start_drill(self, game: str, theme: str) -> None: ...

    def show_analysis(self, position: "Position | None" = None) -> None:
        """Opens the analysis board, or says that it is closed during a game with friends."""

    def offer_lesson(self, game: str, play: Action) -> None:
        """Goes on to `play`, at once unless the player is new to the game."""

    def set_up(self, game: str) -> None:
        """Opens the sheet that sets up a quick game."""

    def quick_game(self, game: str, choices: dict[str, Any] | None = None) -> None:
        """Starts a game with these choices, or with the last ones."""

    def start(self, new: "Callable[[int | None], SavedGame]") -> None:
        """Starts the game that `new` makes of a seed, but asks first if it would replace one."""

    def another_game(self, game: str, rules: object) -> None:
        """Starts a quick game like the last one that was set up, by these house rules."""

    def resume(self, place: str) -> None: ...

    def sit_down(self, game: "SavedGame", *, new: bool = False) -> object:
        """Shows a game's table. The deal of a `new` game is announced."""

    def show_review(
        self,
        game: "SavedGame",
        *,
        own: bool,
        back: Action | None = None,
        last: bool = False,
        deal: int | None = None,
        ended: bool = False,
    ) -> None:
        """Reviews a game's first deal, the `last`, or this `deal`: as dealt, or as it `ended`."""

    def show_campaign(self, number: int | None = None) -> None: ...

    def visit_evening(self, evening: Evening) -> None: ...

    def end_evening(self, evening: Evening, won: bool) -> None: ...

    def show_league(self, after: "SavedGame | None" = None) -> None:
        """Shows the league, or what it has made of a game of its own that has just ended."""

    def show_daily(self, game: "SavedGame | None" = None) -> None:
        """Shows this try at a contest, or else the last one that is still on, or today's deal."""

    def challenge(self, game: "SavedGame", deal: int, player: int) -> None:
        """Gives the code with which a friend plays a finished round from this player's seat."""

    def show_friends(self) -> None: ...

    def leave_friends(self) -> None: ...

    def unless_with_friends(self, go: Action) -> None:
        """Goes elsewhere, but asks first if others are playing with this computer."""
