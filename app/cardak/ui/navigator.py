"""What leads where. Screens are imported when they are first shown, to keep the launch short."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from cardak.present.language import tr
from cardak.session.campaign import Evening, campaign, evenings_won
from cardak.ui.games.registry import game_cards
from cardak.ui.screens.home.screen import Home
from cardak.ui.shell.context import AppContext
from cardak.ui.shell.stack import ScreenStack
from cardak.ui.table.progress import progress_text
from cardak.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from cardak.storage.records import SavedGame
    from cardak.ui.screens.friends.controller import MultiplayerController
    from cardak.ui.table.controller import TableController
    from cardak.ui.table.screen import TableMode


class Navigator:
    def __init__(self, context: AppContext, stack: ScreenStack) -> None:
        self.context, self.stack = context, stack
        #: Fixes the shuffles of the next game that is started, and of that one only.
        self.seed: int | None = None
        #: The game with friends that is open, if any.
        self.multiplayer: MultiplayerController | None = None

    def show_home(self) -> None:
        self.stack.show_screen(lambda: Home(self))

    def tell_troubles(self) -> None:
        """Says what was found wrong in the player's files."""
        context = self.context
        if context.troubles or context.settings_file.mistakes:
            from cardak.ui.shell.notices import mistakes_notice, set_aside_notice

            while context.troubles:
                trouble, place = context.troubles.pop()
                resume = partial(self.resume, place) if place else None
                self.stack.open(set_aside_notice(trouble, resume))
            if context.settings_file.mistakes:
                self.stack.open(mistakes_notice(context.settings_file.mistakes))
                context.settings_file.mistakes = []

    # Quick games.

    def set_up(self, game: str) -> None:
        self.offer_lesson(game, partial(self._show_setup, game))

    def _show_setup(self, game: str) -> None:
        from cardak.ui.screens.setup.sheet import SetupSheet

        card, remembered = game_cards()[game], self.context.profile.choices.get(game, {})
        start = partial(self.quick_game, game)
        sheet = SetupSheet(self, card.title, card.setup, remembered, start)
        sheet.game_name = game
        self.stack.open(sheet)

    def quick_game(self, game: str, choices: dict[str, Any] | None = None) -> None:
        """Starts a game with these choices, or with the last ones."""
        from cardak.ui.screens.setup.sheet import valid_choices

        setup = game_cards()[game].setup
        choices = valid_choices(setup, choices or self.context.profile.choices.get(game, {}))
        self.context.remember_choices(game, choices)
        self.start(partial(setup.game_for, choices, self.context.name))

    def another_game(self, controller: "TableController") -> None:
        """As the last quick game that was set up, by the house rules of the one just played."""
        from cardak.ui.screens.rules.options import changes, with_changes

        game = controller.game_name
        last = {**game_cards()[game].setup.USUAL, **self.context.profile.choices.get(game, {})}
        self.quick_game(game, with_changes(game, last, changes(game, controller.rules)))

    def resume(self, place: str) -> None:
        if game := self.context.saved(place):
            self.sit_down(game)
        self.tell_troubles()

    def sit_down(self, game: "SavedGame") -> "TableController":
        from cardak.ui.table.controller import TableController

        controller = TableController(self.context, game)
        self.show_table(controller)
        return controller

    def show_table(self, controller: "TableController", mode: "TableMode | None" = None) -> None:
        from cardak.ui.table.screen import TableMode

        table = game_cards()[controller.game_name].table
        self.stack.show_screen(lambda: table.for_controller(self, controller, mode or TableMode()))

    def show_review(
        self,
        game: "SavedGame",
        *,
        own: bool,
        back: Callable[[], object] | None = None,
        last: bool = False,
        whole: bool = False,
    ) -> None:
        """Reviews the first finished deal of a game, or the `last`. `whole` analyses them all."""
        from cardak.ui.screens.review.screen import ReviewScreen
        from cardak.ui.screens.review.study import Study

        study = Study(game, own, back or self.stack.way_back(), last=last, whole=whole)
        self.stack.show_screen(lambda: ReviewScreen(self, study))

    def game_over(self, controller: "TableController", sheet: Sheet, places: Sequence[int]) -> None:
        from cardak.ui.screens.play import game_over

        game_over.show(self, controller, sheet, places)

    # Lessons.

    def show_lessons(self) -> None:
        from cardak.ui.screens.lessons import course

        course.show_list(self)

    def offer_lesson(self, game: str, play: Callable[[], object]) -> None:
        """Goes on to `play`, at once unless the player is new to the game."""
        from cardak.ui.screens.lessons import newcomer

        if not newcomer.is_new_to(self.context, game):
            play()
            return
        from cardak.ui.screens.lessons import course

        course.offer(self, game, play)

    # Friends.

    def show_friends(self) -> None:
        from cardak.ui.screens.friends.page import FriendsPage

        # The open game is saved first, since the page tells of it.
        self.stack.clear()
        self.leave_friends()
        self.stack.show_screen(lambda: FriendsPage(self))
        self.tell_troubles()

    def leave_friends(self) -> None:
        if self.multiplayer:
            self.multiplayer.close()

    def unless_with_friends(self, go: Callable[[], object]) -> None:
        """Goes elsewhere, but asks first if others are playing with this computer."""
        if not (self.multiplayer and self.multiplayer.parting):
            go()
            return
        sheet = Sheet(tr("Leave the table?"), self.multiplayer.parting, width=720)
        sheet.add_button(tr("Leave"), go)
        sheet.add_button(tr("Stay"), primary=True)
        self.stack.open(sheet)

    # The campaign.

    def show_campaign(self, number: int | None = None) -> None:
        from cardak.ui.screens.campaign.screen import CampaignScreen

        if number is None:
            number = min(evenings_won(self.context.profile.evenings), len(campaign().evenings) - 1)
        self.stack.show_screen(lambda: CampaignScreen(self, number))
        self.tell_troubles()

    def visit_evening(self, evening: Evening) -> None:
        from cardak.ui.screens.campaign import evenings

        evenings.visit(self, evening)

    # The player's own things.

    def show_settings(self) -> None:
        from cardak.ui.screens.settings import sheet as settings

        settings.show(self)

    def show_profiles(self) -> None:
        from cardak.ui.screens.profile import profiles

        profiles.show(self)

    def show_past_games(self) -> None:
        from cardak.ui.screens.history import past_games

        past_games.show(self)

    def show_notebooks(self) -> None:
        from cardak.ui.screens.scorebook import shelf

        shelf.show(self)

    def show_statistics(self) -> None:
        from cardak.ui.screens.history import statistics

        statistics.show(self)

    def start(self, new: "Callable[[int | None], SavedGame]") -> None:
        """Starts the game that `new` makes of a seed, but asks first if it would replace one."""
        game = new(self.seed)
        old = self.context.saved(game.place)

        def start() -> None:
            self.seed = None
            if old:
                self.context.abandon(old)
            self.sit_down(game).announce_deal()

        if old:
            self.ask_to_replace(progress_text(old), start, partial(self.resume, game.place))
        else:
            start()
        self.tell_troubles()

    def ask_to_replace(
        self, progress: str, start: Callable[[], object], resume: Callable[[], object]
    ) -> None:
        text = tr("A new game replaces the one in progress ({progress}).", progress=progress)
        text += " " + tr("Any finished deals stay in Past games, as an abandoned game.")
        sheet = Sheet(tr("Give up the game in progress?"), text, width=760)
        sheet.add_button(tr("Cancel"))
        sheet.add_button(tr("Replace it"), start)
        sheet.add_button(tr("Continue it"), resume, primary=True)
        self.stack.open(sheet)
