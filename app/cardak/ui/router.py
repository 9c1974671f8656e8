"""The `Navigator` of the window. It imports a screen when first asked, to keep the launch short."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from cardak.present.language import tr
from cardak.session.campaign import Evening
from cardak.ui.screens.home.screen import Home
from cardak.ui.shell.context import AppContext
from cardak.ui.shell.navigator import Action, Multiplayer, Navigator
from cardak.ui.shell.stack import ScreenStack
from cardak.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from cardak.session.position import Position
    from cardak.storage.records import SavedGame
    from cardak.ui.table.controller import TableController


class Router(Navigator):
    def __init__(self, context: AppContext) -> None:
        self.context, self.stack = context, ScreenStack()
        self.multiplayer: Multiplayer | None = None

    def show_home(self) -> None:
        self.stack.show_screen(lambda: Home(self))

    def show_settings(self) -> None:
        from cardak.ui.screens.settings import sheet

        sheet.show(self)

    def show_profiles(self) -> None:
        from cardak.ui.screens.profile import profiles

        profiles.show(self)

    def show_past_games(self) -> None:
        from cardak.ui.screens.history import past_games

        past_games.show(self)

    def show_statistics(self) -> None:
        from cardak.ui.screens.history import statistics

        statistics.show(self)

    def show_rating(self, game: str | None = None) -> None:
        from cardak.ui.screens.history import rating

        rating.show(self, game)

    def show_album(self) -> None:
        from cardak.ui.screens.album import screen

        screen.show(self)

    def show_notebooks(self) -> None:
        from cardak.ui.screens.scorebook import notebook_list

        notebook_list.show(self)

    def show_file_problems(self) -> None:
        if self.context.troubles or self.context.settings_file.mistakes:
            from cardak.ui.shell import notices

            notices.show_file_problems(self)

    def show_rule_book(self, game: str | None = None, page: str | None = None) -> None:
        from cardak.ui.screens.book import sheet

        sheet.show(self, game, page)

    def show_lessons(self) -> None:
        from cardak.ui.screens.lessons import start

        start.show_list(self)

    def show_puzzles(self) -> None:
        from cardak.ui.screens.puzzles import mistakes

        mistakes.show(self)

    def show_drills(self) -> None:
        from cardak.ui.screens.puzzles import drills

        drills.show_list(self)

    def start_drill(self, game: str, theme: str) -> None:
        from cardak.ui.screens.puzzles import drills

        drills.DrillRun(self, game, theme).go_on()

    def show_analysis(self, position: "Position | None" = None) -> None:
        from cardak.ui.screens.analysis import start

        start.show(self, position)

    def offer_lesson(self, game: str, play: Action) -> None:
        from cardak.ui.screens.lessons.newcomer import should_offer_lesson

        if should_offer_lesson(self.context, game):
            from cardak.ui.screens.lessons import start

            start.offer(self, game, play)
        else:
            play()

    def set_up(self, game: str) -> None:
        from cardak.ui.screens.play import start

        self.offer_lesson(game, partial(start.show_setup, self, game))

    def quick_game(self, game: str, choices: dict[str, Any] | None = None) -> None:
        from cardak.ui.screens.play import start

        start.quick_game(self, game, choices)

    def start(self, new: "Callable[[int | None], SavedGame]") -> None:
        from cardak.ui.screens.play import start

        start.start(self, new)

    def another_game(self, game: str, rules: object) -> None:
        from cardak.ui.screens.play import start

        start.another_game(self, game, rules)

    def resume(self, place: str) -> None:
        from cardak.ui.screens.play import start

        start.resume(self, place)

    def sit_down(self, game: "SavedGame", *, new: bool = False) -> "TableController":
        from cardak.ui.screens.play import start

        return start.sit_down(self, game, new=new)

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
        from cardak.ui.screens.review.screen import ReviewScreen
        from cardak.ui.screens.review.state import ReviewState

        state = ReviewState(game, own, back or self.stack.way_back(), last=last)
        if deal in state.deals:
            state.turn_to(deal)
        if ended:
            state.at = state.last
        self.stack.show_screen(lambda: ReviewScreen(self, state))

    def show_campaign(self, number: int | None = None) -> None:
        from cardak.ui.screens.campaign import screen

        screen.show(self, number)

    def visit_evening(self, evening: Evening) -> None:
        from cardak.ui.screens.campaign import evenings

        evenings.visit(self, evening)

    def end_evening(self, evening: Evening, won: bool) -> None:
        from cardak.ui.screens.campaign import evenings

        evenings.after(self, evening, won)

    def show_league(self, after: "SavedGame | None" = None) -> None:
        from cardak.ui.screens.league import screen

        screen.show(self, after)

    def show_daily(self, game: "SavedGame | None" = None) -> None:
        from cardak.ui.screens.daily import screen

        screen.show(self, game)

    def challenge(self, game: "SavedGame", deal: int, player: int) -> None:
        from cardak.ui.screens.daily import codes

        codes.show_code(self, game, deal, player)

    def show_friends(self) -> None:
        from cardak.ui.screens.friends.page import FriendsPage

        # The open game is saved first, since the page tells of it.
        self.stack.clear()
        self.leave_friends()
        self.stack.show_screen(lambda: FriendsPage(self))
        self.show_file_problems()

    def leave_friends(self) -> None:
        if self.multiplayer:
            self.multiplayer.close()

    def unless_with_friends(self, go: Action) -> None:
        if not (self.multiplayer and self.multiplayer.parting):
            go()
            return
        sheet = Sheet(tr("Leave the table?"), self.multiplayer.parting, width=720)
        sheet.add_button(tr("Leave"), go)
        sheet.add_button(tr("Stay"), primary=True)
        self.stack.open(sheet)
